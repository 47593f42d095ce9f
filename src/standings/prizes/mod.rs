//! The prize list.
//!
//! From the top, each group of tied players takes the largest prizes that its members can hold, one
//! each, and shares them. A prize that nobody in the group can hold goes on down. It follows that
//! among equally eligible players a better place never gets less, that being eligible for one more
//! prize never costs money, and that no cent is lost.

mod shares;
mod taking;

use std::cmp::Reverse;

use self::taking::{Lists, take};
use super::{Line, Separation, Standings};
pub use crate::model::ranking::{MAX_PRIZES, Money, Sharing};
use crate::model::{ByeKind, Entry, Rank, Score};
use crate::tournament::{Stage, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    /// The overall list is 0, and the categories follow.
    pub list: usize,
    /// The largest prize of a list has the top rank.
    pub rank: Rank,
    pub amount: Money,
}

/// Prizes, and the players among whom they are shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    /// The largest first.
    pub prizes: Vec<Prize>,
    /// Each player's index in the starting order and share, in the order of the standings.
    pub shares: Vec<(usize, Money)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeList {
    /// The pools with an overall prize come first, then each category's.
    pub pools: Vec<Pool>,
    pub unawarded: Vec<Prize>,
}

/// A player who may win a prize.
#[derive(Clone, Copy)]
struct Contender {
    line: Line,
    lists: Lists,
}

impl PrizeList {
    pub fn of(event: &Tournament, standings: &Standings) -> PrizeList {
        let (sharing, mut left, mut pools) = (event.ranking.sharing, prizes(event), Vec::new());
        let weakest_separation =
            if sharing == Sharing::ByTiebreak { Separation::Lot } else { Separation::Points };
        let contenders = contenders(event, standings);
        for tied in contenders.chunk_by(|_, next| next.line.separation > weakest_separation) {
            let taken = take(&left, tied);
            left.retain(|prize| !taken.contains(prize));
            for (prizes, members) in separate_pools(taken, tied) {
                let amounts = shares::divide(&prizes, &members, sharing);
                let players = members.iter().map(|member| member.line.player);
                pools.push(Pool { prizes, shares: players.zip(amounts).collect() });
            }
        }
        pools.sort_by_key(|pool| pool.prizes.iter().map(|prize| prize.list).min());
        left.sort_by_key(|prize| (prize.list, prize.rank));
        PrizeList { pools, unawarded: left }
    }

    pub fn paid(&self) -> Money {
        self.pools.iter().flat_map(|pool| &pool.shares).map(|(_, amount)| *amount).sum()
    }

    pub fn not_paid(&self) -> Money {
        self.unawarded.iter().map(|prize| prize.amount).sum()
    }
}

/// All of the event's prizes, the largest first. Of two that are alike the overall one comes first.
fn prizes(event: &Tournament) -> Vec<Prize> {
    let mut prizes = Vec::new();
    for (list, amounts) in event.ranking.prize_lists().enumerate() {
        let mut amounts = amounts.to_vec();
        amounts.sort_unstable_by_key(|&amount| Reverse(amount));
        prizes.extend((0..).map(Rank::sole).zip(amounts).map(|(rank, amount)| Prize {
            list,
            rank,
            amount,
        }));
    }
    prizes.sort_by_key(|prize| Reverse(prize.amount));
    prizes
}

/// In the order of the standings, everyone who has a place and has come, or may yet come.
fn contenders(event: &Tournament, standings: &Standings) -> Vec<Contender> {
    let is_over = event.stage() == Stage::Finished;
    let was_there = |entry: &Entry| {
        entry.played().is_some()
            || entry.score() == Some(Score::Win)
            || *entry == Entry::Bye(ByeKind::Allocated)
    };
    let counts = |player: usize| {
        let sheet = &standings.sheets[player];
        !sheet.struck && (sheet.record.iter().any(was_there) || !(is_over || sheet.withdrawn))
    };
    let contender = |line: Line| {
        let profile = &event.players[line.player].profile;
        let categories = (1..).zip(&event.ranking.categories);
        let own = categories.filter(|(_, category)| category.has(profile)).map(|(list, _)| list);
        Contender { line, lists: Lists::of([0].into_iter().chain(own)) }
    };
    standings.lines_among(counts).into_iter().map(contender).collect()
}

/// Splits what a group has taken into pools that have no player in common. So a junior's prize and
/// a veteran's stay apart, unless somebody is eligible for both or they share an overall prize too.
fn separate_pools(mut taken: Vec<Prize>, tied: &[Contender]) -> Vec<(Vec<Prize>, Vec<Contender>)> {
    let mut pools = Vec::new();
    while let Some(first) = taken.first() {
        let (all, mut linked) = (Lists::of(taken.iter().map(|prize| prize.list)), Lists::default());
        let mut reached = Lists::of([first.list]);
        while reached != linked {
            linked = reached;
            for member in tied.iter().filter(|member| member.lists.overlaps(linked)) {
                reached = reached.union(member.lists.common(all));
            }
        }
        let members = tied.iter().copied().filter(|member| member.lists.overlaps(linked));
        pools.push((
            taken.extract_if(.., |prize| linked.has(prize.list)).collect(),
            members.collect(),
        ));
    }
    pools
}

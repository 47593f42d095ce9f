//! The prize list.
//!
//! From the top, each group of tied players takes the largest prizes that its members can hold, one
//! each, and shares them. A prize that nobody in the group can hold goes on down. It follows that
//! among equally eligible players a better place never gets less, that being eligible for one more
//! prize never costs money, and that no cent is lost.
//!
//! Only money is shared. A trophy goes to the player who would have its prize by tie-break.

mod shares;
mod taking;
mod trophies;
mod winners;

use std::cmp::Reverse;

use self::taking::{Lists, take};
pub use self::trophies::Trophy;
pub use self::winners::Winner;
use super::clubs::ClubScore;
use super::{Line, Separation, Standings};
use crate::model::Rank;
pub use crate::model::ranking::{Award, Contest, MAX_PRIZES, Money, Sharing};
use crate::sorting::Sort;
use crate::tournament::{Stage, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    /// The overall list is 0, and the categories follow.
    pub list: usize,
    /// The first prize of a list has the top rank.
    pub rank: Rank,
    pub amount: Money,
    pub has_trophy: bool,
}

impl Prize {
    fn is(self, other: Prize) -> bool {
        (self.list, self.rank) == (other.list, other.rank)
    }
}

/// Prizes, and the players among whom they are shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    /// The prizes stand from the largest amount down.
    pub prizes: Vec<Prize>,
    /// Each player's index in the starting order and share, in the order of the standings.
    pub shares: Vec<(usize, Money)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeList {
    /// The pools with an overall prize come first, then each category's.
    pub pools: Vec<Pool>,
    pub trophies: Vec<Trophy>,
    /// What is left of each prize that is not handed out in full.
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
        let lists = Vec::from_iter(event.ranking.prize_lists());
        PrizeList::among(&contenders(event, standings), &lists, event.ranking.sharing)
    }

    /// The team prizes. Each club stands as a player would, with its index in `clubs`.
    pub fn of_clubs(event: &Tournament, clubs: &[ClubScore]) -> PrizeList {
        let contender = |(player, club): (usize, &ClubScore)| Contender {
            line: Line { player, rank: Some(club.rank), separation: club.separation },
            lists: Lists::of([0]),
        };
        let contenders = Vec::from_iter(clubs.iter().enumerate().map(contender));
        PrizeList::among(&contenders, &[&event.ranking.clubs.prizes], Sharing::ByTiebreak)
    }

    fn among(contenders: &[Contender], lists: &[&[Award]], sharing: Sharing) -> PrizeList {
        let (mut left, mut pools, mut trophies) = (prizes(lists), Vec::new(), Vec::new());
        let offered = left.clone();
        let weakest_separation =
            if sharing == Sharing::ByTiebreak { Separation::Lot } else { Separation::Points };
        for tied in contenders.chunk_by(|_, next| next.line.separation > weakest_separation) {
            let mut claimants = tied.to_vec();
            let handed = trophies::hand_out(&left, tied, lists);
            for (holder, trophy) in &handed {
                // A prize without money is its holder's one prize, so he or she brings no other
                // into the pool, and only shares in what the others bring.
                if offered.iter().any(|own| own.is(trophy.prize) && own.amount == Money::ZERO) {
                    claimants.retain(|member| member.line.player != *holder);
                }
            }
            let mut money = left.clone();
            money.retain(|prize| prize.amount > Money::ZERO);
            let mut taken = take(&money, &claimants);
            left.retain_mut(|prize| {
                prize.has_trophy &= !handed.iter().any(|(_, trophy)| trophy.prize.is(*prize));
                if taken.iter().any(|own| own.is(*prize)) {
                    prize.amount = Money::ZERO;
                }
                prize.has_trophy || prize.amount > Money::ZERO
            });
            trophies.extend(handed.into_iter().map(|(_, trophy)| trophy));
            taken.order_by_key(|prize| Reverse(prize.amount));
            for (prizes, members) in separate_pools(taken, tied) {
                let amounts = shares::divide(&prizes, &members, sharing);
                let players = members.iter().map(|member| member.line.player);
                pools.push(Pool { prizes, shares: players.zip(amounts).collect() });
            }
        }
        pools.order_by_key(|pool| pool.prizes.iter().map(|prize| prize.list).min());
        left.order_by_key(|prize| (prize.list, prize.rank));
        PrizeList { pools, trophies, unawarded: left }
    }

    pub fn paid(&self) -> Money {
        self.pools.iter().flat_map(|pool| &pool.shares).map(|(_, amount)| *amount).sum()
    }

    pub fn not_paid(&self) -> Money {
        self.unawarded.iter().map(|prize| prize.amount).sum()
    }
}

/// Returns all the prizes in the order in which a player would choose them: the largest first, and
/// of two that are alike the one from the earlier list. A prize counts as no less than any below it
/// in its list. An overall list of trophies alone comes before all money, so that the champion is
/// never sent home with a category's prize instead.
fn prizes(lists: &[&[Award]]) -> Vec<Prize> {
    let mut prizes = Vec::new();
    for (list, awards) in lists.iter().enumerate() {
        let awards = Award::by_place(awards);
        let is_honour = list == 0 && awards.iter().all(|award| award.amount == Money::ZERO);
        for (above, award) in awards.iter().enumerate() {
            let worth = awards[above..].iter().map(|award| award.amount).max();
            let (rank, amount) = (Rank::sole(above), award.amount);
            let prize = Prize { list, rank, amount, has_trophy: award.has_trophy() };
            prizes.push((Reverse((is_honour, worth)), prize));
        }
    }
    prizes.order_by_key(|&(worth, _)| worth);
    prizes.into_iter().map(|(_, prize)| prize).collect()
}

/// In the order of the standings, everyone who has a place and has come, or may yet come.
fn contenders(event: &Tournament, standings: &Standings) -> Vec<Contender> {
    let is_over = event.stage() == Stage::Finished;
    let counts = |player: usize| {
        let sheet = &standings.sheets[player];
        !sheet.struck && (sheet.took_part() || !(is_over || sheet.withdrawn))
    };
    let contender = |line: Line| {
        let profile = &event.players[line.player].profile;
        let categories = (1..).zip(&event.ranking.categories);
        let own =
            categories.filter(|(_, category)| event.is_in(category, profile)).map(|(list, _)| list);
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

//! The prize list. Players who share take at most one prize for each head, and no cent is lost.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use super::{Line, Separation, Standings};
use crate::tournament::Tournament;

/// In one list.
pub const MAX_PRIZES: usize = 200;

/// In hundredths of any currency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(pub u64);

impl Money {
    pub const MAX: Money = Money(100_000_000_000);

    /// Separated by semicolons, or by commas with a space: within a number a comma could mean
    /// thousands or cents. Fails with the first that is no amount.
    pub fn list(text: &str) -> Result<Vec<Money>, &str> {
        let words = text
            .split(';')
            .flat_map(|part| part.split(", "))
            .map(|word| word.trim().trim_end_matches(','));
        words.filter(|word| !word.is_empty()).map(|word| Money::parse(word).ok_or(word)).collect()
    }

    /// `120`, `12.50` or `10 000`.
    fn parse(text: &str) -> Option<Money> {
        let (whole, cents) = text.split_once('.').unwrap_or((text, ""));
        let is_grouped = whole.split_whitespace().skip(1).all(|group| group.len() == 3);
        let whole = String::from_iter(whole.split_whitespace());
        let is_plain = is_grouped
            && cents.len() <= 2
            && !whole.is_empty()
            && whole.bytes().chain(cents.bytes()).all(|byte| byte.is_ascii_digit());
        format!("{whole}{cents:0<2}")
            .parse()
            .ok()
            .map(Money)
            .filter(|&money| is_plain && (Money(1)..=Money::MAX).contains(&money))
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, cents) => write!(f, "{whole}.{cents:02}"),
        }
    }
}

/// Among players on equal points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Equally,
    /// Half by tie-break, and half equally.
    Hort,
    ByTiebreak,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub player: usize,
    /// The list from which most of it comes; `None` for the overall one.
    pub category: Option<usize>,
    /// The prizes of that list that the player's group took, from 0.
    pub prizes: Range<usize>,
    /// How many of the group are paid.
    pub shared_by: usize,
    pub amount: Money,
}

/// Players who share. Lists are numbered with the overall one first.
struct Group {
    /// By list, then by member.
    eligible: Vec<Vec<bool>>,
    /// Each member's own prize, with its list.
    held: Vec<Option<(usize, u64)>>,
}

impl Group {
    /// Gives a prize to the best member who has none, if need be by passing another one on.
    fn take(&mut self, prize @ (list, _): (usize, u64), tried: &mut [bool]) -> bool {
        if std::mem::replace(&mut tried[list], true) {
            return false;
        }
        let members =
            Vec::from_iter((0..self.held.len()).filter(|&member| self.eligible[list][member]));
        let free = members.iter().copied().find(|&member| self.held[member].is_none());
        let taker = free.or_else(|| {
            members
                .into_iter()
                .rfind(|&member| self.held[member].is_some_and(|old| self.take(old, tried)))
        });
        taker.map(|member| self.held[member] = Some(prize)).is_some()
    }

    /// Shares a `part` of the prizes of some `members` as evenly as can be, when a list's money goes
    /// only to those who are in it. The amounts are by list, then by member.
    fn level(&self, members: Range<usize>, part: impl Fn(u64) -> u64) -> Vec<Vec<u64>> {
        let mut paid = vec![vec![0; members.len()]; self.eligible.len()];
        for (place, prize) in self.held[members.clone()].iter().enumerate() {
            prize.inspect(|&(list, amount)| paid[list][place] = part(amount));
        }
        // Each list in turn is poured out again, until that evens out nothing more.
        let mut spread = u128::MAX;
        loop {
            for list in 0..paid.len() {
                let pool = paid[list].iter_mut().map(std::mem::take).sum();
                let takers = (0..members.len())
                    .filter(|&place| pool > 0 && self.eligible[list][members.start + place]);
                for (place, amount) in
                    pour(pool, takers.map(|place| (total(&paid, place), place)).collect())
                {
                    paid[list][place] = amount;
                }
            }
            let now = (0..members.len()).map(|place| u128::from(total(&paid, place)).pow(2)).sum();
            if std::mem::replace(&mut spread, now) <= now {
                return paid;
            }
        }
    }
}

fn total(paid: &[Vec<u64>], member: usize) -> u64 {
    paid.iter().map(|list| list[member]).sum()
}

/// Raises those who have least to one level. Odd cents go to the first.
fn pour(pool: u64, mut takers: Vec<(u64, usize)>) -> Vec<(usize, u64)> {
    takers.sort_unstable();
    let (mut all, mut count) = (pool, 0);
    while let Some(&(has, _)) = takers.get(count as usize).filter(|&&(has, _)| has * count <= all) {
        (all, count) = (all + has, count + 1);
    }
    takers.truncate(count as usize);
    takers.sort_unstable_by_key(|&(_, place)| place);
    (0..)
        .zip(takers)
        .map(|(turn, (has, place))| (place, all / count + u64::from(turn < all % count) - has))
        .collect()
}

/// From the top, each group of equals takes the largest prizes that its members can hold, one each,
/// and the overall one of two that are alike.
pub fn awards(event: &Tournament, standings: &Standings) -> Vec<Award> {
    let ranking = &event.ranking;
    let lists = Vec::from_iter(
        [&ranking.prizes]
            .into_iter()
            .chain(ranking.categories.iter().map(|category| &category.prizes)),
    );
    let (mut given, mut awards, mut lines) = (vec![0; lists.len()], Vec::new(), standings.lines());
    lines.retain(|line| line.places.is_some());
    let weakest =
        if ranking.sharing == Sharing::ByTiebreak { Separation::Lot } else { Separation::Points };
    for equals in lines.chunk_by(|_, next| next.separation > weakest) {
        let mut open =
            Vec::from_iter((0..lists.len()).filter(|&list| given[list] < lists[list].len()));
        let is_in = |list: usize, line: &Line| {
            open.contains(&list)
                && list.checked_sub(1).is_none_or(|category| {
                    ranking.categories[category].has(&event.players[line.player].profile)
                })
        };
        let eligible =
            (0..lists.len()).map(|list| equals.iter().map(|line| is_in(list, line)).collect());
        let (mut group, before) =
            (Group { eligible: eligible.collect(), held: vec![None; equals.len()] }, given.clone());
        while let Some(list) =
            open.iter().copied().min_by_key(|&list| Reverse(lists[list][given[list]]))
        {
            let is_taken =
                group.take((list, lists[list][given[list]].0), &mut vec![false; lists.len()]);
            given[list] += usize::from(is_taken);
            open.retain(|&other| other != list || (is_taken && given[list] < lists[list].len()));
        }
        let paid = shares(&group, equals, ranking.sharing);
        let winners = Vec::from_iter((0..equals.len()).filter(|&member| total(&paid, member) > 0));
        awards.extend(winners.iter().map(|&member| {
            let list =
                (0..lists.len()).min_by_key(|&list| Reverse(paid[list][member])).unwrap_or(0);
            Award {
                player: equals[member].player,
                category: list.checked_sub(1),
                prizes: before[list]..given[list],
                shared_by: winners.len(),
                amount: Money(total(&paid, member)),
            }
        }));
    }
    awards.sort_by_key(|award| award.category);
    awards
}

fn shares(group: &Group, equals: &[Line], sharing: Sharing) -> Vec<Vec<u64>> {
    let own = |prize: u64| if sharing == Sharing::Hort { prize / 2 } else { 0 };
    let (mut paid, mut start) = (group.level(0..equals.len(), |prize| prize - own(prize)), 0);
    // Those whom no tie-break separates share their own halves too.
    for tied in equals.chunk_by(|a, b| a.places == b.places).filter(|_| sharing == Sharing::Hort) {
        for (list, halves) in paid.iter_mut().zip(group.level(start..start + tied.len(), own)) {
            list[start..].iter_mut().zip(halves).for_each(|(paid, half)| *paid += half);
        }
        start += tied.len();
    }
    paid
}

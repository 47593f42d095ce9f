//! The prize list. Nobody has more than one prize, and no cent is lost in sharing.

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

    /// `120` or `12.50`.
    pub fn parse(text: &str) -> Option<Money> {
        let (whole, cents) = text.split_once('.').unwrap_or((text, ""));
        let is_plain = cents.len() <= 2
            && !whole.is_empty()
            && whole.bytes().chain(cents.bytes()).all(|byte| byte.is_ascii_digit());
        format!("{whole}{cents:0<2}")
            .parse()
            .ok()
            .map(Money)
            .filter(|&money| is_plain && money <= Money::MAX)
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
    /// `None` for the overall list.
    pub category: Option<usize>,
    /// The prizes of that list that went into it, from 0.
    pub prizes: Range<usize>,
    pub shared_by: usize,
    pub amount: Money,
}

/// Odd cents go to the first.
fn share(total: u64, among: usize, place: usize) -> u64 {
    total / among as u64 + u64::from((place as u64) < total % among as u64)
}

/// What each of the `winners` gets. `places` are theirs in the standings, where equal ones are tied.
fn divide(prizes: &[Money], winners: &[Line], sharing: Sharing) -> Vec<u64> {
    let own = |place: usize| {
        prizes.get(place).filter(|_| sharing == Sharing::Hort).map_or(0, |prize| prize.0 / 2)
    };
    let pool =
        prizes.iter().map(|prize| prize.0).sum::<u64>() - (0..winners.len()).map(own).sum::<u64>();
    let mut amounts =
        Vec::from_iter((0..winners.len()).map(|place| share(pool, winners.len(), place)));
    let mut start = 0;
    for tied in winners.chunk_by(|a, b| a.places == b.places) {
        let halves = (start..start + tied.len()).map(own).sum();
        (0..tied.len())
            .for_each(|place| amounts[start + place] += share(halves, tied.len(), place));
        start += tied.len();
    }
    amounts
}

/// From the top, each group of equals takes from the list that pays it most for each head, and the
/// overall one if two pay alike. Those who are not in that list then choose among the others.
pub fn awards(event: &Tournament, standings: &Standings) -> Vec<Award> {
    let ranking = &event.ranking;
    let categories = ranking
        .categories
        .iter()
        .enumerate()
        .map(|(place, category)| (Some(place), &category.prizes[..]));
    let lists = Vec::from_iter([(None, &ranking.prizes[..])].into_iter().chain(categories));
    let (mut given, mut awards, mut lines) = (vec![0; lists.len()], Vec::new(), standings.lines());
    lines.retain(|line| line.places.is_some());
    let weakest =
        if ranking.sharing == Sharing::ByTiebreak { Separation::Lot } else { Separation::Points };
    for equals in lines.chunk_by(|_, next| next.separation > weakest) {
        let mut waiting = equals.to_vec();
        loop {
            let offer = |list: usize| {
                let (category, prizes) = lists[list];
                let is_in = |line: &&Line| {
                    category.is_none_or(|category| {
                        ranking.categories[category].has(&event.players[line.player].profile)
                    })
                };
                let winners = if given[list] < prizes.len() {
                    Vec::from_iter(waiting.iter().filter(is_in).copied())
                } else {
                    Vec::new()
                };
                let taken = given[list]..prizes.len().min(given[list] + winners.len());
                let each = prizes[taken.clone()]
                    .iter()
                    .map(|prize| prize.0)
                    .sum::<u64>()
                    .checked_div(winners.len() as u64)?;
                Some((each, list, taken, winners))
            };
            let Some((_, list, taken, winners)) =
                (0..lists.len()).filter_map(offer).min_by_key(|offer| Reverse(offer.0))
            else {
                break;
            };
            let (category, prizes) = lists[list];
            for (line, amount) in
                winners.iter().zip(divide(&prizes[taken.clone()], &winners, ranking.sharing))
            {
                awards.push(Award {
                    player: line.player,
                    category,
                    prizes: taken.clone(),
                    shared_by: winners.len(),
                    amount: Money(amount),
                });
            }
            waiting.retain(|line| !winners.contains(line));
            given[list] = taken.end;
        }
    }
    awards.sort_by_key(|award| award.category);
    awards
}

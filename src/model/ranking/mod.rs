//! An event's stored rules for places and prizes. The standings apply them.

mod category;
mod money;
mod tiebreak;

pub use category::Category;
pub use money::Money;
pub use tiebreak::{BadSpecifier, Code, Tiebreak, Unsuited};

use crate::model::PlayerId;
use crate::rng::{Lots, Seed};

/// The most prizes that one list may have.
pub const MAX_PRIZES: usize = 200;

/// How players on equal points share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Equally,
    /// Half of the money goes by tie-break, and half is shared equally.
    Hort,
    /// Only those whom no tie-break separates share.
    ByTiebreak,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub tiebreaks: Vec<Tiebreak>,
    pub settled: Vec<Settlement>,
    pub categories: Vec<Category>,
    /// The prizes for the overall places, from the first.
    pub prizes: Vec<Money>,
    pub sharing: Sharing,
    /// How many of a club's players count for it.
    pub best_of: usize,
}

/// The order of some players who stayed tied. It holds while just these are tied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub order: Vec<PlayerId>,
    /// Whether a lot gave the order. Otherwise a play-off did.
    pub by_lot: bool,
}

impl Default for Ranking {
    fn default() -> Ranking {
        Ranking {
            tiebreaks: Vec::new(),
            settled: Vec::new(),
            categories: Vec::new(),
            prizes: Vec::new(),
            sharing: Sharing::Equally,
            best_of: 4,
        }
    }
}

impl Ranking {
    pub const MAX_CATEGORIES: usize = 40;
    pub const MAX_BEST_OF: usize = 99;

    /// Replaces whatever was settled for these players.
    pub fn settle(&mut self, players: &[PlayerId], settlement: Option<Settlement>) {
        self.settled.retain(|old| !old.order.iter().any(|player| players.contains(player)));
        self.settled.extend(settlement);
    }

    /// The overall prizes, then each category's.
    pub fn prize_lists(&self) -> impl Iterator<Item = &[Money]> {
        let categories = self.categories.iter().map(|category| &category.prizes[..]);
        [&self.prizes[..]].into_iter().chain(categories)
    }

    pub fn has_prizes(&self) -> bool {
        self.prize_lists().any(|list| !list.is_empty())
    }

    pub fn is_within_limits(&self) -> bool {
        self.tiebreaks.len() <= Tiebreak::MAX_LIST
            && self.categories.len() <= Ranking::MAX_CATEGORIES
            && (1..=Ranking::MAX_BEST_OF).contains(&self.best_of)
            && self.prize_lists().all(|list| {
                list.len() <= MAX_PRIZES && list.iter().all(|&prize| prize <= Money::MAX)
            })
    }
}

impl Settlement {
    /// The same players draw the same lot, so drawing again gains nothing.
    pub fn drawn(seed: Seed, mut order: Vec<PlayerId>) -> Settlement {
        order.sort_unstable();
        Lots::new(seed, 1 << 63 | order.first().map_or(0, |first| u64::from(first.0)))
            .shuffle(&mut order);
        Settlement { order, by_lot: true }
    }
}

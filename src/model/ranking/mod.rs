//! An event's stored rules for places and prizes. The standings apply them.

mod category;
mod money;
mod tiebreak;
mod typed;

pub use category::Category;
pub use money::{Award, Currency, Money};
pub use tiebreak::{BadSpecifier, Code, Tiebreak, Unsuited};
pub use typed::{BadPrize, TypedPrizes, Vocabulary};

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
    pub prizes: Vec<Award>,
    pub currency: Option<Currency>,
    pub sharing: Sharing,
    pub clubs: ClubRules,
    /// The year in which the age groups were set up. It serves while the event has no dates.
    pub year: Option<u16>,
}

/// What a prize is won in. The contests stand from the most important down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contest {
    Overall,
    Clubs,
    Category(usize),
}

/// How clubs or schools are ranked by the results of their players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubRules {
    /// How many of a club's players count for it.
    pub best_of: usize,
    /// A club with fewer players than this has no place.
    pub smallest: usize,
    /// How many of the places in a team are kept for girls or women.
    pub girls: usize,
    /// Whether equal totals are separated by the sums of the counted players' tie-breaks.
    pub by_tiebreak: bool,
    pub prizes: Vec<Award>,
}

impl Default for ClubRules {
    fn default() -> ClubRules {
        ClubRules { best_of: 4, smallest: 1, girls: 0, by_tiebreak: false, prizes: Vec::new() }
    }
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
            currency: None,
            clubs: ClubRules::default(),
            year: None,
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

    /// The players' prizes: the overall list, then each category's.
    pub fn prize_lists(&self) -> impl Iterator<Item = &[Award]> {
        let categories = self.categories.iter().map(|category| &category.prizes[..]);
        [&self.prizes[..]].into_iter().chain(categories)
    }

    /// Every prize on offer, to players and to clubs.
    pub fn awards(&self) -> impl Iterator<Item = &Award> {
        self.prize_lists().flatten().chain(&self.clubs.prizes)
    }

    pub fn has_prizes(&self) -> bool {
        self.awards().next().is_some()
    }

    pub fn prizes_of(&self, contest: Contest) -> &[Award] {
        match contest {
            Contest::Overall => &self.prizes,
            Contest::Clubs => &self.clubs.prizes,
            Contest::Category(index) => self.categories.get(index).map_or(&[], |own| &own.prizes),
        }
    }

    /// Replaces one list of prizes. An event has one currency: the last that was typed. Amounts
    /// without a sign keep it as long as another list has money.
    pub fn set_prizes(&mut self, contest: Contest, typed: TypedPrizes) {
        let is_money = |award: &&Award| award.amount > Money::ZERO;
        let has_other_money = self.awards().filter(is_money).count()
            > self.prizes_of(contest).iter().filter(is_money).count();
        self.currency = typed.currency.or(self.currency.take().filter(|_| has_other_money));
        match contest {
            Contest::Overall => self.prizes = typed.awards,
            Contest::Clubs => self.clubs.prizes = typed.awards,
            Contest::Category(index) => {
                if let Some(category) = self.categories.get_mut(index) {
                    category.prizes = typed.awards;
                }
            }
        }
    }

    /// Everything that the organiser has put into words.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        let categories = self.categories.iter().flat_map(|own| [&own.name, &own.club, &own.label]);
        let sign = self.currency.iter().map(|currency| &currency.sign);
        categories.chain(self.awards().map(|award| &award.trophy)).chain(sign)
    }

    pub fn is_within_limits(&self) -> bool {
        let clubs = &self.clubs;
        self.tiebreaks.len() <= Tiebreak::MAX_LIST
            && self.categories.len() <= Ranking::MAX_CATEGORIES
            && (1..=Ranking::MAX_BEST_OF).contains(&clubs.best_of)
            && clubs.smallest.max(clubs.girls) <= Ranking::MAX_BEST_OF
            && self.prize_lists().chain([&clubs.prizes[..]]).all(|list| list.len() <= MAX_PRIZES)
            && self.awards().all(|award| award.amount <= Money::MAX)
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

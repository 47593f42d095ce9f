//! Who belongs to a category, and the categories that events usually have.

use crate::elo;
pub use crate::model::ranking::Category;
use crate::model::{Profile, Sex};
use crate::tournament::Tournament;

impl Tournament {
    /// The year by which ages are reckoned. The library has no clock, so an event without dates
    /// goes by the year in which its age groups were set up.
    pub fn age_year(&self) -> u16 {
        self.stated_year().unwrap_or(elo::ASSUMED_YEAR)
    }

    /// The year of the event's dates, or else of its age groups.
    pub fn stated_year(&self) -> Option<u16> {
        elo::year(&self.details).or(self.ranking.year)
    }

    pub fn is_in(&self, category: &Category, player: &Profile) -> bool {
        category.has(player, self.age_year(), self.rating(player))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadySet {
    Juniors,
    Girls,
    Seniors,
    RatingBands,
}

impl ReadySet {
    pub const ALL: [ReadySet; 4] =
        [ReadySet::Juniors, ReadySet::Girls, ReadySet::Seniors, ReadySet::RatingBands];

    /// The set's categories, still without names. A player takes a trophy from the first list
    /// that has one left, so the narrowest age group comes first.
    pub fn categories(self) -> Vec<Category> {
        let juniors = |sex| {
            let group = |age| Category { under: Some(age), sex, ..Category::default() };
            [8, 10, 12, 14, 16, 18].map(group).into()
        };
        match self {
            ReadySet::Juniors => juniors(None),
            ReadySet::Girls => juniors(Some(Sex::Female)),
            ReadySet::Seniors => {
                [65, 50].map(|age| Category { at_least: Some(age), ..Category::default() }).into()
            }
            ReadySet::RatingBands => {
                let bands =
                    [(Some(1800), 1999), (Some(1600), 1799), (Some(1400), 1599), (None, 1399)];
                let band =
                    |(least, most)| Category { rating: [least, Some(most)], ..Category::default() };
                bands.map(band).into()
            }
        }
    }
}

//! A part of the field that has standings and prizes of its own.

use super::Award;
use crate::model::{Profile, Sex};

/// A category holds everyone who meets all the conditions that are set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Category {
    pub name: String,
    /// The 12 of "under 12": by FIDE's rule, not yet 12 when the event's year begins.
    pub under: Option<u16>,
    /// The 50 of "50+": by FIDE's rule, 50 by the end of the event's year.
    pub at_least: Option<u16>,
    /// The first and the last year of birth.
    pub born: [Option<u16>; 2],
    /// The lowest and the highest rating. The unrated count as 0.
    pub rating: [Option<u16>; 2],
    pub sex: Option<Sex>,
    pub club: String,
    /// It picks the players who have this label, or who signed up for a section of this name.
    pub label: String,
    pub prizes: Vec<Award>,
}

impl Category {
    /// Whether a player belongs to the category in an event of this `year`, which gives the player
    /// this `rating`.
    pub fn has(&self, profile: &Profile, year: u16, rating: Option<u16>) -> bool {
        let is = |wanted: &str, word: &str| {
            wanted.trim().is_empty() || wanted.trim().to_lowercase() == word.trim().to_lowercase()
        };
        self.has_age_of(profile, year)
            && within(rating.or(Some(0)), self.rating)
            && self.sex.is_none_or(|sex| profile.sex == Some(sex))
            && is(&self.club, &profile.club)
            && profile
                .labels
                .split(',')
                .chain([profile.section.as_str()])
                .any(|label| is(&self.label, label))
    }

    /// A stated age stands in for an unknown year of birth, and is taken at its word: a player
    /// of 12 is not under 12.
    fn has_age_of(&self, profile: &Profile, year: u16) -> bool {
        match (profile.born, profile.age) {
            (None, Some(age)) if self.born == [None, None] => {
                let oldest = self.under.map(|under| under.saturating_sub(1));
                within(Some(age.into()), [self.at_least, oldest])
            }
            (born, _) => within(born, self.years_of_birth(year)),
        }
    }

    /// The first and the last year of birth that all the conditions allow in an event of this `year`.
    pub fn years_of_birth(&self, year: u16) -> [Option<u16>; 2] {
        let [first, last] =
            [self.under, self.at_least].map(|age| age.map(|age| year.saturating_sub(age)));
        [first.max(self.born[0]), last.into_iter().chain(self.born[1]).min()]
    }

    pub fn goes_by_age(&self) -> bool {
        self.under.is_some() || self.at_least.is_some()
    }
}

fn within(value: Option<u16>, [least, most]: [Option<u16>; 2]) -> bool {
    least.is_none_or(|least| value.is_some_and(|value| value >= least))
        && most.is_none_or(|most| value.is_some_and(|value| value <= most))
}

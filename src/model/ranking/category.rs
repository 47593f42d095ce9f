//! A part of the field that has standings and prizes of its own.

use super::Money;
use crate::model::{Profile, Sex};

/// A category holds everyone who meets all the conditions that are set. Bounds are included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Category {
    pub name: String,
    /// The first and last year of birth, as in FIDE's age groups.
    pub born: [Option<u16>; 2],
    /// The unrated count as 0.
    pub rating: [Option<u16>; 2],
    pub sex: Option<Sex>,
    pub club: String,
    pub label: String,
    pub prizes: Vec<Money>,
}

impl Category {
    pub fn has(&self, profile: &Profile) -> bool {
        let within = |value: Option<u16>, [least, most]: [Option<u16>; 2]| {
            least.is_none_or(|least| value.is_some_and(|value| value >= least))
                && most.is_none_or(|most| value.is_some_and(|value| value <= most))
        };
        let is = |wanted: &str, word: &str| {
            wanted.trim().is_empty() || wanted.trim().to_lowercase() == word.trim().to_lowercase()
        };
        within(profile.born, self.born)
            && within(profile.rating.or(Some(0)), self.rating)
            && self.sex.is_none_or(|sex| profile.sex == Some(sex))
            && is(&self.club, &profile.club)
            && profile.labels.split(',').any(|label| is(&self.label, label))
    }
}

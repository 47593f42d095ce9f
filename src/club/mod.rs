//! What outlives an event: a club's members, its series and its own rating.
//!
//! Only the list and the rules are stored. Every figure is derived from the events as they are now,
//! so a corrected result flows through.

mod archive;
mod directory;
mod entering;
mod ledger;
mod members;
pub mod series;

use std::collections::{BTreeMap, BTreeSet};

pub use archive::{Absence, Archive, Stored};
pub use directory::Directory;
pub use entering::Seat;
pub use ledger::{Appearance, Career, Ledger, Meeting, Rating, Tally};
pub use members::{Added, Member};

use self::series::Series;
use crate::model::{MemberId, Pace};
use crate::tournament::{Refusal, check};

pub const MAX_MEMBERS: usize = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Club {
    pub members: Vec<Member>,
    /// Members whose names are alike, and who are known to be different people. The lower id is first.
    pub different: BTreeSet<[MemberId; 2]>,
    pub series: Vec<Series>,
    pub rating: RatingRules,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingRules {
    pub is_on: bool,
    /// The first rating of a member who brings none.
    pub start: u16,
    /// Elo's K. It is doubled in a member's first games.
    pub k: u16,
    /// The pace of an event whose time control does not tell.
    pub usual_pace: Pace,
    /// The organiser's choices, by the event's key. An event without a pace is not rated.
    pub paces: BTreeMap<String, Option<Pace>>,
}

impl Default for RatingRules {
    fn default() -> RatingRules {
        let (usual_pace, paces) = Default::default();
        RatingRules { is_on: false, start: 1500, k: 20, usual_pace, paces }
    }
}

impl RatingRules {
    pub const MAX_K: u16 = 100;

    /// The rating for which a section of the event with this `key` counts, by its time control.
    pub fn pace(&self, key: &str, rate: &str) -> Option<Pace> {
        let by_clock = || Some(Pace::of(rate).unwrap_or(self.usual_pace));
        self.paces.get(key).copied().unwrap_or_else(by_clock)
    }
}

impl Club {
    /// What must hold of a club, whether it was edited here or read from a file.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.members.len() > MAX_MEMBERS {
            return Err(Refusal::TooManyMembers { limit: MAX_MEMBERS });
        }
        if self.rating.k > RatingRules::MAX_K {
            return Err(Refusal::RankingOutOfRange);
        }
        self.members.iter().try_for_each(|member| check::profile(&member.profile))?;
        self.series.iter().try_for_each(Series::check)
    }

    pub fn series(&self, id: u64) -> Option<&Series> {
        self.series.iter().find(|series| series.id == id)
    }

    /// Adds what a backup has and this club lacks. What is here already stays as it is.
    pub fn take_in(&mut self, backup: Club) {
        if self.members.is_empty() && self.rating == RatingRules::default() {
            self.rating = backup.rating;
        }
        let known = BTreeSet::from_iter(self.members.iter().flat_map(Member::ids));
        let members = backup.members.into_iter().filter(|member| !known.contains(&member.id));
        self.members.extend(members);
        self.different.extend(backup.different);
        for series in backup.series {
            if self.series(series.id).is_none() {
                self.series.push(series);
            }
        }
    }
}

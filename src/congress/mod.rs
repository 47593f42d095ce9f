//! What is saved, undone and opened as one: an event with its sections, each a [`Tournament`].
//!
//! Most events have a single section, which has no name. Where there are several, each tournament
//! still holds all that its own tables need, such as the event's name and dates. Every edit keeps
//! those copies alike, so nothing that reads a tournament needs to know of sections.

pub mod clubs;
mod desk;
mod division;
mod edit;
mod next_evening;
mod reported;
mod sharing;
mod stage;
mod tables;

use std::collections::BTreeSet;

pub use desk::{Due, Found};
pub use division::{Division, Group, Label, snake};
pub use edit::{Edit, Part};
pub use reported::Reported;
use serde::{Deserialize, Serialize};
pub(crate) use sharing::joined_name;
pub use stage::{Hold, Outlook, Qualifier, Qualifying, crossing};

use crate::model::Date;
use crate::tournament::{MAX_PLAYERS, Refusal, Tournament, check};

pub const MAX_SECTIONS: usize = 100;
/// The most characters in a section's name.
pub const MAX_SECTION_NAME: usize = 60;

/// Each new draw of a round takes the next seed, so the sections' seeds stand this far apart.
const SEED_GAP: u64 = 1000;

/// Names a section whatever its name and its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SectionId(pub u32);

impl SectionId {
    /// The id of an event's only section.
    pub const ONLY: SectionId = SectionId(1);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub id: SectionId,
    pub name: String,
    pub own: Own,
    /// Where its players come from, if it is a later stage.
    pub qualifying: Option<Qualifying>,
    pub event: Tournament,
}

/// The settings in which a section does not follow the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Own {
    pub tiebreaks: bool,
    /// The time control, and the days and times of the rounds.
    pub timetable: bool,
    pub first_table: bool,
}

/// Which event this is, whatever it is renamed to and wherever its file is opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// By this a series knows the event. It is empty until the event is first stored.
    pub key: String,
    /// When the event was made, in seconds since 1970 on the organiser's own clock.
    pub made: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Congress {
    name: String,
    /// There is at least one.
    sections: Vec<Section>,
    pub origin: Origin,
}

impl From<Tournament> for Congress {
    fn from(event: Tournament) -> Congress {
        let name = event.name.clone();
        let only = Section {
            id: SectionId::ONLY,
            name: String::new(),
            own: Own::default(),
            qualifying: None,
            event,
        };
        Congress { name, sections: vec![only], origin: Origin::default() }
    }
}

impl Congress {
    /// Takes the sections as they were stored.
    pub fn new(name: String, sections: Vec<Section>) -> Result<Congress, Refusal> {
        let congress = Congress { name, sections, origin: Origin::default() };
        congress.check()?;
        Ok(congress)
    }

    fn check(&self) -> Result<(), Refusal> {
        let ids = BTreeSet::from_iter(self.ids());
        let is_named = |own: &Section| (1..=MAX_SECTION_NAME).contains(&own.name.chars().count());
        if ids.is_empty() || ids.len() < self.sections.len() {
            Err(Refusal::NoSuchSection)
        } else if ids.len() > MAX_SECTIONS {
            Err(Refusal::TooManySections { limit: MAX_SECTIONS })
        } else if self.is_divided() && !self.sections.iter().all(is_named) {
            Err(Refusal::BadSectionName { limit: MAX_SECTION_NAME })
        } else if self.events().map(|event| event.players.len()).sum::<usize>() > MAX_PLAYERS {
            Err(Refusal::TooManyPlayers { limit: MAX_PLAYERS })
        } else {
            check::name(&self.name)
        }
    }

    /// The event's name may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The first of these names that no section has.
    pub fn free_name(&self, names: impl IntoIterator<Item = String>) -> String {
        names.into_iter().find(|name| self.sections_called(name) == 0).unwrap_or_default()
    }

    fn sections_called(&self, name: &str) -> usize {
        self.sections.iter().filter(|section| section.name == name).count()
    }

    pub fn is_divided(&self) -> bool {
        self.sections.len() > 1
    }

    pub fn ids(&self) -> impl Iterator<Item = SectionId> {
        self.sections.iter().map(|section| section.id)
    }

    pub fn events(&self) -> impl Iterator<Item = &Tournament> {
        self.sections.iter().map(|section| &section.event)
    }

    /// The first section's tournament, which also stands for what all of them share.
    pub fn first(&self) -> &Tournament {
        &self.sections[0].event
    }

    pub fn section(&self, id: SectionId) -> Option<&Section> {
        self.sections.iter().find(|section| section.id == id)
    }

    /// Whether the two hold the same event, though they may have come here by different ways.
    pub fn has_facts_of(&self, other: &Congress) -> bool {
        (&self.name, &self.sections) == (&other.name, &other.sections)
    }

    /// The first day, or else the day on which the event was made.
    pub fn day(&self) -> Date {
        self.first().details.first_day.unwrap_or_else(|| Date::at(self.origin.made))
    }

    /// Some of the sections, to be printed or exported as they are. It is `None` if none is wanted.
    pub fn only(&self, is_wanted: impl Fn(SectionId) -> bool) -> Option<Congress> {
        let sections =
            Vec::from_iter(self.sections.iter().filter(|own| is_wanted(own.id)).cloned());
        match &sections[..] {
            [] => None,
            [only] => Some(only.event.clone().into()),
            _ => Some(Congress { name: self.name.clone(), sections, origin: Origin::default() }),
        }
    }

    /// The same event with each tournament respelt or otherwise made ready for a file.
    pub fn map(&self, change: impl Fn(&Tournament) -> Tournament) -> Congress {
        let mut changed = self.clone();
        changed.sections.iter_mut().for_each(|section| section.event = change(&section.event));
        changed
    }

    fn index(&self, id: SectionId) -> Result<usize, Refusal> {
        self.ids().position(|own| own == id).ok_or(Refusal::NoSuchSection)
    }
}

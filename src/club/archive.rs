//! The events on a device, as the club sees them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::congress::Congress;
use crate::sorting::Sort;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// The id under which it is stored, which is also its address.
    pub id: String,
    pub event: Congress,
}

/// Why an event that a series names is not at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Absence {
    InBin,
    Unreadable,
    Missing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// The events stand from the earliest. No two have the same key.
    events: Vec<Stored>,
    /// The keys of the events of which other versions are stored too.
    doubled: BTreeSet<String>,
    /// Why each of the other events is not here, by its key.
    pub absences: BTreeMap<String, Absence>,
}

impl Archive {
    /// Of several copies of one event, the first counts.
    pub fn new(mut events: Vec<Stored>, absences: BTreeMap<String, Absence>) -> Archive {
        let (mut keys, mut doubled) = (BTreeSet::new(), BTreeSet::new());
        events.retain(|Stored { event, .. }| {
            let is_first = keys.insert(event.origin.key.clone());
            doubled.extend((!is_first).then(|| event.origin.key.clone()));
            is_first
        });
        events.order_by_key(|Stored { event, .. }| {
            (event.day(), event.origin.made, event.origin.key.clone())
        });
        Archive { events, doubled, absences }
    }

    pub fn events(&self) -> &[Stored] {
        &self.events
    }

    pub fn has_other_versions(&self, event: &Congress) -> bool {
        self.doubled.contains(&event.origin.key)
    }

    /// The event's index in [`Archive::events`].
    pub fn find(&self, key: &str) -> Result<usize, Absence> {
        let found = self.events.iter().position(|stored| stored.event.origin.key == key);
        found.ok_or_else(|| self.absences.get(key).copied().unwrap_or(Absence::Missing))
    }
}

//! The events on a device, as the club sees them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::congress::Congress;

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
    /// From the earliest. No two have the same key.
    events: Vec<Stored>,
    /// By the event's key.
    pub absences: BTreeMap<String, Absence>,
}

impl Archive {
    /// Of several copies of one event, the first counts.
    pub fn new(mut events: Vec<Stored>, absences: BTreeMap<String, Absence>) -> Archive {
        let mut keys = std::collections::BTreeSet::new();
        events.retain(|stored| keys.insert(stored.event.origin.key.clone()));
        events.sort_by_cached_key(|Stored { event, .. }| {
            (event.day(), event.origin.made, event.origin.key.clone())
        });
        Archive { events, absences }
    }

    pub fn events(&self) -> &[Stored] {
        &self.events
    }

    /// The event's index in [`Archive::events`].
    pub fn find(&self, key: &str) -> Result<usize, Absence> {
        let found = self.events.iter().position(|stored| stored.event.origin.key == key);
        found.ok_or_else(|| self.absences.get(key).copied().unwrap_or(Absence::Missing))
    }
}

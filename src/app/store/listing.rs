//! The list of all events, and what is missing from it.
//!
//! When localStorage is full, an event may be in the mirror alone. Its name is then noted in
//! localStorage, so that a list made while the mirror fails can say what it lacks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use quadrille::sorting::Sort;
use quadrille::store::{self, Found};

use super::{KEY, unsaved};
use crate::app::platform::mirror::{self, Trouble};
use crate::app::platform::{local, scripts};
use crate::app::text::{self, lang};

const NOTE: &str = "mirrored.";

/// Why a list may lack events, and the names of those that it is known to lack.
#[derive(Clone, PartialEq)]
pub struct Gap {
    trouble: Trouble,
    names: Vec<String>,
}

impl Gap {
    pub fn words(&self) -> String {
        let missing = if self.names.is_empty() {
            text::some_may_be_missing().to_owned()
        } else {
            let names = Vec::from_iter(self.names.iter().map(|name| text::quoted(name)));
            text::these_are_missing(&names.join(", "))
        };
        format!("{missing} {}", text::mirror_trouble(self.trouble))
    }
}

pub struct Listing {
    /// With their ids, the last edited first.
    pub events: Vec<(String, Found)>,
    pub gap: Option<Gap>,
}

/// Notes the name of an event that only the mirror has. An event in the bin needs no note.
pub(super) fn note(id: &str, found: &Found) {
    match found {
        Found::Event { stamp, .. } if stamp.deleted => forget(id),
        // If even a name does not fit, the list can still say that something may be missing.
        Found::Event { event, .. } => {
            _ = local::set(&format!("{NOTE}{id}"), lang().congress_name(event))
        }
        Found::Unreadable { .. } => {
            _ = local::set(&format!("{NOTE}{id}"), text::unreadable_event())
        }
        Found::Missing => forget(id),
    }
}

pub(super) fn forget(id: &str) {
    local::remove(&format!("{NOTE}{id}"));
}

pub(super) fn is_noted(id: &str) -> bool {
    local::get(&format!("{NOTE}{id}")).is_some()
}

/// The ids that can be had without waiting for the mirror.
fn local_ids() -> Vec<String> {
    let id = |key: String| Some(key.strip_prefix(KEY).or(key.strip_prefix(NOTE))?.to_owned());
    let mut ids = Vec::from_iter(local::keys().into_iter().filter_map(id));
    scripts::unsaved().for_each(&mut |_, id| ids.extend(id.as_string()));
    ids
}

pub fn has_any_locally() -> bool {
    !local_ids().is_empty()
}

/// False only if every store has said that it holds no event.
pub async fn may_have_any() -> bool {
    has_any_locally() || mirror::ids().await != Ok(Vec::new())
}

/// The keys of the stores are the list: there is no index that could drift.
pub async fn list() -> Listing {
    let mirrored = mirror::ids().await;
    let (mut trouble, mut ids) =
        (mirrored.as_ref().err().copied(), BTreeSet::from_iter(mirrored.unwrap_or_default()));
    ids.extend(local_ids());
    let (mut events, mut names) = (Vec::new(), Vec::new());
    let reads =
        Vec::from_iter(ids.iter().map(|id| trouble.map_or_else(|| Ok(mirror::read(id)), Err)));
    for (id, read) in ids.into_iter().zip(reads) {
        // After one failure the others would only fail more slowly.
        let mirrored = match trouble.map_or(read, Err) {
            Ok(read) => read.await,
            Err(trouble) => Err(trouble),
        };
        trouble = mirrored.as_ref().err().copied();
        let own = unsaved(&id).or(local::get(&format!("{KEY}{id}")));
        let is_mirrored_only = own.is_none();
        if is_mirrored_only && trouble.is_some() {
            names.extend(local::get(&format!("{NOTE}{id}")));
            continue;
        }
        let found = store::choose(own, mirrored.unwrap_or_default()).with_origin(&id);
        if is_mirrored_only {
            note(&id, &found);
        }
        events.push((id, found));
    }
    events.order_by_key(|(_, found)| match found {
        // The events of a backup are all stored in the same second.
        Found::Event { event, stamp } => {
            Some(Reverse((stamp.time, event.day(), event.origin.made)))
        }
        Found::Unreadable { .. } | Found::Missing => None,
    });
    Listing { events, gap: trouble.map(|trouble| Gap { trouble, names }) }
}

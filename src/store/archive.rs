//! Which of the stored events count for the club.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Found, was_set_aside};
use crate::club::{Absence, Archive, Stored};
use crate::congress::Congress;
use crate::sorting::Sort;

/// Of several versions of an event, the one with the most results counts, or else the first. One that
/// was set aside counts only if no other is there.
pub fn archive<'a>(stored: impl IntoIterator<Item = (&'a str, &'a Found)>) -> Archive {
    let (mut events, mut absences) = (Vec::new(), BTreeMap::new());
    for (id, found) in stored {
        match found {
            Found::Event { event, stamp } if stamp.deleted => {
                absences.entry(event.origin.key.clone()).or_insert(Absence::InBin);
            }
            Found::Event { event, .. } => {
                events.push(Stored { id: id.to_owned(), event: event.clone() })
            }
            // An event's key is the id under which it was first stored.
            Found::Unreadable { spare, .. } => {
                let key = spare.as_ref().map(|own| &*own.origin.key).filter(|key| !key.is_empty());
                absences.insert(key.unwrap_or(id).to_owned(), Absence::Unreadable);
            }
            Found::Missing => {}
        }
    }
    events.order_by_key(|own| (was_set_aside(&own.id), Reverse(results(&own.event))));
    Archive::new(events, absences)
}

fn results(event: &Congress) -> usize {
    let rounds = event.events().flat_map(|own| &own.rounds);
    rounds.map(|round| round.games.len() - round.pending().count()).sum()
}

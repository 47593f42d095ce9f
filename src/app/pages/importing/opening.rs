//! Storing the events and the club of a file beside what is here already.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::congress::{Congress, Edit};
use quadrille::formats::saved;
use quadrille::store::Found;
use quadrille::tournament::MAX_NAME;

use crate::app::route::{self, Route, Tab};
use crate::app::store::{self, club};
use crate::app::text::{self, lang};
use crate::app::toast;

/// Stores the events, goes to the only one or to the list of them, and offers to take that back.
pub fn open(events: &[Congress]) {
    let (before, ids) = (untrack(route::current), Vec::from_iter(events.iter().map(store::create)));
    let (told, index) = match (events, &ids[..]) {
        ([event], [id]) => {
            (text::opened(lang().congress_name(event)), Route::event(id, Tab::Rounds(None)))
        }
        _ => (text::opened_many(ids.len()), Route::Start),
    };
    route::go(&index);
    store::CHANGES.with(Notify::notify);
    toast::offer_undo(told, move || {
        let (ids, before) = (ids.clone(), before.clone());
        spawn_local(async move {
            for id in ids {
                store::amend(&id, |_, stamp| stamp.deleted = true).await;
            }
            route::go(&before);
            store::CHANGES.with(Notify::notify);
        });
    });
}

async fn kept_events() -> Vec<Congress> {
    let kept = store::list().await.events.into_iter().filter_map(|(_, found)| match found {
        Found::Event { event, stamp } if !stamp.deleted => Some(event),
        _ => None,
    });
    kept.collect()
}

/// A version from a file must not pass by its name for the event that is `kept` here. It keeps its
/// key, so that its games count once, unless it has not started and may be meant as a template.
fn marked(mut event: Congress, kept: &[Congress]) -> Congress {
    let is_template = !event.events().any(|own| own.has_started());
    if is_template && kept.iter().any(|own| own.origin.key == event.origin.key) {
        event.origin.key.clear();
    }
    if kept.iter().all(|own| own.name() != event.name()) {
        return event;
    }
    let name = text::from_a_file(lang().congress_name(&event)).chars().take(MAX_NAME).collect();
    event.apply(&Edit::Rename(name)).unwrap_or(event)
}

pub async fn open_one(event: Congress) {
    open(&[marked(event, &kept_events().await)]);
}

/// Opening a backup twice, or on the device that made it, doubles nothing.
pub async fn open_missing(events: Vec<Congress>, club_file: Option<String>) {
    let has_club_changed = take_in(club_file).await;
    let kept = kept_events().await;
    let is_new = |event: &Congress| !kept.iter().any(|own| own.has_facts_of(event));
    let events = events.into_iter().filter(is_new).map(|event| marked(event, &kept));
    match &Vec::from_iter(events.filter(is_new))[..] {
        [] if has_club_changed => toast::tell(text::club_restored()),
        [] => toast::tell(text::all_are_here()),
        events => open(events),
    }
}

/// Says whether the club on this device has gained anything.
async fn take_in(file: Option<String>) -> bool {
    let Some((backup, _)) = file.and_then(|file| saved::club::read(&file).ok()) else {
        return false;
    };
    club::load().await;
    let edited = club::edit(|club| club.take_in(backup));
    store::CHANGES.with(Notify::notify);
    edited.is_some_and(|[before, after]| before != after)
}

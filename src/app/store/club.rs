//! The club on this device: its members and series. Like an event it is kept in both stores, and
//! the later copy counts.
//!
//! Any tab may edit it. An edit is made to the latest copy and stored in the same turn, so two tabs
//! cannot undo each other's work.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::club::Club;
use quadrille::formats::saved::{self, ReadError, Stamp};
use quadrille::sorting::Sort;

use super::next_stamp;
use crate::app::platform::channel::{self, News};
use crate::app::platform::mirror::{self, Trouble};
use crate::app::platform::{local, on_window};
use crate::app::text::{self, lang};
use crate::app::toast;

const KEY: &str = "club";

#[derive(Clone, Default, PartialEq)]
pub enum State {
    #[default]
    Loading,
    Ready(Arc<Club>, Stamp),
    /// The text is left as it is, and nothing can be edited.
    Unreadable(ReadError, String),
    /// Only the mirror may have the club, and it does not answer.
    OutOfReach(Trouble),
}

thread_local! {
    static STATE: ArcRwSignal<State> = ArcRwSignal::default();
}

pub fn state() -> State {
    STATE.with(Get::get)
}

/// It is empty until it has been loaded.
pub fn current() -> Arc<Club> {
    if let State::Ready(club, _) = state() { club } else { Arc::default() }
}

/// Whether this device has a club, as far as can be told at once.
pub fn exists() -> bool {
    local::has(KEY)
}

/// Takes up a stored text, if it is later than what this tab has.
fn consider(text: String) {
    let own = if let State::Ready(_, stamp) = untrack(state) { Some(stamp) } else { None };
    if own.is_some_and(|own| saved::stamp(&text).is_ok_and(|stamp| !stamp.prevails_over(&own))) {
        return;
    }
    STATE.with(|state| match saved::club::read(&text) {
        Ok((club, stamp)) => state.set(State::Ready(Arc::new(club), stamp)),
        Err(error) => state.set(State::Unreadable(error, text)),
    });
}

pub async fn load() {
    let (mirrored, own) = (mirror::extra_text(KEY).await, local::get(KEY));
    let mut copies = Vec::from_iter([mirrored.clone().ok().flatten(), own].into_iter().flatten());
    let is_whole = copies.len() == 2 && copies[0] == copies[1];
    // A copy that cannot be read comes last, so that no other is saved over it.
    copies.order_by_key(|text| saved::stamp(text).is_err());
    copies.dedup();
    let is_stored = !copies.is_empty();
    copies.into_iter().for_each(consider);
    match (untrack(state), mirrored) {
        (State::Ready(club, stamp), Ok(_)) if is_stored && !is_whole => put(&club, &stamp),
        (State::Ready(..) | State::Unreadable(..), _) => {}
        (_, Ok(_)) => STATE.with(|state| state.set(State::Ready(Arc::default(), Stamp::default()))),
        (_, Err(trouble)) => STATE.with(|state| state.set(State::OutOfReach(trouble))),
    }
}

/// Loads the club, and keeps it up to date for as long as the current view lives.
pub fn follow() {
    spawn_local(load());
    on_window(mirror::changed(), |_| spawn_local(load()));
    channel::listen(|_, news| {
        if let News::Club(text) = news {
            consider(text.clone());
        }
    });
}

fn put(club: &Club, stamp: &Stamp) {
    let text = saved::club::write(club, Some(stamp));
    let is_local = local::set(KEY, &text).is_ok();
    channel::send("", News::Club(text.clone()));
    spawn_local(async move {
        if !mirror::set_extra(KEY, Some(text.into())).await && !is_local {
            toast::warn(text::club_not_saved());
        }
    });
}

/// Makes and saves an edit, or tells the user why not. It gives the club before and after.
pub fn edit(change: impl FnOnce(&mut Club)) -> Option<[Arc<Club>; 2]> {
    local::get(KEY).into_iter().for_each(consider);
    let State::Ready(before, stamp) = untrack(state) else {
        toast::warn(text::club_not_loaded());
        return None;
    };
    let mut after = Club::clone(&before);
    change(&mut after);
    after.check().inspect_err(|why| toast::warn(lang().refusal(why))).ok()?;
    let after = Arc::new(after);
    if after != before {
        let stamp = next_stamp(&stamp);
        put(&after, &stamp);
        STATE.with(|state| state.set(State::Ready(after.clone(), stamp)));
    }
    Some([before, after])
}

/// An edit with wide effects. `change` says what it has done, and the user is offered to undo it.
pub fn edit_aloud(change: impl FnOnce(&mut Club) -> String) -> bool {
    let mut told = String::new();
    let Some([before, after]) = edit(|club| told = change(club)) else { return false };
    let stands = move || current() == after;
    toast::offer_while(stands, told, text::undo(), move || {
        _ = edit(|club| club.clone_from(&before))
    });
    true
}

/// The club's file, if there is a club, and whether there may be one that cannot be had.
pub async fn for_backup() -> (Option<String>, bool) {
    load().await;
    match untrack(state) {
        State::Ready(club, _) => {
            ((*club != Club::default()).then(|| saved::club::write(&club, None)), false)
        }
        State::Unreadable(..) => (None, true),
        // The list of events tells of the same trouble.
        State::Loading | State::OutOfReach(_) => (None, false),
    }
}

//! How old a copy is, how the line stands, and what has become of an entry.

use leptos::prelude::*;
use quadrille::live::entry::Verdict;
use quadrille::live::wire::State;

use super::text;

/// The desk sends a sign of life far more often than this many seconds.
const SILENCE: u64 = 60;

/// `time` and `now` are in seconds since 1970.
pub fn age(time: u64, now: u64) -> String {
    match now.saturating_sub(time) {
        ..5 => text::updated_just_now().to_owned(),
        seconds @ ..60 => text::updated_seconds_ago(seconds as usize),
        seconds @ ..3600 => text::updated_minutes_ago(seconds as usize / 60),
        _ => text::updated_on(&text::date_and_time(time)),
    }
}

/// What keeps a reader from being up to date, if anything does. `heard` is the time of the last head.
pub fn hindrance(state: &State, heard: Option<u64>, now: u64) -> Option<String> {
    match state {
        State::Connecting => Some(text::connecting().to_owned()),
        State::Closed => Some(text::no_connection().to_owned()),
        State::Refused(reason) => Some(text::relay_refused(reason)),
        State::Open => {
            heard.filter(|time| now > time + SILENCE).map(|_| text::desk_silent().into())
        }
    }
}

/// A line of status behind a green dot, or an amber one while there is a `hindrance`.
pub fn view(hindrance: Memo<Option<String>>, about: Memo<Option<String>>) -> AnyView {
    view! {
        <p class="live-state" class:hindered=move || hindrance.read().is_some()>
            <span role="status">{hindrance}</span> " " <span class="age">{about}</span>
        </p>
    }
    .into_any()
}

/// What has become of an entry.
pub fn verdict(verdict: Verdict) -> AnyView {
    let (class, word) = match verdict {
        Verdict::Accepted => ("entry-status accepted", text::entry_accepted()),
        Verdict::Disputed => ("entry-status disputed", text::entry_disputed()),
        Verdict::Declined => ("entry-status", text::entry_declined()),
        Verdict::Replaced => ("entry-status", text::entry_replaced()),
    };
    view! { <span class=class>{word}</span> }.into_any()
}

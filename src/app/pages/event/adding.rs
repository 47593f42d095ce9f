//! The box where names are typed or pasted.

use leptos::prelude::*;
use quadrille::formats::entry_list::{self, EntryList};
use quadrille::model::{ByeKind, Team};
use quadrille::tournament::Command;
use quadrille::tournament::systems::swiss::Act;
use web_sys::KeyboardEvent;

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{form, keyed, nothing};

pub fn view(session: Session, team: Team, label: String, typed: RwSignal<String>) -> AnyView {
    let list = Memo::new(move |_| entry_list::read(&typed.read()));
    let count = move || list.read().as_ref().map_or(0, |list| list.profiles.len());
    let is_late =
        session.event.with_untracked(|event| event.has_started() && event.swiss().is_some());
    let gets_halves = RwSignal::new(false);
    let add = move || {
        let profiles = list.get_untracked().unwrap_or_default().profiles;
        let missed = if gets_halves.get_untracked() { ByeKind::Half } else { ByeKind::Absent };
        let command = match profiles {
            profiles if profiles.is_empty() => return,
            profiles if is_late => Command::Desk(Act::AddLate { profiles, missed }),
            profiles => Command::AddPlayers { profiles, team },
        };
        if session.edit(command) {
            typed.set(String::new());
        }
    };
    let pressed = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            add();
        }
    };
    let is_empty = move || session.event.read().squad(team).next().is_none();
    let rows = move || if is_empty() || count() > 1 { 7 } else { 2 };
    view! {
        <div class="adding stack">
            <label class="field">
                <span class="label">{label}</span>
                <textarea
                    rows=rows
                    placeholder=move || if is_empty() { text::list_example() } else { text::add_hint() }
                    spellcheck="false"
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                    on:keydown=pressed
                ></textarea>
            </label>
            {is_late.then(|| form::check(text::half_for_missed(), gets_halves.into()))}
            {form::fault(move || list.read().as_ref().err().map(|error| lang().list_error(error)))}
            {keyed(move || list.get().unwrap_or_default(), move |list| preview(&list, add))}
        </div>
    }
    .into_any()
}

/// How the text was understood, before anything is added.
fn preview(list: &EntryList, add: impl Fn() + 'static) -> AnyView {
    const SHOWN: usize = 3;
    if *list == EntryList::default() {
        return nothing();
    }
    let count = list.profiles.len();
    let rows = list.profiles.iter().take(SHOWN).map(|profile| {
        view! { <li><strong>{profile.name.clone()}</strong> <span>{profile.rating}</span> <span>{profile.club.clone()}</span></li> }
    });
    let notes =
        list.notes.iter().take(SHOWN).map(|note| view! { <li>{lang().list_note(note)}</li> });
    let rest = |length: usize| {
        (length > SHOWN).then(|| view! { <li>{text::and_more(length - SHOWN)}</li> })
    };
    view! {
        <div class="toolbar spread">
            <ul class="preview hint">{rows.collect_view()} {rest(count)}</ul>
            {(count > 0).then(|| form::button("primary", text::add_players(count), add))}
        </div>
        <ul class="notice">{notes.collect_view()} {rest(list.notes.len())}</ul>
    }
    .into_any()
}

//! The ways to add members: by typing, from a file, and from events.

use leptos::prelude::*;
use quadrille::club::{Added, Stored};
use quadrille::formats::entry_list::Sheet;
use quadrille::model::Profile;

use super::books::Books;
use super::text::{self, lang};
use crate::app::platform;
use crate::app::store::club;
use crate::app::widgets::entries::Entries;
use crate::app::widgets::{dialog, form, keyed, row, when};

/// The lists are added in turn, so that somebody who is in several becomes one member.
fn enrol(lists: &[Vec<Profile>], is_latest: bool) -> bool {
    club::edit_aloud(|club| {
        let added = Vec::from_iter(
            lists.iter().map(|list| club.add(list, is_latest, platform::new_seed())),
        );
        match added[..] {
            [Added { new, known: known @ 1.. }] => text::members_added_and_known(new, known),
            _ => text::members_added(added.iter().map(|added| added.new).sum::<usize>()),
        }
    })
}

pub fn from_list(profiles: Vec<Profile>) {
    enrol(&[profiles], true);
}

pub fn by_typing() -> AnyView {
    let (open, typed) = (RwSignal::new(None), RwSignal::new(String::new()));
    let form = move |(), dialog: dialog::Closer| {
        let entries =
            Entries::new(Signal::derive(move || Sheet::of_text(typed.get())), Default::default);
        let add = move || {
            if enrol(&[entries.profiles()], true) {
                typed.set(String::new());
                dialog.close();
            }
        };
        let button = move |has_any: bool| {
            has_any
                .then(|| row("actions", form::button("primary", text::add_to_members(), add)))
                .into_any()
        };
        let body = view! {
            <label class="field">
                <span class="label">{text::members_names()}</span>
                <textarea
                    rows="6"
                    spellcheck="false"
                    placeholder=text::list_example()
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                ></textarea>
            </label>
            {entries.view()}
            {keyed(move || !entries.profiles().is_empty(), button)}
        };
        (text::add_members().to_owned(), body.into_any())
    };
    (
        form::button("primary", text::add_members(), move || open.set(Some(()))),
        dialog::wide("large", open, form),
    )
        .into_any()
}

pub fn from_events(books: Books) -> AnyView {
    let open = RwSignal::new(None);
    let form = move |(), dialog: dialog::Closer| {
        let archive = books.archive.get_untracked();
        let name = |Stored { event, .. }: &Stored| {
            format!("{} · {}", lang().congress_name(event), lang().date(event.day()))
        };
        let events = archive
            .events()
            .iter()
            .enumerate()
            .rev()
            .map(|(index, stored)| (Some(index), name(stored)));
        let options = events.chain([(None, text::all_events().to_owned())]).collect();
        let chosen = RwSignal::new(archive.events().len().checked_sub(1));
        let add = move || {
            // The latest come first, so that the members get their latest clubs and ratings.
            let events = archive
                .events()
                .iter()
                .enumerate()
                .rev()
                .filter(|&(index, _)| chosen.get().is_none_or(|own| own == index));
            let players = |(_, stored): (_, &Stored)| {
                stored
                    .event
                    .events()
                    .flat_map(|own| own.players.iter())
                    .map(|player| player.profile.clone())
                    .collect()
            };
            if enrol(&Vec::from_iter(events.map(players)), false) {
                dialog.close();
            }
        };
        let body = (
            form::select(text::event().into(), options, chosen.into()),
            row("actions", form::button("primary", text::add_to_members(), add)),
        );
        (text::members_from_event().to_owned(), body.into_any())
    };
    let button = move || form::button("", text::members_from_event(), move || open.set(Some(())));
    (when(move || !books.archive.read().events().is_empty(), button), dialog::about(open, form))
        .into_any()
}

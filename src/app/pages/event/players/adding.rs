//! The box where names are typed or pasted.

use leptos::prelude::*;
use quadrille::formats::entry_list::{self, Sheet};
use quadrille::model::Side;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Shape;
use web_sys::KeyboardEvent;

use crate::app::platform::{focus_if_lost, once_drawn, scroll_to_top};
use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::entries::Entries;
use crate::app::widgets::{form, keyed, pager, row};

pub fn view(session: Session, side: Side, label: String, typed: RwSignal<String>) -> AnyView {
    let list = Memo::new(move |_| {
        let (typed, event) = (typed.get(), session.now());
        let clubs = event.players.iter().map(|player| player.profile.club.as_str());
        entry_list::with_club_apart(&typed, clubs).unwrap_or(typed)
    });
    let sheet = Signal::derive(move || Sheet::of_text(list.get()));
    let entries = Entries::new(sheet, move || session.event.read().name_keys())
        .for_event(Some(session.event.into()), side);
    let count = Memo::new(move |_| entries.profiles().len());
    let is_late = session.event.with_untracked(|event| match event.shape() {
        Shape::RoundByRound(_) => event.has_started(),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => false,
    });
    let gets_halves = RwSignal::new(false);
    let add = move || {
        let (added, event) = (count.get(), session.now());
        let command = entries.command(&event, gets_halves.get());
        // On a list with pages, the newcomer may not be in sight.
        let edit =
            if pager::has_pages(event.players.len()) { Session::edit_aloud } else { Session::edit };
        if added > 0 && edit(session, command) {
            typed.set(String::new());
            entries.forget_choices();
            // The preview of a list was long, and the next step is at the top.
            if added > 1 {
                once_drawn(scroll_to_top);
            }
            // The suggested system may have turned one list into two, or two into one.
            if session.now().competitors().lists() != event.competitors().lists() {
                focus_if_lost(".adding textarea");
            }
        }
    };
    let pressed = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            add();
        }
    };
    let button =
        move |count: usize| row("actions", form::button("primary", text::add_players(count), add));
    let is_empty = move || session.event.read().squad(side).next().is_none();
    let rows = move || if is_empty() || count.get() > 1 { 7 } else { 2 };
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
            {is_late.then(|| form::check(missed_rounds_label(&session.now()), gets_halves.into()))}
            {entries.view()}
            {keyed(move || count.get(), move |count| (count > 0).then(|| button(count)).into_any())}
        </div>
    }
    .into_any()
}

/// What a latecomer may be given for the rounds that are over.
fn missed_rounds_label(event: &Tournament) -> &'static str {
    if event.keizer().is_some() {
        text::missed_with_notice()
    } else if event.games_at_once() > 1 {
        text::half_for_missed_games()
    } else {
        text::half_for_missed()
    }
}

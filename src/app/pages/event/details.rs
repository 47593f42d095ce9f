//! The place, dates and arbiters of an event, and what its sheets show.

use leptos::prelude::*;
use quadrille::model::{Details, RoundIndex};
use quadrille::tournament::Command;

use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{row, section};

/// The sections of the Settings tab that are about these.
pub fn settings(session: Session) -> AnyView {
    let details = Binding::new(
        move || Details::clone(&session.event.read().details),
        move |details| _ = session.edit(Command::SetDetails(details)),
    );
    let day = |round: RoundIndex| {
        let set = move |day| {
            details.update(|details| {
                if day != details.day_of(round) {
                    details.round_days.resize(details.round_days.len().max(round.number()), None);
                    details.round_days[round.index()] = day;
                }
            })
        };
        form::date(
            text::round(round),
            Binding::new(move || details.value.read().day_of(round), set),
        )
    };
    let event = session.now();
    let days =
        Vec::from_iter(RoundIndex::first(event.planned_rounds().max(event.rounds.len())).map(day));
    let fields = (
        row(
            "toolbar",
            (
                form::field("", text::city(), details.part(|all| &mut all.city)),
                form::field("code", text::federation(), details.part(|all| &mut all.federation)),
                form::field("", text::time_control(), details.part(|all| &mut all.rate)),
            ),
        ),
        row(
            "toolbar",
            (
                form::field("", text::chief_arbiter(), details.part(|all| &mut all.arbiter)),
                form::field("", text::deputy_arbiter(), details.part(|all| &mut all.deputy)),
            ),
        ),
        row(
            "toolbar",
            (
                form::date(text::first_day(), details.part(|all| &mut all.first_day)),
                form::date(text::last_day(), details.part(|all| &mut all.last_day)),
            ),
        ),
        view! { <details><summary>{text::round_days()}</summary>{row("toolbar", days)}</details> },
    );

    section(text::place_and_dates(), text::place_and_dates_about(), fields)
}

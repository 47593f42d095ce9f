//! The date and time of each round.

use leptos::prelude::*;
use quadrille::model::{Details, RoundIndex, Time};

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, row};

pub fn view(session: Session, details: Binding<Details>) -> AnyView {
    let count = move || {
        let event = session.event.read();
        event.planned_rounds().max(event.rounds.len()).max(1)
    };
    let rounds = move |count| {
        let line = |round| line(lang().round_name(&session.now(), round), round, details);
        row("timetable", Vec::from_iter(RoundIndex::first(count).map(line)))
    };
    let body = (fill(details, count), keyed(count, rounds));
    view! { <details><summary>{text::round_days()}</summary>{row("stack", body)}</details> }
        .into_any()
}

/// Buttons that work out all the later rounds from the first.
fn fill(details: Binding<Details>, count: impl Fn() -> usize + Copy + 'static) -> AnyView {
    let space = move |minutes: u16| details.update(|all| all.space_rounds(count(), minutes));
    let in_days = move |label, days: u16| {
        form::button("", label, move || {
            let all = details.value.get();
            match all.day_of(RoundIndex::FIRST).or(all.first_day) {
                Some(_) => space(days * Time::MINUTES_A_DAY),
                None => toast::warn(text::details_needs_day()),
            }
        })
    };
    let minutes = RwSignal::new(60);
    let in_minutes = move || match details.value.get().time_of(RoundIndex::FIRST) {
        Some(_) => space(minutes.get() as u16),
        None => toast::warn(text::details_needs_time()),
    };
    let buttons = (
        in_days(text::details_every_week(), 7),
        in_days(text::details_every_day(), 1),
        form::field("number", text::details_minutes_apart(), form::digits(5..=720, minutes.into())),
        form::button("", text::details_same_day(), in_minutes),
    );
    (view! { <p class="hint">{text::details_fill_about()}</p> }, row("toolbar", buttons)).into_any()
}

fn line(name: String, round: RoundIndex, details: Binding<Details>) -> AnyView {
    // The memos keep an edit in another field from wiping what is being typed in these.
    let day = Memo::new(move |_| details.value.read().day_of(round));
    let time = Memo::new(move |_| {
        details.value.read().time_of(round).map(|time| time.to_string()).unwrap_or_default()
    });
    let day =
        Binding::new(move || day.get(), move |day| details.update(|all| all.set_day(round, day)));
    // The field is empty until its time is whole, so it is read only when it is left.
    let left = move |event: web_sys::FocusEvent| {
        details.update(|all| all.set_time(round, Time::parse(&event_target_value(&event))))
    };
    let label = text::details_time_of(&name);
    row(
        "toolbar",
        (
            form::date(name, day),
            view! { <input type="time" aria-label=label prop:value=time on:blur=left /> },
        ),
    )
}

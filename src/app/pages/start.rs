//! The start page: a live square, the ways in, and the events on this device.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::examples::{self, year};
use quadrille::jobs::Example;
use quadrille::tournament::Tournament;
use wasm_split_helpers::wasm_split;

use super::importing::Importer;
use super::{open_new, saved_events, showpiece};
use crate::app::platform::{self, channel, mirror, on_window};
use crate::app::route::{Lab, Plan, Route, Tab};
use crate::app::store;
use crate::app::text::{self, lang};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::work::Work;
use crate::app::widgets::{keyed, row, set_title, when};

/// `src/templates.html` has the same words in the same places, to be read until this has arrived.
pub fn page() -> AnyView {
    set_title("");
    super::expect_event();
    let run = |_| lazy::act(load_new_event(), |open| open());
    let work = Work::new();
    let card = move |example: Example, name: &'static str, kind: String, size: String| {
        let open = move |_| lazy::act(load_examples(), move |open| open(work, example));
        view! {
            <button type="button" class="card example" on:click=open>
                <strong>{name}</strong>
                <span class="hint">{kind} " · " {size}</span>
            </button>
        }
    };
    let singles = examples::ALL.into_iter().enumerate().map(|(index, own)| {
        card(
            Example::Single(index),
            own.name(lang()),
            lang().system(own.kind).into(),
            text::player_count(own.players),
        )
    });
    let examples = singles.chain([
        card(
            Example::Congress,
            year::congress_name(lang()),
            text::section_count(year::SECTIONS),
            text::player_count(year::PLAYERS),
        ),
        card(
            Example::Series,
            year::series_name(lang()),
            text::series().into(),
            text::event_count(year::EVENINGS),
        ),
    ]);
    let hero = view! {
        <section class="hero">
            <div class="stack">
                <h1>{text::headline()}</h1>
                <p class="lead">{text::lead()}</p>
                <div class="actions">
                    <button type="button" class="primary" on:click=run>{text::run_tournament()} {icon(icon::NEXT)}</button>
                    <a class="button" href=Route::Schedule(Plan::berger(10)).href()>{text::get_schedule()}</a>
                    <a class="button" href=Route::Lab(Lab::Workbench(String::new())).href()>{text::explore_squares()}</a>
                </div>
                <p class="hint">{text::privacy()}</p>
            </div>
            {showpiece::view()}
        </section>
    }
    .into_any();
    // `src/js/arrival.js` asks the same question, so that the hero is never shown only to move aside.
    let top = if store::has_any_locally() {
        row("returning", (your_events(), hero))
    } else {
        (hero, your_events()).into_any()
    };
    view! {
        {top}
        <section class="stack">
            <h2>{text::examples()}</h2>
            <div class="examples">{examples.collect_view()}</div>
            {work.view(text::working_it_out())}
        </section>
    }
    .into_any()
}

#[wasm_split(event, fallible)]
fn load_new_event() -> Loaded<fn()> {
    Ok(|| open_new(Ok(Tournament::new(platform::new_seed()).into()), Tab::Players))
}

#[wasm_split(more, fallible)]
fn load_examples() -> Loaded<fn(Work, Example)> {
    Ok(|work, example| {
        work.start(&example, move |mut events| match example {
            Example::Single(_) | Example::Congress => {
                open_new(Ok(events.swap_remove(0)), Tab::Table(None))
            }
            Example::Series => super::club::open_example(events),
        })
    })
}

#[wasm_split(event, fallible)]
fn load_list(importer: Importer) -> Loaded<Drawing> {
    Ok(Box::new(move || saved_events::list(importer)))
}

/// The code that reads events is fetched only once there may be an event to read.
fn your_events() -> AnyView {
    let (has_any, is_known) = (RwSignal::new(store::has_any_locally()), RwSignal::new(false));
    let look = move || {
        spawn_local(async move {
            if store::may_have_any().await {
                has_any.try_set(true);
            }
            is_known.try_set(true);
        });
    };
    Effect::new(move || {
        store::CHANGES.with(Track::track);
        look();
    });
    on_window(mirror::changed(), move |_| look());
    channel::listen(move |_, _| has_any.set(true));
    let importer = Importer::new(None);
    let body = move |has_any| {
        if has_any {
            return lazy::view(move || load_list(importer));
        }
        let none = || view! { <p class="hint">{text::no_events()}</p> }.into_any();
        (
            saved_events::heading(importer, ().into_any()),
            when(move || is_known.get(), none),
            saved_events::club_link(),
        )
            .into_any()
    };
    view! { <section class="stack">{keyed(move || has_any.get(), body)} {importer.dialog()}</section> }.into_any()
}

//! The start page: a live square, the ways in, and the events on this device.

use leptos::prelude::*;
use quadrille::game_grid::GameGrid;
use quadrille::tournament::Tournament;

use super::{open_new, saved_events, schedule};
use crate::app::platform;
use crate::app::route::{Lab, Plan, Route, Tab};
use crate::app::text::{self, lang};
use crate::app::widgets::cells::Face;
use crate::app::widgets::grid::{self, Source};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, keyed, nothing, set_title};
use quadrille::examples;
use quadrille::jobs::Example;

pub fn page() -> AnyView {
    set_title("");
    let run = |_| open_new(Ok(Tournament::new(platform::new_seed())), Tab::Players);
    let work = Work::new();
    let open =
        move |index| work.start(&Example(index), |event| open_new(Ok(event), Tab::Table(None)));
    let examples = examples::ALL.into_iter().enumerate().map(|(index, example)| {
        view! {
            <button type="button" class="card example" on:click=move |_| open(index)>
                <strong>{example.name(lang())}</strong>
                <span class="hint">{lang().system(example.kind)} " · " {text::player_count(example.players)}</span>
            </button>
        }
    });
    view! {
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
            {live_square()}
        </section>
        {saved_events::section()}
        <section class="stack">
            <h2>{text::examples()}</h2>
            <div class="examples">{examples.collect_view()}</div>
            {work.view(text::working_it_out())}
        </section>
    }
    .into_any()
}

fn live_square() -> AnyView {
    let size = RwSignal::new(6);
    let square = |size| {
        let Ok(event) = schedule::sketch(&Plan::scheveningen(size), &[]) else { return nothing() };
        let table = GameGrid::square(&event, 0);
        grid::view(Source::fixed(event, false), table, Face::Round, text::square())
    };
    view! {
        <figure class="showpiece">
            {keyed(move || size.get(), square)}
            <figcaption>
                <span>{move || text::showpiece(size.get())}</span>
                <span class="unlabelled">{form::stepper(text::team_size(), 3..=10, size.into())}</span>
            </figcaption>
        </figure>
    }
    .into_any()
}

//! The start page's square. It is drawn straight from the schedule, not from an event, so that a first
//! visit downloads none of the code that runs a tournament.

use leptos::prelude::*;
use quadrille::model::{PlayerId, RoundIndex};
use quadrille::pairing::scheveningen::{Cell, Schedule, Style};
use web_sys::{Event, KeyboardEvent};

use crate::app::text;
use crate::app::widgets::{cells, form, keyed, light, nothing, spot};

pub fn view() -> AnyView {
    let size = RwSignal::new(6);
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

fn square(size: usize) -> AnyView {
    let Ok(schedule) = Schedule::new(size, size, Style::Fair) else { return nothing() };
    let chosen = RwSignal::new((0, 0));
    spot::keep_in_tab_order(move || chosen.get());
    let press = move |event: KeyboardEvent| {
        if let Some(spot) = spot::moved(&event, chosen.get_untracked(), (size, size)) {
            event.prevent_default();
            spot::focus(spot);
        }
    };
    let arrive = move |event: &Event| {
        spot::of(event).inspect(|&spot| chosen.set(spot));
        light::point(event);
    };
    // The players of the rows come first, then those of the columns.
    let player = |index: usize| PlayerId(index as u32);
    let heading = |column: usize| {
        view! { <th scope="col" data-key=light::player_key(player(size + column))><span class="number">{column + 1}</span></th> }
    };
    let row = |row: usize| {
        let games = Vec::from_iter((0..size).map(|column| schedule.cell(row, column)));
        let heading = spot::row(
            row,
            move || games.clone(),
            move |column, &Cell { round, colour }| {
                let players = [player(row), player(size + column)];
                (
                    cells::game_attributes(RoundIndex::new(round), colour, players),
                    format!("<b></b>{}", cells::chip(RoundIndex::new(round))),
                )
            },
        );
        view! {
            <tr>
                <th node_ref=heading scope="row" class="who" data-key=light::player_key(player(row))>
                    <div><span class="number">{row + 1}</span></div>
                </th>
            </tr>
        }
    };
    view! {
        <div class="frame snug">
            <table
                role="grid"
                class=format!("grid square {}", cells::size_class(size))
                aria-label=text::square()
                on:keydown=press
                on:focusin=move |event| arrive(&event)
                on:pointerover=|event| light::point(&event)
            >
                <thead><tr><td class="who"></td> {(0..size).map(heading).collect_view()}</tr></thead>
                <tbody>{(0..size).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

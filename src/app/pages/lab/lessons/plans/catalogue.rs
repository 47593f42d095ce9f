//! The steps and puzzles that can be added to a plan.

use leptos::prelude::*;
use quadrille::lab::playlist::{ExitPuzzle, MAX_STOPS, SHEETS};
use quadrille::latin::puzzle::ORDERS;

use super::super::place::Place;
use super::super::{LESSONS, index};
use super::Plan;
use crate::app::binding::Binding;
use crate::app::pages::lab::lessons::text;
use crate::app::toast;
use crate::app::widgets::{form, icon};

const PLUS: &str = "M12 5v14M5 12h14";
const PUZZLE_MINUTES: usize = 5;

pub fn view(plan: Binding<Plan>) -> AnyView {
    view! {
        <section class="card plan-catalogue">
            <h2>{text::plan_add_stops()}</h2>
            {(0..LESSONS.len()).map(|index| lesson(plan, index)).collect_view()}
            {puzzle(plan)}
        </section>
    }
    .into_any()
}

fn add(plan: Binding<Plan>, place: Place, minutes: usize) {
    let mut next = plan.value.get();
    if next.stops.len() == MAX_STOPS {
        return toast::warn(text::plan_is_full(MAX_STOPS));
    }
    next.stops.push((place, minutes));
    plan.set(next);
}

fn lesson(plan: Binding<Plan>, index: usize) -> AnyView {
    let lesson = &LESSONS[index];
    let minutes = lesson.about.minutes.div_ceil(lesson.steps.len());
    let step = |place: Place| {
        let title = place.words().title;
        let is_in = move || plan.value.get().places().contains(&place);
        view! {
            <li>
                <button
                    type="button"
                    aria-label=text::plan_add(title)
                    on:click=move |_| add(plan, place, minutes)
                >
                    {icon::icon(PLUS)} {title}
                </button>
                <span class="tag" hidden=move || !is_in()>{text::plan_has_it()}</span>
            </li>
        }
    };
    view! {
        <details>
            <summary>{(lesson.title)()}</summary>
            {index::facts(lesson)}
            <ul>{Place::of_lesson(index).map(step).collect_view()}</ul>
        </details>
    }
    .into_any()
}

fn puzzle(plan: Binding<Plan>) -> AnyView {
    let chosen = RwSignal::new(ExitPuzzle { order: 4, sheet: 1, is_hard: false });
    let puzzle = Binding::from(chosen);
    let levels = vec![(false, text::easy().into()), (true, text::hard().into())];
    let add = move || add(plan, Place::Puzzle(chosen.get()), PUZZLE_MINUTES);
    view! {
        <details>
            <summary>{text::exit_puzzle_title()}</summary>
            <div class="toolbar">
                {form::stepper(text::order(), ORDERS, puzzle.part(|puzzle| &mut puzzle.order))}
                {form::choice(text::difficulty(), levels, puzzle.part(|puzzle| &mut puzzle.is_hard))}
                {form::stepper(text::sheet_number(), SHEETS, puzzle.part(|puzzle| &mut puzzle.sheet))}
                {form::labelled_icon(PLUS, text::plan_add_puzzle(), add)}
            </div>
        </details>
    }
    .into_any()
}

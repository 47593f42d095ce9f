//! The stops of a plan that is being made, to be timed, dragged, moved and removed.

use leptos::prelude::*;
use quadrille::lab::playlist::MINUTES;
use web_sys::{Element, PointerEvent};

use super::super::place::Place;
use super::{Plan, editor};
use crate::app::binding::Binding;
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::widgets::{aria, form, icon, keyed};

const GRIP: &str = "M5 8h14M5 12h14M5 16h14";

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    from: usize,
    to: usize,
    /// Where the pointer was pressed and where it is now, from the top of the page.
    start: f64,
    now: f64,
}

pub fn view(plan: Binding<Plan>) -> AnyView {
    let drag = RwSignal::new(None);
    keyed(
        move || plan.value.get().places(),
        move |places| {
            if places.is_empty() {
                return view! { <p class="hint">{text::plan_is_empty()}</p> }.into_any();
            }
            let rows = (0..places.len()).map(|index| row(plan, &places, index, drag));
            let rows = rows.collect_view();
            view! { <ol class="plan-stops" aria-label=text::plan_stops()>{rows}</ol> }.into_any()
        },
    )
}

fn shift(plan: Binding<Plan>, from: usize, to: usize) {
    let mut next = plan.value.get();
    let stop = next.stops.remove(from);
    next.stops.insert(to, stop);
    plan.set(next);
}

/// The list is built anew after each edit, so the focus is put back by hand.
fn focus(index: usize, control: &str) {
    platform::focus_soon(format!(".plan-stops > :nth-child({}) {control}", index + 1));
}

fn row(
    plan: Binding<Plan>,
    places: &[Place],
    index: usize,
    drag: RwSignal<Option<Drag>>,
) -> AnyView {
    let (place, count) = (places[index], places.len());
    let title = place.words().title;
    let minutes = Binding::new(
        move || plan.value.get().stops.get(index).map_or(1, |&(_, minutes)| minutes),
        move |minutes| {
            let mut next = plan.value.get();
            if let Some(stop) = next.stops.get_mut(index) {
                stop.1 = minutes;
                plan.set(next);
            }
        },
    );
    let mover = |class: &'static str, path, label: String, to: Option<usize>| {
        let press = move |_| {
            if let Some(to) = to {
                shift(plan, index, to);
                focus(to, &format!(".{class}"));
            }
        };
        view! {
            <button
                type="button"
                class=format!("quiet square {class}")
                aria-label=label.clone()
                title=label
                aria-disabled=aria(to.is_none())
                on:click=press
            >
                {icon::icon(path)}
            </button>
        }
    };
    let remove = move || {
        let (before, mut after) = (plan.value.get(), plan.value.get());
        after.stops.remove(index);
        editor::save_with_undo(before, after, text::plan_removed(title));
        match count {
            1 => platform::focus_soon(".plan-catalogue summary"),
            _ => focus(index.min(count - 2), "> button:last-child"),
        }
    };
    let held = move || drag.get().filter(|drag| drag.from == index);
    let is_target = move |side: fn(&usize, &usize) -> bool| {
        drag.get().is_some_and(|drag| drag.to == index && side(&drag.to, &drag.from))
    };
    let later = Some(index + 1).filter(|&to| to < count);
    view! {
        <li
            class:held=move || held().is_some()
            class:drop-above=move || is_target(usize::lt)
            class:drop-below=move || is_target(usize::gt)
            style:translate=move || held().map(|drag| format!("0 {}px", drag.now - drag.start))
        >
            {grip(plan, index, drag)}
            <p><b>{format!("{}. {title}", index + 1)}</b> <small>{place.source()}</small></p>
            <div class="unlabelled" role="group" aria-label=title>
                {form::stepper(text::minutes(), MINUTES, minutes)}
                <span aria-hidden="true">{text::plan_minutes_unit()}</span>
            </div>
            {mover("earlier", icon::UP, text::plan_move_up(title), index.checked_sub(1))}
            {mover("later", icon::DOWN, text::plan_move_down(title), later)}
            {form::icon_button(icon::TRASH, text::plan_remove(title), remove)}
        </li>
    }
    .into_any()
}

fn grip(plan: Binding<Plan>, from: usize, drag: RwSignal<Option<Drag>>) -> AnyView {
    let pressed = move |event: PointerEvent| {
        if event.button() == 0 {
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
            let start = f64::from(event.page_y());
            drag.set(Some(Drag { from, to: from, start, now: start }));
        }
    };
    let moved = move |event: PointerEvent| {
        if let Some(held) = drag.get() {
            let to = rows_above(f64::from(event.client_y()));
            drag.set(Some(Drag { to, now: f64::from(event.page_y()), ..held }));
        }
    };
    let released = move |_| {
        if let Some(Drag { from, to, .. }) = drag.get() {
            drag.set(None);
            shift(plan, from, to);
        }
    };
    view! {
        <span
            class="handle"
            aria-hidden="true"
            on:pointerdown=pressed
            on:pointermove=moved
            on:pointerup=released
            on:pointercancel=move |_| drag.set(None)
        >
            {icon::icon(GRIP)}
        </span>
    }
    .into_any()
}

/// How many of the rows that are not being dragged have their middle above this height.
fn rows_above(height: f64) -> usize {
    let Some(list) = platform::select(".plan-stops") else { return 0 };
    let rows = platform::select_all(&list, "li:not(.held)");
    let boxes = rows.iter().map(Element::get_bounding_client_rect);
    boxes.filter(|row| row.top() + row.height() / 2.0 < height).count()
}

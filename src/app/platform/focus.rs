//! Finding elements and moving the focus.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

pub fn select(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn select_all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = root.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|at| nodes.get(at)?.dyn_into().ok()).collect()
}

/// The nearest element at or above the event's target that matches.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok().flatten()
}

/// Whether keys belong to a text field or a dialog, and not to the page's shortcuts.
pub fn is_typing(event: &Event) -> bool {
    target(event, "input:not([type=checkbox]), textarea, select, dialog").is_some()
}

/// Runs once pending changes are drawn. That takes only microtasks, so it comes before the next
/// key of a fast typist.
pub fn once_drawn(act: impl FnOnce() + 'static) {
    spawn_local(async move {
        // One tick for each level of views that may have to be built.
        for _ in 0..6 {
            tick().await;
        }
        act();
    });
}

fn focus(selector: &str) {
    // An SVG element takes the focus in the same way as an HTML one.
    select(selector).inspect(|element| _ = element.unchecked_ref::<HtmlElement>().focus());
}

pub fn focus_soon(selector: impl Into<String>) {
    let selector = selector.into();
    once_drawn(move || focus(&selector));
}

/// The same without scrolling to it.
pub fn focus_in_place(selector: String) {
    once_drawn(move || {
        let top = window().scroll_y().unwrap_or(0.0);
        focus(&selector);
        window().scroll_to_with_x_and_y(0.0, top);
    });
}

/// For a control that may be built anew by its own use.
pub fn focus_if_lost(selector: &'static str) {
    once_drawn(move || {
        if select(":focus").is_none() {
            focus(selector);
        }
    });
}

/// The second click of a double click lands on whatever the first has brought under the pointer.
pub fn is_second_click(click: &MouseEvent) -> bool {
    click.detail() > 1
}

/// For `mousedown`: such a click does not take the focus from where the first has put it.
pub fn keep_focus(press: MouseEvent) {
    if is_second_click(&press) {
        press.prevent_default();
    }
}

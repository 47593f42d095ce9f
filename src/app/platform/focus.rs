//! Finding elements and moving the focus.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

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

pub fn focus_soon(selector: impl Into<String>) {
    let selector = selector.into();
    once_drawn(move || {
        if let Some(element) = select(&selector).and_then(|at| at.dyn_into::<HtmlElement>().ok()) {
            let _ = element.focus();
        }
    });
}

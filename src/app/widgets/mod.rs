//! Views that more than one page uses. They are plain functions, which build their DOM once;
//! whatever changes inside them is a closure or a [`keyed`] view.

mod all_rounds;
pub mod arrows;
pub mod board;
pub mod bracket;
pub mod category;
pub mod cells;
pub mod dialog;
pub mod entries;
pub mod exports;
pub mod fairness;
pub mod follow;
pub mod form;
pub mod grid;
pub mod icon;
pub mod language;
pub mod lazy;
pub mod light;
pub mod options;
pub mod pager;
pub mod paper;
pub mod person;
pub mod picker;
pub mod poster;
pub mod report;
pub mod spot;
pub mod tables;
pub mod toasts;
pub mod work;

use std::sync::{Arc, Mutex};

use leptos::either::Either;
use leptos::prelude::*;

/// A view that is built anew when its `key` changes, and only then.
pub fn keyed<K>(
    key: impl Fn() -> K + Send + Sync + 'static,
    view: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    K: Clone + PartialEq + Send + Sync + 'static,
{
    let last = Arc::new(Mutex::new(None));
    let own = Arc::clone(&last);
    let has_changed = move || {
        let key = Some(key());
        own.lock().is_ok_and(|mut last| std::mem::replace(&mut *last, key) != *last)
    };
    let view = move || {
        let key = last.lock().ok().and_then(|last| last.clone());
        key.map_or_else(nothing, &view)
    };
    rebuilt(Box::new(has_changed), Box::new(view))
}

/// Not generic, so that the page has one copy of it and of its memo.
fn rebuilt(
    has_changed: Box<dyn Fn() -> bool + Send + Sync>,
    view: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let changes =
        Memo::new(move |count: Option<&u64>| count.unwrap_or(&0) + u64::from(has_changed()));
    let view = move || {
        changes.get();
        untrack(&view)
    };
    // Leptos patches a view of the same type in place. Changing sides makes it replace the DOM,
    // so that no focus, scroll position or half-typed text carries over to something else.
    let mut is_left = false;
    (move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    })
    .into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A view while a condition holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(condition, move |holds| if holds { view() } else { nothing() })
}

/// A view while there is something to show.
pub fn some<K>(
    key: impl Fn() -> Option<K> + Send + Sync + 'static,
    view: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    K: Clone + PartialEq + Send + Sync + 'static,
{
    keyed(key, move |key| key.map_or_else(nothing, &view))
}

/// A view that is built anew when the language changes.
pub fn translated(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    keyed(super::text::watch_language, move |_| view())
}

/// For `aria-*` attributes, which need the word where HTML's own need only be present.
pub fn aria(flag: bool) -> &'static str {
    if flag { "true" } else { "false" }
}

pub fn set_title(title: &str) {
    document().set_title(&if title.is_empty() {
        "Quadrille".into()
    } else {
        format!("{title} · Quadrille")
    });
}

/// A remark that should be read before going on.
pub fn notice(text: impl Into<String>) -> AnyView {
    view! { <p class="notice">{text.into()}</p> }.into_any()
}

/// The first few remarks, and the rest on request.
pub fn notes(mut notes: Vec<String>) -> AnyView {
    if notes.is_empty() {
        return nothing();
    }
    let items = |notes: Vec<String>| {
        notes.into_iter().take(500).map(|note| view! { <li>{note}</li> }).collect_view()
    };
    let rest = notes.split_off(if notes.len() > 5 { 4 } else { notes.len() });
    let more = (!rest.is_empty()).then(|| {
        let summary = super::text::and_more(rest.len());
        view! { <li><details><summary>{summary}</summary><ul>{items(rest)}</ul></details></li> }
    });
    view! { <ul class="notice remarks">{items(notes)} {more}</ul> }.into_any()
}

/// A part of a page of settings, with its heading at the side.
pub fn section(heading: &'static str, about: &'static str, body: impl IntoAny) -> AnyView {
    fn erased(heading: &'static str, about: &'static str, body: AnyView) -> AnyView {
        view! {
            <section class="setting">
                <div><h2>{heading}</h2> <p class="hint">{about}</p></div>
                <div class="stack">{body}</div>
            </section>
        }
        .into_any()
    }
    erased(heading, about, body.into_any())
}

pub fn row(class: &'static str, content: impl IntoAny) -> AnyView {
    view! { <div class=class>{content.into_any()}</div> }.into_any()
}

//! Long lists come a page at a time, so that a large event is as quick as a small one.

use std::ops::Range;

use leptos::prelude::*;

use super::form::{self, Binding};
use super::{keyed, nothing, row, some};
use crate::app::platform::{focus_if_lost, focus_soon};
use crate::app::text;

const CONTROL: &str = ".pager :is(select, [aria-pressed=true])";

const PAGE: usize = 50;
/// A list of this length is not worth turning pages for.
const WHOLE: usize = 80;

/// The page that holds the item `at`, or else the last one.
pub fn page(at: usize, length: usize) -> Range<usize> {
    if !has_pages(length) {
        return 0..length;
    }
    let first = at.min(length.saturating_sub(1)) / PAGE * PAGE;
    first..length.min(first + PAGE)
}

fn name(page: &Range<usize>) -> String {
    format!("{}–{}", page.start + 1, page.end)
}

pub fn has_pages(length: usize) -> bool {
    length > WHOLE
}

/// A pager with a search field, since the browser's own search sees only the current page. `found`
/// counts the items that match, and only those are paged.
pub fn with_search(
    length: usize,
    found: impl Fn() -> usize + Send + Sync + 'static,
    at: RwSignal<usize>,
    search: impl FnOnce() -> AnyView,
) -> AnyView {
    if !has_pages(length) {
        return nothing();
    }
    row("toolbar controls", (search(), keyed(found, move |found| pager(found, at))))
}

/// The button at the foot of a page that turns to the next one.
pub fn onward(length: usize, at: RwSignal<usize>) -> AnyView {
    let next = move || Some(page(at.get(), length).end).filter(|end| *end < length);
    some(next, move |first| {
        let turn = move || {
            at.set(first);
            focus_soon(CONTROL);
        };
        row("actions", form::button("", text::on_to_page(&name(&page(first, length))), turn))
    })
}

/// Choosing a page moves `at` to its first item.
pub fn pager(length: usize, at: RwSignal<usize>) -> AnyView {
    named(length, at, &name)
}

/// A pager for a list that has its last item first.
pub fn backwards(length: usize, at: RwSignal<usize>) -> AnyView {
    named(length, at, &|page| format!("{}–{}", length - page.start, length - page.end + 1))
}

fn named(length: usize, at: RwSignal<usize>, name: &dyn Fn(&Range<usize>) -> String) -> AnyView {
    if !has_pages(length) {
        return nothing();
    }
    let pages = (0..length).step_by(PAGE).map(|first| page(first, length));
    let pages = pages.map(|page| (page.start, name(&page)));
    let chosen = Binding::new(
        move || page(at.get(), length).start,
        move |first| {
            at.set(first);
            focus_if_lost(CONTROL);
        },
    );
    let control = if length > 6 * PAGE {
        form::select(text::page().into(), pages.collect(), chosen)
    } else {
        form::choice(text::page(), pages.collect(), chosen)
    };
    view! { <div class="pager unlabelled">{control}</div> }.into_any()
}

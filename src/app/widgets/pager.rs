//! Long lists come a page at a time, so that a large event is as quick as a small one.

use std::ops::Range;

use leptos::prelude::*;

use super::form::{self, Binding};
use super::nothing;
use crate::app::text;

pub const PAGE: usize = 50;
/// A list of this length is not worth turning pages for.
const WHOLE: usize = 80;

/// The page that holds the item `at`, or else the last one.
pub fn page(at: usize, length: usize) -> Range<usize> {
    if length <= WHOLE {
        return 0..length;
    }
    let first = at.min(length.saturating_sub(1)) / PAGE * PAGE;
    first..length.min(first + PAGE)
}

/// Choosing a page moves `at` to its first item.
pub fn pager(length: usize, at: RwSignal<usize>) -> AnyView {
    if length <= WHOLE {
        return nothing();
    }
    let pages = (0..length).step_by(PAGE).map(|first| page(first, length));
    let pages = pages.map(|page| (page.start, format!("{}–{}", page.start + 1, page.end)));
    let chosen = Binding::new(move || page(at.get(), length).start, move |first| at.set(first));
    let control = if length > 6 * PAGE {
        form::select(text::page().into(), pages.collect(), chosen)
    } else {
        form::choice(text::page(), pages.collect(), chosen)
    };
    view! { <div class="pager unlabelled">{control}</div> }.into_any()
}

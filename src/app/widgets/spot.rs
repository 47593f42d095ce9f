//! Moving about in a grid that is one tab stop. Its cells carry their place in `data-spot`.

use leptos::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

use crate::app::platform::{focus_soon, once_drawn, select, target};

/// A row and a column.
pub type Spot = (usize, usize);

fn selector((row, column): Spot) -> String {
    format!(".grid [data-spot='{row} {column}']")
}

/// The cell in which something happened.
pub fn of(event: &Event) -> Option<Spot> {
    let spot = target(event, "[data-spot]")?.get_attribute("data-spot")?;
    let (row, column) = spot.split_once(' ')?;
    row.parse().ok().zip(column.parse().ok())
}

pub fn cell(spot: Spot) -> Option<Element> {
    select(&selector(spot))
}

pub fn focus(spot: Spot) {
    focus_soon(selector(spot));
}

/// Set directly, so that a move touches two cells and not every one.
pub fn keep_in_tab_order(spot: impl Fn() -> Spot + 'static) {
    Effect::new(move || {
        let changes = [(".grid [tabindex='0']".to_owned(), "-1"), (selector(spot()), "0")];
        once_drawn(move || {
            for (selector, index) in changes {
                select(&selector).map(|cell| cell.set_attribute("tabindex", index));
            }
        });
    });
}

/// Where a navigation key leads in a grid of this size, as ARIA's grid pattern has it.
pub fn moved(event: &KeyboardEvent, (row, column): Spot, (height, width): Spot) -> Option<Spot> {
    let is_far = event.ctrl_key() || event.meta_key();
    let (row, column) = match event.key().as_str() {
        _ if event.alt_key() => return None,
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "PageUp" => (row.saturating_sub(10), column),
        "PageDown" => (row + 10, column),
        "Home" => (if is_far || width == 1 { 0 } else { row }, 0),
        "End" => (if is_far || width == 1 { height } else { row }, width),
        _ => return None,
    };
    Some((row.min(height.saturating_sub(1)), column.min(width.saturating_sub(1))))
}

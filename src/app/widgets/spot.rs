//! Moving about in a grid that is one tab stop. Its cells carry their place in `data-spot`.

use leptos::html::Th;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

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

/// Fills a row after the heading that is given the returned reference. A page has thousands of cells,
/// so they are written as HTML, and then only those whose `states` change. `html` gives a cell's
/// attributes and content, and these never hold a user's text.
pub fn row<S: PartialEq + 'static>(
    row: usize,
    states: impl Fn() -> Vec<S> + 'static,
    html: impl Fn(usize, &S) -> (String, String) + 'static,
) -> NodeRef<Th> {
    let heading = NodeRef::<Th>::new();
    Effect::new(move |shown: Option<Vec<S>>| {
        let Some(heading) = heading.get() else { return Vec::new() };
        let (states, shown) = (states(), shown.unwrap_or_default());
        if shown.is_empty() {
            let cells = states.iter().enumerate().map(|(column, state)| {
                let (attributes, content) = html(column, state);
                format!("<td tabindex=-1 data-spot='{row} {column}' {attributes}>{content}</td>")
            });
            let _ = heading.insert_adjacent_html("afterend", &String::from_iter(cells));
        }
        for (column, (old, new)) in shown.iter().zip(&states).enumerate() {
            if old != new
                && let Some(cell) = select(&selector((row, column)))
            {
                cell.set_inner_html(&html(column, new).1);
            }
        }
        states
    });
    heading
}

pub fn focus(spot: Spot) {
    focus_soon(selector(spot));
}

/// Keeps one cell in the tab order. It sets the attribute directly, so that a move touches two
/// cells and not every one.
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

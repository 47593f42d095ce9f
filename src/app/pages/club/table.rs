//! A club's report on the screen, with links or buttons in its cells.

use leptos::prelude::*;
use quadrille::report::{Cell, Report, Row};

use crate::app::route::Route;
use crate::app::widgets::report;

/// Draws the report's `rows`. `content` is given a row's index in the report, one of its cells and
/// that cell's text, so that it can make a link or a button of it.
pub fn table(
    whole: &Report,
    rows: impl Iterator<Item = usize>,
    content: impl Fn(usize, &Cell, String) -> AnyView,
) -> AnyView {
    let indexes = Vec::from_iter(rows);
    let rows = Vec::from_iter(indexes.iter().map(|&index| &whole.rows[index]));
    let index =
        |row: &Row| rows.iter().position(|own| std::ptr::eq(*own, row)).map_or(0, |at| indexes[at]);
    report::table(whole, &rows, |_| false, |row, cell, text| content(index(row), cell, text))
}

/// The text of a cell, which is a link if the cell is a name and there is somewhere to go.
pub fn linked(cell: &Cell, text: String, route: Option<Route>) -> AnyView {
    match route.filter(|_| cell.as_name().is_some()) {
        Some(route) => view! { <a href=route.href()>{text}</a> }.into_any(),
        None => text.into_any(),
    }
}

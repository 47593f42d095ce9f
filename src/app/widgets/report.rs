//! A report as a table on the screen. Words about a player stand beside the name, and the minor
//! figures are hidden on a phone.

use leptos::prelude::*;
use quadrille::model::Title;
use quadrille::report::html::side_classes;
use quadrille::report::{Cell, Column, Report, Role, Row};

use crate::app::text::lang;

pub fn tags(marks: &[String]) -> AnyView {
    let tag = |mark: &String| view! { " " <span class="tag">{mark.clone()}</span> };
    marks.iter().map(tag).collect_view().into_any()
}

/// A title as it stands before a name.
pub fn title(title: Option<Title>) -> AnyView {
    title.map(|title| view! { <b class="chess-title">{title.code()}</b> " " }).into_any()
}

pub fn notes(notes: Vec<String>) -> AnyView {
    notes
        .into_iter()
        .map(|note| view! { <p class="hint note">{note}</p> })
        .collect_view()
        .into_any()
}

fn is_beside_name(role: Role) -> bool {
    role.is_prose() && role != Role::Name
}

fn class(role: Role) -> &'static str {
    match role {
        Role::Group | Role::Lead => "place",
        Role::Points => "figure points",
        Role::Detail | Role::Score => "figure tally wide-only",
        Role::Figure | Role::Result => "figure",
        Role::Name | Role::Aside | Role::Team | Role::Remark => "",
    }
}

/// Draws some `rows` of the report. `content` is given a row, one of its cells and that cell's text,
/// so that it can make a button of it.
pub fn table(
    report: &Report,
    rows: &[&Row],
    is_winner: impl Fn(&Row) -> bool,
    content: impl Fn(&Row, &Cell, String) -> AnyView,
) -> AnyView {
    let heading = |column: &Column| {
        view! { <th scope="col" class=class(column.role) title=column.meaning.clone()>{column.heading.clone()}</th> }
    };
    let cell = |row: &Row, cell: &Cell, role: Role| {
        let content = content(row, cell, cell.text(lang()).into_owned());
        if role != Role::Name {
            let decides = matches!(cell, Cell::Tiebreak { decides: true, .. });
            return view! { <td class=class(role) class:decides=decides>{content}</td> }.into_any();
        }
        let beside = row
            .iter()
            .zip(&report.columns)
            .filter(|(cell, column)| is_beside_name(column.role) && **cell != Cell::Empty);
        let beside = beside.map(|(cell, column)| {
            view! { " " <span class="club" class:remark=column.role == Role::Remark>{cell.text(lang()).into_owned()}</span> }
        });
        let name = cell.as_name();
        let facts = name.map(|name| name.facts_line(lang())).filter(|facts| !facts.is_empty());
        view! {
            <th scope="row" class=name.map(side_classes)>
                {title(name.and_then(|name| name.title))}
                <span class="name">{content}</span>
                {tags(cell.marks())}
                {beside.collect_view()}
                {facts.map(|facts| view! { " " <span class="club">{facts}</span> })}
            </th>
        }
        .into_any()
    };
    let row = |&row: &&Row| {
        let cells =
            row.iter().zip(&report.columns).filter(|(_, column)| !is_beside_name(column.role));
        view! { <tr class:winner=is_winner(row)>{cells.map(|(own, column)| cell(row, own, column.role)).collect_view()}</tr> }
    };
    let headings = report.columns.iter().filter(|column| !is_beside_name(column.role)).map(heading);
    view! {
        <div class="scrolls" tabindex="0" role="group" aria-label=report.title.clone()>
            <table class="list standings">
                <thead><tr>{headings.collect_view()}</tr></thead>
                <tbody>{rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

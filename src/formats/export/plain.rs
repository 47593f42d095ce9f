//! A report as text for a chat, where letters differ in width and columns cannot be lined up.

use crate::formats::entry_list::field::tidy;
use crate::report::{Cell, Column, Report, Role};
use crate::text::{Lang, isolated};

fn cell(cell: &Cell, role: Role, lang: Lang) -> Option<String> {
    let text = tidy(&cell.text(lang));
    let name = cell.as_name();
    let title = name.and_then(|name| name.title).map(|title| format!("{} ", title.code()));
    let facts = name.map(|name| name.facts_line(lang)).filter(|facts| !facts.is_empty());
    let remarks = Vec::from_iter(facts.into_iter().chain(cell.marks().iter().cloned())).join(", ");
    let title = title.unwrap_or_default();
    Some(match role {
        // A dash holds the place of a missing figure, or the next would be taken for it.
        Role::Result | Role::Figure | Role::Points if text.is_empty() => "–".to_owned(),
        _ if text.is_empty() => return None,
        Role::Group | Role::Lead => format!("{text}."),
        _ if remarks.is_empty() => format!("{title}{}", isolated(&text)),
        _ => format!("{title}{} ({})", isolated(&text), tidy(&remarks)),
    })
}

pub fn text(event: &str, report: Report) -> String {
    let report = report.without_minor_columns();
    let line = |row: &Vec<Cell>| {
        let cells = row.iter().zip(&report.columns);
        Vec::from_iter(cells.filter_map(|(own, column)| cell(own, column.role, report.lang)))
            .join("  ")
    };
    let is_list_of_games =
        report.columns.iter().filter(|column| column.role == Role::Name).count() > 1;
    let heading = |column: &Column| isolated(&tidy(&column.heading)).into_owned();
    let headings =
        (!is_list_of_games).then(|| Vec::from_iter(report.columns.iter().map(heading)).join("  "));
    let titles = [event, &report.title].map(tidy).into_iter().filter(|title| !title.is_empty());
    let notes = report.footnotes().into_iter().map(|note| tidy(&note));
    let lines = titles.chain(headings).chain(report.rows.iter().map(line)).chain(notes);
    lines.map(|line| line + "\n").collect()
}

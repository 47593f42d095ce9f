//! A report as an HTML table, for paper, the projector, shared links and the exported web page.

use std::ops::Range;

use super::{Cell, Column, Report};

/// A name with more letters than this gets smaller type on the projector and on a place card.
pub const LONG_TEXT: usize = 26;
/// A word with more letters than this is no real name, and may be broken to keep the table whole.
pub const LONGEST_WORD: usize = 30;

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The part of a report that one table shows.
pub struct Excerpt<'a> {
    pub report: &'a Report,
    pub rows: Range<usize>,
    /// The indexes of the columns, each with its share of the width in percent if that is planned.
    pub columns: Vec<(usize, Option<usize>)>,
}

impl Excerpt<'_> {
    pub fn whole(report: &Report) -> Excerpt<'_> {
        let columns = (0..report.columns.len()).map(|index| (index, None)).collect();
        Excerpt { report, rows: 0..report.rows.len(), columns }
    }

    /// The `caption` is HTML. It stands among the headings, which a browser repeats if the table
    /// runs on to another sheet.
    pub fn table(&self, caption: &str) -> String {
        let report = self.report;
        let mut html = String::from("<table class=listing>");
        // The page's security policy forbids `style` attributes, but not this one.
        for share in self.columns.iter().filter_map(|(_, share)| *share) {
            html += &format!("<col width={share}%>");
        }
        html += "<thead>";
        if !caption.is_empty() {
            let span = self.columns.len();
            html += &format!("<tr><td colspan={span} class=caption>{caption}</td></tr>");
        }
        html += "<tr>";
        for Column { heading, role, .. } in self.columns.iter().map(|&(at, _)| &report.columns[at])
        {
            html += &format!("<th scope=col class={}>{}</th>", role.letter(), escaped(heading));
        }
        html += "</tr></thead><tbody>\n";
        let is_result =
            |cell: &Cell| matches!(cell, Cell::Square { result, .. } if !result.is_empty());
        let is_square = report
            .rows
            .first()
            .is_some_and(|row| row.iter().any(|cell| matches!(cell, Cell::Square { .. })));
        let has_results = is_square && report.rows.iter().flatten().any(is_result);
        for row in self.rows.clone() {
            html += if report.opens_group(row) { "<tr class=opens>" } else { "<tr>" };
            html.extend(
                self.columns.iter().map(|&(column, _)| cell(report, row, column, has_results)),
            );
            html += "</tr>\n";
        }
        html + "</tbody></table>"
    }
}

fn cell(report: &Report, row: usize, column: usize, has_results: bool) -> String {
    let (cell, role) = (&report.rows[row][column], report.columns[column].role.letter());
    if let Cell::Square { colour, round, result } = cell {
        let shade = ["light", "dark"][*colour as usize];
        // Beside results, a round of full size would be taken for one.
        let content =
            if has_results { format!("<sup>{round}</sup> {result}") } else { round.to_string() };
        return format!("<td class=\"{role} {shade}\">{content}</td>");
    }
    let text = cell.text(report.lang);
    let letters = |text: &str| text.chars().count();
    let is_endless = text.split_whitespace().any(|word| letters(word) > LONGEST_WORD);
    let endless = if is_endless { " endless" } else { "" };
    let marks = cell.marks().iter().map(|mark| format!(" <small>{}</small>", escaped(mark)));
    let (text, marks) = (escaped(&text), String::from_iter(marks));
    let text = if marks.is_empty() { text } else { format!("<bdi>{text}</bdi>{marks}") };
    format!("<td class=\"{role}{endless}\">{text}</td>")
}

pub fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| format!("<p class=note>{}</p>", escaped(note))).collect()
}

/// The whole report under its title, in a frame that scrolls sideways if need be.
pub fn section(report: &Report) -> String {
    let (title, table) = (escaped(&report.title), Excerpt::whole(report).table(""));
    let notes = notes(&report.footnotes());
    format!(
        "<h2>{title}</h2><div class=scrolls tabindex=0 role=group aria-label=\"{title}\">{table}</div>{notes}"
    )
}

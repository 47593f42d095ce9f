//! Reports on the projector, a few lines at a time and with only the columns that a hall takes in.

use std::ops::Range;

use super::columns::printed;
use super::{Layout, Pages, measure, page};
use crate::report::html::{self, Excerpt, LONG_TEXT};
use crate::report::{Cell, Report, Role};

/// The rows that fit between the head and the hall's message.
const ROWS: usize = 13;
/// How many figures are shown besides the points.
const FIGURES: usize = 2;
/// The width of a line of notes on the narrowest screen, in hundredths of its em.
const NOTE_WIDTH: usize = 5200;
/// The same for the line above the title.
const ABOUT_WIDTH: usize = 4100;

fn columns(report: &Report) -> Vec<(usize, Option<usize>)> {
    let mut figures = 0;
    let is_shown = |&index: &usize| match report.columns[index].role {
        Role::Aside | Role::Detail => false,
        Role::Figure => {
            figures += 1;
            figures <= FIGURES
        }
        _ => true,
    };
    (0..report.columns.len()).filter(is_shown).map(|index| (index, None)).collect()
}

pub fn pages(layout: &Layout, reports: &[Report], wanted: Range<usize>) -> Pages {
    let mut cuts = Vec::new();
    for report in reports {
        let notes: usize = report.notes.iter().map(|note| measure::lines(note, NOTE_WIDTH)).sum();
        let lines = notes + measure::lines(&layout.about(), ABOUT_WIDTH) - 1;
        // Two lines of small type take the room of one row.
        let rows = ROWS.saturating_sub(lines.div_ceil(2)).max(ROWS / 2);
        let firsts = (0..report.rows.len().max(1)).step_by(rows);
        cuts.extend(firsts.map(|first| (report, first..report.rows.len().min(first + rows))));
    }
    Pages::drawn(cuts.len(), wanted, |index| {
        let (report, rows) = cuts[index].clone();
        let head = layout.head(&report.title, Some((index, cuts.len())));
        // One long name makes all the names on its page smaller, so that they stay in line.
        let is_long = |cell: &Cell| {
            matches!(cell, Cell::Name(_)) && printed(cell, report.lang).chars().count() > LONG_TEXT
        };
        let class =
            if report.rows[rows.clone()].iter().flatten().any(is_long) { "long-names" } else { "" };
        let table = Excerpt { report, rows, columns: columns(report) }.table(&head);
        page(class, &(table + &html::notes(&report.notes)))
    })
}

//! Reports on the projector, a few lines at a time and with only the columns that a hall takes in.
//! Only the window knows its shape, so it chooses the size of type that makes a page fill it.

use std::ops::Range;

use super::{Layout, Pages, page};
use crate::report::html::{self, Excerpt, LONG_TEXT};
use crate::report::{Cell, Report, Role, RunningScore};
use crate::text::words;

/// More rows than this would make the type too small for the back of a hall.
const ROWS: usize = 14;
/// How many figures are shown besides the points.
const FIGURES: usize = 2;

fn columns(report: &Report) -> Vec<(usize, Option<usize>)> {
    let mut figures = 0;
    let is_shown = |&index: &usize| match report.columns[index].role {
        Role::Aside | Role::Detail => false,
        // The square has the names on both its sides, and needs no numbers.
        Role::Lead if report.is_square() => false,
        Role::Figure => {
            figures += 1;
            figures <= FIGURES
        }
        _ => true,
    };
    (0..report.columns.len()).filter(is_shown).map(|index| (index, None)).collect()
}

/// Shares the rows out evenly, so that no last page is nearly empty. A square is never cut, and a
/// match only if its boards fill more than a page.
fn cuts(report: &Report) -> Vec<Range<usize>> {
    let rows = report.rows.len();
    let ends = (1..rows).filter(|&row| report.is_heading(row)).chain([rows]);
    let mut runs: Vec<Range<usize>> = Vec::new();
    for end in ends {
        match runs.last_mut() {
            Some(run) if end - run.start <= ROWS + 1 => run.end = end,
            last => {
                let start = last.map_or(0, |run| run.end);
                runs.push(start..end);
            }
        }
    }
    let most = if rows > 0 && report.is_heading(0) { ROWS + 1 } else { ROWS };
    let evenly = |run: Range<usize>| {
        let pages = if report.is_square() { 1 } else { run.len().div_ceil(most).max(1) };
        let end = move |page: usize| run.start + (run.len() * page).div_ceil(pages);
        (0..pages).map(move |page| end(page)..end(page + 1))
    };
    runs.into_iter().flat_map(evenly).collect()
}

pub fn pages(layout: &Layout, reports: &[Report], wanted: Range<usize>) -> Pages {
    let cuts = Vec::from_iter(
        reports.iter().flat_map(|report| cuts(report).into_iter().map(move |rows| (report, rows))),
    );
    let score = layout.running_score.as_ref().map(RunningScore::html).unwrap_or_default();
    Pages::drawn(cuts.len(), wanted, |index| {
        let (report, rows) = cuts[index].clone();
        let head = layout.head(&report.title, Some((index, cuts.len())));
        let is_long =
            |cell: &Cell| cell.as_name().is_some_and(|name| name.text.chars().count() > LONG_TEXT);
        let has_long_names = report.rows[rows.clone()].iter().flatten().any(is_long);
        let is_match_square = report.is_square() && layout.running_score.is_some();
        let classes = [(has_long_names, "long-names"), (is_match_square, "match-square")];
        let classes =
            Vec::from_iter(classes.into_iter().filter_map(|(is, class)| is.then_some(class)));
        let table = Excerpt { report, rows, columns: columns(report) }.table("");
        let mut notes = report.notes.clone();
        if is_match_square {
            // The first note of a square is its legend, and here the cells look different.
            notes[0] = words::projected_square_legend(layout.lang).to_owned();
        }
        let notes = html::notes(&notes);
        page(
            &classes.join(" "),
            &format!("<div class=top>{head}{score}</div>{table}<div class=under>{notes}</div>"),
        )
    })
}

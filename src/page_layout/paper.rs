//! Reports down sheets of paper. A long table is cut between rows, or between rounds if it has
//! them; short tables share a sheet. Heights are in hundredths of a millimetre.

use std::ops::Range;

use super::columns::{self, Fit, PAGE_WIDTH};
use super::{Layout, Pages, measure, page};
use crate::report::html::{self, Excerpt};
use crate::report::{Report, Row};

/// What Letter leaves between the margins, less a little for estimates that fall short. A4 is taller.
const PAGE_HEIGHT: usize = 24_500;
const BETWEEN_TABLES: usize = 600;

/// A line of a table, and a row's padding and rule, in hundredths of an em.
const LINE: usize = 120;
const ROW_PADDING: usize = 52;
/// What a row gains when its table is short enough to be set with more air.
const AIR: usize = 70;

/// A kind of running text: its type size and the height of a line.
struct Style {
    em: usize,
    line: usize,
}

const ABOUT: Style = Style { em: 371, line: 450 };
const TITLE: Style = Style { em: 600, line: 700 };
const NOTE: Style = Style { em: 300, line: 380 };

impl Style {
    fn height(&self, text: &str) -> usize {
        self.line * measure::lines(text, 100 * PAGE_WIDTH / self.em)
    }
}

/// Some of a report's columns, with the heights of what they show.
struct Table<'a> {
    report: &'a Report,
    fit: Fit,
    /// The head, the headings and the notes, which are on each of the table's pages.
    frame: usize,
    rows: Vec<usize>,
}

impl<'a> Table<'a> {
    fn new(layout: &Layout, report: &'a Report, fit: Fit) -> Table<'a> {
        let height = |lines: usize| (LINE * lines + ROW_PADDING) * fit.size.em() / 100;
        let lines = |text: &str, &(index, width): &(usize, usize)| {
            measure::lines(text, width - columns::padding(report.columns[index].role))
        };
        let row = |row: &Row| {
            let prose = fit.columns.iter().filter(|(at, _)| report.columns[*at].role.is_prose());
            let cells =
                prose.map(|column| lines(&columns::printed(&row[column.0], report.lang), column));
            height(cells.max().unwrap_or(1))
        };
        let headings =
            fit.columns.iter().map(|column| lines(&report.columns[column.0].heading, column));
        let notes: usize = report.footnotes().iter().map(|note| NOTE.height(note) + 120).sum();
        let head = ABOUT.height(&layout.about()) + TITLE.height(&report.title) + 200;
        let frame = head + height(headings.max().unwrap_or(1).min(3)) + notes;
        Table { report, frame, rows: report.rows.iter().map(row).collect(), fit }
    }

    fn height(&self, rows: &Range<usize>) -> usize {
        self.frame + self.rows[rows.clone()].iter().sum::<usize>()
    }

    /// The rows of each page.
    fn cuts(&self) -> Vec<Range<usize>> {
        // Notes of great length may run on to another sheet, but do not squeeze out the rows.
        let room = PAGE_HEIGHT.saturating_sub(self.frame).max(PAGE_HEIGHT / 2);
        let (mut cuts, mut first) = (Vec::new(), 0);
        loop {
            let mut used = 0;
            let fitting = self.rows[first..].iter().take_while(|&height| {
                used += height;
                used <= room
            });
            let end = first + fitting.count().max(1);
            if end >= self.rows.len() {
                cuts.push(first..self.rows.len());
                return cuts;
            }
            let second_half = (first + end).div_ceil(2).max(first + 1)..=end;
            let end = second_half.rev().find(|&row| self.report.opens_group(row)).unwrap_or(end);
            cuts.push(first..end);
            first = end;
        }
    }
}

/// The tables of one sheet, each with the rows that it shows there.
type Sheet<'a> = Vec<(&'a Table<'a>, Range<usize>)>;

pub fn pages(layout: &Layout, reports: &[Report], wanted: Range<usize>) -> Pages {
    let tables = Vec::from_iter(reports.iter().flat_map(|report| {
        columns::fit(report).into_iter().map(|fit| Table::new(layout, report, fit))
    }));
    let (mut sheets, mut used): (Vec<Sheet>, _) = (Vec::new(), 0);
    for table in &tables {
        for rows in table.cuts() {
            let height = table.height(&rows);
            used += BETWEEN_TABLES + height;
            match sheets.last_mut() {
                Some(sheet) if used <= PAGE_HEIGHT && rows.start == 0 => sheet.push((table, rows)),
                _ => {
                    sheets.push(vec![(table, rows)]);
                    used = height;
                }
            }
        }
    }
    let is_airy = matches!(&sheets[..], [only] if has_room_for_air(only));
    Pages::drawn(sheets.len(), wanted, |index| {
        let tables = sheets[index].iter().enumerate().map(|(at, (table, rows))| {
            let report = table.report;
            let head = layout.head(&report.title, (at == 0).then_some((index, sheets.len())));
            let excerpt = Excerpt { report, rows: rows.clone(), columns: table.fit.percentages() };
            let (size, notes) = (table.fit.size.class(), html::notes(&report.footnotes()));
            format!("<div class=\"report {size}\">{}{notes}</div>", excerpt.table(&head))
        });
        page(if is_airy { "airy" } else { "" }, &String::from_iter(tables))
    })
}

fn has_room_for_air(sheet: &Sheet) -> bool {
    let height = |(table, rows): &(&Table, Range<usize>)| {
        BETWEEN_TABLES + table.height(rows) + rows.len() * AIR * table.fit.size.em() / 100
    };
    sheet.iter().map(height).sum::<usize>() <= PAGE_HEIGHT
}

//! Reports down sheets of paper. A long table is cut between rows, or between rounds if it has
//! them; short tables share a sheet. Heights are in hundredths of a millimetre.

use std::ops::Range;

use super::columns::{self, FACTS_SIZE, Fit, PAGE_WIDTH, TypeSize};
use super::{Layout, Pages, measure, page};
use crate::report::html::{self, Excerpt};
use crate::report::{Report, Role, Row};

/// What Letter leaves between the margins, less a little for estimates that fall short. A4 is taller.
pub const PAGE_HEIGHT: usize = 24_500;
const BETWEEN_TABLES: usize = 600;
/// The room that a logo takes from the head of a sheet.
const LOGO_WIDTH: usize = 4400;
const LOGO_HEIGHT: usize = 1600;
/// The names over the columns of a square, with their numbers, in hundredths of an em.
const LEVEL_NAMES: usize = 450;
const UPRIGHT_NAMES: usize = 1150;

/// A line of a table, and a row's padding and rule, in hundredths of an em.
const LINE: usize = 120;
const ROW_PADDING: usize = 52;
/// What a row gains when its table is short enough to be set with more air.
const AIR: usize = 70;

/// The type of a club or a remark, in percent of the table's.
const ASIDE_SIZE: usize = 90;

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
        self.height_within(text, PAGE_WIDTH)
    }

    fn height_within(&self, text: &str, width: usize) -> usize {
        self.line * measure::lines(text, 100 * width / self.em)
    }
}

fn head_height(layout: &Layout, title: &str) -> usize {
    let (width, least) = match layout.event.details.logo {
        Some(_) => (PAGE_WIDTH - LOGO_WIDTH, LOGO_HEIGHT),
        None => (PAGE_WIDTH, 0),
    };
    let text = ABOUT.height_within(&layout.about(), width) + TITLE.height_within(title, width);
    text.max(least) + 200
}

fn foot_height(layout: &Layout) -> usize {
    let lines: usize = layout.foot.iter().map(|line| NOTE.height(line)).sum();
    if lines == 0 { 0 } else { lines + 550 }
}

/// What the organiser's logo and lines take from a sheet.
pub fn trimmings_height(layout: &Layout) -> usize {
    foot_height(layout) + layout.event.details.logo.as_ref().map_or(0, |_| LOGO_HEIGHT / 2)
}

/// Some of a report's columns, with the heights of what they show.
struct Table<'a> {
    report: &'a Report,
    fit: Fit,
    /// The head, the headings and the notes, which are on each of the table's pages.
    frame: usize,
    rows: Vec<usize>,
    /// Whether the facts stand under the names, since some would not fit beside them.
    is_stacked: bool,
}

impl<'a> Table<'a> {
    fn new(layout: &Layout, report: &'a Report, fit: Fit) -> Table<'a> {
        let lang = report.lang;
        let height = |text: usize| (text + ROW_PADDING) * fit.size.em() / 100;
        let room =
            |&(index, width): &(usize, usize)| width - columns::padding(report.columns[index].role);
        let is_stacked = fit.columns.iter().any(|column| {
            let mut cells = report.rows.iter().map(|row| &row[column.0]);
            cells.any(|cell| {
                cell.as_name().is_some_and(|name| !name.facts.is_empty())
                    && columns::unbroken(cell, lang) > room(column)
            })
        });
        let cell = |row: &Row, column: &(usize, usize)| {
            let (cell, role) = (&row[column.0], report.columns[column.0].role);
            let (text, facts) = (columns::printed(cell, lang), columns::facts(cell, lang));
            let lines = match role {
                Role::Result if fit.is_tight => text.split_whitespace().count(),
                Role::Name => measure::lines(&text, room(column)),
                _ if role.is_prose() => measure::lines(&text, room(column) * 100 / ASIDE_SIZE),
                _ => 1,
            };
            let under = (is_stacked && !facts.is_empty())
                .then(|| measure::lines(&facts, room(column) * 100 / FACTS_SIZE));
            LINE * lines.max(1) + LINE * under.unwrap_or(0) * FACTS_SIZE / 100
        };
        let row = |row: &Row| {
            height(fit.columns.iter().map(|column| cell(row, column)).max().unwrap_or(LINE))
        };
        let is_upright = html::has_upright_names(report);
        let headings = fit.columns.iter().map(|column| match &report.columns[column.0] {
            named if named.player.is_some() && is_upright => UPRIGHT_NAMES,
            named if named.player.is_some() => LEVEL_NAMES,
            plain => LINE * measure::lines(&plain.heading, room(column)).min(3),
        });
        let notes: usize = report.footnotes().iter().map(|note| NOTE.height(note) + 120).sum();
        let frame =
            head_height(layout, &report.title) + height(headings.max().unwrap_or(LINE)) + notes;
        Table { report, frame, rows: report.rows.iter().map(row).collect(), is_stacked, fit }
    }

    fn classes(&self) -> String {
        let stacked = if self.is_stacked { " stacked" } else { "" };
        let tight = if self.fit.is_tight { " tight" } else { "" };
        format!("report {}{stacked}{tight}", self.fit.size.class())
    }

    fn height(&self, rows: &Range<usize>) -> usize {
        self.frame + self.rows[rows.clone()].iter().sum::<usize>()
    }

    /// The rows of each page.
    fn cuts(&self, page_height: usize) -> Vec<Range<usize>> {
        // Notes of great length may run on to another sheet, but do not squeeze out the rows.
        let room = page_height.saturating_sub(self.frame).max(page_height / 2);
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

fn tables<'a>(layout: &Layout, reports: &'a [Report], largest: TypeSize) -> Vec<Table<'a>> {
    let tables = reports.iter().flat_map(|report| {
        columns::fit(report, largest).into_iter().map(|fit| Table::new(layout, report, fit))
    });
    tables.collect()
}

fn sheets<'a>(tables: &'a [Table], page_height: usize) -> Vec<Sheet<'a>> {
    let (mut sheets, mut used): (Vec<Sheet>, _) = (Vec::new(), 0);
    for table in tables {
        for rows in table.cuts(page_height) {
            let height = table.height(&rows);
            used += BETWEEN_TABLES + height;
            match sheets.last_mut() {
                Some(sheet) if used <= page_height && rows.start == 0 => sheet.push((table, rows)),
                _ => {
                    sheets.push(vec![(table, rows)]);
                    used = height;
                }
            }
        }
    }
    sheets
}

pub fn pages(layout: &Layout, reports: &[Report], wanted: Range<usize>) -> Pages {
    let page_height = PAGE_HEIGHT - foot_height(layout);
    let mut set = tables(layout, reports, TypeSize::Large);
    // A few rows are not worth a second sheet, if slightly smaller type saves it.
    if sheets(&set, page_height).len() == 2 {
        let smaller = tables(layout, reports, TypeSize::Medium);
        if sheets(&smaller, page_height).len() == 1 {
            set = smaller;
        }
    }
    let sheets = sheets(&set, page_height);
    let is_airy = matches!(&sheets[..], [only] if height_with_air(only) <= page_height);
    Pages::drawn(sheets.len(), wanted, |index| {
        let tables = sheets[index].iter().enumerate().map(|(at, (table, rows))| {
            let report = table.report;
            let head = layout.head(&report.title, (at == 0).then_some((index, sheets.len())));
            let excerpt = Excerpt { report, rows: rows.clone(), columns: table.fit.shares() };
            let (classes, notes) = (table.classes(), html::notes(&report.footnotes()));
            format!("<div class=\"{classes}\">{}{notes}</div>", excerpt.table(&head))
        });
        page(if is_airy { "airy" } else { "" }, &(String::from_iter(tables) + &layout.foot()))
    })
}

fn height_with_air(sheet: &Sheet) -> usize {
    let height = |(table, rows): &(&Table, Range<usize>)| {
        BETWEEN_TABLES + table.height(rows) + rows.len() * AIR * table.fit.size.em() / 100
    };
    sheet.iter().map(height).sum()
}

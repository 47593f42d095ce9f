//! Fitting a report's columns across a sheet of paper. The type shrinks first. If the smallest is
//! still too wide even with two results to a cell set one above the other, the results and figures
//! are shared out among several tables, each with the names.
//!
//! Widths are in hundredths of an em, and include a cell's padding.

use std::borrow::Cow;

use super::measure;
use crate::model::Title;
use crate::report::html::has_upright_names;
use crate::report::{Cell, Column, Report, Role};
use crate::sorting::Sort;
use crate::text::Lang;

/// What A4 leaves between the margins, in hundredths of a millimetre. Letter is wider.
pub const PAGE_WIDTH: usize = 18_200;

/// A column of words need not be wider than this to be easy to read.
const EASY_NAME: usize = 1300;
const EASY_ASIDE: usize = 800;
/// No column is made wider than this for the sake of one word.
const WIDEST_WORD: usize = 1500;
/// An empty cell has room for a result written by hand.
const LEAST_RESULT: usize = 150;
/// The type of the facts after a name, in percent of the table's.
pub const FACTS_SIZE: usize = 82;
/// The type of the headings, in percent of the table's.
const HEADING_SIZE: usize = 86;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeSize {
    Large,
    Medium,
    Small,
}

impl TypeSize {
    /// The size of the type in hundredths of a millimetre, for 10½, 9 and 7½ points.
    pub fn em(self) -> usize {
        [371, 318, 265][self as usize]
    }

    pub fn class(self) -> &'static str {
        ["large", "medium", "small"][self as usize]
    }

    /// The width of the page in this type.
    fn room(self) -> usize {
        100 * PAGE_WIDTH / self.em()
    }
}

/// The columns that stand side by side in one table.
pub struct Fit {
    pub size: TypeSize,
    /// Each column's index in the report, and its width.
    pub columns: Vec<(usize, usize)>,
    /// Whether each result in a cell has a line of its own.
    pub is_tight: bool,
}

impl Fit {
    /// Each column with its share of the page in thousandths.
    pub fn shares(&self) -> Vec<(usize, Option<usize>)> {
        let share = |width: usize| (1000 * width / self.size.room()).max(1);
        self.columns.iter().map(|&(index, width)| (index, Some(share(width)))).collect()
    }
}

#[derive(Clone, Copy)]
struct Need {
    index: usize,
    role: Role,
    /// The width at which no word is broken and names seldom wrap.
    easy: usize,
    /// The width at which nothing wraps.
    full: usize,
}

pub fn padding(role: Role) -> usize {
    if role == Role::Result { 45 } else { 85 }
}

/// All that a cell prints in full size, as one text.
pub fn printed(cell: &Cell, lang: Lang) -> Cow<'_, str> {
    match cell {
        Cell::Square { round, result, .. } => format!("{round} {result}").into(),
        Cell::Name(name) => {
            // The sign of a team takes the room of a wide letter.
            let before = name.side.map(|_| "m").into_iter().chain(name.title.map(Title::code));
            let parts = before.chain([&*name.text]).chain(name.marks.iter().map(String::as_str));
            Vec::from_iter(parts).join(" ").into()
        }
        _ => cell.text(lang),
    }
}

/// What a cell prints in small type after that.
pub fn facts(cell: &Cell, lang: Lang) -> String {
    cell.as_name().map(|name| name.facts_line(lang)).unwrap_or_default()
}

/// The width of a cell that is set on one line.
pub fn unbroken(cell: &Cell, lang: Lang) -> usize {
    const GAP: usize = 60;
    let facts = measure::width(&facts(cell, lang)) * FACTS_SIZE / 100;
    measure::width(&printed(cell, lang)) + if facts > 0 { GAP + facts } else { 0 }
}

fn need(report: &Report, index: usize, is_tight: bool) -> Need {
    let (Column { role, heading, player, .. }, lang) = (&report.columns[index], report.lang);
    let role = *role;
    let is_stacked = is_tight && role == Role::Result;
    let (mut word, mut full) = (0, 0);
    for cell in report.rows.iter().map(|row| &row[index]) {
        let of_facts = measure::longest_word(&facts(cell, lang)) * FACTS_SIZE / 100;
        word = word.max(measure::longest_word(&printed(cell, lang))).max(of_facts);
        full = if is_stacked { word } else { full.max(unbroken(cell, lang)) };
    }
    let easy = match role {
        Role::Name | Role::Remark => full.min(EASY_NAME).max(word.min(WIDEST_WORD)),
        Role::Aside | Role::Team => full.min(EASY_ASIDE).max(word.min(WIDEST_WORD)),
        _ => full,
    };
    let heading = match player {
        None => measure::longest_word(heading),
        Some(_) if has_upright_names(report) => measure::width(heading) + measure::width("m"),
        Some(name) => {
            measure::longest_word(&name.text).max(measure::width(heading) + measure::width("m"))
        }
    };
    let heading = (heading * HEADING_SIZE / 100).min(WIDEST_WORD);
    let least = if role == Role::Result { LEAST_RESULT } else { 0 };
    let [easy, full] = [easy, full].map(|width| (width.max(heading) + padding(role)).max(least));
    Need { index, role, easy, full }
}

/// The columns of results are all equally wide where there are enough of them to form a grid.
fn needs(report: &Report, is_tight: bool) -> Vec<Need> {
    const GRID: usize = 6;
    let mut needs =
        Vec::from_iter((0..report.columns.len()).map(|index| need(report, index, is_tight)));
    let results = Vec::from_iter(needs.iter_mut().filter(|need| need.role == Role::Result));
    if results.len() >= GRID {
        let widest = results.iter().map(|need| need.full).max().unwrap_or(0);
        results.into_iter().for_each(|need| (need.easy, need.full) = (widest, widest));
    }
    needs
}

fn total(needs: &[Need]) -> usize {
    needs.iter().map(|need| need.easy).sum()
}

/// The type is no larger than `largest`.
pub fn fit(report: &Report, largest: TypeSize) -> Vec<Fit> {
    let (needs, tight) = (needs(report, false), needs(report, true));
    let attempts = [
        (TypeSize::Large, false),
        (TypeSize::Medium, false),
        (TypeSize::Medium, true),
        (TypeSize::Small, false),
        (TypeSize::Small, true),
    ];
    for (size, is_tight) in attempts.into_iter().skip_while(|&(size, _)| size != largest) {
        let needs = if is_tight { &tight } else { &needs };
        if total(needs) <= size.room() {
            return vec![Fit { is_tight, ..spread(needs, size) }];
        }
    }
    let (shared, repeated): (Vec<Need>, Vec<Need>) =
        needs.iter().partition(|need| matches!(need.role, Role::Result | Role::Figure));
    let Some(widest) = shared.iter().map(|need| need.easy).max() else {
        return vec![spread(&needs, TypeSize::Small)];
    };
    let most = (TypeSize::Small.room().saturating_sub(total(&repeated)) / widest).max(1);
    let tables = shared.len().div_ceil(most);
    let table = |own: &[Need]| {
        let mut needs = [own, &repeated].concat();
        needs.order_by_key(|need| need.index);
        spread(&needs, TypeSize::Small)
    };
    shared.chunks(shared.len().div_ceil(tables)).map(table).collect()
}

/// Gives the spare room first to the columns that would wrap. Of the rest, results get enough to
/// be written in by hand, and names get what remains.
fn spread(needs: &[Need], size: TypeSize) -> Fit {
    const ROOMY_RESULT: usize = 420;
    let spare = size.room().saturating_sub(total(needs));
    let wanted: usize = needs.iter().map(|need| need.full - need.easy).sum();
    let given = spare.min(wanted);
    let count = |role| needs.iter().filter(|need| need.role == role).count();
    let (names, results, mut rest) = (count(Role::Name), count(Role::Result), spare - given);
    let mut columns = Vec::new();
    let for_result = rest / (results + names).max(1);
    for need in needs {
        let mut width = need.easy + (need.full - need.easy) * given / wanted.max(1);
        if need.role == Role::Result {
            let most = if names == 0 { for_result } else { ROOMY_RESULT.saturating_sub(width) };
            width += for_result.min(most);
            rest -= for_result.min(most);
        }
        columns.push((need.index, width));
    }
    for (need, (_, width)) in needs.iter().zip(&mut columns) {
        *width += if need.role == Role::Name { rest / names } else { 0 };
    }
    Fit { size, columns, is_tight: false }
}

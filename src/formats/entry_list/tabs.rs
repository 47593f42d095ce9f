//! Tells tabs that line a list up for the eye from tabs that stand around empty cells.

use super::{MAX_COLUMNS, field};

/// How many lines are enough to judge by.
const LINES: usize = 200;

/// Whether a run of tabs is one separator. It is if the lines have unequal numbers of tabs, none
/// fills every column, and like cells stand under each other better without the empty ones.
pub fn are_padding(text: &str) -> bool {
    let cells = |line| Vec::from_iter(str::split(line, '\t').take(MAX_COLUMNS).map(Kind::of));
    let filled =
        |row: &Vec<Kind>| Vec::from_iter(row.iter().copied().filter(|&kind| kind != Kind::Empty));
    let rows =
        Vec::from_iter(text.lines().take(LINES).map(cells).filter(|row| filled(row).len() > 1));
    let closed = Vec::from_iter(rows.iter().map(filled));
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    is_ragged && width(&closed) < width(&rows) && misfits(&closed) < misfits(&rows)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Empty,
    Figure,
    Federation,
    Words,
}

impl Kind {
    fn of(cell: &str) -> Kind {
        match cell.trim() {
            "" => Kind::Empty,
            cell if cell.starts_with(char::is_numeric) || field::is_unrated(cell) => Kind::Figure,
            cell if field::is_federation(cell) => Kind::Federation,
            _ => Kind::Words,
        }
    }
}

/// How many columns there are up to the last cell that is filled.
fn width(rows: &[Vec<Kind>]) -> usize {
    let last = |row: &Vec<Kind>| row.iter().rposition(|&kind| kind != Kind::Empty);
    rows.iter().filter_map(last).max().map_or(0, |last| last + 1)
}

/// How many cells are not of their column's commonest kind.
fn misfits(rows: &[Vec<Kind>]) -> usize {
    let in_column = |index: usize| {
        let mut counts = [0; 4];
        for row in rows {
            counts[*row.get(index).unwrap_or(&Kind::Empty) as usize] += 1;
        }
        rows.len() - counts.into_iter().max().unwrap_or(0)
    };
    (0..width(rows)).map(in_column).sum()
}

//! Squares as plain text and as LaTeX, and the reader of whatever is pasted.

mod headings;
mod latex;
mod write;

use std::collections::BTreeSet;

pub use self::latex::latex;
pub use self::write::write;
use super::{Board, Look, Symbols, View, link};
use crate::latin::{Grid, MAX_ORDER};

/// The longest text that is read, in bytes. A square of the largest order fits, even as shaded
/// LaTeX.
const MAX_LENGTH: usize = 1_600_000;

/// The line that says that the numbers below are those of the view of sums.
const SUMS: &str = "% sums\n";

type Rows<'a> = Vec<Vec<&'a str>>;

const BLANKS: [&str; 7] = ["", ".", "·", "_", "-", "?", "*"];

/// Rows are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    TooLarge,
    Ragged {
        row: usize,
        found: usize,
        first: usize,
    },
    NotSquare {
        rows: usize,
        columns: usize,
    },
    /// A number beyond the order, or one symbol more than the order allows.
    Stray {
        row: usize,
        symbol: String,
        order: usize,
    },
    /// A link has lost a part.
    Cut,
}

/// A spreadsheet's tabs and a CSV's commas keep their empty cells; spaces only separate.
fn split(line: &str, lines: usize) -> Vec<&str> {
    let bare = line.trim_matches([' ', '|', '\r']);
    let bare = bare.strip_suffix("],").unwrap_or(bare).trim_matches(['[', ']', '(', ')']);
    // A single bar sets off a heading, as in a group's table.
    if bare.matches('|').count() == 1 && !bare.contains(['\t', ';', ',']) {
        return bare.split('|').flat_map(str::split_whitespace).collect();
    }
    if let Some(separator) = ['\t', ';', ',', '|'].into_iter().find(|&mark| bare.contains(mark)) {
        return bare.split(separator).map(str::trim).collect();
    }
    match Vec::from_iter(bare.split_whitespace())[..] {
        [word] if lines > 1 => word.split_inclusive(|_| true).collect(),
        ref words => words.to_vec(),
    }
}

/// A line drawn under the headings, such as `--+-----` or `|---|---|`.
fn is_rule(line: &str) -> bool {
    line.contains("--") && line.contains(['|', '+']) && line.chars().all(|c| "-+|: ".contains(c))
}

fn rows(text: &str) -> Rows<'_> {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let lines = lines.filter(|line| line.contains('\t') || !line.trim().is_empty());
    let lines = Vec::from_iter(lines.filter(|line| line.trim() != SUMS.trim() && !is_rule(line)));
    lines.iter().map(|line| split(line, lines.len())).collect()
}

fn check_shape(rows: &[Vec<&str>]) -> Result<(), Unreadable> {
    let first = rows.first().ok_or(Unreadable::Empty)?.len();
    if rows.len().max(first) > MAX_ORDER {
        return Err(Unreadable::TooLarge);
    }
    if let Some(row) = rows.iter().position(|row| row.len() != first) {
        return Err(Unreadable::Ragged { row, found: rows[row].len(), first });
    }
    if rows.len() != first {
        return Err(Unreadable::NotSquare { rows: rows.len(), columns: first });
    }
    Ok(())
}

/// Reads a board's link, whatever [`write`] and [`latex()`] give, and most other forms.
pub fn read(text: &str) -> Result<Board, Unreadable> {
    if text.len() > MAX_LENGTH {
        return Err(Unreadable::TooLarge);
    }
    if let Some((_, address)) = text.trim().split_once("#/lab/") {
        return link::board(address);
    }
    let (plain, are_sums) = (latex::as_plain(text), text.contains(SUMS.trim()));
    let rows = rows(plain.as_deref().unwrap_or(text));
    let whole = block(&rows, are_sums);
    // A square with a blank corner looks like a table with headings, so the whole comes first.
    let is_better = |body: &headings::Body| match &whole {
        Ok(board) => body.has_corner && !board.square.clashes().is_empty(),
        Err(_) => true,
    };
    let body = headings::strip(&rows).filter(is_better);
    body.and_then(|body| block(&body.rows, are_sums).ok()).map_or(whole, Ok)
}

fn block(rows: &[Vec<&str>], are_sums: bool) -> Result<Board, Unreadable> {
    check_shape(rows)?;
    if let Some(board) = sums(rows, are_sums) {
        return Ok(board);
    }
    let Some([symbols, shades]) = parts(rows, without_shade) else { return layers(rows) };
    let board = layers(&symbols)?;
    let dark = board.square.spots().filter(|&(row, column)| shades[row][column] == "b").collect();
    Ok(Board { dark, ..board }.seen(View::Shaded))
}

/// One number too large is a slip. Sums have several, and they are at least half of all.
fn look_like_sums(numbers: &[usize], order: usize) -> bool {
    let large = Vec::from_iter(numbers.iter().filter(|&&number| number > order));
    BTreeSet::from_iter(&large).len() > 1 && 2 * large.len() >= numbers.len()
}

/// The pair that spells these numbers, if they run from 1 to n².
fn sums(rows: &[Vec<&str>], are_sums: bool) -> Option<Board> {
    let order = rows.len();
    let number = |cell: &str| cell.parse().ok().filter(|n| (1..=order * order).contains(n));
    let filled = rows.iter().flatten().filter(|cell| !BLANKS.contains(cell));
    let numbers: Vec<usize> = filled.map(|cell| number(cell)).collect::<Option<_>>()?;
    let digit = |worth: usize| {
        Grid::from_fn(order, |(row, column)| Some((number(rows[row][column])? - 1) / worth % order))
    };
    let board = || Board::pair([digit(order), digit(1)]).seen(View::Magic);
    (are_sums || look_like_sums(&numbers, order)).then(board)
}

fn layers(rows: &[Vec<&str>]) -> Result<Board, Unreadable> {
    let Some([firsts, seconds]) = parts(rows, halves) else { return layer(rows) };
    let (first, second) = (layer(&firsts)?, layer(&seconds)?);
    let look = if second.look == Look::Cards { Look::Cards } else { first.look };
    Ok(Board { second: second.square, look, ..first }.seen(View::Together))
}

/// Splits a cell such as `3b` or `2Cw`.
fn without_shade(cell: &str) -> Option<(&str, &str)> {
    let symbols = cell.strip_suffix(['w', 'b'])?;
    let is_word = symbols.is_empty() || symbols.contains(|c: char| c.is_ascii_lowercase());
    (!is_word).then(|| cell.split_at(symbols.len()))
}

/// Splits a cell such as `12C`, `Aγ`, `K♠` or `27/4`.
fn halves(cell: &str) -> Option<(&str, &str)> {
    let (first, last) = cell.split_at(cell.char_indices().next_back()?.0);
    let is_symbol = first == "."
        || first.parse::<u8>().is_ok()
        || first.parse().is_ok_and(|c: char| c.is_ascii_uppercase());
    let is_pair = is_symbol && last.chars().all(|c| c.is_alphabetic() || ".♠♥♦♣".contains(c));
    cell.split_once('/').or(is_pair.then_some((first, last)))
}

/// Both parts of every cell, if all but the blanks can be split.
fn parts<'a>(
    rows: &[Vec<&'a str>],
    split: fn(&str) -> Option<(&str, &str)>,
) -> Option<[Rows<'a>; 2]> {
    let part = |&cell: &&'a str| split(cell).or(BLANKS.contains(&cell).then_some((cell, "")));
    let parted = rows.iter().map(|row| row.iter().map(part).collect::<Option<(Vec<_>, Vec<_>)>>());
    let (firsts, seconds): (Vec<_>, Vec<_>) = parted.collect::<Option<_>>()?;
    seconds.iter().flatten().any(|second| !second.is_empty()).then_some([firsts, seconds])
}

/// Numbers count from 1, or from 0 if there is a 0 and no n. Letters count from A or α, and
/// cards from the ace or from spades. Any other symbols are numbered as they come.
fn layer(rows: &[Vec<&str>]) -> Result<Board, Unreadable> {
    let order = rows.len();
    let used = rows.iter().flatten().filter(|cell| !BLANKS.contains(cell));
    let used = BTreeSet::from_iter(used.map(|cell| cell.to_lowercase()));
    let alphabet =
        |symbols: Symbols| Vec::from_iter((0..order).map(|s| symbols.text(s).to_lowercase()));
    let is_numbers = used.iter().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()));
    let from_zero = used.contains("0") && !used.contains(&order.to_string());
    let covers = |(letters, _): &(Vec<String>, Look)| {
        !is_numbers && used.iter().all(|cell| letters.contains(cell))
    };
    let sets = [
        (Symbols::Latin, Look::Letters),
        (Symbols::Greek, Look::Letters),
        (Symbols::Ranks, Look::Cards),
        (Symbols::Suits, Look::Cards),
    ];
    let sets = sets.into_iter().filter(|(_, look)| *look != Look::Cards || look.suits(order));
    let known = sets.map(|(symbols, look)| (alphabet(symbols), look)).find(covers);
    let (letters, look) = known.unwrap_or_default();
    let numbers = (usize::from(!from_zero)..).take(order).map(|number| number.to_string());
    let mut names = if is_numbers { numbers.collect() } else { letters };
    let mut grid = Grid::empty(order);
    for (row, column) in grid.spots() {
        let name = rows[row][column].to_lowercase();
        if BLANKS.contains(&name.as_str()) || (is_numbers && !from_zero && name == "0") {
            continue;
        }
        let symbol = names.iter().position(|known| *known == name).unwrap_or(names.len());
        if symbol == order {
            let symbol = rows[row][column].chars().take(20).collect();
            return Err(Unreadable::Stray { row, symbol, order });
        }
        names.extend((symbol == names.len()).then_some(name));
        grid.set((row, column), Some(symbol));
    }
    Ok(Board { look, ..Board::new(grid) })
}

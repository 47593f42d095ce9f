//! Squares as plain text and as LaTeX.

use std::collections::BTreeSet;

use super::{Board, Layer, Look, Symbols, View};
use crate::latin::{Grid, MAX_ORDER, Spot, magic};

/// The longest text that is read, in bytes. A square of the largest order takes less than a fifth
/// of it.
const MAX_LENGTH: usize = 1_000_000;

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
    if let Some(separator) = ['\t', ';', ',', '|'].into_iter().find(|&mark| bare.contains(mark)) {
        return bare.split(separator).map(str::trim).collect();
    }
    match Vec::from_iter(bare.split_whitespace())[..] {
        [word] if lines > 1 => word.split_inclusive(|_| true).collect(),
        ref words => words.to_vec(),
    }
}

fn rows(text: &str) -> Result<Vec<Vec<&str>>, Unreadable> {
    if text.len() > MAX_LENGTH {
        return Err(Unreadable::TooLarge);
    }
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let lines = Vec::from_iter(lines.filter(|line| line.contains('\t') || !line.trim().is_empty()));
    let rows = Vec::from_iter(lines.iter().map(|line| split(line, lines.len())));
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
    Ok(rows)
}

/// Reads whatever [`write`] gives for one layer, a shading or two layers, and most other forms.
pub fn read(text: &str) -> Result<Board, Unreadable> {
    let rows = rows(text)?;
    let Some([firsts, seconds]) = halves(&rows) else { return layer(&rows) };
    let board = layer(&firsts)?;
    if seconds.iter().flatten().all(|second| ["w", "b", ""].contains(second)) {
        let dark =
            board.square.spots().filter(|&(row, column)| seconds[row][column] == "b").collect();
        return Ok(Board { dark, ..board }.seen(View::Shaded));
    }
    Ok(Board { second: layer(&seconds)?.square, ..board }.seen(View::Together))
}

/// Both parts of every cell, if all are written like `3b`, `12C`, `Aγ` or `27/4`.
fn halves<'a>(rows: &[Vec<&'a str>]) -> Option<[Vec<Vec<&'a str>>; 2]> {
    let halve = |&cell: &&'a str| {
        let (first, last) = cell.split_at(cell.char_indices().next_back()?.0);
        let is_symbol = first == "."
            || first.parse::<u8>().is_ok()
            || first.parse().is_ok_and(|c: char| c.is_ascii_uppercase());
        let is_pair = is_symbol && last.chars().all(|c| c.is_alphabetic() || c == '.');
        cell.split_once('/')
            .or(is_pair.then_some((first, last)))
            .or((cell == ".").then_some((cell, "")))
    };
    let halved = rows.iter().map(|row| row.iter().map(halve).collect::<Option<(Vec<_>, Vec<_>)>>());
    let (firsts, seconds): (Vec<_>, Vec<_>) = halved.collect::<Option<_>>()?;
    seconds.iter().flatten().any(|second| !second.is_empty()).then_some([firsts, seconds])
}

/// Numbers count from 1, or from 0 if there is a 0 and no n. Letters count from A or α. Any other
/// symbols are numbered as they come.
fn layer(rows: &[Vec<&str>]) -> Result<Board, Unreadable> {
    let order = rows.len();
    let used = rows.iter().flatten().filter(|cell| !BLANKS.contains(cell));
    let used = BTreeSet::from_iter(used.map(|cell| cell.to_lowercase()));
    let alphabet =
        |symbols: Symbols| Vec::from_iter((0..order).map(|s| symbols.text(s).to_lowercase()));
    let is_numbers = used.iter().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()));
    let from_zero = used.contains("0") && !used.contains(&order.to_string());
    let covers =
        |letters: &Vec<String>| !is_numbers && used.iter().all(|cell| letters.contains(cell));
    let letters = [Symbols::Latin, Symbols::Greek].map(alphabet).into_iter().find(covers);
    let look = if letters.is_some() { Look::Letters } else { Look::Digits };
    let numbers = (usize::from(!from_zero)..).take(order).map(|number| number.to_string());
    let mut names = if is_numbers { numbers.collect() } else { letters.unwrap_or_default() };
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

/// What a cell shows in the board's view, with `symbol` to write each layer's part.
fn cell(board: &Board, spot: Spot, symbol: impl Fn(Symbols, usize) -> String) -> String {
    let part = |layer| board.layer(layer).get(spot).map(|s| symbol(board.symbols(layer), s));
    let [first, second] = [Layer::First, Layer::Second].map(|l| part(l).unwrap_or(".".into()));
    match board.view {
        View::Single | View::Shaded => first,
        View::Magic => magic::number([&board.square, &board.second], spot)
            .map_or(".".into(), |n| n.to_string()),
        _ if board.symbols(Layer::Second) == Symbols::Digits => format!("{first}/{second}"),
        _ => first + &second,
    }
}

fn lines(board: &Board, between: &str, end: &str, cell: impl Fn(Spot) -> String) -> String {
    let cells = Vec::from_iter(board.square.spots().map(cell));
    let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or_default();
    let line = |row: &[String]| {
        Vec::from_iter(row.iter().map(|cell| format!("{cell:>width$}"))).join(between) + end
    };
    cells.chunks(board.order()).map(line).collect()
}

/// A shaded cell ends in `w` or `b`, for the colour of the row player's pieces.
pub fn write(board: &Board) -> String {
    lines(board, " ", "\n", |spot| {
        let shade = if board.dark.contains(&spot) { "b" } else { "w" };
        let shaded = board.view == View::Shaded && board.square.get(spot).is_some();
        cell(board, spot, Symbols::text) + if shaded { shade } else { "" }
    })
}

const GREEK: &str = "\\alpha \\beta \\gamma \\delta \\varepsilon \\zeta \\eta \\theta \\iota \
    \\kappa \\lambda \\mu \\nu \\xi o \\pi \\rho \\sigma \\tau \\upsilon \\varphi \\chi \\psi \\omega";

/// A `tabular` that needs no package, unless it is shaded.
pub fn latex(board: &Board) -> String {
    let symbol = |symbols: Symbols, symbol| match GREEK.split(' ').nth(symbol) {
        Some(letter) if symbols == Symbols::Greek => format!("${letter}$"),
        _ => symbols.text(symbol),
    };
    let shaded = board.view == View::Shaded;
    let body = lines(board, " & ", " \\\\ \\hline\n", |spot| {
        let shade = if shaded && board.dark.contains(&spot) { "\\cellcolor{black!30}" } else { "" };
        shade.to_owned() + &cell(board, spot, symbol).replace('.', "")
    });
    let package = if shaded { "% \\usepackage[table]{xcolor}\n" } else { "" };
    let order = board.order();
    format!("{package}\\begin{{tabular}}{{|*{{{order}}}{{c|}}}}\n\\hline\n{body}\\end{{tabular}}\n")
}

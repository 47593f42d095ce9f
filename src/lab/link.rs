//! A board in an address, such as `square/12-21?dark=wb-bw&view=shaded` or `orthogonal/10`.
//!
//! Rows are joined by hyphens. A symbol is its number in base 36, with 0 for a blank; from order
//! 36 it takes two digits. `locked` and `picked` have a digit for each cell. `pencil` lists cells as
//! layer, row, column and symbols, such as `1.2.3.1.4`.

use std::num::{IntErrorKind, ParseIntError};

use super::query::{Finding, Query};
use super::typed::Unreadable;
use super::{Board, Layer, Look, View};
use crate::latin::puzzle::{Level, Puzzle};
use crate::latin::{Grid, MAX_ORDER, Spot, Square};
use crate::rng::Seed;
use crate::text::Lang;

const VIEWS: [(View, &str); 5] = [
    (View::Single, "single"),
    (View::Apart, "apart"),
    (View::Together, "together"),
    (View::Shaded, "shaded"),
    (View::Magic, "magic"),
];

const LOOKS: [(Look, &str); 5] = [
    (Look::Digits, "digits"),
    (Look::Letters, "letters"),
    (Look::Colours, "colours"),
    (Look::Pieces, "pieces"),
    (Look::Cards, "cards"),
];

const BASE: usize = 36;

fn named<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|(_, name)| *name == word).map(|&(value, _)| value)
}

pub fn look(word: &str) -> Option<Look> {
    named(&LOOKS, word)
}

pub fn look_word(look: Look) -> &'static str {
    LOOKS[look as usize].1
}

fn width(order: usize) -> usize {
    if order < BASE { 1 } else { 2 }
}

fn rows(order: usize, mut write: impl FnMut(&mut String, Spot)) -> String {
    let mut text = String::new();
    for spot in Grid::empty(order).spots() {
        text.extend((spot.0 > 0 && spot.1 == 0).then_some('-'));
        write(&mut text, spot);
    }
    text
}

fn write_grid(grid: &Grid) -> String {
    rows(grid.order(), |text, spot| {
        let number = grid.get(spot).map_or(0, |symbol| symbol + 1);
        let digits = &[number / BASE, number % BASE][2 - width(grid.order())..];
        text.extend(digits.iter().filter_map(|&digit| char::from_digit(digit as u32, BASE as u32)));
    })
}

/// A cell's digit is 1 for a clue in the first layer, 2 for one in the second and 3 for both.
fn write_locks(board: &Board) -> String {
    rows(board.order(), |text, spot| {
        let [first, second] = Layer::BOTH.map(|layer| u8::from(board.is_locked(layer, spot)));
        text.push(char::from(b'0' + first + 2 * second));
    })
}

fn write_pencil(board: &Board) -> String {
    let (mut text, mut last) = (String::new(), None);
    for &(layer, (row, column), symbol) in &board.pencil {
        if last.replace((layer, row, column)) != Some((layer, row, column)) {
            text += &format!("-{}.{}.{}", layer as usize + 1, row + 1, column + 1);
        }
        text += &format!(".{}", symbol + 1);
    }
    text.trim_start_matches('-').to_owned()
}

/// An orthogonal pair as built, and a cyclic square, go by their names.
pub fn address(board: &Board) -> String {
    let order = board.order();
    let has_squares = |other: &Board| other.square == board.square && other.second == board.second;
    let built = board.overlay().is_orthogonal().then(|| Board::orthogonal(order).ok()).flatten();
    let (path, plain) = match built.filter(has_squares) {
        Some(pair) => (format!("orthogonal/{order}"), pair),
        None if board.square == *Square::cyclic(order) => {
            (format!("cyclic/{order}"), Board::new(board.square.clone()))
        }
        None => (format!("square/{}", write_grid(&board.square)), Board::new(board.square.clone())),
    };
    let shade =
        |text: &mut String, spot| text.push(if board.dark.contains(&spot) { 'b' } else { 'w' });
    let pick =
        |text: &mut String, spot| text.push(if board.picked.contains(&spot) { '1' } else { '0' });
    let query = [
        (board.second != plain.second).then(|| format!("second={}", write_grid(&board.second))),
        (!board.dark.is_empty()).then(|| format!("dark={}", rows(board.order(), shade))),
        (board.view != plain.view).then(|| format!("view={}", VIEWS[board.view as usize].1)),
        (board.look != plain.look).then(|| format!("look={}", look_word(board.look))),
        (!board.locked.is_empty()).then(|| format!("locked={}", write_locks(board))),
        (!board.picked.is_empty()).then(|| format!("picked={}", rows(order, pick))),
        (!board.pencil.is_empty()).then(|| format!("pencil={}", write_pencil(board))),
    ];
    let query = Vec::from_iter(query.into_iter().flatten()).join("&");
    [path, query].join("?").trim_end_matches('?').to_owned()
}

/// Cuts `text` into `order` rows of `order` cells, each `width` bytes long.
fn cells(text: &str, order: usize, width: usize) -> Option<Vec<&str>> {
    let whole = text.split('-').count() == order
        && text.split('-').all(|row| row.len() == order * width && row.is_ascii());
    let cells = text.split('-').flat_map(|row| (0..order).map(move |i| &row[i * width..][..width]));
    whole.then(|| cells.collect())
}

fn read_grid(text: &str) -> Result<Grid, Unreadable> {
    let order = text.split('-').count();
    if order > MAX_ORDER {
        return Err(Unreadable::TooLarge);
    }
    let mut grid = Grid::empty(order);
    for (spot, cell) in grid.spots().zip(cells(text, order, width(order)).ok_or(Unreadable::Cut)?) {
        let number = usize::from_str_radix(cell, BASE as u32).ok().filter(|&n| n <= order);
        let stray = || Unreadable::Stray { row: spot.0, symbol: cell.to_owned(), order };
        grid.set(spot, number.ok_or_else(stray)?.checked_sub(1));
    }
    Ok(grid)
}

/// The cells whose character is one of `marks`.
fn marked(text: &str, grid: &Grid, marks: &[&str]) -> Result<Vec<Spot>, Unreadable> {
    let cells = grid.spots().zip(cells(text, grid.order(), 1).ok_or(Unreadable::Cut)?);
    Ok(cells.filter(|(_, cell)| marks.contains(cell)).map(|(spot, _)| spot).collect())
}

fn read_pencil(text: &str, board: &mut Board) -> Option<()> {
    let order = board.order();
    let index = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
    for cell in text.split('-') {
        let (layer, rest) = cell.split_once('.')?;
        let layer = *Layer::BOTH.get(index(layer)?)?;
        let mut numbers = rest.split('.').map(|digits| index(digits).filter(|&i| i < order));
        let spot = (numbers.next()??, numbers.next()??);
        for symbol in numbers {
            board.pencil.insert((layer, spot, symbol?));
        }
    }
    Some(())
}

pub fn read(cells: &str, query: &str) -> Result<Board, Unreadable> {
    adjusted(Board::new(read_grid(cells)?), query)
}

/// Unknown parameters are passed over: messengers add their own.
fn adjusted(mut board: Board, query: &str) -> Result<Board, Unreadable> {
    for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        match key {
            "second" => board.second = read_grid(value)?,
            "dark" => board.dark = marked(value, &board.square, &["b"])?.into_iter().collect(),
            "picked" => board.picked.extend(marked(value, &board.square, &["1"])?),
            "locked" => {
                for (layer, marks) in Layer::BOTH.into_iter().zip([["1", "3"], ["2", "3"]]) {
                    let spots = marked(value, &board.square, &marks)?;
                    board.locked.extend(spots.into_iter().map(|spot| (layer, spot)));
                }
            }
            "pencil" => read_pencil(value, &mut board).ok_or(Unreadable::Cut)?,
            "view" => board.view = named(&VIEWS, value).ok_or(Unreadable::Cut)?,
            "look" => board.look = look(value).ok_or(Unreadable::Cut)?,
            _ => {}
        }
    }
    (board.second.order() == board.order()).then_some(board).ok_or(Unreadable::Cut)
}

/// What an address without a square shows: one that is waiting to be finished.
pub fn opening() -> Board {
    Board::new(Puzzle::new(5, Level::Easy, Seed(0), 0).expect("there are puzzles of order 5").clues)
}

/// The board of an [`address`] with what there is to say about it, or why it cannot be read.
pub fn open(address: &str, lang: Lang) -> Result<Finding, String> {
    find(address, lang).map_err(|why| lang.unreadable(&why))
}

/// The board of an [`address`] that names one.
pub(super) fn board(address: &str) -> Result<Board, Unreadable> {
    if !address.contains('/') {
        return Err(Unreadable::Empty);
    }
    Ok(find(address, Lang::En)?.board)
}

fn find(address: &str, lang: Lang) -> Result<Finding, Unreadable> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let cyclic = |digits: &str| match digits.parse().map_err(|why: ParseIntError| *why.kind()) {
        Ok(order @ 1..=MAX_ORDER) => Ok(Board::new(Square::cyclic(order))),
        Ok(1..) | Err(IntErrorKind::PosOverflow) => Err(Unreadable::TooLarge),
        _ => Err(Unreadable::Cut),
    };
    let plain = |board| Finding { words: String::new(), board, lit: Vec::new() };
    let found = match path.split_once('/') {
        None => Ok(plain(opening())),
        Some(("square", cells)) => read_grid(cells).map(Board::new).map(plain),
        Some(("cyclic", order)) => cyclic(order).map(plain),
        Some(("orthogonal", order)) => cyclic(order)
            .map(|board| Query::Pair.ask(board.seen(View::Together), lang, &mut |_, _| ())),
        _ => Err(Unreadable::Cut),
    };
    found.and_then(|found| Ok(Finding { board: adjusted(found.board, query)?, ..found }))
}

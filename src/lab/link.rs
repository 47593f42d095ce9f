//! A board in an address, such as `1234-2143-3412-4321?dark=wbbw-…&view=shaded`.
//!
//! Rows are joined by hyphens. A symbol is its number in base 36, with 0 for a blank; from order
//! 36 it takes two digits.

use super::typed::Unreadable;
use super::{Board, Look, View};
use crate::latin::{Grid, MAX_ORDER, Spot};

const VIEWS: [(View, &str); 5] = [
    (View::Single, "single"),
    (View::Apart, "apart"),
    (View::Together, "together"),
    (View::Shaded, "shaded"),
    (View::Magic, "magic"),
];

const LOOKS: [(Look, &str); 4] = [
    (Look::Digits, "digits"),
    (Look::Letters, "letters"),
    (Look::Colours, "colours"),
    (Look::Pieces, "pieces"),
];

const BASE: usize = 36;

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

pub fn write(board: &Board) -> String {
    let shade = |text: &mut String, spot| text.push(if board.dark.contains(&spot) { 'b' } else { 'w' });
    let query = [
        board.has_second().then(|| format!("second={}", write_grid(&board.second))),
        (!board.dark.is_empty()).then(|| format!("dark={}", rows(board.order(), shade))),
        (board.view != View::default()).then(|| format!("view={}", VIEWS[board.view as usize].1)),
        (board.look != Look::default()).then(|| format!("look={}", LOOKS[board.look as usize].1)),
    ];
    let query = Vec::from_iter(query.into_iter().flatten()).join("&");
    [write_grid(&board.square), query].join("?").trim_end_matches('?').to_owned()
}

/// Cuts `text` into `order` rows of `order` cells, each `width` bytes long.
fn cells(text: &str, order: usize, width: usize) -> Option<Vec<&str>> {
    let whole = text.split('-').count() == order
        && text.split('-').all(|row| row.len() == order * width && row.is_ascii());
    let cells = text.split('-').flat_map(|row| (0..order).map(move |i| &row[i * width..][..width]));
    whole.then(|| cells.collect())
}

pub fn read_grid(text: &str) -> Result<Grid, Unreadable> {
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

pub fn read(cells: &str, query: &str) -> Result<Board, Unreadable> {
    adjusted(Board::new(read_grid(cells)?), query)
}

/// Unknown parameters are passed over: messengers add their own.
pub fn adjusted(mut board: Board, query: &str) -> Result<Board, Unreadable> {
    fn named<T: Copy>(table: &[(T, &str)], word: &str) -> Result<T, Unreadable> {
        table.iter().find(|(_, name)| *name == word).map(|&(value, _)| value).ok_or(Unreadable::Cut)
    }
    for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        match key {
            "second" => board.second = read_grid(value)?,
            "dark" => {
                let shades = cells(value, board.order(), 1).ok_or(Unreadable::Cut)?;
                let shaded = board.square.spots().zip(shades).filter(|&(_, shade)| shade == "b");
                board.dark = shaded.map(|(spot, _)| spot).collect();
            }
            "view" => board.view = named(&VIEWS, value)?,
            "look" => board.look = named(&LOOKS, value)?,
            _ => {}
        }
    }
    (board.second.order() == board.order()).then_some(board).ok_or(Unreadable::Cut)
}

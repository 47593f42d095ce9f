//! A board as plain text.

use super::{SUMS, look_like_sums};
use crate::lab::{Board, Layer, Symbols, View};
use crate::latin::{Spot, magic};

/// What a cell shows in the board's view, with `symbol` to write each layer's part.
pub fn cell(board: &Board, spot: Spot, symbol: impl Fn(Symbols, usize) -> String) -> String {
    let part = |layer| board.layer(layer).get(spot).map(|s| symbol(board.symbols(layer), s));
    let [first, second] = Layer::BOTH.map(|layer| part(layer).unwrap_or(".".into()));
    match board.view {
        View::Single => first,
        View::Shaded if !board.has_second() => first,
        View::Magic => magic::number([&board.square, &board.second], spot)
            .map_or(".".into(), |n| n.to_string()),
        _ if board.symbols(Layer::Second) == Symbols::Digits => format!("{first}/{second}"),
        _ => first + &second,
    }
}

pub fn lines(board: &Board, between: &str, end: &str, cell: impl Fn(Spot) -> String) -> String {
    let cells = Vec::from_iter(board.square.spots().map(cell));
    let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or_default();
    let line = |row: &[String]| {
        Vec::from_iter(row.iter().map(|cell| format!("{cell:>width$}"))).join(between) + end
    };
    cells.chunks(board.order()).map(line).collect()
}

/// A first line for sums that could be taken for the symbols of one square.
pub fn caption(board: &Board) -> &'static str {
    let number = |spot| magic::number([&board.square, &board.second], spot);
    let numbers = || Vec::from_iter(board.square.spots().filter_map(number));
    if board.view == View::Magic && !look_like_sums(&numbers(), board.order()) { SUMS } else { "" }
}

/// A shaded cell ends in `w` or `b`, for the colour of the row player's pieces.
pub fn write(board: &Board) -> String {
    let rows = lines(board, " ", "\n", |spot| {
        let cell = cell(board, spot, Symbols::text);
        match (board.view, board.dark.contains(&spot)) {
            (View::Shaded, true) => cell + "b",
            (View::Shaded, false) if cell != "." => cell + "w",
            _ => cell,
        }
    });
    caption(board).to_owned() + &rows
}

//! What one cell of a picture holds: its symbols, its pencil marks and its padlock.

use super::marks::{self, INK, PAPER, glyph, tile};
use super::{CELL, DARK, Face, LIGHT, Picture};
use crate::lab::{Board, Glyph, Layer, Look, Piece, Symbols};
use crate::latin::{Grid, Spot, magic};

/// The side of a pencil mark, where there is room for it.
const PENCIL: f32 = 11.0;

/// A symbol and the set that it is from, or a blank.
type Part = Option<(Symbols, usize)>;

fn ground(part: Part) -> String {
    part.map_or_else(marks::blank, |(symbols, symbol)| match symbols {
        Symbols::Suits => marks::outlined(PAPER),
        _ => tile(1, 38, &Symbols::hue(symbol)),
    })
}

fn mark(part: Part, centre: usize, size: usize) -> String {
    part.map_or_else(String::new, |(symbols, s)| glyph(&symbols.glyph(s), centre, size))
}

fn inset(part: Part, start: usize, side: usize) -> String {
    part.map_or_else(String::new, |(_, s)| marks::inset(start, side, &Symbols::hue(s)))
}

/// A card or an officer by itself, as a whole `svg` element.
pub fn piece(look: Look, order: usize, piece: Piece) -> String {
    let layers = piece.map(|symbol| Grid::from_fn(order, |_| Some(symbol)));
    let board = Board { look, ..Board::pair(layers) };
    marks::element(&Picture::new(&board, Face::Both).symbols((0, 0)))
}

impl Picture<'_> {
    pub(super) fn cell(&self, spot: Spot) -> String {
        let padlock = if self.is_given(spot) { marks::padlock() } else { String::new() };
        let circle =
            if self.board.picked.contains(&spot) { marks::circle() } else { String::new() };
        self.symbols(spot) + &self.pencil_marks(spot) + &padlock + &circle
    }

    /// Where a whole layer is locked there is nothing to tell its clues from.
    fn is_given(&self, spot: Spot) -> bool {
        let board = self.board;
        let is_open = |layer| board.square.spots().any(|other| !board.is_locked(layer, other));
        self.face.layers().iter().any(|&layer| board.is_locked(layer, spot) && is_open(layer))
    }

    /// In one square each mark has a place of its own. In an overlay the first layer's marks run
    /// along the top, and the second's along the bottom.
    fn pencil_marks(&self, spot: Spot) -> String {
        let (room, mut drawn) = (CELL as f32 - 6.0, String::new());
        for &layer in self.face.layers() {
            let (symbols, pencilled) =
                (self.board.symbols(layer), self.board.pencilled(layer, spot));
            for (nth, &symbol) in pencilled.iter().enumerate() {
                let (columns, place) = match self.face {
                    Face::Both => (pencilled.len().max(3), nth),
                    _ => (((self.board.order() - 1).isqrt() + 1).max(3), symbol),
                };
                let step = room / columns as f32;
                let side = step.min(PENCIL);
                let along = |line: usize| 3.0 + step * line as f32;
                let is_below = self.face == Face::Both && layer == Layer::Second;
                let top = if is_below { 3.0 + room - side } else { along(place / columns) };
                drawn += &marks::pencilled(symbols, symbol, [along(place % columns), top], side);
            }
        }
        drawn
    }

    fn symbols(&self, spot: Spot) -> String {
        let board = self.board;
        let part = |layer| board.layer(layer).get(spot).map(|s| (board.symbols(layer), s));
        let [first, second] = Layer::BOTH.map(part);
        match self.face {
            Face::Layer(layer) => ground(part(layer)) + &mark(part(layer), 20, 26),
            Face::Both if first.is_none() && second.is_none() => marks::blank(),
            Face::Both if board.symbols(Layer::First) == Symbols::Ranks => {
                marks::card(board.square.get(spot), board.second.get(spot))
            }
            // An officer: the piece is the rank, and the colour the regiment.
            Face::Both if board.symbols(Layer::First) == Symbols::Pieces => {
                let ground = if second.is_some() { ground(second) } else { marks::outlined(PAPER) };
                ground + &mark(first, 18, 26) + &mark(second, 33, 11)
            }
            Face::Both => {
                let upper = inset(second, 16, 20) + &mark(second, 26, 16);
                format!("{}{}<g class=\"upper\">{upper}</g>", ground(first), mark(first, 10, 16))
            }
            Face::Shaded if first.is_none() => marks::blank(),
            Face::Shaded => {
                let [shade, ink] =
                    if board.dark.contains(&spot) { [DARK, LIGHT] } else { [LIGHT, INK] };
                let start = if second.is_some() { 4 } else { 10 };
                let round = inset(first, start, 20) + &mark(first, start + 10, 17);
                let mate = match second {
                    // A suit has its own colour, which would not show on a dark cell.
                    Some((Symbols::Suits, _)) => {
                        marks::inset(23, 14, PAPER) + &mark(second, 30, 12)
                    }
                    _ => mark(second, 30, 17),
                };
                format!("{}{round}<g fill=\"{ink}\">{mate}</g>", marks::outlined(shade))
            }
            Face::Magic => {
                let number = magic::number([&board.square, &board.second], spot);
                let shade = if (spot.0 + spot.1).is_multiple_of(2) { LIGHT } else { "#d9bf8f" };
                let number = number.map(|n| glyph(&Glyph::Text(n.to_string()), 20, 24));
                marks::outlined(shade) + &number.unwrap_or_default()
            }
        }
    }
}

//! Dividing the board into four congruent pieces with one knight in each.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::{SIDE, SQUARES, Square};

pub const PIECES: usize = 4;
pub const PIECE_SQUARES: usize = SQUARES / PIECES;
/// The board is four square rings round its centre.
pub const RINGS: usize = SIDE / 2;

/// The knights stand on a1, b2, c3 and d4, which is one in each ring.
pub const KNIGHTS: [Square; PIECES] = [
    Square { row: 7, column: 0 },
    Square { row: 6, column: 1 },
    Square { row: 5, column: 2 },
    Square { row: 4, column: 3 },
];

/// Which piece each square has been given to. Pieces are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Painting([[Option<u8>; SIDE]; SIDE]);

/// Why a painting is not an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Knights { piece: usize, knights: usize },
    Unpainted { squares: usize },
    Size { piece: usize, squares: usize },
    Disconnected { piece: usize },
    Shapes { piece: usize, other: usize },
}

impl Painting {
    pub fn get(&self, square: Square) -> Option<usize> {
        self.0[square.row][square.column].map(usize::from)
    }

    pub fn set(&mut self, square: Square, piece: Option<usize>) {
        self.0[square.row][square.column] = piece.map(|piece| (piece % PIECES) as u8);
    }

    /// Sets a square, and gives the three that quarter turns take it to to the other pieces.
    pub fn set_all_round(&mut self, mut square: Square, piece: Option<usize>) {
        for turns in 0..PIECES {
            self.set(square, piece.map(|piece| piece + turns));
            square = square.turned();
        }
    }

    pub fn squares(&self, piece: usize) -> Vec<Square> {
        Square::all().filter(|&square| self.get(square) == Some(piece)).collect()
    }

    /// The first thing that is wrong. Too many knights come first, as more paint cannot help.
    /// A piece without a knight needs no fault of its own, because another then has two.
    pub fn check(&self, knights: &[Square; PIECES]) -> Result<(), Fault> {
        let pieces = Vec::from_iter((0..PIECES).map(|piece| self.squares(piece)));
        for (piece, squares) in pieces.iter().enumerate() {
            let knights = knights.iter().filter(|knight| squares.contains(knight)).count();
            if knights > 1 {
                return Err(Fault::Knights { piece, knights });
            }
        }
        let unpainted = Square::all().filter(|&square| self.get(square).is_none()).count();
        if unpainted > 0 {
            return Err(Fault::Unpainted { squares: unpainted });
        }
        if let Some(piece) = pieces.iter().position(|squares| squares.len() > PIECE_SQUARES) {
            return Err(Fault::Size { piece, squares: pieces[piece].len() });
        }
        if let Some(piece) = pieces.iter().position(|squares| !is_connected(squares)) {
            return Err(Fault::Disconnected { piece });
        }
        match pieces.iter().position(|squares| !are_congruent(&pieces[0], squares)) {
            Some(other) => Err(Fault::Shapes { piece: 0, other }),
            None => Ok(()),
        }
    }

    /// How many pairs of painted squares both paintings put in one piece.
    fn agreement(&self, other: &Painting) -> usize {
        let together = |a, b| self.get(a) == self.get(b) && other.get(a) == other.get(b);
        let painted = Square::all().filter(|&square| self.get(square).is_some());
        painted.map(|a| Square::all().filter(|&b| together(a, b)).count()).sum()
    }
}

/// Whether the squares hold together along their sides. A shared corner is not enough.
pub fn is_connected(squares: &[Square]) -> bool {
    let mut left = squares.to_vec();
    let mut reached = Vec::from_iter(left.pop());
    while let Some(from) = reached.pop() {
        let touches =
            |to: &mut Square| from.row.abs_diff(to.row) + from.column.abs_diff(to.column) == 1;
        reached.extend(left.extract_if(.., touches));
    }
    left.is_empty()
}

/// Whether one set of squares can be laid on the other by sliding, turning and flipping it.
pub fn are_congruent(first: &[Square], second: &[Square]) -> bool {
    let wanted = in_corner(second);
    let mut squares = first.to_vec();
    (0..8).any(|pose| {
        let change = if pose == 4 { Square::mirrored } else { Square::turned };
        squares.iter_mut().for_each(|square| *square = change(*square));
        in_corner(&squares) == wanted
    })
}

/// The squares slid up and to the left as far as they go, in reading order.
fn in_corner(squares: &[Square]) -> Vec<Square> {
    let top = squares.iter().map(|square| square.row).min().unwrap_or(0);
    let left = squares.iter().map(|square| square.column).min().unwrap_or(0);
    let slide = |square: &Square| Square { row: square.row - top, column: square.column - left };
    let mut slid = Vec::from_iter(squares.iter().map(slide));
    slid.sort_unstable();
    slid
}

/// The ring that a square is in, from 0 at the centre.
pub fn ring(square: Square) -> usize {
    let from_centre = |line: usize| (2 * line).abs_diff(SIDE - 1) / 2;
    from_centre(square.row).max(from_centre(square.column))
}

/// An answer for [`KNIGHTS`]. Each piece takes one side of each ring, with one corner, and moves on
/// by a quarter turn from ring to ring. So each piece has the knights' corner in just one ring.
fn spiral(is_mirrored: bool) -> Painting {
    let mut painting = Painting::default();
    for ring in 0..RINGS {
        for column in RINGS - 1 - ring..RINGS + ring {
            let start = Square { row: RINGS + ring, column };
            let turns = successors(Some(start), |square| Some(square.turned()));
            for (turn, square) in turns.take(PIECES).enumerate() {
                let square = if is_mirrored { square.mirrored() } else { square };
                painting.set(square, Some(turn + PIECES - ring));
            }
        }
    }
    painting
}

/// The spiral, of the two mirror images, that undoes less of what has been painted.
pub fn nearest_answer(painting: &Painting) -> Painting {
    let [first, second] = [false, true].map(spiral);
    if painting.agreement(&second) > painting.agreement(&first) { second } else { first }
}

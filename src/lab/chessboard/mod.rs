//! Four puzzles about the chessboard itself. All their arithmetic is in whole numbers.

pub mod cutting;
pub mod line;
pub mod quarters;
pub mod wheat;

use std::fmt;

/// The number of squares along a side of the board.
pub const SIDE: usize = 8;
pub const SQUARES: usize = SIDE * SIDE;

/// A square, counted from the top left corner of a diagram, which is a8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

impl Square {
    /// Every square, in reading order.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..SQUARES).map(|index| Square { row: index / SIDE, column: index % SIDE })
    }

    pub fn is_dark(self) -> bool {
        (self.row + self.column) % 2 == 1
    }

    pub fn file(self) -> char {
        char::from(b'a' + self.column as u8)
    }

    pub fn rank(self) -> usize {
        SIDE - self.row
    }

    /// The square so far to the right and down, if it is on the board.
    pub fn moved(self, [right, down]: [isize; 2]) -> Option<Square> {
        let along = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < SIDE);
        Some(Square { row: along(self.row, down)?, column: along(self.column, right)? })
    }

    /// Where a clockwise quarter turn of the board takes the square.
    pub fn turned(self) -> Square {
        Square { row: self.column, column: SIDE - 1 - self.row }
    }

    /// The square's mirror image in the diagonal a1–h8.
    fn mirrored(self) -> Square {
        Square { row: SIDE - 1 - self.column, column: SIDE - 1 - self.row }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.file(), self.rank())
    }
}

//! A full grid that is known to be Latin.

use std::ops::Deref;

use super::{Grid, Spot};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(Grid);

impl Square {
    pub fn new(grid: Grid) -> Option<Square> {
        grid.is_latin().then_some(Square(grid))
    }

    /// For constructions that are Latin by proof.
    pub(super) fn from_fn(order: usize, mut symbol: impl FnMut(Spot) -> usize) -> Square {
        let grid = Grid::from_fn(order, |spot| Some(symbol(spot)));
        debug_assert!(grid.is_latin());
        Square(grid)
    }

    /// The table of addition modulo `order`.
    pub fn cyclic(order: usize) -> Square {
        Square::from_fn(order, |(row, column)| (row + column) % order)
    }

    pub fn at(&self, spot: Spot) -> usize {
        self.0.get(spot).expect("a Latin square has no blanks")
    }
}

impl Deref for Square {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.0
    }
}

impl From<Square> for Grid {
    fn from(square: Square) -> Grid {
        square.0
    }
}

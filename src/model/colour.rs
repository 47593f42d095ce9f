//! The two colours, and a pair of values that has one for each.

use std::ops::{Index, IndexMut, Not};

/// The colour of a player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Colour {
    /// White, then Black.
    pub const BOTH: [Colour; 2] = [Colour::White, Colour::Black];
}

impl Not for Colour {
    type Output = Colour;

    fn not(self) -> Colour {
        match self {
            Colour::White => Colour::Black,
            Colour::Black => Colour::White,
        }
    }
}

/// One value for each side of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ByColour<T> {
    /// White's value.
    pub white: T,
    /// Black's value.
    pub black: T,
}

impl<T> ByColour<T> {
    /// Gives `first` the `colour`, and `second` the other one.
    pub fn with(colour: Colour, first: T, second: T) -> Self {
        match colour {
            Colour::White => ByColour { white: first, black: second },
            Colour::Black => ByColour { white: second, black: first },
        }
    }

    /// The same two values with the colours exchanged.
    pub fn reversed(self) -> Self {
        ByColour { white: self.black, black: self.white }
    }

    /// Converts both values, White's first.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> ByColour<U> {
        ByColour { white: convert(self.white), black: convert(self.black) }
    }

    /// The side that holds `value`, if either does.
    pub fn colour_of(&self, value: &T) -> Option<Colour>
    where
        T: PartialEq,
    {
        Colour::BOTH.into_iter().find(|&colour| self[colour] == *value)
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::White => &self.white,
            Colour::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::White => &mut self.white,
            Colour::Black => &mut self.black,
        }
    }
}

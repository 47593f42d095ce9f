//! Rounds, boards and ranks. Each counts from 0 inside and is shown from 1. None has arithmetic, so
//! that nobody can add 1 to something that is shown from 1 already.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! index {
    ($(#[$about:meta])* $name:ident) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(usize);

        impl $name {
            pub const FIRST: $name = $name(0);

            pub const fn new(index: usize) -> $name {
                $name(index)
            }

            /// The one that people call by this number. None is called 0.
            pub fn from_number(number: usize) -> Option<$name> {
                number.checked_sub(1).map($name)
            }

            /// The first `count`, in order.
            pub fn first(count: usize) -> impl DoubleEndedIterator<Item = $name> + ExactSizeIterator + Clone {
                (0..count).map($name)
            }

            /// How many come before this one.
            pub const fn index(self) -> usize {
                self.0
            }

            /// What people call this one.
            pub const fn number(self) -> usize {
                self.0.saturating_add(1)
            }

            pub const fn next(self) -> $name {
                $name(self.number())
            }

            pub fn previous(self) -> Option<$name> {
                $name::from_number(self.0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                self.number().fmt(out)
            }
        }
    };
}

index! {
    /// Which of an event's rounds is meant. A count of rounds is a plain number.
    RoundIndex
}

index! {
    /// Which of a round's boards, or of the tables in the hall, is meant.
    BoardIndex
}

/// A position in the standings, which several may share. It is shown as `4`, or as `1–3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    above: usize,
    holders: usize,
}

impl Rank {
    /// The rank of one who stands alone, with this many above.
    pub fn sole(above: usize) -> Rank {
        Rank::shared(above, 1)
    }

    pub fn shared(above: usize, holders: usize) -> Rank {
        Rank { above, holders }
    }

    /// The rank of each in a list that has the best first. Neighbours who are level share theirs.
    pub fn down<T>(list: &[T], are_level: impl FnMut(&T, &T) -> bool) -> Vec<Rank> {
        let mut ranks = Vec::with_capacity(list.len());
        for level in list.chunk_by(are_level) {
            ranks.resize(ranks.len() + level.len(), Rank::shared(ranks.len(), level.len()));
        }
        ranks
    }

    /// The first of the numbers that it spans, which stands for it where only one fits.
    pub fn number(self) -> usize {
        self.above + 1
    }

    pub fn last_number(self) -> usize {
        self.above + self.holders
    }

    pub fn is_top(self) -> bool {
        self.above == 0
    }

    pub fn is_shared(self) -> bool {
        self.holders > 1
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_shared() {
            write!(out, "{}–{}", self.number(), self.last_number())
        } else {
            self.number().fmt(out)
        }
    }
}

//! Squares that differ only in the order of their rows and columns and the names of their symbols.

use std::collections::BTreeSet;

use super::rows::{self, Row};
use super::{Square, TooLarge, within};

/// A class is found by trying n · n! arrangements.
pub const MAX_ORDER: usize = 7;

/// Where each column goes, and then each row, to put the first row and column in order.
pub fn reduction(square: &Square) -> [Vec<usize>; 2] {
    let lines = 0..square.order();
    let columns = Vec::from_iter(lines.clone().map(|column| square.at((0, column))));
    let first = columns.iter().position(|&symbol| symbol == 0).unwrap_or_default();
    [columns, lines.map(|row| square.at((row, first))).collect()]
}

/// The reduced squares of one isotopy class. Equal classes compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class(pub(super) BTreeSet<Vec<Row>>);

impl Class {
    /// A choice of first row and of the columns' order leaves one way to rename the symbols and
    /// sort the rows into a reduced square.
    pub fn of(square: &Square) -> Result<Class, TooLarge> {
        let order = square.order();
        within(order, MAX_ORDER)?;
        let mut reduced = BTreeSet::new();
        for columns in rows::permutations(order) {
            for top in 0..order {
                let mut names = [0; MAX_ORDER];
                for (name, &column) in columns.iter().enumerate() {
                    names[square.at((top, column))] = name;
                }
                let mut sorted = vec![0; order];
                for row in 0..order {
                    let symbols =
                        Vec::from_iter(columns.iter().map(|&c| names[square.at((row, c))]));
                    sorted[symbols[0]] = rows::row(&symbols);
                }
                reduced.insert(sorted);
            }
        }
        Ok(Class(reduced))
    }

    pub fn reduced_squares(&self) -> usize {
        self.0.len()
    }

    /// The one that comes first when read row by row.
    pub fn representative(&self) -> Square {
        self.0.iter().map(|rows| from_rows(rows)).min().expect("a class has a member")
    }
}

pub(super) fn from_rows(rows: &[Row]) -> Square {
    Square::from_fn(rows.len(), |(row, column)| rows::symbol(rows[row], column))
}

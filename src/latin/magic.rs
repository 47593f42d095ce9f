//! Magic squares from orthogonal pairs.

use super::{Grid, Spot, Square, orthogonal};

/// A pair in which both diagonals hold every symbol too. `order` is 4, 8 or another power of 2.
///
/// In a × row + column the main diagonal is (a + 1) × row, and the other is that plus a constant,
/// so any a but 1 will do.
pub fn diagonal_pair(order: usize) -> Option<[Square; 2]> {
    let set = orthogonal::full_set(order).ok().flatten().filter(|_| order.is_power_of_two())?;
    Some([set.get(1)?.clone(), set.get(2)?.clone()])
}

/// n(A − 1) + B, where A and B count from 1.
pub fn number([first, second]: [&Grid; 2], spot: Spot) -> Option<usize> {
    Some(first.order() * first.get(spot)? + second.get(spot)? + 1)
}

/// What every line of a magic square adds up to.
pub fn constant(order: usize) -> usize {
    order * (order * order + 1) / 2
}

#[derive(Debug, PartialEq, Eq)]
pub struct Sums {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    /// From the top left, and from the top right.
    pub diagonals: [usize; 2],
}

impl Sums {
    pub fn of(pair: [&Grid; 2]) -> Sums {
        let n = pair[0].order();
        let sum = |at: &dyn Fn(usize) -> Spot| (0..n).filter_map(|i| number(pair, at(i))).sum();
        Sums {
            rows: (0..n).map(|row| sum(&|i| (row, i))).collect(),
            columns: (0..n).map(|column| sum(&|i| (i, column))).collect(),
            diagonals: [sum(&|i| (i, i)), sum(&|i| (i, n - 1 - i))],
        }
    }

    pub fn are_magic(&self) -> bool {
        let mut all = self.rows.iter().chain(&self.columns).chain(&self.diagonals);
        all.all(|&sum| sum == constant(self.rows.len()))
    }
}

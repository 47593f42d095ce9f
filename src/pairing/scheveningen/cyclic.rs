//! The schedules that have a formula: each row is the first one, shifted.
//!
//! The fair ones balance the rounds in the same way: the upper half of the rows
//! alternates from White and the lower half from Black. The shifts are what balances the columns.

use super::{Cell, Grid, alternating};
use crate::model::Colour::{self, Black, White};

/// Every row alternates from White.
pub fn simple(rows: usize, columns: usize) -> Grid {
    (0..rows).map(|row| shifted(row, columns, White)).collect()
}

/// A side that 4 divides is cut into four cyclic blocks. A column meets one half of the rows
/// before half-time and the other half after it, and repeats a colour only there.
pub fn four_blocks(side: usize) -> Grid {
    let half = side / 2;
    let cell = |row: usize, column: usize| {
        let start = if row / half == column / half { 0 } else { half };
        let round = start + (row + column) % half;
        let colour = alternating(Colour::BOTH[row / half], round);
        Cell { round, colour }
    };
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
}

/// With fewer rows than columns, a column rests for one round between the two halves of the rows,
/// which keeps it alternating. That is fair when the number of columns is even.
pub fn with_gap(rows: usize, columns: usize) -> Grid {
    let half = rows.div_ceil(2);
    let upper = (0..half).map(|row| shifted(row, columns, White));
    let lower = (half..rows).map(|row| shifted(row + 1, columns, Black));
    upper.chain(lower).collect()
}

/// When both sides are odd, the middle row fills the gap between the halves.
///
/// A column that meets the same half in the first and the last round can be two off. The middle
/// row repeats a colour once, and so brings just those columns the colour they lack.
pub fn with_pivot(rows: usize, columns: usize) -> Grid {
    let half = rows / 2;
    let mut pivot = shifted(half, columns, alternating(White, half));
    for cell in pivot.iter_mut().filter(|cell| half > 0 && cell.round >= half) {
        cell.colour = !cell.colour;
    }
    let mut grid = with_gap(rows - 1, columns);
    grid.insert(half, pivot);
    grid
}

/// With two against three, each column has White against one row and Black against the other.
pub fn two_by_three() -> Grid {
    let cell = |row: usize, column: usize| Cell {
        round: (row + column) % 3,
        colour: alternating(White, row + column),
    };
    (0..2).map(|row| (0..3).map(|column| cell(row, column)).collect()).collect()
}

/// Builds a row that meets column 0 in round `shift`, then the others in order, and alternates.
fn shifted(shift: usize, columns: usize, first: Colour) -> Vec<Cell> {
    let cell = |round| Cell { round, colour: alternating(first, round) };
    (0..columns).map(|column| cell((column + shift) % columns)).collect()
}

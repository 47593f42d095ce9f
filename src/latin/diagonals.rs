//! The two long diagonals of a grid.

use super::{Grid, Spot};

/// The diagonal that falls from the top left corner, and the one that falls from the top right.
pub fn spots(order: usize) -> [Vec<Spot>; 2] {
    let diagonal =
        |column: &dyn Fn(usize) -> usize| (0..order).map(|row| (row, column(row))).collect();
    [diagonal(&|row| row), diagonal(&|row| order - 1 - row)]
}

/// The first diagonal that holds a symbol more than once, and that symbol.
pub fn repeat(grid: &Grid) -> Option<(usize, usize)> {
    spots(grid.order()).into_iter().enumerate().find_map(|(diagonal, spots)| {
        let mut seen = vec![false; grid.order()];
        let mut symbols = spots.into_iter().filter_map(|spot| grid.get(spot));
        Some((diagonal, symbols.find(|&symbol| std::mem::replace(&mut seen[symbol], true))?))
    })
}

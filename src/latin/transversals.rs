//! Transversals, and the orthogonal mate that n disjoint ones make.

use super::{Spot, Square, TooLarge, members, within};

/// A square of order 12 may have 198,144 transversals, and one of order 13 over a million.
pub const MAX_ORDER: usize = 12;

/// One cell of every row, of every column and of every symbol: for each row, its column's bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Transversal([u16; MAX_ORDER]);

impl Transversal {
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let columns = self.0.iter().take_while(|&&bit| bit != 0);
        columns.map(|bit| bit.trailing_zeros() as usize).enumerate()
    }

    fn meets(&self, other: &Transversal) -> bool {
        self.0.iter().zip(other.0).fold(0, |common, (a, b)| common | a & b) != 0
    }
}

/// Those of the `cells` that share a row, a column or a symbol with another of them.
pub fn clashing(square: &Square, cells: &[Spot]) -> Vec<Spot> {
    let clash = |a: Spot, b: Spot| a.0 == b.0 || a.1 == b.1 || square.at(a) == square.at(b);
    cells.iter().copied().filter(|&a| cells.iter().any(|&b| a != b && clash(a, b))).collect()
}

pub fn all(square: &Square) -> Result<Vec<Transversal>, TooLarge> {
    fn extend(square: &Square, start: Transversal, free: [u64; 2], found: &mut Vec<Transversal>) {
        let [columns, symbols] = free;
        if columns == 0 {
            return found.push(start);
        }
        let row = square.order() - columns.count_ones() as usize;
        for column in members(columns) {
            let symbol = 1 << square.at((row, column));
            if symbols & symbol != 0 {
                let mut longer = start;
                longer.0[row] = 1 << column;
                extend(square, longer, [columns ^ 1 << column, symbols ^ symbol], found);
            }
        }
    }
    within(square.order(), MAX_ORDER)?;
    let mut found = Vec::new();
    extend(square, Transversal::default(), [(1 << square.order()) - 1; 2], &mut found);
    Ok(found)
}

/// A mate of the square whose transversals are `all`, with its first row in order.
pub fn mate(
    order: usize,
    all: &[Transversal],
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Square> {
    let mut symbols = vec![0; order * order];
    for transversal in partition(order, order, all, progress)? {
        let symbol = transversal.0[0].trailing_zeros() as usize;
        transversal.spots().for_each(|(row, column)| symbols[row * order + column] = symbol);
    }
    Some(Square::from_fn(order, |(row, column)| symbols[row * order + column]))
}

/// `wanted` disjoint transversals among those `left`: an exact cover, which branches on the cell
/// that the fewest pass through.
fn partition(
    order: usize,
    wanted: usize,
    left: &[Transversal],
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Vec<Transversal>> {
    if wanted == 0 {
        return Some(Vec::new());
    }
    let mut through = [0_usize; MAX_ORDER * MAX_ORDER];
    for (row, column) in left.iter().flat_map(Transversal::spots) {
        through[row * MAX_ORDER + column] += 1;
    }
    let reached = || through.iter().enumerate().filter(|&(_, &count)| count > 0);
    if reached().count() < wanted * order {
        return None;
    }
    let (index, &choices) = reached().min_by_key(|&(_, count)| count)?;
    let passing = left.iter().filter(|t| t.0[index / MAX_ORDER] == 1 << (index % MAX_ORDER));
    passing.enumerate().find_map(|(done, chosen)| {
        progress(done, choices);
        let rest = Vec::from_iter(left.iter().copied().filter(|other| !other.meets(chosen)));
        let mut found = partition(order, wanted - 1, &rest, &mut |_, _| ())?;
        found.push(*chosen);
        Some(found)
    })
}

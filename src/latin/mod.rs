//! Latin squares: checks, constructions, searches and counts. Rows, columns and symbols are
//! numbered from 0.

pub mod arithmetic;
pub mod census;
pub mod code;
pub mod completion;
pub mod count;
pub mod diagonals;
pub mod isotopy;
pub mod magic;
pub mod orthogonal;
pub mod plane;
pub mod puzzle;
pub mod random;
pub mod shading;
pub mod transversals;
pub mod trial;

mod grid;
mod rows;
mod square;

pub use grid::{Axis, Clash, Entry, Grid, Spot};
pub use square::Square;

pub const MAX_ORDER: usize = 200;

/// The order is above what a computation takes on, which is the number held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge(pub usize);

fn within(order: usize, limit: usize) -> Result<(), TooLarge> {
    if order <= limit { Ok(()) } else { Err(TooLarge(limit)) }
}

/// The places of a set's bits, lowest first.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

//! Puzzles for worksheets. Each can be solved without a guess, so it has exactly one solution.

use std::ops::RangeInclusive;

use super::{Axis, Grid, Square, completion, random};
use crate::rng::{Lots, Seed};

pub const ORDERS: RangeInclusive<usize> = 3..=9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Half the cells are given, and some cell always has one symbol left for it.
    Easy,
    /// No clue can be spared, and one may have to ask where in a line a symbol can go.
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Grid,
    pub solution: Square,
}

impl Puzzle {
    /// A printed sheet bears its seed, so the same arguments must always give the same puzzle.
    pub fn new(order: usize, level: Level, seed: Seed, number: u64) -> Option<Puzzle> {
        let mut lots = Lots::new(seed, number);
        let solution = random::square(ORDERS.contains(&order).then_some(order)?, &mut lots).ok()?;
        let mut clues = Grid::from(solution.clone());
        let mut spots = Vec::from_iter(clues.spots());
        lots.shuffle(&mut spots);
        for spot in spots {
            clues.set(spot, None);
            if !level.admits(&clues) {
                clues.set(spot, solution.get(spot));
            }
        }
        Some(Puzzle { clues, solution })
    }
}

impl Level {
    fn admits(self, clues: &Grid) -> bool {
        let steps = completion::deductions(clues).unwrap_or_default();
        let easy = || {
            2 * clues.blanks() <= clues.order().pow(2) + 1
                && steps.iter().all(|(need, _)| need.open == Axis::Symbol)
        };
        steps.len() == clues.blanks() && (self == Level::Hard || easy())
    }
}

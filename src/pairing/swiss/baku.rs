//! The figures of Baku acceleration (FIDE C.04.7).

use crate::model::{Points, Scoring};

/// The top half of the field, rounded up to an even number (1.2).
pub fn group_size(players: usize) -> usize {
    2 * players.div_ceil(4)
}

/// The virtual points of each round: a win's for the first quarter of the event, and a draw's for
/// the second (1.4).
pub fn virtual_points(rounds: usize, scoring: &Scoring) -> Vec<Points> {
    let accelerated = rounds.div_ceil(2);
    let points = |round| if round < accelerated.div_ceil(2) { scoring.win } else { scoring.draw };
    (0..accelerated).map(points).collect()
}

//! Builds Berger tables, the round robins of FIDE's General Regulations for Competitions, Annex 1.

use std::fmt;

use crate::model::{ByColour, Colour};

/// A round robin has at most this many players.
pub const MAX_PLAYERS: usize = 100;
/// Two players meet at most this many times.
pub const MAX_CYCLES: usize = 8;

/// This error says why there is no such table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// The number of players is not from 2 to [`MAX_PLAYERS`].
    Players(usize),
    /// The number of cycles is not from 1 to [`MAX_CYCLES`].
    Cycles(usize),
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SizeError::Players(n) => {
                write!(f, "a Berger table takes 2 to {MAX_PLAYERS} players, not {n}")
            }
            SizeError::Cycles(n) => {
                write!(f, "a Berger table has 1 to {MAX_CYCLES} cycles, not {n}")
            }
        }
    }
}

impl std::error::Error for SizeError {}

/// A round has its boards and, in an odd field, one player who rests. Players are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The boards stand in FIDE's order.
    pub boards: Vec<ByColour<usize>>,
    /// In an odd field, the player who is drawn against the missing last number rests.
    pub rest: Option<usize>,
}

/// A Berger table lets every player meet every other once in each cycle.
///
/// ```
/// use quadrille::pairing::berger::Berger;
///
/// let second = &Berger::new(4, 1)?.rounds()[1];
/// let pairs: Vec<_> = second.boards.iter().map(|b| (b.white + 1, b.black + 1)).collect();
/// assert_eq!(pairs, [(4, 3), (1, 2)]);
/// # Ok::<(), quadrille::pairing::berger::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Berger {
    players: usize,
    cycles: usize,
    swap: bool,
}

impl Berger {
    /// Makes the table for this many players and cycles. Every second cycle is played with colours
    /// reversed.
    ///
    /// # Errors
    /// It fails unless there are 2 to [`MAX_PLAYERS`] players and 1 to [`MAX_CYCLES`] cycles.
    pub fn new(players: usize, cycles: usize) -> Result<Berger, SizeError> {
        if !(2..=MAX_PLAYERS).contains(&players) {
            return Err(SizeError::Players(players));
        }
        if !(1..=MAX_CYCLES).contains(&cycles) {
            return Err(SizeError::Cycles(cycles));
        }
        Ok(Berger { players, cycles, swap: false })
    }

    /// Plays the last two rounds of the first cycle in reverse order, as FIDE recommends: nobody
    /// then has one colour three times running. It changes only a table of two cycles.
    #[must_use]
    pub fn with_swap(self) -> Berger {
        Berger { swap: self.cycles == 2 && self.players > 2, ..self }
    }

    /// Returns the rounds of all cycles, in the order of play.
    pub fn rounds(&self) -> Vec<Round> {
        let length = rounds_in_cycle(self.players);
        let mut rounds: Vec<Round> =
            (0..length * self.cycles).map(|at| self.round(at / length, at % length)).collect();
        if self.swap {
            rounds.swap(length - 2, length - 1);
        }
        rounds
    }

    fn round(&self, cycle: usize, round: usize) -> Round {
        // All but the last number stand in a circle. One of them meets the last, and the
        // others meet their mirror images in the line through that one.
        let circle = rounds_in_cycle(self.players);
        let half = circle.div_ceil(2);
        let pivot = round * half % circle;
        let first = if cycle.is_multiple_of(2) { Colour::White } else { Colour::Black };
        let pivot_colour = if round.is_multiple_of(2) { first } else { !first };
        let rest = (circle == self.players).then_some(pivot);
        let top = rest.is_none().then(|| ByColour::with(pivot_colour, pivot, circle));
        let others = (1..half).map(|step| {
            ByColour::with(first, (pivot + step) % circle, (pivot + circle - step) % circle)
        });
        Round { boards: top.into_iter().chain(others).collect(), rest }
    }
}

/// An odd field needs as many rounds as it has players, an even one a round less.
pub(crate) fn rounds_in_cycle(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

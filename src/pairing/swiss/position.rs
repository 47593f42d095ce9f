//! What every Swiss method is given, and what it answers.

use crate::model::{ByColour, Entry, Scoring};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// One entry for each round so far. None is pending: a slow game arrives as a draw.
    pub record: Vec<Entry>,
    /// Whether the player is to be paired in the coming round.
    pub present: bool,
}

/// A Swiss before its next round. Players are named by their place in `entrants`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// In starting order.
    pub entrants: Vec<Entrant>,
    pub scoring: Scoring,
    /// Sets of players of whom no two may meet in the coming round.
    pub forbidden: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// In board order.
    pub boards: Vec<ByColour<usize>>,
    pub bye: Option<usize>,
}

/// The players present cannot be paired within the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoPairing;

//! What can be wrong with a report. Lines and rounds are counted from 1, and players are named by
//! the file's own numbers.

use crate::model::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrfError {
    NoPlayers,
    At { line: usize, fault: Fault },
}

impl TrfError {
    pub fn is_over_limit(&self) -> bool {
        matches!(self, TrfError::At { fault: Fault::TooManyPlayers | Fault::TooManyRounds, .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable {
        field: Field,
        found: String,
    },
    TooManyPlayers,
    TooManyRounds,
    NumberUsedTwice {
        number: usize,
        other_line: usize,
    },
    UnknownPlayer {
        number: usize,
    },
    OwnOpponent {
        round: usize,
    },
    /// The opponent's line has somebody else, or nobody.
    OpponentsDisagree {
        round: usize,
        other_line: usize,
    },
    ColoursDisagree {
        round: usize,
        other_line: usize,
    },
    ResultsDisagree {
        round: usize,
        other_line: usize,
    },
    SecondBye {
        round: usize,
        other_line: usize,
    },
    UnsoundScoring,
    /// Results that [`Scoring`](crate::model::Scoring) values alike are given different values.
    UnevenScoring,
    AcceleratedTwice {
        number: usize,
        round: usize,
    },
    /// Baku acceleration depends on the number of rounds.
    BakuWithoutRounds,
}

impl Fault {
    pub(super) fn unreadable(field: Field, found: &str) -> Fault {
        let shown = found.chars().take(20).map(|c| if c.is_control() { ' ' } else { c });
        Fault::Unreadable { field, found: shown.collect() }
    }

    pub(super) fn at(self, line: usize) -> TrfError {
        TrfError::At { line, fault: self }
    }
}

/// What was expected where something else was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    StartingNumber,
    Rating,
    Points,
    /// Opponent, colour and result.
    Cell {
        round: usize,
    },
    Round,
    Colour,
    KindOfBye,
    KindOfResult,
}

/// The file was read, but perhaps not as its writer meant it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The first of `lines` whose points column is not the sum of its results.
    Total { line: usize, stated: Points, counted: Points, lines: usize },
    /// More rounds are paired than were announced.
    RoundsExceeded { line: usize, paired: usize },
    /// Record 192 names a system other than the Dutch rules in force.
    OtherSystem { line: usize },
    /// Record 299.
    AbnormalPoints { line: usize },
}

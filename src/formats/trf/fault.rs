//! What can be wrong with a report. Lines and rounds are counted from 1, and players are named by
//! the file's own numbers.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Points, Scoring};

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
    /// The runs of blanks that keep the fields in their columns have been shortened.
    Collapsed,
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
    /// `line` is the first of so many `lines` whose points column is not the sum of its results.
    Total {
        line: usize,
        stated: Points,
        counted: Points,
        lines: usize,
    },
    /// More rounds are paired than were announced.
    RoundsExceeded {
        line: usize,
        paired: usize,
    },
    /// Record 092 or 192 names a system other than the Dutch rules in force.
    OtherSystem {
        line: usize,
    },
    /// Record 299 gives some results other points.
    AbnormalPoints {
        line: usize,
    },
    /// `line` is the first of so many `lines` that needed the mend.
    Mended {
        mend: Mend,
        line: usize,
        lines: usize,
    },
    /// A round without a result letter, whose worth shows in the points column.
    UnmarkedBye {
        line: usize,
        name: String,
        round: usize,
        points: Points,
    },
    /// No record gives the scoring, but every total fits this one.
    InferredScoring(Scoring),
    UnknownTiebreak {
        line: usize,
        code: String,
    },
    /// Record 212 does not begin with the points.
    PointsNotFirst {
        line: usize,
    },
    League,
    /// The file has Quadrille's outline of the event, but has since been changed beyond its results.
    StaleOutline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mend {
    Shifted,
    FrenchColours,
    NoColour,
    OneSidedForfeit,
    SecondBye,
    EarlyBye,
    UnknownResult,
    UnknownTitle,
}

/// The lines that needed each mend.
#[derive(Default)]
pub(super) struct Mends(BTreeMap<Mend, BTreeSet<usize>>);

impl Mends {
    pub fn add(&mut self, mend: Mend, line: usize) {
        self.0.entry(mend).or_default().insert(line);
    }

    pub fn warnings(self) -> impl Iterator<Item = Warning> {
        self.0.into_iter().filter_map(|(mend, lines)| {
            Some(Warning::Mended { mend, line: *lines.first()?, lines: lines.len() })
        })
    }
}

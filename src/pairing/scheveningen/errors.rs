//! The reasons for which there is no schedule.

use std::error::Error;
use std::fmt;

use super::MAX_TEAM;

/// This error says why there is no schedule for teams of these sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// A team has no players.
    Empty,
    /// A team has more than [`MAX_TEAM`] players.
    TooLarge {
        /// The team has this many players.
        players: usize,
    },
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SizeError::Empty => f.write_str("a team has no players"),
            SizeError::TooLarge { players } => {
                write!(f, "a team takes at most {MAX_TEAM} players, not {players}")
            }
        }
    }
}

impl Error for SizeError {}

/// This error says why a grid of cells is not a schedule.
///
/// Its message counts rows, columns and rounds from 0, as its fields do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidCells {
    /// The grid has too few or too many rows or columns.
    Size(SizeError),
    /// A row is not as long as the first.
    Ragged {
        /// This row has another length.
        row: usize,
    },
    /// A game is set after the last round.
    NoSuchRound {
        /// The game is in this row.
        row: usize,
        /// The game is in this column.
        column: usize,
    },
    /// A player of team I has two games in one round.
    RowClash {
        /// The player has this row.
        row: usize,
        /// Both games are in this round.
        round: usize,
    },
    /// A player of team II has two games in one round.
    ColumnClash {
        /// The player has this column.
        column: usize,
        /// Both games are in this round.
        round: usize,
    },
}

impl fmt::Display for InvalidCells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            InvalidCells::Size(error) => error.fmt(f),
            InvalidCells::Ragged { row } => write!(f, "row {row} is not as long as row 0"),
            InvalidCells::NoSuchRound { row, column } => {
                write!(f, "the game in row {row} and column {column} is set after the last round")
            }
            InvalidCells::RowClash { row, round } => {
                write!(f, "row {row} has two games in round {round}")
            }
            InvalidCells::ColumnClash { column, round } => {
                write!(f, "column {column} has two games in round {round}")
            }
        }
    }
}

impl Error for InvalidCells {}

#[cfg(test)]
mod tests {
    use super::InvalidCells::*;
    use super::*;

    #[test]
    fn each_error_says_what_is_wrong() {
        let errors: [(&dyn Error, &str); 6] = [
            (&SizeError::TooLarge { players: 33 }, "a team takes at most 32 players, not 33"),
            (&Size(SizeError::Empty), "a team has no players"),
            (&Ragged { row: 2 }, "row 2 is not as long as row 0"),
            (
                &NoSuchRound { row: 1, column: 3 },
                "the game in row 1 and column 3 is set after the last round",
            ),
            (&RowClash { row: 1, round: 0 }, "row 1 has two games in round 0"),
            (&ColumnClash { column: 2, round: 1 }, "column 2 has two games in round 1"),
        ];
        for (error, message) in errors {
            assert_eq!(error.to_string(), message);
        }
    }
}

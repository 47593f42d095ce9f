//! Scheveningen matches: everyone meets everyone in the other team.
//!
//! A schedule is a coloured Latin rectangle. Rows are team I, columns are team II, and a cell
//! holds the round and the row player's colour. Everything is counted from 0.
//!
//! ```
//! use quadrille::model::Colour;
//! use quadrille::pairing::scheveningen::{Schedule, Style};
//!
//! let schedule = Schedule::new(4, 4, Style::Fair).unwrap();
//! let row = |row| {
//!     let cells = (0..4).map(|column| schedule.cell(row, column));
//!     let text = cells.map(|cell| match cell.colour {
//!         Colour::White => format!("{}w", cell.round),
//!         Colour::Black => format!("{}b", cell.round),
//!     });
//!     text.collect::<Vec<_>>().join(" ")
//! };
//! assert_eq!(row(0), "0w 1b 2w 3b");
//! assert_eq!(row(1), "1b 0w 3b 2w");
//! assert_eq!(row(2), "2b 3w 0b 1w");
//! assert_eq!(row(3), "3w 2b 1w 0b");
//! ```

mod balancing;
mod cyclic;
mod outline;

use crate::model::Colour;

/// The most players in a team.
pub const MAX_TEAM: usize = 32;

/// How the colours are shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Every player, and each team in every round, has White as often as Black, or as nearly as
    /// an odd number allows, and nobody has one colour three times running.
    ///
    /// Two against two or three cannot have all that: there the players are balanced, and in two
    /// rounds a whole team has one colour.
    Fair,
    /// A whole team has one colour in a round, by turns, and team I starts with White.
    Simple,
}

/// The game between a row and a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// When it is played.
    pub round: usize,
    /// The colour of the row player's (team I's) pieces.
    pub colour: Colour,
}

/// Why there is no schedule for teams of these sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// A team has no players.
    Empty,
    /// A team has more than [`MAX_TEAM`] players.
    TooLarge {
        /// How many it has.
        players: usize,
    },
}

/// Why a grid of cells is not a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidCells {
    /// It has too few or too many rows or columns.
    Size(SizeError),
    /// A row is not as long as the first.
    Ragged {
        /// That row.
        row: usize,
    },
    /// A game is set after the last round.
    NoSuchRound {
        /// The game's row.
        row: usize,
        /// The game's column.
        column: usize,
    },
    /// A player of team I has two games in one round.
    RowClash {
        /// That player.
        row: usize,
        /// That round.
        round: usize,
    },
    /// A player of team II has two games in one round.
    ColumnClash {
        /// That player.
        column: usize,
        /// That round.
        round: usize,
    },
}

/// One cycle of a match. A schedule that exists is valid: nobody has two games in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    cells: Grid,
}

/// Cells by row, then by column.
type Grid = Vec<Vec<Cell>>;

impl Schedule {
    /// The schedule for teams of `rows` and `columns` players, 1 to [`MAX_TEAM`] each.
    ///
    /// The smaller team plays in every round, and the players of the larger one rest in turn.
    ///
    /// A second cycle with colours reversed should take the rounds in reverse order: then everyone
    /// changes colour between the cycles.
    pub fn new(rows: usize, columns: usize, style: Style) -> Result<Schedule, SizeError> {
        check_size(rows)?;
        check_size(columns)?;
        let (smaller, larger) = (rows.min(columns), rows.max(columns));
        let wide = match style {
            Style::Fair => fair(smaller, larger),
            Style::Simple => cyclic::simple(smaller, larger),
        };
        let cells = if rows > columns { transposed(&wide) } else { wide };
        Ok(Schedule { cells })
    }

    /// Accepts any coloured Latin rectangle with as many rounds as its longer side has cells.
    pub fn from_cells(cells: Vec<Vec<Cell>>) -> Result<Schedule, InvalidCells> {
        check_size(cells.len()).map_err(InvalidCells::Size)?;
        check_size(cells[0].len()).map_err(InvalidCells::Size)?;
        if let Some(row) = cells.iter().position(|row| row.len() != cells[0].len()) {
            return Err(InvalidCells::Ragged { row });
        }
        let rounds = cells.len().max(cells[0].len());
        for (row, line) in cells.iter().enumerate() {
            for (column, &Cell { round, .. }) in line.iter().enumerate() {
                if round >= rounds {
                    return Err(InvalidCells::NoSuchRound { row, column });
                }
                if line[..column].iter().any(|left| left.round == round) {
                    return Err(InvalidCells::RowClash { row, round });
                }
                if cells[..row].iter().any(|above| above[column].round == round) {
                    return Err(InvalidCells::ColumnClash { column, round });
                }
            }
        }
        Ok(Schedule { cells })
    }

    /// The size of team I.
    pub fn rows(&self) -> usize {
        self.cells.len()
    }

    /// The size of team II.
    pub fn columns(&self) -> usize {
        self.cells[0].len()
    }

    /// The number of rounds, which is the size of the larger team.
    pub fn rounds(&self) -> usize {
        self.rows().max(self.columns())
    }

    /// The game between two seats.
    ///
    /// # Panics
    /// Like indexing, if a team has no such seat.
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        self.cells[row][column]
    }
}

fn check_size(players: usize) -> Result<(), SizeError> {
    match players {
        0 => Err(SizeError::Empty),
        1..=MAX_TEAM => Ok(()),
        _ => Err(SizeError::TooLarge { players }),
    }
}

/// Chooses the construction. Here and in all of them, `rows <= columns`.
fn fair(rows: usize, columns: usize) -> Grid {
    match (rows % 2, columns % 2) {
        (1, 1) => cyclic::with_pivot(rows, columns),
        (0, 1) if columns == 3 => cyclic::two_by_three(),
        (0, 1) => balancing::rectangle(rows, columns),
        _ if rows < columns => cyclic::with_gap(rows, columns),
        _ if rows == 2 => cyclic::simple(rows, columns),
        _ if rows.is_multiple_of(4) => cyclic::four_blocks(rows),
        _ => outline::square(rows),
    }
}

/// Lets the teams change places. Reversing every colour as well is just as fair, so cells keep theirs.
fn transposed(cells: &Grid) -> Grid {
    (0..cells[0].len()).map(|column| cells.iter().map(|row| row[column]).collect()).collect()
}

/// The colour in `round` of a player who alternates from `first` in round 0.
fn alternating(first: Colour, round: usize) -> Colour {
    if round.is_multiple_of(2) { first } else { !first }
}

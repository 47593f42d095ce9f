//! Schedules Scheveningen matches, in which everyone meets everyone in the other team.
//!
//! A schedule is a coloured Latin rectangle. Rows are team I, columns are team II, and a cell
//! holds the round and the row player's colour. Everything is counted from 0.
//!
//! ```
//! use quadrille::Colour;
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
mod errors;
mod outline;

pub use errors::{InvalidCells, SizeError};

use crate::model::Colour;

/// A team has at most this many players.
pub const MAX_TEAM: usize = 32;

/// The style says how the colours are shared out.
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

/// A cell is the game between a row and a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The game is played in this round.
    pub round: usize,
    /// The row player, who is in team I, has this colour.
    pub colour: Colour,
}

/// A schedule is one cycle of a match. It is always valid: nobody has two games in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    cells: Grid,
}

/// A grid holds its cells by row, and then by column.
type Grid = Vec<Vec<Cell>>;

impl Schedule {
    /// Makes the schedule for teams of `rows` and `columns` players.
    ///
    /// The smaller team plays in every round, and the players of the larger one rest in turn.
    ///
    /// A second cycle with colours reversed should take the rounds in reverse order: then everyone
    /// changes colour between the cycles.
    ///
    /// # Errors
    /// It fails unless each team has 1 to [`MAX_TEAM`] players.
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
    ///
    /// # Errors
    /// It fails on any other grid, and names the first fault that it finds.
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

    /// Returns the size of team I.
    pub fn rows(&self) -> usize {
        self.cells.len()
    }

    /// Returns the size of team II.
    pub fn columns(&self) -> usize {
        self.cells[0].len()
    }

    /// Returns the number of rounds, which is the size of the larger team.
    pub fn rounds(&self) -> usize {
        self.rows().max(self.columns())
    }

    /// Returns the game between two seats.
    ///
    /// # Panics
    /// It panics, as indexing does, if a team has no such seat.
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

/// Lets the teams change places. Reversing every colour as well is just as fair, so cells keep
/// theirs.
fn transposed(cells: &Grid) -> Grid {
    (0..cells[0].len()).map(|column| cells.iter().map(|row| row[column]).collect()).collect()
}

/// Gives the colour in `round` of a player who alternates from `first` in round 0.
fn alternating(first: Colour, round: usize) -> Colour {
    if round.is_multiple_of(2) { first } else { !first }
}

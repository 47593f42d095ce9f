//! From a schedule to a board, and back.

use super::{Board, View};
use crate::game_grid::GameGrid;
use crate::latin::{Axis, Grid};
use crate::model::Colour;
use crate::pairing::fairness::{Fairness, Meeting};
use crate::pairing::scheveningen::{Cell, MAX_TEAM, Schedule};
use crate::pairing::schiller::Schiller;
use crate::tournament::Tournament;
use crate::tournament::systems::{Squads, System};

/// Why a board cannot be played as a Scheveningen match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMatch {
    NotLatin,
    TooLarge,
}

impl Board {
    /// The first cycle of a started round robin or Scheveningen match.
    pub fn of_event(event: &Tournament) -> Option<Board> {
        match &event.system {
            System::RoundRobin(rules) => {
                let grid = GameGrid::all_play_all(event, rules.cycles, 0..1);
                let meetings = grid.cells.iter().enumerate().flat_map(|(row, cells)| {
                    cells.iter().enumerate().filter_map(move |(column, cell)| {
                        cell.game().map(|game| Meeting {
                            row,
                            column,
                            round: game.round.index(),
                            colour: game.colour,
                        })
                    })
                });
                let mut board = Board::of_meetings(grid.rows.len(), meetings);
                // The diagonal takes the one round in which a player has no game: the rest, or a
                // round added for the purpose.
                let opponents = board.square.conjugate(Axis::Column);
                for (player, round) in
                    opponents.spots().filter(|&spot| opponents.get(spot).is_none())
                {
                    board.square.set((player, player), Some(round));
                }
                Some(Board::new(board.square))
            }
            System::Scheveningen(rules) => {
                let order = Squads::sizes(&event.players).into_iter().max()?;
                let meetings =
                    rules.squads.seatings(event)?.into_iter().map(|seating| seating.meeting);
                Some(Board::of_meetings(order, meetings.filter(|meeting| meeting.round < order)))
            }
            System::Swiss(_)
            | System::Knockout(_)
            | System::Match(_)
            | System::TeamMatch(_)
            | System::Teams(_) => None,
        }
    }

    /// Everyone against everyone. The games that team-mates do not play take the rounds in which their
    /// team has none: its rests, or rounds added for the purpose. That makes the square Latin.
    pub fn of_schiller(schedule: &Schiller) -> Board {
        let (table, size) = (schedule.table(), schedule.players);
        let meetings = table.iter().enumerate().flat_map(|(row, cells)| {
            let is_free = |&round: &usize| cells.iter().flatten().all(|(own, _)| *own != round);
            let first_free = (0..cells.len()).find(is_free).unwrap_or_default();
            cells.iter().enumerate().map(move |(column, cell)| {
                let (round, colour) =
                    cell.unwrap_or((first_free + (row + column) % size, Colour::White));
                Meeting { row, column, round, colour }
            })
        });
        Board::new(Board::of_meetings(table.len(), meetings).square)
    }

    /// Unequal teams leave the smaller one's last lines blank.
    fn of_meetings(order: usize, meetings: impl Iterator<Item = Meeting>) -> Board {
        let mut board = Board::new(Grid::empty(order)).seen(View::Shaded);
        for Meeting { row, column, round, colour } in meetings {
            board.square.set((row, column), Some(round));
            board.dark.extend((colour == Colour::Black).then_some((row, column)));
        }
        board
    }

    pub fn meetings(&self) -> Vec<Meeting> {
        let meeting = |[row, column, round]: [usize; 3]| {
            let dark = self.dark.contains(&(row, column));
            Meeting { row, column, round, colour: if dark { Colour::Black } else { Colour::White } }
        };
        self.square.entries().map(meeting).collect()
    }

    /// `None` while a player has two games in a round.
    pub fn fairness(&self) -> Option<Fairness> {
        let meetings = self.meetings();
        (!meetings.is_empty() && self.square.clashes().is_empty()).then(|| Fairness::of(&meetings))
    }

    pub fn schedule(&self) -> Result<Schedule, NoMatch> {
        if self.order() > MAX_TEAM {
            return Err(NoMatch::TooLarge);
        }
        if !self.square.is_latin() {
            return Err(NoMatch::NotLatin);
        }
        let cell = |meeting: &Meeting| Cell { round: meeting.round, colour: meeting.colour };
        let meetings = self.meetings();
        let rows = meetings.chunks(self.order()).map(|row| row.iter().map(cell).collect());
        Schedule::from_cells(rows.collect()).map_err(|_| NoMatch::NotLatin)
    }
}

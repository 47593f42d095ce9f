//! From a schedule to a board, and back.

use super::{Board, View};
use crate::latin::{Axis, Grid};
use crate::model::Colour;
use crate::pairing::fairness::{Fairness, Meeting};
use crate::pairing::scheveningen::{Cell, MAX_TEAM, Schedule};
use crate::tables::{self, Table};
use crate::tournament::Tournament;
use crate::tournament::systems::System;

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
                let mut board = Board::of_table(&Table::all_play_all(event, rules.cycles, 0..1));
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
            System::Scheveningen(_) => Some(Board::of_table(&Table::square(event, 0))),
            _ => None,
        }
    }

    /// Unequal teams leave the smaller one's last lines blank.
    fn of_table(table: &Table) -> Board {
        let order = table.rows.len().max(table.columns.len());
        let mut board = Board::new(Grid::empty(order)).seen(View::Shaded);
        for (row, cells) in table.cells.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                if let tables::Cell::Game(game) = cell {
                    board.square.set((row, column), Some(game.round));
                    board.dark.extend((game.colour == Colour::Black).then_some((row, column)));
                }
            }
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

//! From a schedule to a board, and back.

use super::{Board, View};
use crate::latin::{Axis, Grid};
use crate::model::Colour;
use crate::pairing::fairness::{Fairness, Meeting};
use crate::pairing::scheveningen::{Cell, MAX_TEAM, Schedule};

/// Why a board cannot be played as a Scheveningen match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMatch {
    NotLatin,
    TooLarge,
}

impl Board {
    /// The first cycle of a match. Unequal teams leave the smaller one's last lines blank.
    pub fn of_match(order: usize, meetings: &[Meeting]) -> Board {
        let mut board = Board::new(Grid::empty(order)).seen(View::Shaded);
        for meeting in meetings.iter().filter(|meeting| meeting.round < order) {
            let spot = (meeting.row, meeting.column);
            if board.square.get(spot).is_none() {
                board.square.set(spot, Some(meeting.round));
                board.dark.extend((meeting.colour == Colour::Black).then_some(spot));
            }
        }
        board
    }

    /// A round robin's games, each from both sides and in the order of play. The diagonal holds
    /// the one round in which a player has no game: the rest, or a round added for the purpose.
    pub fn of_round_robin(players: usize, meetings: &[Meeting]) -> Board {
        let mut board = Board::of_match(players, meetings).seen(View::Single);
        let opponents = board.square.conjugate(Axis::Column);
        for (player, round) in opponents.spots().filter(|&spot| opponents.get(spot).is_none()) {
            board.square.set((player, player), Some(round));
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

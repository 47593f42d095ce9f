//! A board that a teacher has set to pupils: its goal, its clues and its link.

mod goal;
mod link;

pub use goal::{Goal, Hint, marked, marked_spots};
use serde::{Deserialize, Serialize};

use super::{Board, Layer, Look, View};
use crate::latin::Grid;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub goal: Goal,
    square: Grid,
    /// The marks that the pupil starts with, and cannot change.
    clues: Grid,
    look: Look,
    pub allows_hints: bool,
}

/// Why a board cannot be set with a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// The order is above this limit.
    TooLarge(usize),
    /// The goal needs a whole Latin square.
    NotLatin,
    NothingToDo,
    NoAnswer,
    /// The square has a mate, but none that keeps the given part of the second square.
    CluesDoNotFit,
}

impl Goal {
    /// The work on this goal that a board holds.
    pub fn marks(self, board: &Board) -> Grid {
        match self {
            Goal::Complete => board.square.clone(),
            Goal::Mate => board.second.clone(),
            Goal::Transversal => marked(board.order(), board.picked.iter().copied()),
            Goal::Shade => marked(board.order(), board.dark.iter().copied()),
        }
    }

    /// The goal that a teacher who is looking at this board most likely means.
    pub fn suggested(board: &Board) -> Goal {
        match board.view {
            _ if puzzle(board, Layer::First).is_some() => Goal::Complete,
            View::Single => Goal::Transversal,
            View::Shaded => Goal::Shade,
            View::Apart | View::Together | View::Magic => Goal::Mate,
        }
    }
}

impl Task {
    /// Takes from the board only what the pupil should see: the teacher's shading, picked cells
    /// and finished mate would give the answer away.
    pub fn new(goal: Goal, board: &Board, allows_hints: bool) -> Task {
        let clues = match goal {
            Goal::Complete => puzzle(board, Layer::First).unwrap_or_else(|| board.square.clone()),
            Goal::Mate => {
                puzzle(board, Layer::Second).unwrap_or_else(|| Grid::empty(board.order()))
            }
            Goal::Transversal | Goal::Shade => Grid::empty(board.order()),
        };
        let square = if goal == Goal::Complete { &clues } else { &board.square }.clone();
        Task { goal, square, clues, look: board.look, allows_hints }
    }

    /// The board that the pupil starts from.
    pub fn board(&self) -> Board {
        let board = Board { look: self.look, ..Board::new(self.square.clone()) };
        match self.goal {
            Goal::Complete | Goal::Transversal => board,
            Goal::Mate => Board { second: self.clues.clone(), ..board }.seen(View::Together),
            Goal::Shade => board.seen(View::Shaded),
        }
    }

    /// Finds what keeps this task from being set. It searches, which may take some seconds.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let (goal, order) = (self.goal, self.square.order());
        let has_mate = || goal.solve(&self.square, &Grid::empty(order)).is_some();
        if order > goal.max_order() {
            Some(Obstacle::TooLarge(goal.max_order()))
        } else if goal != Goal::Complete && !self.square.is_latin() {
            Some(Obstacle::NotLatin)
        } else if goal.is_met(&self.square, &self.clues) {
            Some(Obstacle::NothingToDo)
        } else if goal.solve(&self.square, &self.clues).is_some() {
            None
        } else if goal == Goal::Mate && self.clues.entries().next().is_some() && has_mate() {
            Some(Obstacle::CluesDoNotFit)
        } else {
            Some(Obstacle::NoAnswer)
        }
    }

    /// Whether `board` is this task with some work done, and nothing that was given changed.
    pub fn admits(&self, board: &Board) -> bool {
        let keeps_clues = || {
            let marks = self.goal.marks(board);
            self.clues.entries().all(|[row, column, clue]| marks.get((row, column)) == Some(clue))
        };
        board.order() == self.square.order()
            && (self.goal == Goal::Complete || board.square == self.square)
            && keeps_clues()
    }

    pub fn is_solved_by(&self, board: &Board) -> bool {
        self.admits(board) && self.goal.is_met(&self.square, &self.goal.marks(board))
    }

    pub fn hint(&self, board: &Board) -> Option<Hint> {
        self.goal.hint(&self.square, &self.clues, &self.goal.marks(board))
    }
}

/// A layer as a puzzle, if it leaves anything to do. Where the board has locked clues, the rest is
/// the class's attempt, and is left out.
fn puzzle(board: &Board, layer: Layer) -> Option<Grid> {
    let grid = board.layer(layer);
    let is_given = |spot| board.locked.is_empty() || board.is_locked(layer, spot);
    let clues = Grid::from_fn(grid.order(), |spot| grid.get(spot).filter(|_| is_given(spot)));
    (clues.blanks() > 0).then_some(clues)
}

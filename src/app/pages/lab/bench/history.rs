//! The boards that a bench has held, and the tools used on them.

use quadrille::lab::Board;

use super::Tool;

/// This many steps can be undone.
const DEPTH: usize = 200;

#[derive(Clone)]
pub struct History {
    start: Board,
    boards: Vec<Board>,
    at: usize,
    used: Vec<Tool>,
}

impl History {
    pub fn new(start: Board) -> History {
        History { boards: vec![start.clone()], start, at: 0, used: Vec::new() }
    }

    pub fn now(&self) -> &Board {
        &self.boards[self.at]
    }

    pub fn push(&mut self, board: Board) {
        if board != *self.now() {
            self.boards.truncate(self.at + 1);
            self.boards.drain(..self.boards.len().saturating_sub(DEPTH));
            self.boards.push(board);
            self.at = self.boards.len() - 1;
        }
    }

    /// The last board of an order that was on the bench.
    pub fn last_of_order(&self, order: usize) -> Option<&Board> {
        self.boards[..=self.at].iter().rfind(|board| board.order() == order)
    }

    pub fn amend(&mut self, board: Board) {
        self.boards[self.at] = board;
    }

    /// Makes `board` the one that a reset returns to.
    pub fn start_from(&mut self, board: Board) {
        self.start = board.clone();
        self.push(board);
    }

    pub fn note(&mut self, tool: Tool) {
        self.used.extend((!self.has_used(tool)).then_some(tool));
    }

    pub fn has_used(&self, tool: Tool) -> bool {
        self.used.contains(&tool)
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.boards.len()
    }

    pub fn can_reset(&self) -> bool {
        *self.now() != self.start || !self.used.is_empty()
    }

    pub fn undo(&mut self) {
        self.at -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.at += usize::from(self.can_redo());
    }

    /// Returns to the starting board, in a step that can itself be undone.
    pub fn reset(&mut self) {
        self.push(self.start.clone());
        self.used.clear();
    }
}

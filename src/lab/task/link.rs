//! A task in an address, such as `transversal/hints/1a2b3c/cyclic/5`: the goal, whether hints are
//! allowed, a check, and the board as the workbench's address has it.

use super::{Goal, Task};
use crate::lab::link;

/// The goals' words are in the order of [`Goal::ALL`].
const GOALS: [&str; 4] = ["complete", "transversal", "mate", "shade"];

impl Task {
    pub fn address(&self) -> String {
        let (goal, board) = (GOALS[self.goal as usize], link::address(&self.board()));
        let hints = if self.allows_hints { "hints" } else { "alone" };
        format!("{goal}/{hints}/{}/{board}", self.check())
    }

    /// Reads an [`address`](Task::address), unless it has been damaged.
    pub fn open(address: &str) -> Option<Task> {
        let [goal, hints, check, board] = Vec::from_iter(address.splitn(4, '/')).try_into().ok()?;
        let goal = Goal::ALL[GOALS.iter().position(|word| *word == goal)?];
        let allows_hints = ["alone", "hints"].iter().position(|word| *word == hints)? == 1;
        let task = Task::new(goal, &link::board(board).ok()?, allows_hints);
        (task.check() == check && task.square.order() <= goal.max_order()).then_some(task)
    }

    /// A changed or lost clue would still make a board, but perhaps one without an answer. This is
    /// the 32-bit FNV-1a hash of what the task means, so it passes over whatever a messenger adds
    /// to the address. Links that have been handed out depend on it.
    fn check(&self) -> String {
        let cells = [&self.square, &self.clues].into_iter().flat_map(|grid| {
            grid.spots().map(|spot| grid.get(spot).map_or(0, |symbol| symbol as u8 + 1))
        });
        let bytes = [self.goal as u8, u8::from(self.allows_hints)].into_iter().chain(cells);
        let hash = bytes.fold(0x811c_9dc5, |hash: u32, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        format!("{:06x}", (hash >> 24) ^ (hash & 0xff_ffff))
    }
}

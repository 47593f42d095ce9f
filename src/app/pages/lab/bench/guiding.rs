//! What a task or a lesson may do on a bench to guide its user.

use leptos::prelude::*;
use quadrille::latin::Spot;

use super::{Bench, Tool};

impl Bench {
    /// Does what the tool's button would.
    pub fn use_tool(self, tool: Tool) {
        tool.apply(self);
    }

    /// Says something about some cells, and frames them until the board changes.
    pub fn point_at(self, words: String, cells: Vec<Spot>) {
        self.tell(words, Vec::new());
        if let [only] = cells[..] {
            self.cursor.set(only);
        }
        self.hinted.set(cells);
    }
}

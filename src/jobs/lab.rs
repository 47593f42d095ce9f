//! The lab's searches and counts.

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::lab::Board;
use crate::lab::query::{Finding, Query};
use crate::latin::census::{self, Survey};
use crate::latin::count::{self, Count};

/// Answers a question about the squares on the workbench.
#[derive(Serialize, Deserialize)]
pub struct Ask {
    pub board: Board,
    pub query: Query,
}

impl Job for Ask {
    const NAME: Name = Name::Ask;
    type Reply = Finding;

    fn run(self, context: &mut Context) -> Result<Finding, String> {
        Ok(self.query.ask(self.board, context.lang, context.progress))
    }
}

/// Counts the Latin squares of an order.
#[derive(Serialize, Deserialize)]
pub struct CountSquares {
    pub order: usize,
}

impl Job for CountSquares {
    const NAME: Name = Name::CountSquares;
    type Reply = Count;

    fn run(self, context: &mut Context) -> Result<Count, String> {
        count::count(self.order, context.progress).map_err(|limit| context.lang.too_large(limit))
    }
}

/// Sorts the Latin squares of an order into classes, and surveys each class.
#[derive(Serialize, Deserialize)]
pub struct Census {
    pub order: usize,
}

impl Job for Census {
    const NAME: Name = Name::Census;
    type Reply = Vec<Survey>;

    fn run(self, context: &mut Context) -> Result<Vec<Survey>, String> {
        census::census(self.order, context.progress).map_err(|limit| context.lang.too_large(limit))
    }
}

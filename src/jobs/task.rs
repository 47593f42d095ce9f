//! The searches behind a task for pupils, and its QR code.

use serde::{Deserialize, Serialize};

use super::{Context, Job, Name};
use crate::formats::snapshot;
use crate::lab::Board;
use crate::lab::task::{Hint, Obstacle, Task};

/// Finds out whether a task can be set.
#[derive(Serialize, Deserialize)]
pub struct CheckTask(pub Task);

impl Job for CheckTask {
    const NAME: Name = Name::CheckTask;
    type Reply = Option<Obstacle>;

    fn run(self, _: &mut Context) -> Result<Option<Obstacle>, String> {
        Ok(self.0.obstacle())
    }
}

/// Finds the next step from a pupil's board.
#[derive(Serialize, Deserialize)]
pub struct FindHint {
    pub task: Task,
    pub board: Board,
}

impl Job for FindHint {
    const NAME: Name = Name::FindHint;
    type Reply = Option<Hint>;

    fn run(self, _: &mut Context) -> Result<Option<Hint>, String> {
        Ok(self.task.hint(&self.board))
    }
}

/// Draws a link as a QR code. It is a job of its own so that pupils do not download the encoder.
#[derive(Serialize, Deserialize)]
pub struct DrawQr(pub String);

impl Job for DrawQr {
    const NAME: Name = Name::DrawQr;
    /// The side of its square, and an SVG path.
    type Reply = Option<(i32, String)>;

    fn run(self, _: &mut Context) -> Result<Self::Reply, String> {
        Ok(snapshot::qr_code(&self.0))
    }
}

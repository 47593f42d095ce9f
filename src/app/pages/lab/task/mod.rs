//! Tasks: a board with a goal, which a teacher hands to pupils as a link.

mod hints;
mod pupil;
mod setting;

use quadrille::lab::task::{Goal, Task};

pub use self::pupil::page;
pub use self::setting::button;
use crate::app::pages::lab::text;

/// What the pupil is asked to do, in one sentence.
fn goal_sentence(task: &Task) -> String {
    let order = task.board().order();
    match task.goal {
        Goal::Complete => text::task_complete().into(),
        Goal::Transversal => text::task_transversal(order),
        Goal::Mate => text::task_mate().into(),
        Goal::Shade if order.is_multiple_of(2) => text::task_shade().into(),
        Goal::Shade => text::task_shade_odd(order / 2, order / 2 + 1),
    }
}

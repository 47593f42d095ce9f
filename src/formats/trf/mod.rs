//! FIDE's Tournament Report File, TRF06, TRF16 and TRF26.

mod columns;
mod details;
mod event;
mod export;
mod fault;
mod games;
mod generated;
mod open;
mod outline;
mod player;
mod read;
mod report;
mod review;
mod scoring;
mod settings;
mod teams;
mod totals;
mod write;

use fault::Mends;
pub use fault::{Fault, Field, Mend, TrfError, Warning};
pub use read::read;
pub use report::{Difference, Forbidden, Participant, Report};
pub(super) use review::NAME_WIDTH;
pub use review::{Flaw, review};

pub(super) use open::open;

pub use crate::model::time_control::code as time_control;
pub use write::{Edition, write, write_as};

/// A starting number has four columns.
pub const MAX_PLAYERS: usize = 9_999;
/// The limit for a Swiss. A round robin or a match may be longer.
pub const MAX_ROUNDS: usize = 99;

/// Whether any line is a player's record, or the first is the event's name.
pub fn is_report(text: &str) -> bool {
    // An entry list may number its lines 001, 002, …, but then a name follows, not a number.
    let is_player = |line: &str| {
        let rest = line.strip_prefix("001").filter(|rest| rest.starts_with(char::is_whitespace));
        rest.is_some_and(|rest| {
            rest.starts_with(' ') && rest.trim_start().starts_with(|c: char| c.is_ascii_digit())
        })
    };
    text.trim_start().starts_with("012 ")
        || columns::lines(text).any(|(_, line)| is_player(line.trim_start()))
}

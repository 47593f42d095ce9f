//! Knockouts and matches: events made of ties, whose games depend on the results before them.
//!
//! The games are stored in the event's rounds like any others. A tie finds its games by its players,
//! and in a double elimination, where two may meet again, also by its level. After each edit the
//! bracket is walked from the first round, and the rounds are laid out anew: one for each game of
//! each phase of each level.

pub mod bracket;
pub mod double;

mod edits;
mod format;
mod knockout;
mod places;
mod singles;
mod state;
mod tie;
mod walk;

pub use bracket::{Part, Slot, Source};
pub use edits::Rulings;
pub(in crate::tournament) use edits::{award, keeps_results};
pub use format::{Decider, Format, Length, MAX_GAMES, MAX_RUNGS, Phase, Preset, Rung};
pub use knockout::{District, Districts, Extra, Knockout};
pub use places::{Exit, Reach};
pub use singles::Match;
pub use state::{Cup, Seat, Session, Tie, TieId};
pub use tie::{Means, TieGame, Verdict, score};

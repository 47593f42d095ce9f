//! PGN: the tags of games. Moves serve only to tell a repeated game from another.

mod event;
mod fill;
mod league;
mod outline;
mod parts;
mod read;
mod register;
mod repeats;
mod write;

pub use event::{event, events};
pub use fill::{Filling, fill};
pub use read::{Header, PgnError, is_pgn, read};
pub use write::write;

pub const MAX_GAMES: usize = 100_000;

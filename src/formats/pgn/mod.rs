//! PGN: the tags of games. Moves are passed over.

mod event;
mod outline;
mod read;
mod write;

pub use event::{Filling, event, fill};
pub use read::{Header, PgnError, is_pgn, read};
pub use write::write;

pub const MAX_GAMES: usize = 100_000;

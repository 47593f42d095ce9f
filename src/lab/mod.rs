//! What the Latin-square lab works on: a board, its forms as link, text and picture, and the
//! questions that can be asked of it.

pub mod chessboard;
pub mod link;
pub mod markup;
pub mod picture;
pub mod playlist;
pub mod query;
pub mod typed;

mod board;
mod handling;
mod look;
mod schedules;
mod wording;

pub use board::{Board, Layer, View};
pub use handling::{Clue, MAX_PENCILLED, Piece};
pub use look::{Glyph, Look, Symbols};
pub use schedules::NoMatch;

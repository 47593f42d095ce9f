//! Swiss pairings, one round at a time.

mod length;
pub mod lot;
mod position;

pub use length::safe_rounds;
pub use position::{Entrant, NoPairing, Pairing, Position};

//! Swiss pairings, one round at a time.

mod position;

pub use position::{Entrant, NoPairing, Pairing, Position};

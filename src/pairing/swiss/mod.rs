//! Swiss pairings, one round at a time.

#[doc(hidden)]
pub mod baku;
pub mod dutch;
mod engine;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod generator;
mod length;
pub mod lot;
mod position;

pub use engine::Engine;
pub use length::safe_rounds;
pub use position::{Entrant, NoPairing, Pairing, Position};

/// How the rounds of a Swiss are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// FIDE's Dutch system.
    Dutch,
    /// The classical draw by lot.
    Lot,
}

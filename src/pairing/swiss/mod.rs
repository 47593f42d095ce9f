//! Swiss pairings, one round at a time.

pub mod baku;
pub mod dutch;
pub mod explain;
pub mod generator;
pub mod keizer;
mod length;
pub mod lot;
mod position;
mod team_mates;
pub mod teams;

pub use length::safe_rounds;
pub use position::{Entrant, NoPairing, Pairing, Position, Tally};

use crate::rng::Seed;

/// How the rounds of a Swiss are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// FIDE's Dutch system.
    Dutch,
    /// The classical draw by lot.
    Lot,
    /// Neighbours in the ranking of a Keizer.
    Keizer,
    /// FIDE's system for teams.
    Teams(teams::Colours),
}

impl Method {
    /// Pairs the coming round. The same position and seed give the same pairing. `progress` may be
    /// told how many players are settled, and of how many.
    pub fn pair(
        self,
        position: &Position,
        seed: Seed,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Pairing, NoPairing> {
        match self {
            Method::Dutch => dutch::pair_reporting(position, progress)
                .map(|pairing| team_mates::part(position, pairing)),
            Method::Lot => lot::pair(position, seed),
            Method::Keizer => keizer::pair(position),
            Method::Teams(colours) => teams::pair(position, colours),
        }
    }
}

//! The one door to the methods of pairing a round.

use super::explain::{Reason, Seat, by_lot, by_rules};
use super::{Method, NoPairing, Pairing, Position, dutch, lot};
use crate::rng::Seed;

/// An engine pairs a round and accounts for one. It knows competitors only by their indexes in the
/// [`Position`].
pub trait Engine {
    /// Pairs the coming round. The same position and seed give the same pairing. `progress` may be
    /// told how many players are settled, and of how many.
    fn pair(
        &self,
        position: &Position,
        seed: Seed,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Pairing, NoPairing>;

    /// Why `player` has this `seat` in the round that is `shown`. Everyone in the seat is present.
    fn why(&self, position: &Position, shown: &Pairing, player: usize, seat: Seat) -> Vec<Reason>;

    /// What keeps apart two players who are present and do not meet in the round that is `shown`.
    fn why_not(&self, position: &Position, shown: &Pairing, players: [usize; 2]) -> Vec<Reason>;
}

impl Method {
    pub fn engine(self) -> &'static dyn Engine {
        match self {
            Method::Dutch => &Dutch,
            Method::Lot => &Lot,
        }
    }
}

struct Dutch;

impl Engine for Dutch {
    fn pair(
        &self,
        position: &Position,
        _: Seed,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Pairing, NoPairing> {
        dutch::pair_reporting(position, progress)
    }

    fn why(&self, position: &Position, shown: &Pairing, player: usize, seat: Seat) -> Vec<Reason> {
        by_rules::why(position, shown, player, seat)
    }

    fn why_not(&self, position: &Position, shown: &Pairing, players: [usize; 2]) -> Vec<Reason> {
        by_rules::why_not(position, shown, players)
    }
}

struct Lot;

impl Engine for Lot {
    fn pair(
        &self,
        position: &Position,
        seed: Seed,
        _: &mut dyn FnMut(usize, usize),
    ) -> Result<Pairing, NoPairing> {
        lot::pair(position, seed)
    }

    fn why(&self, position: &Position, shown: &Pairing, player: usize, seat: Seat) -> Vec<Reason> {
        by_lot::why(position, shown, player, seat)
    }

    fn why_not(&self, position: &Position, shown: &Pairing, players: [usize; 2]) -> Vec<Reason> {
        by_lot::why_not(position, shown, players)
    }
}

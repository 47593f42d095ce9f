//! Seeded lots. The same seed draws the same lots on every machine and in every release.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The number from which all of an event's lots follow. Stored as text: JavaScript's numbers
/// hold only 53 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Seed)
    }
}

/// A stream of lots.
pub struct Lots(ChaCha8Rng);

impl Lots {
    /// Draws with different `stream`s are independent, so that one seed serves every round.
    pub fn new(seed: Seed, stream: u64) -> Lots {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Lots(generator)
    }

    /// One of `0..bound`, each as likely as the others. `bound` must not be zero.
    pub fn below(&mut self, bound: usize) -> usize {
        // Always 64 bits, so that wasm32 draws what a native build draws.
        let bound = bound as u64;
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < fair {
                return (draw % bound) as usize;
            }
        }
    }

    /// Fisher and Yates's shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn every_order_is_about_as_likely() {
        let mut lots = Lots::new(Seed(1), 0);
        let mut seen = BTreeMap::new();
        for _ in 0..24_000 {
            let mut order = [0, 1, 2, 3];
            lots.shuffle(&mut order);
            *seen.entry(order).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|count| (850..1150).contains(count)), "{seen:?}");
    }
}

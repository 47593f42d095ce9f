//! Secrets, and the public keys that name their owners.

use std::fmt;

use k256::schnorr::SigningKey;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A secret that seals and opens records, or signs them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] pub [u8; 32]);

/// The public key by which a relay and a reader know who wrote a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Author(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Display for Author {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&hex::encode(self.0))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signer {
    pub secret: Key,
    pub author: Author,
}

impl Signer {
    /// There is none for zero, or for a number beyond the order of the curve.
    pub fn of(secret: Key) -> Option<Signer> {
        let author = SigningKey::from_slice(&secret.0).ok()?.verifying_key().to_bytes();
        Some(Signer { secret, author: Author(author.into()) })
    }
}

/// Keys and nonces, drawn from a seed that the system's own generator gave and that is used once.
pub struct Entropy(ChaCha20Rng);

impl Entropy {
    pub fn new(seed: Key) -> Entropy {
        Entropy(ChaCha20Rng::from_seed(seed.0))
    }

    pub(super) fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }

    pub fn key(&mut self) -> Key {
        Key(self.bytes())
    }

    pub fn signer(&mut self) -> Signer {
        loop {
            if let Some(signer) = Signer::of(self.key()) {
                return signer;
            }
        }
    }

    /// Names a laptop, or a visit to a deputy's page.
    pub fn token(&mut self) -> String {
        hex::encode(self.bytes::<6>())
    }
}

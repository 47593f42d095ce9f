//! A signed record, which Nostr calls an event (NIP-01). It is always of the kind that holds an
//! application's own data, of which a relay keeps the latest for each author and name (NIP-78).

use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Author, Entropy, Signer};

pub(super) const KIND: u32 = 30078;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(with = "hex")]
    pub id: [u8; 32],
    pub pubkey: Author,
    /// Seconds since 1970, on the author's clock.
    pub created_at: u64,
    pub kind: u32,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    pub sig: [u8; 64],
}

impl Record {
    pub fn signed(
        signer: &Signer,
        created_at: u64,
        tags: Vec<Vec<String>>,
        content: String,
        entropy: &mut Entropy,
    ) -> Record {
        let (id, pubkey, sig) = ([0; 32], signer.author, [0; 64]);
        let mut record = Record { id, pubkey, created_at, kind: KIND, tags, content, sig };
        record.id = record.digest();
        let signature = SigningKey::from_slice(&signer.secret.0)
            .and_then(|key| key.sign_raw(&record.id, &entropy.bytes()));
        // Only a damaged store gives a key that cannot sign, and the relay then says so.
        record.sig = signature.map_or(sig, |signature| signature.to_bytes());
        record
    }

    fn digest(&self) -> [u8; 32] {
        let fields = (0, self.pubkey, self.created_at, self.kind, &self.tags, &self.content);
        Sha256::digest(serde_json::to_vec(&fields).unwrap_or_default()).into()
    }

    /// Whether its author signed these very fields.
    pub fn is_authentic(&self) -> bool {
        let verdict = VerifyingKey::from_slice(&self.pubkey.0)
            .and_then(|key| key.verify_raw(&self.id, &Signature::from_slice(&self.sig)?));
        self.kind == KIND && self.id == self.digest() && verdict.is_ok()
    }

    /// The value of a tag. It is empty if the record has none.
    pub(super) fn tag(&self, letter: &str) -> &str {
        let values = self.tags.iter().find_map(|tag| match &tag[..] {
            [own, value, ..] if own == letter => Some(value.as_str()),
            _ => None,
        });
        values.unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        self.tag("d")
    }
}

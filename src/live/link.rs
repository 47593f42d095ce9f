//! The data of the three kinds of link: the version, a dot, and in URL-safe base64 the keys, the
//! relay's address and a checksum. It stands in a link's fragment, which no host is sent.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::wire::{Author, Channel, Key, Signer};
use crate::formats::snapshot::{LinkError, after_version};

const VERSION: u32 = 1;
const CHECKSUM: usize = 3;
/// The most bytes in a relay's address.
pub const MAX_ADDRESS: usize = 200;

/// It reads the tables, and can write nothing.
#[derive(Clone, PartialEq)]
pub struct ViewerLink {
    pub relay: String,
    pub poster: Channel,
}

/// It reads the desk's letters to one deputy, and signs that deputy's entries.
#[derive(Clone, PartialEq)]
pub struct DeputyLink {
    pub relay: String,
    pub letters: Channel,
    pub signer: Signer,
}

/// It can do all that the desk can.
#[derive(Clone, PartialEq)]
pub struct StandbyLink {
    pub relay: String,
    pub signer: Signer,
    pub copy_key: Key,
}

impl ViewerLink {
    pub fn data(&self) -> String {
        write("viewer", &[self.poster.author.0, self.poster.key.0], &self.relay)
    }

    pub fn of_data(data: &str) -> Result<ViewerLink, LinkError> {
        let ([author, key], relay) = read("viewer", data)?;
        Ok(ViewerLink { relay, poster: Channel { author: Author(author), key: Key(key) } })
    }
}

impl DeputyLink {
    pub fn data(&self) -> String {
        let keys = [self.letters.author.0, self.letters.key.0, self.signer.secret.0];
        write("deputy", &keys, &self.relay)
    }

    pub fn of_data(data: &str) -> Result<DeputyLink, LinkError> {
        let ([author, key, secret], relay) = read("deputy", data)?;
        let letters = Channel { author: Author(author), key: Key(key) };
        Ok(DeputyLink { relay, letters, signer: signer(secret)? })
    }
}

impl StandbyLink {
    pub fn data(&self) -> String {
        write("standby", &[self.signer.secret.0, self.copy_key.0], &self.relay)
    }

    pub fn of_data(data: &str) -> Result<StandbyLink, LinkError> {
        let ([secret, key], relay) = read("standby", data)?;
        Ok(StandbyLink { relay, signer: signer(secret)?, copy_key: Key(key) })
    }
}

fn signer(secret: [u8; 32]) -> Result<Signer, LinkError> {
    Signer::of(Key(secret)).ok_or(LinkError::Damaged)
}

/// The `kind` goes into the sum, so one kind of link never passes for another.
fn checksum(kind: &str, bytes: &[u8]) -> Vec<u8> {
    Sha256::new().chain_update(kind).chain_update(bytes).finalize()[..CHECKSUM].to_vec()
}

fn write(kind: &str, keys: &[[u8; 32]], relay: &str) -> String {
    let mut bytes = [keys.as_flattened(), relay.as_bytes()].concat();
    bytes.extend(checksum(kind, &bytes));
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn read<const N: usize>(kind: &str, data: &str) -> Result<([[u8; 32]; N], String), LinkError> {
    let packed = after_version(data, VERSION)?;
    let fields = || {
        let bytes = URL_SAFE_NO_PAD.decode(packed).ok()?;
        let (bytes, sum) = bytes.split_last_chunk::<CHECKSUM>()?;
        let (keys, relay) = bytes.split_at_checked(32 * N)?;
        let is_whole = checksum(kind, bytes) == sum && relay.len() <= MAX_ADDRESS;
        let keys = keys.as_chunks().0.try_into().ok().filter(|_| is_whole)?;
        Some((keys, String::from_utf8(relay.to_vec()).ok()?))
    };
    fields().ok_or(LinkError::Damaged)
}

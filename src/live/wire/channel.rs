//! Sealing and opening. A record's content is a nonce and XChaCha20-Poly1305's ciphertext, in base64.
//! Its name and its tag are keyed digests, so they tell the relay nothing either.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use hmac::{Hmac, Mac};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::{Author, Entropy, Filter, Key, Record, Signer};

const DAY: u64 = 24 * 60 * 60;
/// After this many seconds a relay may drop a record (NIP-40), and no reader takes it.
pub const LIFETIME: u64 = 30 * DAY;
/// A laptop without the internet may be set to the wrong time zone, but hardly to the wrong day.
const MOST_AHEAD: u64 = DAY;
/// The most characters in a record's content. Stock relays refuse much more.
const MAX_CONTENT: usize = 60_000;
const NONCE: usize = 24;

/// The records of one author that one key opens.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    pub author: Author,
    pub key: Key,
}

/// Readers take every head of a channel, and ask for the parts that they need by name.
#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    Head,
    Part,
}

impl Channel {
    /// What stands for a name where the relay can see it.
    pub fn label(&self, name: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(&self.key.0).expect("a MAC takes any key");
        hex::encode(&mac.chain_update(name).finalize().into_bytes()[..12])
    }

    fn tag(&self, tag: Tag) -> String {
        self.label(["heads", "parts"][tag as usize])
    }

    pub fn has(&self, record: &Record, tag: Tag) -> bool {
        record.pubkey == self.author && record.tag("t") == self.tag(tag)
    }

    /// Asks for the records of these channels that have one of these tags.
    pub fn filter(channels: &[Channel], tags: &[Tag]) -> Option<Filter> {
        let mut authors = Vec::from_iter(channels.iter().map(|channel| channel.author));
        authors.dedup();
        let tags = channels.iter().flat_map(|own| tags.iter().map(|&tag| own.tag(tag)));
        Filter::tagged(authors, tags.collect())
    }

    /// The content of a record, if it is of this channel, whole, of a sound size and age, and signed.
    pub fn open(&self, record: &Record, now: u64) -> Option<Vec<u8>> {
        let is_timely =
            (now.saturating_sub(LIFETIME)..=now + MOST_AHEAD).contains(&record.created_at);
        if record.pubkey != self.author || !is_timely || record.content.len() > MAX_CONTENT {
            return None;
        }
        let sealed = STANDARD.decode(&record.content).ok()?;
        let (nonce, msg) = sealed.split_first_chunk::<NONCE>()?;
        let payload = Payload { msg, aad: record.name().as_bytes() };
        let content = self.cipher().decrypt(nonce.into(), payload).ok()?;
        // The signature costs far more than all the rest, so it comes last.
        record.is_authentic().then_some(content)
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.key.0.into())
    }
}

/// Writes records, all with one time.
pub struct Pen<'a> {
    pub signer: Signer,
    /// A relay replaces a record only by a later one, so this must rise from pen to pen.
    pub time: u64,
    pub entropy: &'a mut Entropy,
}

impl Pen<'_> {
    pub fn channel(&self, key: Key) -> Channel {
        Channel { author: self.signer.author, key }
    }

    pub fn seal(&mut self, key: Key, tag: Tag, name: &str, content: &[u8]) -> Record {
        let (channel, nonce) = (self.channel(key), self.entropy.bytes::<NONCE>());
        let payload = Payload { msg: content, aad: name.as_bytes() };
        let sealed = channel.cipher().encrypt(&nonce.into(), payload).unwrap_or_default();
        let content = STANDARD.encode([&nonce[..], &sealed].concat());
        self.sign(name, Some(channel.tag(tag)), content)
    }

    /// An empty record, which takes the place of the one with this name. Every relay that keeps our
    /// records replaces them, while a request to delete is one that it may ignore.
    pub fn blank(&mut self, name: &str) -> Record {
        self.sign(name, None, String::new())
    }

    fn sign(&mut self, name: &str, tag: Option<String>, content: String) -> Record {
        let expiry = (self.time + LIFETIME).to_string();
        let tags = [("d", Some(name.to_owned())), ("t", tag), ("expiration", Some(expiry))];
        let tags = tags.into_iter().filter_map(|(letter, value)| Some(vec![letter.into(), value?]));
        Record::signed(&self.signer, self.time, tags.collect(), content, self.entropy)
    }
}

pub fn pack(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), 6)
}

/// There is no text if it is damaged, or has more bytes than the `limit`.
pub fn unpack(packed: &[u8], limit: usize) -> Option<String> {
    String::from_utf8(decompress_to_vec_with_limit(packed, limit).ok()?).ok()
}

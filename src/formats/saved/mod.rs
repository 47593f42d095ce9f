//! Quadrille's own files: an event's facts, or a club's, as JSON under a format version.
//!
//! The browser stores the very same text, so whatever can be downloaded can be opened. A release
//! that stores anything new raises the version, so that an older release leaves the file alone,
//! and adds a fixture to `tests/fixtures/saved/`. Each version so far only adds fields that may be
//! absent, so one reader serves them all. What version 1 lacks, the event makes up for as it is
//! opened: it deals ids in the order of the file, and takes the present facts for what the rounds
//! were paired from.

mod backup;
pub mod club;
mod embedded;
mod stamp;
mod wire;
mod words;

pub use backup::{Backup, join, read_all};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
pub use stamp::Stamp;
pub use words::Word;

use self::wire::sections::{Origin, Sections};
use super::Damage;
use crate::congress::{self, Congress};
use crate::tournament::{Refusal, Tournament};

const FORMAT: &str = "quadrille";
pub const VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The text is no file of Quadrille's at all.
    Foreign,
    /// A later release wrote the file.
    Newer {
        version: u32,
    },
    Damaged(Damage),
    Inconsistent(Refusal),
}

/// It has one of the last three fields. Versions 1 and 2 always have an `event`, and no `origin`.
#[derive(Serialize, Deserialize)]
struct File<E, S, C> {
    format: String,
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    stamp: Option<Stamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<E>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sections: Option<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    club: Option<C>,
}

/// A file with all its parts unread.
type Outline = File<IgnoredAny, IgnoredAny, IgnoredAny>;

impl<E: Serialize, S: Serialize, C: Serialize> File<E, S, C> {
    fn empty(stamp: Option<&Stamp>) -> Self {
        let (format, stamp) = (FORMAT.to_owned(), stamp.cloned());
        File {
            format,
            version: VERSION,
            stamp,
            origin: None,
            event: None,
            sections: None,
            club: None,
        }
    }

    fn text(&self) -> String {
        serde_json::to_string(self).expect("the wire types hold only strings, numbers and lists")
    }
}

/// What every version, past or future, begins with.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    version: Option<u32>,
}

/// A file to download has no stamp.
pub fn write_whole(event: &Congress, stamp: Option<&Stamp>) -> String {
    let congress::Origin { key, made } = event.origin.clone();
    let file = File::<wire::Event, Sections, ()> {
        origin: (!key.is_empty()).then_some(Origin { key, made }),
        event: (!event.is_divided()).then(|| event.first().into()),
        sections: event.is_divided().then(|| event.into()),
        ..File::empty(stamp)
    };
    file.text()
}

pub fn read_whole(text: &str) -> Result<(Congress, Stamp), ReadError> {
    let file: File<wire::Event, Sections, IgnoredAny> = parse(text)?;
    let event = match (file.event, file.sections) {
        (Some(only), None) => only.into_facts().and_then(Tournament::try_from).map(Congress::from),
        (None, Some(sections)) => sections.try_into(),
        _ => return Err(lacking("event")),
    };
    let mut event = event.map_err(ReadError::Inconsistent)?;
    if let Some(Origin { key, made }) = file.origin {
        event.origin = congress::Origin { key, made };
    }
    Ok((event, file.stamp.unwrap_or_default()))
}

/// Writes one tournament as an event of its own.
pub fn write(event: &Tournament, stamp: Option<&Stamp>) -> String {
    write_whole(&event.clone().into(), stamp)
}

/// Reads the file's first section, which in most files is the only one.
pub fn read(text: &str) -> Result<(Tournament, Stamp), ReadError> {
    read_whole(text).map(|(event, stamp)| (event.first().clone(), stamp))
}

/// Reads the stamp alone, which is much quicker than reading the event.
pub fn stamp(text: &str) -> Result<Stamp, ReadError> {
    let file: Outline = parse(text)?;
    let has_contents = file.event.or(file.sections).or(file.club).is_some();
    has_contents.then(|| file.stamp.unwrap_or_default()).ok_or_else(|| lacking("event"))
}

fn lacking(field: &str) -> ReadError {
    ReadError::Damaged(Damage::WrongValue { near: format!("\"{field}\"") })
}

fn parse<E, S, C>(text: &str) -> Result<File<E, S, C>, ReadError>
where
    File<E, S, C>: DeserializeOwned,
{
    match serde_json::from_str::<File<E, S, C>>(text) {
        Ok(file) if file.format == FORMAT && (1..=VERSION).contains(&file.version) => Ok(file),
        other => Err(fault(text, other.map(|file| file.version))),
    }
}

/// Why a text did not open. What was `found` is its version, or the parser's complaint.
fn fault(text: &str, found: serde_json::Result<u32>) -> ReadError {
    match (serde_json::from_str::<Header>(text), found) {
        (Ok(header), _) if header.format != FORMAT => ReadError::Foreign,
        (Ok(Header { version: Some(version), .. }), _) if version > VERSION => {
            ReadError::Newer { version }
        }
        (Err(_), _) if !text.contains(FORMAT) => ReadError::Foreign,
        (_, Err(error)) => ReadError::Damaged(Damage::of(text, &error)),
        (_, Ok(version)) => {
            ReadError::Damaged(Damage::WrongValue { near: format!("\"version\":{version}") })
        }
    }
}

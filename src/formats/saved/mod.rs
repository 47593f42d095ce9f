//! Quadrille's own file: an event's facts as JSON, under a format version.
//!
//! The browser stores the very same text, so whatever can be downloaded can be opened. A release
//! that stores anything new raises the version, so that an older release leaves the file alone,
//! and adds a fixture to `tests/fixtures/saved/`. Version 2 only adds fields that may be absent, so
//! one reader serves both versions. What version 1 lacks, the event makes up for as it is opened:
//! it deals ids in the order of the file, and takes the present facts for what the rounds were
//! paired from.

mod stamp;
mod wire;
mod words;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use stamp::Stamp;

use super::Damage;
use crate::tournament::{Refusal, Tournament};

const FORMAT: &str = "quadrille";
pub const VERSION: u32 = 2;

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

#[derive(Serialize, Deserialize)]
struct File<Event> {
    format: String,
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stamp: Option<Stamp>,
    event: Event,
}

/// What every version, past or future, begins with.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    version: Option<u32>,
}

/// A file to download has no stamp.
pub fn write(event: &Tournament, stamp: Option<&Stamp>) -> String {
    let file = File {
        format: FORMAT.to_owned(),
        version: VERSION,
        stamp: stamp.cloned(),
        event: wire::Event::from(event),
    };
    serde_json::to_string(&file).expect("the wire types hold only strings, numbers and lists")
}

pub fn read(text: &str) -> Result<(Tournament, Stamp), ReadError> {
    let file: File<wire::Event> = parse(text)?;
    let event =
        file.event.into_facts().and_then(Tournament::try_from).map_err(ReadError::Inconsistent)?;
    Ok((event, file.stamp.unwrap_or_default()))
}

/// Reads the stamp alone, which is much quicker than reading the event.
pub fn stamp(text: &str) -> Result<Stamp, ReadError> {
    Ok(parse::<serde::de::IgnoredAny>(text)?.stamp.unwrap_or_default())
}

fn parse<'a, Event: Deserialize<'a>>(text: &'a str) -> Result<File<Event>, ReadError> {
    let damaged = |error: serde_json::Error| ReadError::Damaged(Damage::of(text, &error));
    let file = serde_json::from_str::<File<Event>>(text);
    if file
        .as_ref()
        .is_ok_and(|file| file.format == FORMAT && (1..=VERSION).contains(&file.version))
    {
        return file.map_err(damaged);
    }
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.format != FORMAT => Err(ReadError::Foreign),
        Ok(Header { version: Some(version), .. }) if version > VERSION => {
            Err(ReadError::Newer { version })
        }
        Err(_) if !text.contains(FORMAT) => Err(ReadError::Foreign),
        _ => Err(file.map_or_else(damaged, |file| {
            ReadError::Damaged(Damage::WrongValue { near: format!("\"version\":{}", file.version) })
        })),
    }
}

/// A backup of many events: a JSON list of their stored texts.
pub fn join(texts: &[String]) -> String {
    format!("[{}]", texts.join(",\n"))
}

/// The events of a backup, or the one of a single file.
pub fn read_all(text: &str) -> Result<Vec<Tournament>, ReadError> {
    if !text.trim_start().starts_with('[') {
        return Ok(vec![read(text)?.0]);
    }
    let damaged = |error: serde_json::Error| {
        if text.contains(FORMAT) {
            ReadError::Damaged(Damage::of(text, &error))
        } else {
            ReadError::Foreign
        }
    };
    let files: Vec<&RawValue> = serde_json::from_str(text).map_err(damaged)?;
    if files.is_empty() {
        Err(ReadError::Foreign)
    } else {
        files.into_iter().map(|file| Ok(read(file.get())?.0)).collect()
    }
}

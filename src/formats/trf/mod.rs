//! FIDE's Tournament Report File, TRF16 and TRF26, for individual Swiss events.

mod columns;
mod event;
mod fault;
mod games;
mod generated;
mod player;
mod read;
mod report;
mod scoring;
mod settings;
mod write;

use std::borrow::Cow;

pub use fault::{Fault, Field, TrfError, Warning};
pub use read::read;
pub use report::{Difference, Forbidden, Participant, Report};
pub use write::write;

use super::{MAX_BYTES, TextError};

/// A starting number has four columns.
pub const MAX_PLAYERS: usize = 9_999;
pub const MAX_ROUNDS: usize = 99;

/// Whether any line is a player's record, or the first is the event's name.
pub fn is_report(text: &str) -> bool {
    // An entry list may number its lines 001, 002, …, but then a name follows, not a number.
    let is_player = |line: &str| {
        let rest = line.strip_prefix("001").filter(|rest| rest.starts_with(char::is_whitespace));
        rest.is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
    };
    text.trim_start().starts_with("012 ") || columns::lines(text).any(|(_, line)| is_player(line))
}

/// The standard names no encoding. What is not Unicode is taken for Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    /// Bytes 0x80 to 0x9F. All others are the first characters of Unicode.
    const WINDOWS: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    if bytes.len() > MAX_BYTES || bytes.contains(&0) {
        return super::decode(bytes).map(Cow::Owned);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let character = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|at| WINDOWS.chars().nth(at.into()));
        special.unwrap_or(byte.into())
    };
    Ok(str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(character).collect(), Cow::Borrowed))
}

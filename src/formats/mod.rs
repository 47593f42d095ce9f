//! Reading and writing files. Readers return errors as data, and no input makes them panic.

pub mod entry_list;
mod open;
pub mod saved;
pub mod trf;

pub use open::{OpenError, open, open_with_report};

/// The largest file that any reader takes, in bytes.
pub const MAX_BYTES: usize = 32 << 20;

/// Why a file's bytes are not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    TooLarge,
    /// Lines are counted from 1.
    NotUnicode {
        line: usize,
    },
}

/// Decodes UTF-8, or UTF-16 that begins with a byte-order mark, as Windows saves "Unicode text".
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.chunks_exact(2).map(|b| unit([b[0], b[1]]))))
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    let is_valid_utf8 = std::str::from_utf8(bytes).is_ok();
    match text.find(|c| c == '\0' || (c == char::REPLACEMENT_CHARACTER && !is_valid_utf8)) {
        Some(at) => Err(TextError::NotUnicode { line: text[..at].matches('\n').count() + 1 }),
        None => Ok(text),
    }
}

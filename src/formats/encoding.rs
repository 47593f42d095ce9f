//! From bytes to text. `chardetng` guesses the encoding, and `encoding_rs` decodes it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::MAX_BYTES;

/// The detector is slow, so it sees this many bytes from the first that is not ASCII.
const SAMPLE: usize = 256 << 10;

/// Why a file's bytes are not text. Lines are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    TooLarge,
    /// A control byte, or bytes that make no character in the file's encoding.
    NotText {
        line: usize,
    },
}

/// The text of a file in any encoding.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let (text, _) = decode_as(bytes, None)?;
    without_controls(&text).map(String::from)
}

/// Decodes the bytes, and tells the encoding if it is not Unicode. Only such a text is read as
/// `chosen`.
pub(super) fn decode_as<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, Option<&'static Encoding>), TextError> {
    let is_unicode = |encoding| [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    let guessed = unmarked_utf16(bytes).unwrap_or_else(|| guess(bytes));
    // A byte-order mark overrules both.
    let (text, used, is_broken) =
        chosen.filter(|_| !is_unicode(guessed)).unwrap_or(guessed).decode(bytes);
    if is_broken {
        return Err(not_text(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)));
    }
    Ok((text, (!is_unicode(used)).then_some(used)))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes[..end], end == bytes.len());
    let guessed = detector.guess(None, Utf8Detection::Allow);
    // From one or two accents, as in Benoît, the detector cannot tell French from Latvian.
    let has_few_accents = bytes[..end].iter().filter(|byte| !byte.is_ascii()).nth(2).is_none();
    if guessed == WINDOWS_1252 && is_short_russian(&bytes[..end]) {
        WINDOWS_1251
    } else if guessed == encoding_rs::WINDOWS_1257 && has_few_accents {
        WINDOWS_1252
    } else {
        guessed
    }
}

/// The detector takes a list of a few short Russian words for Western, although no Western word
/// has only accented letters.
fn is_short_russian(bytes: &[u8]) -> bool {
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let mut foreign = words.filter(|word| !word.is_ascii());
    let is_russian = |word: &[u8]| word.len() > 1 && word.iter().all(|&byte| byte >= 0xC0);
    foreign.clone().any(is_russian) && foreign.all(|word| !word.iter().any(u8::is_ascii))
}

/// Neither library knows UTF-16 without a byte-order mark. In it, every other byte of Latin and
/// Cyrillic text is under 5.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(400)];
    let small = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte < 5).count();
    let orders = [(UTF_16LE, 1), (UTF_16BE, 0)];
    orders.into_iter().find(|&(_, first)| 3 * small(first) > head.len()).map(|(order, _)| order)
}

/// DOS programs end a file with Ctrl+Z, and others pad it with zeros.
pub(super) fn without_padding(text: &str) -> &str {
    text.trim_end_matches(['\u{1a}', '\0'])
}

/// No text file has these characters.
pub(super) fn is_control(letter: char) -> bool {
    letter < '\u{7}'
}

pub(super) fn without_controls(text: &str) -> Result<&str, TextError> {
    let text = without_padding(text);
    text.find(is_control).map_or(Ok(text), |at| Err(not_text(text, at)))
}

fn not_text(text: &str, at: usize) -> TextError {
    TextError::NotText { line: text[..at].matches('\n').count() + 1 }
}

//! From bytes to text: UTF-8, UTF-16, Windows-1251 and Windows-1252.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use serde::{Deserialize, Serialize};

use super::MAX_BYTES;

/// Why a file's bytes are not text. Lines are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    TooLarge,
    /// A control byte, or a broken character in a text that is otherwise Unicode.
    NotText {
        line: usize,
    },
}

/// Nothing in a file says which of these it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CodePage {
    Western,
    Cyrillic,
}

pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    decode_as(bytes, None).map(|(text, _)| text)
}

/// Also tells the code page, `chosen` or guessed, if the text is not Unicode.
pub fn decode_as(
    bytes: &[u8],
    chosen: Option<CodePage>,
) -> Result<(String, Option<CodePage>), TextError> {
    if bytes.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    let (unicode, mark) =
        Encoding::for_bom(bytes).map_or_else(|| (unmarked(bytes), 0), |(e, mark)| (Some(e), mark));
    let page = unicode.is_none().then(|| chosen.unwrap_or_else(|| guess(bytes)));
    let legacy = if page == Some(CodePage::Cyrillic) { WINDOWS_1251 } else { WINDOWS_1252 };
    let (text, is_broken) = unicode.unwrap_or(legacy).decode_without_bom_handling(&bytes[mark..]);
    // DOS programs end a file with Ctrl+Z.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    match text.find(|c| c < '\u{7}' || (is_broken && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(TextError::NotText { line: text[..at].matches('\n').count() + 1 }),
        None => Ok((text.to_owned(), page)),
    }
}

fn unmarked(bytes: &[u8]) -> Option<&'static Encoding> {
    // In UTF-16, every other byte of Latin and Cyrillic text is under 5.
    let head = &bytes[..bytes.len().min(400)];
    let is_high = |first| {
        3 * head.iter().skip(first).step_by(2).filter(|&&byte| byte < 5).count() > head.len()
    };
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    match () {
        () if is_high(1) => Some(UTF_16LE),
        () if is_high(0) => Some(UTF_16BE),
        // UTF-8 with a damaged spot must be refused, not garbled throughout.
        () => (broken == 0 || whole > broken).then_some(UTF_8),
    }
}

/// Russian letters stand beside one another; accented ones stand among plain Latin letters.
fn guess(bytes: &[u8]) -> CodePage {
    let is_letter = |byte: u8| byte >= 0xC0;
    let pairs = || bytes.windows(2).map(|pair| (pair[0].max(pair[1]), pair[0].min(pair[1])));
    let together = pairs().filter(|&(_, lower)| is_letter(lower)).count();
    let mixed =
        pairs().filter(|&(higher, lower)| is_letter(higher) && lower.is_ascii_alphabetic()).count();
    if together > mixed { CodePage::Cyrillic } else { CodePage::Western }
}

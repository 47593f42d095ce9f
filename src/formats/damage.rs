//! What is wrong with a JSON file, in terms that its owner can check.

use serde_json::error::Category;

/// `near` is the text that ends at the fault, by which it can be found. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    CutShort,
    /// A bracket, a comma or a quote is missing or out of place.
    Garbled {
        line: usize,
        near: String,
    },
    /// A value is missing, or is not one that the format has.
    WrongValue {
        near: String,
    },
}

impl Damage {
    pub(super) fn of(text: &str, error: &serde_json::Error) -> Damage {
        let line = error.line();
        let earlier = text.split_inclusive('\n').take(line.saturating_sub(1));
        let end = text.len().min(earlier.map(str::len).sum::<usize>() + error.column());
        let before = String::from_utf8_lossy(&text.as_bytes()[end.saturating_sub(400)..end]);
        let letters = Vec::from_iter(super::entry_list::field::tidy(&before).chars());
        let near = String::from_iter(&letters[letters.len().saturating_sub(40)..]);
        match error.classify() {
            Category::Eof | Category::Io => Damage::CutShort,
            Category::Syntax => Damage::Garbled { line, near },
            Category::Data => Damage::WrongValue { near },
        }
    }
}

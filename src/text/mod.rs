//! English and Russian wording. Every message is a function with both texts side by side, so the
//! compiler checks that neither is missing and that both have their arguments.

mod cup;
mod deeds;
mod desk;
mod doubts;
mod entry_list;
mod faults;
mod files;
mod lab;
mod losses;
mod names;
mod plural;
mod reasons;
mod reasons_against;
mod report_notes;
mod reports;
mod tiebreaks;
mod trf;

pub use reports::{Heading, Mark};

pub use plural::{Noun, nouns};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ru,
}

/// Formats whichever of two texts, English then Russian, is in the given language.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $ru:literal) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Ru => format!($ru),
        }
    };
}

/// A name as it must stand in a sentence. One in a right-to-left script is put between Unicode's
/// isolates, or it would carry the figures and arrows beside it along and turn 0–1 into 1–0.
pub fn isolated(name: &str) -> Cow<'_, str> {
    let is_right_to_left = |letter: char| {
        matches!(letter,
            '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
            // The marks, embeddings and overrides that ask for that direction.
            | '\u{200f}' | '\u{202b}' | '\u{202e}')
    };
    if name.contains(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}").into()
    } else {
        name.into()
    }
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Ru];

    pub fn code(self) -> &'static str {
        self.pick("en", "ru")
    }

    /// From a tag such as `ru-RU`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let code = tag.split(['-', '_']).next()?;
        Lang::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn pick<T>(self, en: T, ru: T) -> T {
        match self {
            Lang::En => en,
            Lang::Ru => ru,
        }
    }

    /// A number with the language's decimal sign.
    pub fn decimal(self, number: impl ToString) -> String {
        number.to_string().replace('.', self.pick(".", ","))
    }

    /// `3`, `3 and 7`, `1, 3 and 7`; a long list ends in `and 12 more`.
    pub fn list<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        const SHOWN: usize = 6;
        let mut items: Vec<String> =
            items.into_iter().map(|item| isolated(&item.to_string()).into_owned()).collect();
        if items.len() > SHOWN + 1 {
            let more = items.split_off(SHOWN).len();
            items.push(say!(self, "{more} more", "ещё {more}"));
        }
        let last = items.pop().unwrap_or_default();
        let others = items.join(", ");
        if items.is_empty() {
            last
        } else {
            say!(self, "{others} and {last}", "{others} и {last}")
        }
    }
}

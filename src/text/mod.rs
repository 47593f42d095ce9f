//! English and Russian wording. Every message is a function with both texts side by side, so the
//! compiler checks that neither is missing and that both have their arguments.

mod cup;
mod deeds;
mod desk;
mod entry_list;
mod faults;
mod files;
mod lab;
mod listings;
mod names;
mod plural;
mod reasons;
mod reasons_against;
mod tiebreaks;
mod trf;

pub use listings::Heading;
pub use plural::{Noun, nouns};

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

    /// `3`, `3 and 7`, `1, 3 and 7`; a long list ends in `and 12 more`.
    pub fn list<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        const SHOWN: usize = 6;
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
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

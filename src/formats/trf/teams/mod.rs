//! The records of a team event. They are read apart from the players' records, so that a fault in one
//! of them leaves the games readable.

mod read;
mod write;

pub use read::league;
pub use write::{TeamRecords, records};

use crate::model::Measure;
use crate::pairing::swiss::teams::{Colours, Preferences};

/// What record 192 says of a team Swiss, as in `FIDE_TEAM_TYPEB_GP_MP`.
#[derive(Clone, Copy)]
struct SwissCode {
    colours: Colours,
    primary: Measure,
    is_baku: bool,
}

impl SwissCode {
    fn read(code: &str) -> Option<SwissCode> {
        let words = Vec::from_iter(code.split(['_', '-']));
        let is_swiss =
            words.contains(&"SWISS") || (code.starts_with("FIDE") && !code.contains("ROUNDROBIN"));
        let measure = |word: &&str| Measure::BOTH.into_iter().find(|own| own.code() == *word);
        let measures = Vec::from_iter(words.iter().filter_map(measure));
        // A code with scores and no type has no colour preferences, but the bare code has type A.
        let preferences = match words.iter().find_map(|word| word.strip_prefix("TYPE")) {
            Some("B") => Preferences::TypeB,
            None if !measures.is_empty() => Preferences::None,
            _ => Preferences::TypeA,
        };
        (is_swiss && words.contains(&"TEAM")).then_some(SwissCode {
            colours: Colours { preferences, uses_secondary: measures.len() != 1 },
            primary: measures.first().copied().unwrap_or(Measure::MatchPoints),
            is_baku: words.contains(&"BAKU"),
        })
    }

    fn write(self) -> String {
        let words = [
            Some("FIDE_TEAM"),
            [Some("TYPEA"), Some("TYPEB"), None][self.colours.preferences as usize],
            Some(self.primary.code()),
            self.colours.uses_secondary.then(|| self.primary.other().code()),
            self.is_baku.then_some("BAKU"),
        ];
        Vec::from_iter(words.into_iter().flatten()).join("_")
    }
}

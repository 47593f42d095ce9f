//! What a deputy and the desk tell each other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::wire::Key;
use crate::congress::SectionId;
use crate::formats::saved::Word;
use crate::model::{ByColour, Game, GameId, Outcome, PlayerId, RoundIndex};

/// The most entries in one record, and from one deputy in all.
pub const MAX_BATCH: usize = 200;
pub const MAX_ENTRIES: usize = 5_000;

/// A game with its result. It is known by its id and its players, and never by its board.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub section: SectionId,
    pub round: RoundIndex,
    pub id: u32,
    pub white: PlayerId,
    pub black: PlayerId,
    pub outcome: Word<Outcome>,
}

impl Played {
    pub fn of(section: SectionId, round: RoundIndex, game: Game) -> Played {
        let ByColour { white, black } = game.players;
        Played { section, round, id: game.id.0, white, black, outcome: Word(game.outcome) }
    }

    pub fn game(&self) -> Game {
        let players = ByColour { white: self.white, black: self.black };
        Game { id: GameId(self.id), players, outcome: self.outcome.0 }
    }

    pub fn with(self, outcome: Outcome) -> Played {
        Played { outcome: Word(outcome), ..self }
    }

    /// It is the same whatever the result and the colours.
    pub fn identity(&self) -> (SectionId, u32, [PlayerId; 2]) {
        (self.section, self.id, self.game().pair())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// A token of the visit to the page. With the number it names the entry, so two tabs or phones
    /// that share a link never give two entries one name.
    pub visit: String,
    pub number: u32,
    /// Seconds since 1970.
    pub time: u64,
    pub played: Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The event has this result.
    Accepted,
    /// It waits for the arbiter.
    Disputed,
    /// The arbiter has decided otherwise.
    Declined,
    /// The deputy has corrected it.
    Replaced,
}

/// What the desk tells one deputy.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub deputy: String,
    /// The key of the viewers' tables, so that a deputy's link outlasts a poster.
    pub poster: Key,
    /// They are listed by visit and number.
    pub verdicts: BTreeMap<String, BTreeMap<u32, Verdict>>,
}

impl Letter {
    pub fn verdict(&self, entry: &Entry) -> Option<Verdict> {
        self.verdicts.get(&entry.visit)?.get(&entry.number).copied()
    }
}

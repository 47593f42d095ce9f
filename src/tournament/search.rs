//! Finding a player by a few letters.

use super::Tournament;
use crate::model::PlayerId;
use crate::model::spelling::{APOSTROPHES, words};

/// What somebody has typed to find a name.
pub struct Search(Vec<String>);

impl Search {
    pub fn new(typed: &str) -> Search {
        Search(words(&typed.replace(APOSTROPHES, "")))
    }

    /// Whether each word typed begins at a word of the name. It may run on into the next, so that
    /// `oneil` finds O'Neil and `vander` finds van der Berg.
    pub fn finds(&self, name: &str) -> bool {
        if self.0.is_empty() {
            return true;
        }
        let words = words(name);
        let tails = Vec::from_iter((0..words.len()).map(|first| words[first..].concat()));
        self.0.iter().all(|typed| tails.iter().any(|tail| tail.starts_with(typed)))
    }
}

impl Tournament {
    /// Finds the player with that number, or else those whom the [`Search`] finds, in starting
    /// order. If nothing is typed, it finds everyone.
    pub fn search(&self, typed: &str) -> Vec<PlayerId> {
        if let Some(player) =
            typed.trim().parse::<usize>().ok().and_then(|n| self.players.get(n.checked_sub(1)?))
        {
            return vec![player.id];
        }
        let search = Search::new(typed);
        let found = self.players.iter().filter(|player| search.finds(player.name()));
        found.map(|player| player.id).collect()
    }
}

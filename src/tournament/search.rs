//! Finding a player by a few letters.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::Tournament;
use crate::model::PlayerId;

/// The text in lower case and without accents, as people type it on any keyboard.
fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        // Unicode does not take the first of these apart, and Russians never type й as и.
        match letter {
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'þ' => plain.push_str("th"),
            'й' => plain.push('й'),
            _ => decompose_compatible(letter, |part| {
                plain.extend(Some(part).filter(|&part| !is_combining_mark(part)))
            }),
        }
    }
    plain
}

/// The words of a text, in lower case and without accents.
pub fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    let words =
        text.split(|letter: char| !letter.is_alphanumeric() || APOSTROPHES.contains(&letter));
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}

const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', 'ʻ', '`'];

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

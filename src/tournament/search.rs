//! Finding a player by a few letters.

use super::Tournament;
use crate::model::PlayerId;

/// Letters that people type without their marks, after the plain one.
const PLAIN: [&str; 16] = [
    "aàáâãäåāăą",
    "cçćč",
    "dďđ",
    "eèéêëēėęě",
    "gğ",
    "iìíîïīı",
    "lłľ",
    "nñńň",
    "oòóôõöøő",
    "rř",
    "sśşšșß",
    "tťț",
    "uùúûüūůű",
    "yý",
    "zźżž",
    "её",
];

/// In lower case and without marks.
pub fn words(text: &str) -> Vec<String> {
    let plain = |letter: char| {
        let family = PLAIN.iter().find(|family| !letter.is_ascii() && family.contains(letter));
        family.and_then(|family| family.chars().next()).unwrap_or(letter)
    };
    let text: String = text.to_lowercase().chars().map(plain).collect();
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

impl Tournament {
    /// In starting order: the player with that number, or those in whose name each word typed
    /// begins a word. Everyone, if nothing is typed.
    pub fn search(&self, typed: &str) -> Vec<PlayerId> {
        if let Some(player) =
            typed.trim().parse::<usize>().ok().and_then(|n| self.players.get(n.checked_sub(1)?))
        {
            return vec![player.id];
        }
        let wanted = words(typed);
        let fits = |name: &str| {
            let name = words(name);
            wanted.iter().all(|start| name.iter().any(|word| word.starts_with(start)))
        };
        self.players
            .iter()
            .filter(|player| wanted.is_empty() || fits(player.name()))
            .map(|player| player.id)
            .collect()
    }
}

//! The words of `headings.txt`, indexed for look-up. That file explains its own form.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::model::spelling::words;

pub struct Phrase {
    pub meaning: &'static str,
    pub language: &'static str,
    pub words: Vec<String>,
    /// Of two phrases in one heading, the one on the earlier line decides.
    pub line: usize,
    /// It counts only as a whole heading.
    is_exact: bool,
}

/// The phrases by their first word.
static PHRASES: LazyLock<BTreeMap<String, Vec<Phrase>>> = LazyLock::new(|| {
    let mut phrases = BTreeMap::<_, Vec<_>>::new();
    let lines = include_str!("headings.txt").lines().enumerate();
    for (line, text) in lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')) {
        let (label, list) = text.split_once(": ").expect("a colon follows the language");
        let (meaning, language) = label.split_once(' ').expect("a language follows the meaning");
        for written in list.split(", ") {
            let (words, is_exact) = (words(written), written.starts_with('='));
            let alike = phrases.entry(words[0].clone()).or_default();
            alike.push(Phrase { meaning, language, words, line, is_exact });
        }
    }
    phrases
});

fn beginning_with(word: &str) -> impl Iterator<Item = &'static Phrase> + use<> {
    PHRASES.get(word).into_iter().flatten()
}

/// The phrases that stand among these words.
pub fn phrases(words: &[String]) -> impl Iterator<Item = &'static Phrase> {
    (0..words.len()).flat_map(move |at| {
        beginning_with(&words[at]).filter(move |phrase| {
            if phrase.is_exact {
                phrase.words == words
            } else {
                words[at..].starts_with(&phrase.words)
            }
        })
    })
}

/// Whether the word has that meaning by itself.
pub fn means(word: &str, meaning: &str) -> bool {
    beginning_with(word).any(|phrase| phrase.meaning == meaning && phrase.words.len() == 1)
}

/// The words of a heading, with compounds such as `ClubName` taken apart.
pub fn split(heading: &str) -> Vec<String> {
    let parts = |word: String| match halves(&word) {
        Some(halves) => halves.map(String::from).into(),
        None => vec![word],
    };
    words(heading).into_iter().flat_map(parts).collect()
}

fn halves(word: &str) -> Option<[&str; 2]> {
    // Shorter words would be found in too many names.
    let is_part = |part: &str| {
        let is_word = |phrase: &Phrase| phrase.words.len() == 1 && !phrase.is_exact;
        (part.chars().count() > 2 || means(part, "identifier")) && beginning_with(part).any(is_word)
    };
    if beginning_with(word).any(|phrase| phrase.words.len() == 1) {
        return None;
    }
    word.char_indices().find_map(|(at, _)| {
        let (first, second) = word.split_at(at);
        // Germanic languages may join the halves with an s.
        let first = [first, first.trim_end_matches('s')].into_iter().find(|part| is_part(part))?;
        is_part(second).then_some([first, second])
    })
}

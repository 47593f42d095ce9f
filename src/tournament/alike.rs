//! Finds names that are alike, without comparing every name with every other.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::spelling::words;
use crate::sorting::Sort;

/// A name is compared with this many earlier ones under each of its keys.
const NEIGHBOURS: usize = 8;
/// A name of more letters than this is passed over, since each letter adds a key.
const LONGEST: usize = 60;

/// How two names differ, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    /// The names differ only in accents, spaces, punctuation or the order of the words.
    Form,
    /// Inside a long word, a letter is missing or two are exchanged.
    Slip,
    /// The names differ in any one letter, as those of a brother and a sister may.
    Letter,
    /// One has an initial in place of a word, or lacks a word.
    Shortened,
}

struct Name {
    sorted: Vec<String>,
    joined: String,
}

impl Name {
    fn new(name: &str) -> Name {
        // Passports and FIDE write ü as ue, and ö or ø as oe.
        let short = |word: String| word.replace("ae", "a").replace("oe", "o").replace("ue", "u");
        let mut sorted = Vec::from_iter(words(name).into_iter().map(short));
        let joined = sorted.concat();
        sorted.sort_unstable();
        Name { sorted, joined }
    }

    /// Two names that have a [`Difference`] share one of these.
    fn keys(&self) -> BTreeSet<String> {
        if !(1..=LONGEST).contains(&self.joined.chars().count()) {
            return BTreeSet::new();
        }
        let mut keys = BTreeSet::from([self.joined.clone(), self.sorted.join(" ")]);
        for (at, word) in self.sorted.iter().enumerate().filter(|(_, word)| is_plain(word)) {
            let rest = [&self.sorted[..at], &self.sorted[at + 1..]].concat().join(" ");
            keys.insert(format!("{rest}/{word}"));
            for (at, letter) in word.char_indices() {
                keys.insert(format!("{rest}/{}{}", &word[..at], &word[at + letter.len_utf8()..]));
            }
            keys.extend(word.chars().next().map(|initial| format!("{rest}/{initial}")));
            keys.insert(rest);
        }
        keys
    }

    fn without<'a>(&'a self, other: &Name) -> Vec<&'a str> {
        let own = self.sorted.iter().filter(|word| !other.sorted.contains(word));
        own.map(String::as_str).collect()
    }

    fn difference(&self, other: &Name) -> Option<Difference> {
        let are_numbers = !self.sorted.iter().all(|word| is_plain(word));
        if self.sorted == other.sorted || (self.joined == other.joined && !are_numbers) {
            return Some(Difference::Form);
        }
        match (&self.without(other)[..], &other.without(self)[..]) {
            ([word], []) | ([], [word]) => is_plain(word).then_some(Difference::Shortened),
            ([a], [b]) if is_plain(a) && is_plain(b) => between_words(a, b, self.sorted.len() > 1),
            _ => None,
        }
    }
}

/// A figure is never a slip: "Player 01" is not "Player 02".
fn is_plain(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

fn between_words(a: &str, b: &str, may_be_initial: bool) -> Option<Difference> {
    let mut pair = [a, b].map(|word| Vec::from_iter(word.chars()));
    pair.order_by_key(Vec::len);
    let [short, long] = pair;
    if short.len() == 1 {
        return (may_be_initial && long[0] == short[0]).then_some(Difference::Shortened);
    }
    if long.len() < 4 || strsim::osa_distance(a, b) > 1 {
        return None;
    }
    let is_inside = short.len() > 4 && short[0] == long[0] && short.last() == long.last();
    let is_replaced = strsim::hamming(a, b) == Ok(1);
    Some(if is_inside && !is_replaced { Difference::Slip } else { Difference::Letter })
}

/// For each name, the earlier ones that are like it, by their indexes.
pub fn earlier<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Vec<(usize, Difference)>> {
    let names = Vec::from_iter(names.map(Name::new));
    let mut index = BTreeMap::<String, Vec<usize>>::new();
    let alike = |(at, name): (usize, &Name)| {
        let mut near = BTreeSet::new();
        for key in name.keys() {
            let earlier = index.entry(key).or_default();
            near.extend(earlier.iter().rev().take(NEIGHBOURS).copied());
            earlier.push(at);
        }
        let differing = |earlier: usize| Some((earlier, names[earlier].difference(name)?));
        near.into_iter().filter_map(differing).collect()
    };
    names.iter().enumerate().map(alike).collect()
}

/// Whether one name may be a correction of the other, and not somebody else's.
pub(super) fn are_alike(a: &str, b: &str) -> bool {
    let mut alike = earlier([a, b].into_iter()).into_iter().flatten();
    a == b || alike.any(|(_, difference)| difference != Difference::Letter)
}

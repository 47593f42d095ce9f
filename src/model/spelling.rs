//! Names as they are compared, sorted and searched.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// The text in lower case and without accents, as people type it on any keyboard.
pub fn folded(text: &str) -> String {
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

pub const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', 'ʻ', '`'];

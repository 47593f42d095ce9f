//! One player a line: `3. Lind, Maja (2098) Uppsala`. Only the name is needed.

use super::{EntryList, ListError, field};
use crate::model::Profile;

const PUNCTUATION: &[char] = &[',', ';', ':', '-', '–', '—', '|', ' '];

pub fn read(text: &str, list: &mut EntryList) -> Result<(), ListError> {
    let lines = (1..).zip(text.lines().map(field::tidy)).filter(|(_, line)| !line.is_empty());
    for (number, line) in lines {
        let is_heading = list.profiles.is_empty() && field::heading(&line).is_some();
        list.add(number, if is_heading { Profile::default() } else { profile(&line) })?;
    }
    Ok(())
}

fn profile(line: &str) -> Profile {
    let words: Vec<&str> = unnumbered(line).split(' ').filter(|w| !field::is_address(w)).collect();
    let text = |words: &[&str]| words.join(" ").trim_matches(PUNCTUATION).to_owned();
    let bare = |at: usize| words[at].trim_matches(PUNCTUATION).trim_matches(['(', ')', '[', ']']);
    // Most ways to say "unrated" could be part of a name, such as "Na".
    let says_unrated = |at: usize| bare(at).starts_with("unr") && field::is_unrated(bare(at));
    match (0..words.len())
        .find(|&at| field::rating(bare(at)).is_some() || (at > 0 && says_unrated(at)))
    {
        Some(0) => Profile { rating: field::rating(bare(0)), ..Profile::named(text(&words[1..])) },
        Some(at) => Profile {
            rating: field::rating(bare(at)),
            club: Some(text(&words[at + 1..]))
                .filter(|club| field::is_name(club))
                .unwrap_or_default(),
            ..Profile::named(text(&words[..at]))
        },
        None => Profile::named(text(&words)),
    }
}

/// The line without its bullet or its number: `12.`, `12)`, `#12`, or a bare number under 100.
fn unnumbered(line: &str) -> &str {
    let line = line.trim_start_matches(['•', '·', '*', '-', '–', '—', '#', '№', ' ']);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match (line.len() - rest.len(), rest.chars().next()) {
        (1..=4, Some('.' | ')')) | (1..=2, Some(' ')) => rest[1..].trim_start(),
        _ => line,
    }
}

//! One player a line: `3. Lind, Maja (2098) Uppsala`. Only the name is needed.

use std::collections::BTreeSet;

use super::heading::{self, Column};
use super::rows::SAMPLE;
use super::{EntryList, ListError, field};
use crate::formats::dates::Written;
use crate::model::Profile;
use crate::tournament::MAX_PLAYERS;

/// Nobody types more bytes than this for one player.
const LONGEST_TYPED: usize = 500;
const PUNCTUATION: &[char] = &[',', ';', ':', '-', '–', '—', '|', ' '];

pub fn read(text: &str, list: &mut EntryList) -> Result<(), ListError> {
    let lines = (1..).zip(text.lines().map(field::tidy)).filter(|(_, line)| !line.is_empty());
    // Among numbered lines, one without a number is a title, if no numbered one comes before it.
    let is_numbered = |line: &str| unnumbered(line) != line;
    let first = lines
        .clone()
        .take(SAMPLE)
        .find(|(_, line)| is_numbered(line))
        .map_or(0, |(number, _)| number);
    let has_titles = 2 * lines.clone().take(SAMPLE).filter(|(_, line)| is_numbered(line)).count()
        > lines.clone().take(SAMPLE).count();
    for (number, line) in lines {
        let is_heading = line.ends_with(':')
            || (has_titles && number < first)
            || (list.profiles.is_empty() && heading::strict(&line).is_some());
        list.add(number, if is_heading { Profile::default() } else { profile(&line) }, "")?;
    }
    // Titles, births and brackets all show that the numbers are ratings.
    let profiles = &mut list.profiles;
    if profiles.iter().all(|own| own.born.is_none() && own.title.is_none())
        && !text.contains('(')
        && field::are_childrens_years(profiles.iter().filter_map(|own| own.rating))
    {
        profiles.iter_mut().for_each(|own| own.born = own.rating.take());
    }
    Ok(())
}

/// A single line of three or more names, as from a chat, becomes a list.
pub fn spread(text: &str) -> Option<String> {
    let separator = if text.contains(';') { ';' } else { ',' };
    let names: Vec<&str> = text.trim().split(separator).take(MAX_PLAYERS + 2).collect();
    let is_name = |name: &&str| {
        field::is_name(name) && heading::strict(name).is_none() && !name.contains(['\n', '\t'])
    };
    (names.len() > 2 && names.iter().all(is_name)).then(|| names.join("\n"))
}

pub fn profile(line: &str) -> Profile {
    // Russian lists mark a year of birth.
    let line =
        field::without_contacts(unnumbered(line)).replace(" г.р", "г.р").replace(" г. р", "г.р");
    let date = |word: &str| {
        Written::parse(word).filter(|_| {
            word.contains("г.р") || (word.len() >= 8 && !word.contains(char::is_alphabetic))
        })
    };
    let (dates, words): (Vec<&str>, Vec<&str>) =
        line.split(' ').partition(|word| date(word).is_some());
    let mut profile = name_rating_club(&words);
    super::set_birth(&mut profile, dates.first().and_then(|word| date(word)), None);
    profile
}

fn name_rating_club(words: &[&str]) -> Profile {
    let text = |words: &[&str]| words.join(" ").trim_matches(PUNCTUATION).to_owned();
    let bare = |at: usize| words[at].trim_matches(PUNCTUATION).trim_matches(['(', ')', '[', ']']);
    // Most ways to say "unrated" could be part of a name, such as "Na".
    let says_unrated = |at: usize| {
        at > 0 && ["0", "unr", "unr.", "unrated", "n/a", "б/р"].contains(&&*bare(at).to_lowercase())
    };
    // The number in "school 179" is no rating.
    let names_club = |at: usize| {
        at > 0 && matches!(heading::strict(bare(at)), Some(Column::Club | Column::Team))
    };
    let is_rating =
        |at: usize| field::rating(bare(at)).is_some() && !(at > 0 && names_club(at - 1));
    let Some(first) = (0..words.len()).find(|&at| is_rating(at) || says_unrated(at)) else {
        return Profile::named(text(words));
    };
    // Of two numbers side by side, one may be the year of birth.
    let last = if first + 1 < words.len() && is_rating(first + 1) { first + 1 } else { first };
    let rating = field::rating(bare(if field::is_year(bare(first)) { last } else { first }));
    let rest = text(&words[last + 1..]);
    if first == 0 {
        return Profile { rating, ..Profile::named(rest) };
    }
    let club = if field::is_name(&rest) { rest } else { String::new() };
    Profile { rating, club, ..Profile::named(text(&words[..first])) }
}

/// The line without its bullet or its number: `12.`, `12)`, `#12`, or a bare number under 100.
fn unnumbered(line: &str) -> &str {
    let line =
        line.trim_start_matches(['•', '◦', '▪', '●', '·', '*', '-', '–', '—', '#', '№', ' ']);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match (line.len() - rest.len(), rest.chars().next()) {
        (1..=4, Some('.' | ')')) | (1..=2, Some(' ')) => rest[1..].trim_start(),
        _ => line,
    }
}

/// Makes cells of a single line that has one of the known `clubs` after a full name. Without a
/// rating between them, nothing else tells where the name ends.
pub fn with_club_apart<'a>(line: &str, clubs: impl Iterator<Item = &'a str>) -> Option<String> {
    if line.len() > LONGEST_TYPED || line.trim().contains(['\n', '\t', ';']) {
        return None;
    }
    let words = Vec::from_iter(line.split_whitespace());
    let bare = |word: &str| word.trim_matches([',', '(', ')']).to_lowercase();
    let found = BTreeSet::from_iter(clubs).into_iter().filter_map(|club| {
        let own = Vec::from_iter(club.split_whitespace().map(bare));
        let is_club =
            |at: &usize| words[*at..].iter().take(own.len()).map(|word| bare(word)).eq(own.clone());
        let start = (2..words.len()).find(is_club).filter(|_| !own.is_empty())?;
        Some((own.len(), start, club))
    });
    let (length, start, club) = found.max()?;
    let [name, rest] = [&words[..start], &words[start + length..]].map(|words| words.join(" "));
    let [name, rest] = [&name, &rest].map(|text| text.trim_matches(PUNCTUATION));
    let is_one_name = name.matches(',').count() < 2 && !name.contains(char::is_numeric);
    match rest {
        _ if !is_one_name => None,
        "" => Some(format!("{name}; {club}")),
        _ => rest
            .starts_with(char::is_numeric)
            .then(|| format!("{name}; {club}; {}", rest.replace(", ", "; "))),
    }
}

//! What a column holds, going by its heading. The words themselves are in `headings.txt`.

use super::vocabulary::{self, Phrase, means};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Surname,
    GivenName,
    Rating,
    Club,
    /// A side of a two-team event. It is also the club, where the list has no column of clubs.
    Team,
    Federation,
    Title,
    FideId,
    Born,
    Sex,
    Labels,
    NationalRating,
    NationalId,
    Age,
    Section,
    Paid,
    Byes,
    Ignored,
}

use Column::*;

impl Column {
    pub const ALL: [Column; 19] = [
        Ignored,
        Name,
        Surname,
        GivenName,
        Rating,
        NationalRating,
        Club,
        Team,
        Federation,
        Title,
        FideId,
        NationalId,
        Born,
        Age,
        Sex,
        Section,
        Labels,
        Paid,
        Byes,
    ];

    pub fn is_name(self) -> bool {
        matches!(self, Name | Surname | GivenName)
    }

    fn of(phrase: &Phrase) -> Option<Column> {
        Some(match phrase.meaning {
            "name" => Name,
            "surname" => Surname,
            "given-name" => GivenName,
            "rating" => Rating,
            "club" => Club,
            "team" => Team,
            "federation" => Federation,
            "title" => Title,
            "fide-id" => FideId,
            "born" => Born,
            "sex" => Sex,
            "labels" => Labels,
            "ignored" => Ignored,
            _ => return None,
        })
    }
}

/// The most bytes in a heading. Not even a form's question is longer.
const MAX_HEADING: usize = 400;

fn words(cell: &str) -> Vec<String> {
    if cell.len() > MAX_HEADING { Vec::new() } else { vocabulary::split(cell) }
}

/// Reads a heading on a line that stands alone, where every word must belong to the heading.
pub fn strict(cell: &str) -> Option<Column> {
    find(&words(cell), |word| means(word, "qualifier"))
}

/// Reads a cell in a row of headings, where it may be a web form's whole question.
pub fn loose(cell: &str) -> Option<Column> {
    match code_of(cell) {
        Some(Rating | Name) => Some(Ignored),
        _ => find(&words(cell), |_| true),
    }
}

/// For a heading such as "Club ID", the thing whose number or code it is.
pub fn code_of(cell: &str) -> Option<Column> {
    let words = words(cell);
    let is_identifier = |word: &str| means(word, "identifier");
    words.iter().find(|word| is_identifier(word))?;
    find(&words, |word| is_identifier(word) || means(word, "qualifier"))
}

/// Whether it is known to head something that is not read, such as places or members' numbers.
pub fn is_other(cell: &str) -> bool {
    let words = words(cell);
    vocabulary::phrases(&words).any(|phrase| match phrase.meaning {
        "other" => phrase.words == words,
        "identifier" => words.len() < 4,
        _ => false,
    })
}

/// On a form that a parent fills in, "your name" is not the player's.
pub fn names_the_player(cell: &str) -> bool {
    words(cell).iter().any(|word| means(word, "player"))
}

/// Whether any phrase of the heading has this meaning.
pub fn mentions(cell: &str, meaning: &str) -> bool {
    vocabulary::phrases(&words(cell)).any(|phrase| phrase.meaning == meaning)
}

pub fn is_in_language(cell: &str, language: &str) -> bool {
    vocabulary::phrases(&words(cell)).any(|phrase| phrase.language == language)
}

fn find(words: &[String], may_add: impl Fn(&str) -> bool) -> Option<Column> {
    vocabulary::phrases(words)
        .filter(|phrase| words.iter().all(|word| phrase.words.contains(word) || may_add(word)))
        .filter_map(|phrase| Some((phrase.line, Column::of(phrase)?)))
        .min_by_key(|&(line, _)| line)
        .map(|(_, column)| column)
}

//! Lines, columns and numbers.

use super::{Fault, Field, MAX_PLAYERS, MAX_ROUNDS};
use crate::model::Points;

/// The lines with their numbers, from 1. They may end in CR, LF or both.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A transfer that adds a CR to every LF leaves CR CR LF.
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// A line whose columns are counted from 1, as the standard counts them.
pub struct Columns<'a> {
    text: &'a str,
    /// Where each column starts, unless each byte is a column.
    starts: Option<Vec<usize>>,
}

impl<'a> Columns<'a> {
    pub fn of_bytes(text: &'a str) -> Columns<'a> {
        Columns { text, starts: None }
    }

    pub fn of_characters(text: &'a str) -> Columns<'a> {
        let starts = (!text.is_ascii()).then(|| text.char_indices().map(|(at, _)| at).collect());
        Columns { text, starts }
    }

    /// Whether a word runs across the left edge of the column.
    pub fn cuts(&self, column: usize) -> bool {
        column > 1 && [column - 1, column].iter().all(|&at| !self.field(at, at).is_empty())
    }

    pub fn width(&self) -> usize {
        self.starts.as_ref().map_or(self.text.len(), Vec::len)
    }

    /// The text of these columns without the blanks around it. Beyond the end of the line it is
    /// empty.
    pub fn field(&self, first: usize, last: usize) -> &'a str {
        self.text[self.offset(first - 1)..self.offset(last)].trim()
    }

    fn offset(&self, columns: usize) -> usize {
        let end = self.text.len();
        match &self.starts {
            Some(starts) => starts.get(columns).copied().unwrap_or(end),
            None => (columns..end).find(|&at| self.text.is_char_boundary(at)).unwrap_or(end),
        }
    }
}

/// Too large a number comes back as the largest, so that it meets its limit.
pub fn number(text: &str, field: Field) -> Result<usize, Fault> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::unreadable(field, text));
    }
    Ok(text.parse().unwrap_or(usize::MAX))
}

pub fn starting_number(text: &str) -> Result<usize, Fault> {
    match number(text, Field::StartingNumber)? {
        0 => Err(Fault::unreadable(Field::StartingNumber, text)),
        number @ ..=MAX_PLAYERS => Ok(number),
        _ => Err(Fault::TooManyPlayers),
    }
}

/// A round is written from 1, and returned from 0.
pub fn round(text: &str) -> Result<usize, Fault> {
    match number(text, Field::Round)? {
        0 => Err(Fault::unreadable(Field::Round, text)),
        round @ ..=MAX_ROUNDS => Ok(round - 1),
        _ => Err(Fault::TooManyRounds),
    }
}

pub fn points(text: &str) -> Result<Points, Fault> {
    Points::parse(text).ok_or_else(|| Fault::unreadable(Field::Points, text))
}

//! Entry lists as people type, paste and keep them: a name a line, or the cells of a table.

mod columns;
pub mod field;
mod heading;
mod line;
mod rows;
mod split_name;
mod table;

use std::collections::BTreeMap;

pub use heading::Column;

use super::dates::Written;
use super::{DateOrder, MAX_BYTES};
use crate::model::{Profile, Title};
use crate::tournament::{MAX_NAME, MAX_PLAYERS};

pub const MAX_COLUMNS: usize = 500;
/// Players, and the titles and footers around them.
pub const MAX_ROWS: usize = MAX_PLAYERS + 100;
/// In bytes: room for every column.
pub const MAX_LINE: usize = 64 << 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryList {
    pub profiles: Vec<Profile>,
    /// What was left out or is in doubt, so that nothing is dropped in silence.
    pub notes: Vec<Note>,
    /// Empty for a list of lines.
    pub columns: Vec<Reading>,
    /// Whether the dates could be read with either the day or the month first.
    pub asks_date_order: bool,
    /// The line on which each name first stands.
    lines: BTreeMap<String, usize>,
}

/// How one column of a table was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub place: usize,
    /// Its heading, or else its first cell.
    pub sample: String,
    pub column: Column,
}

/// The user's corrections to the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// By place; a later one overrides an earlier.
    pub columns: Vec<(usize, Column)>,
    pub date_order: Option<DateOrder>,
}

/// Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A title above the headings, or a line without a name.
    NoPlayer { line: usize },
    /// The player is entered without this value.
    Unreadable { line: usize, column: Column, value: String },
    /// The first such date. Only the years are kept.
    AmbiguousDate { line: usize, value: String },
    /// A further column of names, from 1, that is not read.
    MoreNames { column: usize, heading: String },
    /// Both are entered.
    Duplicate { line: usize, first: usize, name: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLarge,
    TooManyPlayers,
    LineTooLong { line: usize },
    NameTooLong { line: usize },
    UnclosedQuote { line: usize },
    NoNameColumn { line: usize },
}

impl ListError {
    pub fn is_over_limit(&self) -> bool {
        !matches!(self, ListError::UnclosedQuote { .. } | ListError::NoNameColumn { .. })
    }
}

pub fn read(text: &str) -> Result<EntryList, ListError> {
    read_as(text, &Choices::default())
}

pub fn read_as(text: &str, choices: &Choices) -> Result<EntryList, ListError> {
    if text.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let text = line::spread(&text).unwrap_or(text);
    if let Some(at) = text.lines().position(|line| line.len() > MAX_LINE) {
        return Err(ListError::LineTooLong { line: at + 1 });
    }
    let text = rows::of_aligned(&text).unwrap_or(text);
    let mut list = EntryList::default();
    match rows::separator(&text) {
        Some(separator) => table::read(&rows::read(&text, separator)?, choices, &mut list)?,
        None => line::read(&text, &mut list)?,
    }
    Ok(list)
}

pub(super) fn has_name_heading(table: &str) -> bool {
    let mut cells = table.lines().take(rows::SAMPLE).flat_map(|line| line.split('\t'));
    cells.any(|cell| heading::strict(cell).is_some_and(Column::is_name))
}

/// From a year, a date with the day before the month, or nothing. Says whether it was any of these.
pub fn type_birth(profile: &mut Profile, typed: &str) -> bool {
    set_birth(profile, Written::parse(typed), Some(DateOrder::DayFirst));
    profile.born.is_some() || typed.trim().is_empty()
}

pub(super) fn set_birth(profile: &mut Profile, born: Option<Written>, order: Option<DateOrder>) {
    profile.born = born.map(|born| born.year);
    profile.birthday = born.and_then(|born| born.date(order)).map(|date| (date.month, date.day));
}

impl EntryList {
    fn add(&mut self, line: usize, mut profile: Profile) -> Result<(), ListError> {
        if let Some((first, rest)) = profile.name.split_once(' ')
            && let Some(title) = Title::parse(first)
        {
            (profile.title, profile.name) = (Some(title), rest.to_owned());
        }
        if [&profile.name, &profile.club, &profile.federation, &profile.labels]
            .iter()
            .any(|text| text.chars().count() > MAX_NAME)
        {
            return Err(ListError::NameTooLong { line });
        }
        if field::is_name(&profile.name) {
            let first = *self.lines.entry(profile.name_key()).or_insert(line);
            self.notes.extend((first != line).then(|| Note::Duplicate {
                line,
                first,
                name: profile.name.clone(),
            }));
            self.profiles.push(profile);
        } else {
            self.notes.push(Note::NoPlayer { line });
        }
        let is_over =
            self.profiles.len() > MAX_PLAYERS || self.notes.len() > Column::ALL.len() * MAX_ROWS;
        if is_over { Err(ListError::TooManyPlayers) } else { Ok(()) }
    }
}

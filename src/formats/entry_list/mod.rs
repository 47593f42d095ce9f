//! Entry lists as people type, paste and keep them: a name a line, or the cells of a table.

mod cells;
mod columns;
pub mod field;
mod heading;
mod line;
mod records;
mod rows;
mod sexes;
mod sheet;
mod sign_up;
mod split_name;
mod table;
mod tabs;
mod teams;
mod vocabulary;

use std::collections::BTreeMap;

pub use heading::Column;
pub use line::with_club_apart;
pub use sheet::{Merged, Sheet};
pub use sign_up::{age, rounds};
pub use teams::Sides;

use super::dates::Written;
use super::{DateOrder, MAX_BYTES};
use crate::model::{Profile, Title};
use crate::tournament::{MAX_NAME, MAX_PLAYERS};

pub const MAX_COLUMNS: usize = 500;
/// Players, and the titles and footers around them.
pub const MAX_ROWS: usize = MAX_PLAYERS + 100;
/// The most bytes in a line, which leaves room for every column.
pub const MAX_LINE: usize = 64 << 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryList {
    pub profiles: Vec<Profile>,
    /// What the Team column says of each profile; empty where it says nothing.
    pub teams: Vec<String>,
    /// What was left out or is in doubt, so that nothing is dropped in silence.
    pub notes: Vec<Note>,
    /// How each column was read. A plain list of lines has no columns.
    pub columns: Vec<Reading>,
    /// Whether the dates could be read with either the day or the month first.
    pub asks_date_order: bool,
    /// The line on which each name first stands.
    lines: BTreeMap<String, usize>,
    /// The lines of the players whom a spreadsheet hides, whether or not they are left out.
    pub hidden: Vec<usize>,
}

/// How one column of a table was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub index: usize,
    /// Its heading, or else its first cell.
    pub sample: String,
    pub column: Column,
}

/// The user's corrections to the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// What the user has chosen for the columns at these indexes. A later choice overrides an
    /// earlier one.
    pub columns: Vec<(usize, Column)>,
    pub date_order: Option<DateOrder>,
    /// Leaves out the rows that a spreadsheet hides.
    pub drops_hidden: bool,
    /// Looks for the extra columns of a sign-up sheet, and keeps a national rating apart from
    /// FIDE's. Without this a player has one rating, the first that is filled.
    pub finds_extras: bool,
}

impl Choices {
    /// How the entry desk reads a list until the user corrects it.
    pub fn with_extras() -> Choices {
        Choices { finds_extras: true, ..Choices::default() }
    }
}

/// Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A title above the headings, or a line without a name.
    NoPlayer { line: usize },
    /// The player is entered without this value.
    Unreadable { line: usize, column: Column, value: String },
    /// This is the first date that could be either of two days. Only the years are kept.
    AmbiguousDate { line: usize, value: String },
    /// A further column of names, from 1, that is not read.
    MoreNames { column: usize, heading: String },
    /// Both players are entered all the same.
    Duplicate { line: usize, first: usize, name: String },
    /// The line has the shape of headings, and the columns are told by their cells.
    UnknownHeadings { line: usize },
    /// The spreadsheet hides these players, and they are entered.
    HiddenRows { lines: Vec<usize> },
    /// Another sheet of the same file is not read.
    SheetTooLarge { name: String },
    /// In a two-team event, the players of any further team are left out.
    ThirdTeam { name: String, players: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLarge,
    TooManyPlayers,
    /// The text has many lines, and few of them name a player.
    TooManyLines,
    LineTooLong {
        line: usize,
    },
    NameTooLong {
        line: usize,
    },
    UnclosedQuote {
        line: usize,
    },
    NoNameColumn {
        line: usize,
    },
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
    read_sheet(&Sheet::of_text(text.to_owned()), choices)
}

pub fn read_sheet(sheet: &Sheet, choices: &Choices) -> Result<EntryList, ListError> {
    if sheet.text.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = field::narrow_figures(&sheet.text)
        .trim_start_matches('\u{feff}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let text = line::spread(&text).unwrap_or(text);
    if let Some(at) = text.lines().position(|line| line.len() > MAX_LINE) {
        return Err(ListError::LineTooLong { line: at + 1 });
    }
    let mut list = EntryList::default();
    list.notes.extend(sheet.too_large.iter().cloned().map(|name| Note::SheetTooLarge { name }));
    match table_rows(&text, sheet.is_grid)? {
        Some(rows) => table::read(rows, sheet, choices, &mut list)?,
        None => line::read(&text, &mut list)?,
    }
    if !list.hidden.is_empty() && !choices.drops_hidden {
        list.notes.insert(0, Note::HiddenRows { lines: list.hidden.clone() });
    }
    Ok(list)
}

/// The rows of the text's table. A plain list of lines has none.
fn table_rows(text: &str, is_grid: bool) -> Result<Option<Vec<rows::Row>>, ListError> {
    if let Some(rows) = records::read(text)? {
        return Ok(Some(rows));
    }
    let aligned = rows::of_aligned(text);
    let is_grid = is_grid || aligned.is_some();
    let text = aligned.as_deref().unwrap_or(text);
    let Some(separator) = rows::separator(text) else { return Ok(None) };
    let mut rows = rows::read(text, separator)?;
    if separator == b'\t' && !is_grid && tabs::are_padding(text) {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
    }
    Ok(Some(rows))
}

pub(super) fn has_name_heading(table: &str) -> bool {
    let mut cells = table.lines().take(rows::SAMPLE).flat_map(|line| line.split('\t'));
    cells.any(|cell| heading::strict(cell).is_some_and(Column::is_name))
}

/// Sets the birth from a year, from a date with the day before the month, or from nothing. Says
/// whether the text was any of these.
pub fn type_birth(profile: &mut Profile, typed: &str) -> bool {
    set_birth(profile, Written::parse(typed), Some(DateOrder::DayFirst));
    profile.born.is_some() || typed.trim().is_empty()
}

pub(super) fn set_birth(profile: &mut Profile, born: Option<Written>, order: Option<DateOrder>) {
    profile.born = born.map(|born| born.year);
    profile.birthday = born.and_then(|born| born.date(order)).map(|date| (date.month, date.day));
}

impl EntryList {
    fn add(&mut self, line: usize, mut profile: Profile, side: &str) -> Result<(), ListError> {
        if let Some((first, rest)) = profile.name.split_once(' ')
            && let Some(title) = Title::parse(first)
        {
            (profile.title, profile.name) = (Some(title), rest.to_owned());
        }
        if [
            &*profile.name,
            &profile.club,
            &profile.federation,
            &profile.labels,
            &profile.section,
            &profile.national_id,
            side,
        ]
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
            self.teams.push(side.to_owned());
        } else {
            self.notes.push(Note::NoPlayer { line });
        }
        if self.notes.len() > Column::ALL.len() * MAX_ROWS {
            return Err(ListError::TooManyLines);
        }
        if self.profiles.len() > MAX_PLAYERS { Err(ListError::TooManyPlayers) } else { Ok(()) }
    }
}

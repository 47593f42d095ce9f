//! Entry lists as people type and paste them: a name a line, or cells from a spreadsheet.

mod field;
mod line;
mod table;

use super::MAX_BYTES;
use crate::model::{Profile, Title};
use crate::tournament::{MAX_NAME, MAX_PLAYERS};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryList {
    pub profiles: Vec<Profile>,
    /// What was left out, so that nothing is dropped in silence.
    pub notes: Vec<Note>,
}

/// Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A title above the headings, or a line without a name.
    NoPlayer { line: usize },
    /// The player is entered as unrated.
    NotARating { line: usize, value: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLarge,
    TooManyPlayers,
    NameTooLong { line: usize },
    UnclosedQuote { line: usize },
    NoNameColumn { line: usize },
}

pub fn read(text: &str) -> Result<EntryList, ListError> {
    if text.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut list = EntryList::default();
    let text = line::spread(&text).unwrap_or(text);
    match table::separator(&text) {
        Some(separator) => table::read(&text, separator, &mut list)?,
        None => line::read(&text, &mut list)?,
    }
    Ok(list)
}

impl EntryList {
    fn add(&mut self, line: usize, mut profile: Profile) -> Result<(), ListError> {
        if let Some((first, rest)) = profile.name.split_once(' ')
            && let Some(title) = Title::parse(first)
        {
            (profile.title, profile.name) = (Some(title), rest.to_owned());
        }
        if [&profile.name, &profile.club].iter().any(|text| text.chars().count() > MAX_NAME) {
            return Err(ListError::NameTooLong { line });
        }
        if field::is_name(&profile.name) {
            self.profiles.push(profile);
        } else {
            self.notes.push(Note::NoPlayer { line });
        }
        let is_over = self.profiles.len().max(self.notes.len()) > MAX_PLAYERS;
        if is_over { Err(ListError::TooManyPlayers) } else { Ok(()) }
    }
}

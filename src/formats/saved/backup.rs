//! A backup: a JSON list of saved files.

use serde_json::value::RawValue;

use super::{FORMAT, Outline, ReadError, Stamp, club, parse, read_whole};
use crate::club::Club;
use crate::congress::Congress;
use crate::formats::Damage;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub events: Vec<Congress>,
    pub club: Option<Club>,
}

pub fn join(texts: &[String]) -> String {
    format!("[{}]", texts.join(",\n"))
}

/// All that a backup or a single file holds.
pub fn read_all(text: &str) -> Result<Backup, ReadError> {
    let (mut events, mut club) = (Vec::new(), None::<(Club, Stamp)>);
    for file in files(text)? {
        match read_whole(file) {
            Ok((event, _)) => events.push(event),
            Err(_) if parse(file).is_ok_and(|file: Outline| file.club.is_some()) => {
                // The rescue page saves the copy of each store.
                let copy = club::read(file)?;
                club = club.filter(|(_, stamp)| stamp.prevails_over(&copy.1)).or(Some(copy));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Backup { events, club: club.map(|(club, _)| club) })
}

fn files(text: &str) -> Result<Vec<&str>, ReadError> {
    if !text.trim_start().starts_with('[') {
        return Ok(vec![text]);
    }
    match serde_json::from_str::<Vec<&RawValue>>(text) {
        Ok(files) if !files.is_empty() => Ok(files.into_iter().map(RawValue::get).collect()),
        Err(error) if text.contains(FORMAT) => Err(ReadError::Damaged(Damage::of(text, &error))),
        Ok(_) | Err(_) => Err(ReadError::Foreign),
    }
}

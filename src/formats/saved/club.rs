//! The file of a club. It is stored in the browser, and is one of the files of a backup.

use serde::de::IgnoredAny;

use super::{File, ReadError, Stamp, lacking, parse, wire};
use crate::club::Club;

pub fn write(club: &Club, stamp: Option<&Stamp>) -> String {
    File::<(), (), wire::club::Club> { club: Some(club.clone().into()), ..File::empty(stamp) }
        .text()
}

pub fn read(text: &str) -> Result<(Club, Stamp), ReadError> {
    let file: File<IgnoredAny, IgnoredAny, wire::club::Club> = parse(text)?;
    let club = Club::from(file.club.ok_or_else(|| lacking("club"))?);
    club.check().map_err(ReadError::Inconsistent)?;
    Ok((club, file.stamp.unwrap_or_default()))
}

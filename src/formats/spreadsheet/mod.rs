//! XLSX and ODS, read as the tab-separated text that copying their cells would give.

mod ods;
mod xlsx;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, SheetVisible};
use quick_xml::events::BytesStart;
use zip::ZipArchive;
use zip::result::ZipError;

use super::MAX_BYTES;
pub use super::entry_list::Sheet;
use super::entry_list::{self, MAX_COLUMNS, MAX_ROWS};
use crate::sorting::Sort;

/// The most bytes in all the unzipped parts together.
pub const MAX_UNZIPPED: u64 = 128 << 20;
/// The deepest nesting of XML elements, here and in a rating list.
pub const MAX_DEPTH: usize = 64;
const MAX_SHEETS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BookError {
    /// A zip file that holds no spreadsheet.
    Foreign,
    Damaged,
    /// It needs a password.
    Locked,
    TooLargeUnzipped,
    /// Every sheet that holds anything has too many rows or columns.
    TooManyCells,
    TooDeep,
}

impl BookError {
    pub fn is_over_limit(&self) -> bool {
        !matches!(self, BookError::Foreign | BookError::Damaged | BookError::Locked)
    }
}

impl From<ZipError> for BookError {
    fn from(error: ZipError) -> BookError {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => BookError::Locked,
            _ => BookError::Damaged,
        }
    }
}

/// A parser's own message would mean nothing to the user.
fn damaged<E>(_: E) -> BookError {
    BookError::Damaged
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    /// The names of the sheets that have too many cells.
    too_large: Vec<String>,
}

/// The visible sheets that hold anything. Those with a column of names come first.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    measure(&mut archive)?;
    let has = |part: &str| archive.index_for_name(part).is_some();
    let others = ["word/document.xml", "ppt/presentation.xml", "xl/workbook.bin"];
    let Book { mut sheets, too_large } = if has("content.xml") {
        ods::read(&mut archive)?
    } else if has("[Content_Types].xml") && !others.into_iter().any(has) {
        xlsx::read(bytes, &mut archive)?
    } else {
        return Err(BookError::Foreign);
    };
    sheets.retain(|sheet| !sheet.text.is_empty());
    if sheets.is_empty() && !too_large.is_empty() {
        return Err(BookError::TooManyCells);
    }
    sheets.iter_mut().for_each(|sheet| sheet.too_large.clone_from(&too_large));
    sheets.order_by_key(|sheet| !entry_list::has_name_heading(&sheet.text));
    Ok(sheets)
}

/// A zip file can lie about its sizes, so the parts are also unpacked and counted.
fn measure(archive: &mut Archive) -> Result<(), BookError> {
    let mut left = MAX_UNZIPPED;
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let size = if part.size() > left {
            part.size()
        } else {
            io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?
        };
        left = left.checked_sub(size).ok_or(BookError::TooLargeUnzipped)?;
    }
    Ok(())
}

/// The bytes of one part of the archive. A part that is missing counts as empty.
fn part(archive: &mut Archive, name: &str) -> Result<Vec<u8>, BookError> {
    let mut bytes = Vec::new();
    if let Some(index) = archive.index_for_name(name) {
        archive.by_index(index)?.read_to_end(&mut bytes).map_err(damaged)?;
    }
    Ok(bytes)
}

/// The value of the attribute with this name, in whichever namespace.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    shown.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect()
}

#[derive(Default)]
struct Grid {
    cells: BTreeMap<(u32, u32), String>,
    size: usize,
}

impl Grid {
    fn put(&mut self, (row, column): (u32, u32), data: &Data) -> Result<(), BookError> {
        let text = match data {
            Data::DateTime(time) if (0.0..3e6).contains(&time.as_f64()) => {
                let (year, month, day, ..) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => entry_list::field::tidy(&other.to_string()),
        };
        self.size += text.len();
        if text.is_empty() {
            return Ok(());
        }
        if row as usize >= MAX_ROWS || column as usize >= MAX_COLUMNS || self.size > MAX_BYTES {
            return Err(BookError::TooManyCells);
        }
        self.cells.insert((row, column), text);
        Ok(())
    }

    fn into_sheet(self, name: String) -> Sheet {
        let (mut text, mut at) = (String::new(), (0, 0));
        for ((row, column), cell) in self.cells {
            // A tab at the end of each row shows that one column, too, is a table.
            text += &"\t\n".repeat((row - at.0) as usize);
            text += &"\t".repeat((column - if row == at.0 { at.1 } else { 0 }) as usize);
            text += &if cell.contains('"') {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell
            };
            at = (row, column);
        }
        Sheet { name, text, is_grid: true, ..Sheet::default() }
    }
}

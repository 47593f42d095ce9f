//! XLSX and ODS, read as the tab-separated text that copying their cells would give.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::MAX_BYTES;
use super::entry_list::{self, MAX_COLUMNS, MAX_ROWS};

/// Of all parts together, in bytes.
pub const MAX_UNZIPPED: u64 = 128 << 20;
/// Of XML elements, here and in a rating list.
pub const MAX_DEPTH: usize = 64;
const MAX_SHEETS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BookError {
    /// A zip file that holds no spreadsheet.
    Foreign,
    /// With the reader's own message.
    Damaged(String),
    TooLargeUnzipped,
    TooManyCells,
    TooDeep,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    /// Each row is on the line of its number.
    pub text: String,
}

fn damaged(error: impl ToString) -> BookError {
    BookError::Damaged(error.to_string())
}

/// The visible sheets that hold anything. Those with a column of names come first.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    measure(&mut archive)?;
    let mut sheets = if archive.index_for_name("content.xml").is_some() {
        measure_ods(archive.by_name("content.xml").map_err(damaged)?)?;
        ods(bytes)?
    } else if archive.index_for_name("[Content_Types].xml").is_some()
        && archive.index_for_name("word/document.xml").is_none()
    {
        xlsx(bytes)?
    } else {
        return Err(BookError::Foreign);
    };
    sheets.retain(|sheet| !sheet.text.is_empty());
    sheets.sort_by_cached_key(|sheet| !entry_list::has_name_heading(&sheet.text));
    Ok(sheets)
}

/// A zip file can lie about its sizes, so the parts are also unpacked and counted.
fn measure(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), BookError> {
    let mut left = MAX_UNZIPPED;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let size = if part.size() > left {
            part.size()
        } else {
            io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?
        };
        left = left.checked_sub(size).ok_or(BookError::TooLargeUnzipped)?;
    }
    Ok(())
}

/// A few bytes of ODS can repeat a cell a hundred million times, and calamine would lay them all out.
fn measure_ods(content: impl Read) -> Result<(), BookError> {
    let repeats = |tag: &BytesStart, key: &str| {
        tag.try_get_attribute(key)
            .ok()
            .flatten()
            .and_then(|found| found.value.parse().ok())
            .unwrap_or(1_u64)
    };
    let mut reader = quick_xml::Reader::from_reader(io::BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth) = (Vec::new(), 0_usize);
    let (mut row, mut column, mut height, mut width, mut size) =
        (0_u64, 0_u64, 1_u64, 1_u64, 0_u64);
    loop {
        buffer.clear();
        let copies = height * width.min(1 << 20);
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Start(_) if depth == MAX_DEPTH => return Err(BookError::TooDeep),
            Event::Text(text) => {
                size = size.saturating_add(copies.saturating_mul(text.trim().len() as u64))
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    "table:table" => row = 0,
                    "table:table-row" => {
                        height = repeats(&tag, "table:number-rows-repeated").min(1 << 30);
                        (row, column) = (row + height, 0);
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        width = repeats(&tag, "table:number-columns-repeated").min(1 << 30);
                        column += width;
                        let is_filled = tag.contains("value") || tag.contains("formula");
                        if is_filled && (row > MAX_ROWS as u64 || column > MAX_COLUMNS as u64) {
                            return Err(BookError::TooManyCells);
                        }
                        let cost = if is_filled { size_of::<Data>() + tag.len() } else { 0 };
                        size = size.saturating_add((height * width).saturating_mul(cost as u64));
                    }
                    "text:s" => {
                        size = size.saturating_add(copies.saturating_mul(repeats(&tag, "text:c")))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        if size > MAX_UNZIPPED {
            return Err(BookError::TooLargeUnzipped);
        }
    }
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    shown.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect()
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, BookError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in visible(book.sheets_metadata()) {
        let (mut grid, mut cells) = match book.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => (Grid::default(), cells.map_err(damaged)?),
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            grid.put(cell.get_position(), &cell.get_value().clone().into())?;
        }
        sheets.push(grid.into_sheet(name));
    }
    Ok(sheets)
}

fn ods(bytes: &[u8]) -> Result<Vec<Sheet>, BookError> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible(book.sheets_metadata());
    let sheet = |name: String| {
        let (mut grid, range) = (Grid::default(), book.worksheet_range(&name).map_err(damaged)?);
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, data)| {
            grid.put((top + row as u32, left + column as u32), data)
        })?;
        Ok(grid.into_sheet(name))
    };
    names.into_iter().map(sheet).collect()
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
        Sheet { name, text }
    }
}

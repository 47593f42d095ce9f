//! OpenDocument spreadsheets.
//!
//! A few bytes of ODS can repeat a cell a hundred million times, and calamine lays out every sheet
//! as it opens the file. So the sheets are measured first, and calamine gets a copy of the file
//! without those that are too large.

use std::io::{Cursor, Write};
use std::ops::Range;

use calamine::{Data, Ods, Reader};
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{
    Archive, Book, BookError, Grid, MAX_DEPTH, MAX_SHEETS, MAX_UNZIPPED, Sheet, attribute, damaged,
    part, visible,
};
use crate::formats::entry_list::{MAX_COLUMNS, MAX_ROWS, Merged};

const MANIFEST: &str = "META-INF/manifest.xml";

pub fn read(archive: &mut Archive) -> Result<Book, BookError> {
    let (kind, manifest) = (part(archive, "mimetype")?, part(archive, MANIFEST)?);
    if String::from_utf8_lossy(&manifest).contains("encryption-data") {
        return Err(BookError::Locked);
    }
    if !kind.starts_with(b"application/vnd.oasis.opendocument.spreadsheet") {
        return Err(BookError::Foreign);
    }
    let content = part(archive, "content.xml")?;
    let (too_large, tables): (Vec<_>, Vec<_>) =
        survey(&content)?.into_iter().partition(|table| table.is_too_large);
    let content = without(content, &too_large);
    let copy = zipped([("mimetype", kind), (MANIFEST, manifest), ("content.xml", content)])?;
    let mut workbook = Ods::new(Cursor::new(copy)).map_err(damaged)?;
    let too_large = too_large.into_iter().take(MAX_SHEETS).map(|table| table.name).collect();
    let mut book = Book { sheets: Vec::new(), too_large };
    for name in visible(workbook.sheets_metadata()) {
        let (mut grid, range) =
            (Grid::default(), workbook.worksheet_range(&name).map_err(damaged)?);
        let (top, left) = range.start().unwrap_or_default();
        let filled = range.used_cells().try_for_each(|(row, column, data)| {
            grid.put((top + row as u32, left + column as u32), data)
        });
        let table = tables.iter().find(|table| table.name == name);
        let Table { hidden, merged, .. } = table.cloned().unwrap_or_default();
        match filled {
            Ok(()) => book.sheets.push(Sheet { hidden, merged, ..grid.into_sheet(name) }),
            Err(_) => book.too_large.push(name),
        }
    }
    Ok(book)
}

fn without(content: Vec<u8>, tables: &[Table]) -> Vec<u8> {
    let (mut kept, mut from) = (Vec::new(), 0);
    for table in tables {
        kept.extend(&content[from..table.bytes.start]);
        from = table.bytes.end;
    }
    kept.extend(&content[from..]);
    kept
}

fn zipped(parts: [(&str, Vec<u8>); 3]) -> Result<Vec<u8>, BookError> {
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, options)?;
        zip.write_all(&bytes).map_err(damaged)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// What is known of a sheet without laying it out.
#[derive(Clone, Default)]
struct Table {
    name: String,
    /// Where its element stands in the content.
    bytes: Range<usize>,
    is_too_large: bool,
    hidden: Vec<usize>,
    merged: Vec<Merged>,
    /// The bytes that its cells would take in memory.
    size: u64,
    /// The rows so far, and the columns so far in the last of them.
    rows: u64,
    columns: u64,
    /// How often the last row and the last cell are repeated.
    height: u64,
    width: u64,
}

fn survey(content: &[u8]) -> Result<Vec<Table>, BookError> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut tables, mut depth, mut size) = (Vec::new(), 0_usize, 0_u64);
    // The sheet being read, with its depth. A table within it counts as part of it.
    let mut open: Option<(Table, usize)> = None;
    loop {
        let start = reader.buffer_position() as usize;
        match (reader.read_event().map_err(damaged)?, &mut open) {
            (Event::Eof, None) => return Ok(tables),
            (Event::Eof, Some(_)) => return Err(BookError::Damaged),
            (Event::Start(_), _) if depth == MAX_DEPTH => return Err(BookError::TooDeep),
            (Event::Start(tag), Some((table, _))) => {
                depth += 1;
                table.enter(&tag);
            }
            (Event::Start(tag), None) => {
                depth += 1;
                if tag.name().as_ref() == "table:table" {
                    let name = attribute(&tag, "name").unwrap_or_default();
                    open = Some((Table { name, bytes: start..start, ..Table::default() }, depth));
                }
            }
            (Event::Text(text), Some((table, _))) => table.count(text.trim().len() as u64),
            (Event::End(_), _) => {
                if let Some((mut table, _)) = open.take_if(|(_, own)| *own == depth) {
                    table.bytes.end = reader.buffer_position() as usize;
                    size = size.saturating_add(if table.is_too_large { 0 } else { table.size });
                    size = size.saturating_add(size_of::<Table>() as u64);
                    tables.push(table);
                }
                depth = depth.saturating_sub(1);
            }
            _ => {}
        }
        if size > MAX_UNZIPPED {
            return Err(BookError::TooLargeUnzipped);
        }
    }
}

impl Table {
    fn enter(&mut self, tag: &BytesStart) {
        let number = |key| attribute(tag, key).and_then(|text| text.parse().ok()).unwrap_or(1_u64);
        let within = |count: u64| count.min(MAX_ROWS as u64) as usize;
        match tag.name().as_ref() {
            "table:table-row" => {
                let before = self.rows;
                self.height = number("number-rows-repeated").min(1 << 30);
                (self.rows, self.columns) = (before + self.height, 0);
                if attribute(tag, "visibility").is_some_and(|state| state != "visible") {
                    self.hidden.extend(within(before) + 1..=within(self.rows));
                }
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let (column, span) = (within(self.columns), within(number("number-rows-spanned")));
                self.width = number("number-columns-repeated").min(1 << 30);
                self.columns += self.width;
                if tag.contains("value") || tag.contains("formula") {
                    self.is_too_large |=
                        self.rows > MAX_ROWS as u64 || self.columns > MAX_COLUMNS as u64;
                    self.count((size_of::<Data>() + tag.len()) as u64);
                    let first = within(self.rows);
                    self.merged.extend((span > 1).then(|| Merged {
                        column,
                        first,
                        last: first + span - 1,
                    }));
                }
            }
            "text:s" => self.count(number("c")),
            _ => {}
        }
    }

    /// Adds bytes that are in every copy of the last cell.
    fn count(&mut self, bytes: u64) {
        let copies = (self.height * self.width).max(1);
        self.size = self.size.saturating_add(copies.saturating_mul(bytes));
    }
}

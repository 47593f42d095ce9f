//! Excel's workbooks.

use std::io::Cursor;

use calamine::{Dimensions, Reader, Xlsx, XlsxError};
use quick_xml::events::{BytesStart, Event};

use super::{Archive, Book, BookError, Grid, Sheet, attribute, damaged, part, visible};
use crate::formats::entry_list::{MAX_ROWS, Merged};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], archive: &mut Archive) -> Result<Book, BookError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut book = Book::default();
    for name in visible(workbook.sheets_metadata()) {
        match cells(&mut workbook, &name) {
            Ok(None) => {}
            Ok(Some(grid)) => book.sheets.push(Sheet {
                hidden: hidden_rows(archive, &name)?,
                merged: merged_cells(&mut workbook, &name)?,
                ..grid.into_sheet(name)
            }),
            Err(BookError::TooManyCells) => book.too_large.push(name),
            Err(error) => return Err(error),
        }
    }
    Ok(book)
}

/// The cells of a sheet. A sheet that is a chart has none.
fn cells(workbook: &mut Workbook, name: &str) -> Result<Option<Grid>, BookError> {
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(None),
        cells => cells.map_err(damaged)?,
    };
    let mut grid = Grid::default();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        grid.put(cell.get_position(), &cell.get_value().clone().into())?;
    }
    Ok(Some(grid))
}

fn merged_cells(workbook: &mut Workbook, name: &str) -> Result<Vec<Merged>, BookError> {
    let merged = |Dimensions { start, end }| Merged {
        column: start.1 as usize,
        first: (start.0 as usize).saturating_add(1),
        last: (end.0 as usize).saturating_add(1),
    };
    let all = workbook.merge_cells_by_sheet_name(name).map_err(damaged)?;
    Ok(all.into_iter().map(merged).filter(|cell| cell.first < cell.last).collect())
}

/// Calamine does not tell which rows are hidden, so the sheet's own part is searched.
fn hidden_rows(archive: &mut Archive, name: &str) -> Result<Vec<usize>, BookError> {
    let Some(path) = path_of_sheet(archive, name)? else { return Ok(Vec::new()) };
    let mut number = 0_usize;
    collect(&part(archive, &path)?, "row", |row| {
        let stated = attribute(row, "r").and_then(|number| number.parse().ok());
        number = stated.unwrap_or(number.saturating_add(1));
        let is_hidden = matches!(attribute(row, "hidden").as_deref(), Some("1" | "true"));
        (is_hidden && number <= MAX_ROWS).then_some(number)
    })
}

/// The workbook gives each sheet an id, and its relationships give each id a path.
fn path_of_sheet(archive: &mut Archive, name: &str) -> Result<Option<String>, BookError> {
    let mut ids = collect(&part(archive, "xl/workbook.xml")?, "sheet", |sheet| {
        attribute(sheet, "id").filter(|_| attribute(sheet, "name").as_deref() == Some(name))
    })?;
    let id = ids.pop();
    let links = part(archive, "xl/_rels/workbook.xml.rels")?;
    let mut targets = collect(&links, "Relationship", |link| {
        attribute(link, "Target").filter(|_| attribute(link, "Id") == id)
    })?;
    Ok(targets.pop().map(|target| match target.strip_prefix('/') {
        Some(absolute) => absolute.to_owned(),
        None => format!("xl/{target}"),
    }))
}

/// What `pick` finds in each element of that name.
fn collect<T>(
    xml: &[u8],
    element: &str,
    mut pick: impl FnMut(&BytesStart) -> Option<T>,
) -> Result<Vec<T>, BookError> {
    let (mut reader, mut found) = (quick_xml::Reader::from_reader(xml), Vec::new());
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == element => {
                found.extend(pick(&tag));
            }
            Event::Eof => return Ok(found),
            _ => {}
        }
    }
}

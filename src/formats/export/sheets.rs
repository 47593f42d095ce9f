//! CSV and XLSX. Figures are numbers, and no text can run as a formula.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::formats::entry_list::field;
use crate::listing::{Cell, Listing};
use crate::text::Lang;

/// UTF-8 with a byte-order mark, and with the separators that Excel expects in that language.
pub fn csv(listing: &Listing, lang: Lang) -> Vec<u8> {
    let guarded = |text: &str| {
        let text = field::tidy(text);
        if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            format!("'{text}")
        } else {
            text
        }
    };
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) | Cell::Square(_, text) => guarded(text),
        Cell::Figure(value, _) => {
            ((value * 100.0).round() / 100.0).to_string().replace('.', lang.pick(".", ","))
        }
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(lang.pick(b',', b';'))
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let headings = Vec::from_iter(listing.columns.iter().map(|(heading, _)| guarded(heading)));
    for row in
        [headings].into_iter().chain(listing.rows.iter().map(|row| row.iter().map(cell).collect()))
    {
        writer.write_record(row).expect("the rows are equally long");
    }
    writer.into_inner().expect("memory takes every write")
}

pub fn xlsx(listings: impl Iterator<Item = (String, Listing)>) -> Vec<u8> {
    let mut book = Workbook::new();
    for (number, (name, listing)) in (1..).zip(listings) {
        // A sheet's name has 31 characters, few signs, and no twin in its book.
        let name = field::tidy(&name.replace(|c: char| !c.is_alphanumeric(), " "));
        let name = String::from_iter(name.chars().take(27));
        let is_taken = name.is_empty()
            || name.eq_ignore_ascii_case("history")
            || book
                .worksheets()
                .iter()
                .any(|other| other.name().to_lowercase() == name.to_lowercase());
        let name = if is_taken { format!("{name}#{number}") } else { name };
        fill(book.add_worksheet(), &name, &listing)
            .expect("an event's limits are within a sheet's");
    }
    book.save_to_buffer().expect("the sheets have names of their own")
}

fn fill(sheet: &mut Worksheet, name: &str, listing: &Listing) -> Result<(), XlsxError> {
    let bold = Format::new().set_bold();
    sheet.set_name(name)?.set_freeze_panes(1, 0)?;
    for (column, (heading, _)) in (0..).zip(&listing.columns) {
        sheet.write_string_with_format(0, column, heading, &bold)?;
        let cells = listing.rows.iter().map(|row| &row[usize::from(column)]);
        let width = cells
            .clone()
            .map(Cell::text)
            .chain([&**heading])
            .map(|text| text.chars().count())
            .max()
            .unwrap_or(0);
        sheet.set_column_width(column, width.min(60) as f64 + 2.0)?;
        for (row, cell) in (1..).zip(cells) {
            match cell {
                Cell::Text(text) | Cell::Square(_, text) => {
                    sheet.write_string(row, column, field::tidy(text))?
                }
                Cell::Figure(value, _) => sheet.write_number(row, column, *value)?,
            };
        }
    }
    Ok(())
}

//! CSV and XLSX. Figures are numbers, and no text can run as a formula.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::formats::entry_list::field;
use crate::report::{Cell, Column, Report, Role};
use crate::text::Heading;

/// The most characters that Excel allows in a cell.
const MAX_CELL: usize = 32_767;

/// Gives titles and the facts beside names columns of their own. These come after the table's
/// columns, so that a program finds those in the same places whatever the organiser has switched on.
fn with_facts_apart(mut report: Report) -> Report {
    const FACTS: [Heading; 5] =
        [Heading::Number, Heading::Title, Heading::Rating, Heading::Club, Heading::Team];
    let fact = |cell: &Cell, heading: Heading| {
        let name = cell.as_name()?;
        match heading {
            Heading::Title => Some(name.title?.code().into()),
            _ => name.facts.iter().find(|(own, _)| *own == heading).map(|(_, cell)| cell.clone()),
        }
    };
    let is_name = |&index: &usize| report.columns[index].role == Role::Name;
    let owners = Vec::from_iter((0..report.columns.len()).filter(is_name));
    for &owner in &owners {
        for heading in FACTS {
            if report.rows.iter().all(|row| fact(&row[owner], heading).is_none()) {
                continue;
            }
            let words = match (report.lang.heading(heading), owners.len()) {
                (words, 1) => words.to_owned(),
                (words, _) => format!("{}: {words}", report.columns[owner].heading),
            };
            report.columns.push(Column::new(words, Role::Aside));
            for row in &mut report.rows {
                row.push(fact(&row[owner], heading).unwrap_or(Cell::Empty));
            }
        }
    }
    report
}

/// Moves the marks into a last column of their own, so that a name's cell holds only the name.
fn with_marks_apart(mut report: Report) -> Report {
    let marks =
        |row: &Vec<Cell>| Vec::from_iter(row.iter().flat_map(Cell::marks).cloned()).join("; ");
    if report.rows.iter().any(|row| !marks(row).is_empty()) {
        report.columns.push(Column::new(report.lang.heading(Heading::Note), Role::Remark));
        report.rows.iter_mut().for_each(|row| row.push(marks(row).into()));
    }
    report
}

/// UTF-8 with a byte-order mark, and with the separators that Excel expects in that language.
/// Programs read these files, so they hold nothing but the headings and the rows.
pub fn csv(report: Report) -> Vec<u8> {
    let Report { columns, rows, lang, .. } = with_marks_apart(with_facts_apart(report));
    let guarded = |text: &str| {
        let text = field::tidy(text);
        if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            format!("'{text}")
        } else {
            text
        }
    };
    let cell = |cell: &Cell| match cell.number() {
        Some(number) => lang.decimal(number),
        None => guarded(&cell.text(lang)),
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(lang.csv_delimiter())
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let headings = Vec::from_iter(columns.iter().map(|column| guarded(&column.heading)));
    for row in [headings].into_iter().chain(rows.iter().map(|row| row.iter().map(cell).collect())) {
        writer.write_record(row).expect("the rows are equally long");
    }
    writer.into_inner().expect("memory takes every write")
}

pub fn xlsx(reports: impl Iterator<Item = (String, Report)>) -> Vec<u8> {
    let mut book = Workbook::new();
    for (number, (name, report)) in (1..).zip(reports) {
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
        fill(book.add_worksheet(), &name, &with_marks_apart(with_facts_apart(report)))
            .expect("an event's limits are within a sheet's");
    }
    book.save_to_buffer().expect("the sheets have names of their own")
}

/// The headings are in the first row. The title and the notes stand under the table.
fn fill(sheet: &mut Worksheet, name: &str, report: &Report) -> Result<(), XlsxError> {
    let (bold, plain) = (Format::new().set_bold(), Format::new());
    let signed = Format::new().set_num_format("+0.0;-0.0;0.0");
    sheet.set_name(name)?.set_freeze_panes(1, 0)?;
    for (column, Column { heading, .. }) in (0..).zip(&report.columns) {
        sheet.write_string_with_format(0, column, heading, &bold)?;
        let mut width = heading.chars().count();
        for (row, cells) in (1..).zip(&report.rows) {
            let cell = &cells[usize::from(column)];
            let text = field::tidy(&cell.text(report.lang));
            width = width.max(text.chars().count());
            let format = if matches!(cell, Cell::RatingChange(_)) { &signed } else { &plain };
            match cell.number() {
                Some(number) => sheet.write_number_with_format(row, column, number, format)?,
                None => sheet.write_string(row, column, text)?,
            };
        }
        sheet.set_column_width(column, width.min(60) as f64 + 2.0)?;
    }
    let footer = [report.title.clone()].into_iter().chain(report.footnotes());
    for (row, line) in (report.rows.len() as u32 + 2..).zip(footer) {
        sheet.write_string(row, 0, String::from_iter(field::tidy(&line).chars().take(MAX_CELL)))?;
    }
    Ok(())
}

//! Cells from a spreadsheet or a CSV file, with or without headings.

use std::collections::BTreeSet;

use super::field::{self, Column};
use super::{EntryList, ListError, Note, line};
use crate::model::{Profile, Title};
use crate::tournament::MAX_PLAYERS;

/// How many rows are looked at to find the separator and the headings.
const SAMPLE: usize = 30;

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }
}

/// None for a plain list. A comma alone proves nothing: "Lind, Maja" is one person.
pub fn separator(text: &str) -> Option<u8> {
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    if let Some(&[declared]) = lines.first()?.strip_prefix("sep=").map(str::as_bytes) {
        return Some(declared);
    }
    let is_table = |separator: char| {
        let split = lines.iter().filter(|line| line.trim_end().contains(separator));
        let is_headed = |line: &&str| line.split(separator).any(|c| field::heading(c).is_some());
        let is_tight = |line: &&str| {
            line.contains('"')
                || line
                    .split(',')
                    .skip(1)
                    .any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
        };
        split.clone().any(is_headed)
            || 2 * split.filter(|line| separator != ',' || is_tight(line)).count() >= lines.len()
    };
    let is_quoted = lines.iter().any(|line| line.starts_with('"') && line.ends_with('"'));
    let found = b"\t;|,".iter().copied().find(|&separator| is_table(separator.into()));
    found.or(is_quoted.then_some(b';'))
}

pub fn read(text: &str, separator: u8, list: &mut EntryList) -> Result<(), ListError> {
    let rows = rows(text, separator)?;
    let headed =
        rows.iter().take(SAMPLE).enumerate().filter_map(|(at, row)| Some((at, headings(row)?)));
    // A title such as "Players" also reads as a heading; the true row names more columns.
    let (body, columns) = match headed.rev().max_by_key(|(_, columns)| columns.len()) {
        Some((at, columns)) => {
            list.notes.extend(rows[..at].iter().map(|row| Note::NoPlayer { line: row.line }));
            (&rows[at + 1..], columns)
        }
        None => match rows
            .first()
            .filter(|row| row.cells.iter().filter_map(|cell| field::heading(cell)).count() > 1)
        {
            Some(row) => return Err(ListError::NoNameColumn { line: row.line }),
            None => (&rows[..], guess(&rows)),
        },
    };
    for row in body {
        if let ([typed], [(0, _), ..]) = (&row.cells[..], &columns[..]) {
            list.add(row.line, line::profile(typed))?;
            continue;
        }
        let cell =
            |wanted| columns.iter().find(|(_, c)| *c == wanted).map_or("", |(at, _)| row.cell(*at));
        let parts = [Column::Surname, Column::GivenName, Column::Name].map(cell);
        let name = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        let rating = field::rating(cell(Column::Rating));
        if rating.is_none() && !field::is_unrated(cell(Column::Rating)) && field::is_name(&name) {
            list.notes
                .push(Note::NotARating { line: row.line, value: cell(Column::Rating).into() });
        }
        let title = row.cells.iter().find_map(|cell| Title::parse(cell));
        list.add(
            row.line,
            Profile { rating, title, club: cell(Column::Club).into(), ..Profile::named(name) },
        )?;
    }
    Ok(())
}

fn rows(text: &str, separator: u8) -> Result<Vec<Row>, ListError> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let has_open_quote = text.matches('"').count() % 2 == 1;
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records().flatten() {
        let Some(position) = record.position() else { continue };
        // The reader's position is before the empty lines that it skips.
        let skipped =
            text.bytes().skip(position.byte() as usize).take_while(|b| *b == b'\n').count();
        let line = position.line() as usize + skipped;
        if has_open_quote && record.iter().any(|cell| cell.contains('\n')) {
            return Err(ListError::UnclosedQuote { line });
        }
        let cells: Vec<String> = record.iter().map(field::tidy).collect();
        if cells.iter().any(|cell| !cell.is_empty()) && !cells[0].starts_with("sep=") {
            rows.push(Row { line, cells });
        }
        if rows.len() > MAX_PLAYERS + SAMPLE {
            return Err(ListError::TooManyPlayers);
        }
    }
    Ok(rows)
}

fn headings(row: &Row) -> Option<Vec<(usize, Column)>> {
    if row.cells.iter().any(|cell| field::rating(cell).is_some()) {
        return None;
    }
    let cells = row.cells.iter().enumerate();
    let mut columns: Vec<_> =
        cells.filter_map(|(at, cell)| Some((at, field::heading(cell)?))).collect();
    let has = |columns: &[(usize, Column)], wanted| columns.iter().any(|(_, c)| *c == wanted);
    // Beside a surname, "name" is the given name; beside both parts, it repeats them.
    if has(&columns, Column::Surname) && has(&columns, Column::GivenName) {
        columns.retain(|(_, column)| *column != Column::Name);
    }
    [Column::Name, Column::Surname, Column::GivenName]
        .iter()
        .any(|c| has(&columns, *c))
        .then_some(columns)
}

/// Without headings: the first column of words is the name, and the next one the club.
fn guess(rows: &[Row]) -> Vec<(usize, Column)> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(100);
    let filled = |at: usize| {
        rows.iter().map(move |row| row.cell(at)).filter(|cell| !field::is_unrated(cell))
    };
    let mostly = |at, test: &dyn Fn(&str) -> bool| {
        2 * filled(at).filter(|c| test(c)).count() > filled(at).count()
    };
    let is_text = |at: &usize| mostly(*at, &|cell| field::is_name(cell) && !field::is_code(cell));
    let mut texts = (0..width).filter(is_text).peekable();
    let name = texts.next().unwrap_or(0);

    // Given names are single words beside single words, and repeat less than clubs do.
    let is_single = |at: usize| mostly(at, &|cell| !cell.contains(' '));
    let is_varied =
        |at: usize| 3 * filled(at).collect::<BTreeSet<_>>().len() > 2 * filled(at).count();
    let given =
        texts.next_if(|&at| at == name + 1 && is_single(name) && is_single(at) && is_varied(at));
    texts.next_if(|&at| mostly(at, &field::is_patronymic));
    // A column that could be years of birth is the ratings only for want of another.
    let numbers = (name + 1..width).filter(|&at| mostly(at, &|cell| field::rating(cell).is_some()));
    let rating = numbers.min_by_key(|&at| filled(at).all(field::is_year));
    let found = [
        (Some(name), Column::Surname),
        (given, Column::GivenName),
        (rating, Column::Rating),
        (texts.next(), Column::Club),
    ];
    found.into_iter().filter_map(|(at, column)| Some((at?, column))).collect()
}

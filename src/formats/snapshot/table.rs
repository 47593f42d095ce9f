//! One report as text, for a snapshot and for the sheets of live mode. The parent module describes
//! the form.

use crate::formats::entry_list::field::tidy;
use crate::model::{Side, Title};
use crate::report::{Cell, Column, Name, Report, Role};
use crate::text::{Heading, Lang};

const NOTE: char = '#';
const TITLE: char = '\u{1c}';
const SIDE: char = '\u{1d}';
const FACTS: char = '\u{1e}';
const MARK: char = '\u{1f}';

pub(crate) fn write_report(report: &Report) -> String {
    let heading = |column: &Column| format!("{}{}", column.role.letter(), tidy(&column.heading));
    let cell = |cell: &Cell| write_cell(cell, report.lang);
    let mut lines = vec![tidy(&report.title)];
    lines.extend(report.footnotes().iter().map(|note| format!("{NOTE}{}", tidy(note))));
    lines.push(Vec::from_iter(report.columns.iter().map(heading)).join("\t"));
    lines.extend(report.rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join("\t")));
    lines.join("\n")
}

fn write_cell(cell: &Cell, lang: Lang) -> String {
    let mut text = tidy(&cell.text(lang));
    if let Cell::Name(name) = cell {
        text.extend(name.marks.iter().map(|mark| format!("{MARK}{}", tidy(mark))));
        text.extend(name.title.map(|title| format!("{TITLE}{}", title.code())));
        text.extend(name.side.map(|side| format!("{SIDE}{}", side as usize)));
        if !name.facts.is_empty() {
            // Tidying would lose the no-break space between a figure and its unit.
            text += &format!("{FACTS}{}", name.facts_line(lang).replace(char::is_control, " "));
        }
    }
    text
}

fn read_cell(text: &str) -> Cell {
    let signs = [MARK, TITLE, SIDE, FACTS];
    let Some((own, _)) = text.split_once(signs) else { return text.into() };
    let mut name = Name { text: own.to_owned(), ..Name::default() };
    let leads = text.chars().filter(|letter| signs.contains(letter));
    for (sign, part) in leads.zip(text.split(signs).skip(1)) {
        match sign {
            TITLE => name.title = Title::parse(part),
            SIDE => name.side = part.parse().ok().and_then(|at: usize| Side::BOTH.get(at).copied()),
            FACTS => name.facts.push((Heading::Note, part.into())),
            _ => name.marks.push(part.to_owned()),
        }
    }
    Cell::Name(name)
}

/// The cells come back as the text that they showed.
pub(crate) fn read_report(text: &str) -> Option<Report> {
    let mut lines = text.lines().peekable();
    let title = lines.next()?.to_owned();
    let notes = std::iter::from_fn(|| lines.next_if(|line| line.starts_with(NOTE)));
    let notes = notes.map(|line| line[NOTE.len_utf8()..].to_owned()).collect();
    let column = |heading: &str| {
        Some(Column::new(heading.get(1..)?, Role::of_letter(heading.chars().next()?)?))
    };
    let columns: Vec<Column> = lines.next()?.split('\t').map(column).collect::<Option<_>>()?;
    let row = |line: &str| {
        Some(Vec::from_iter(line.split('\t').map(read_cell)))
            .filter(|row| row.len() == columns.len())
    };
    let rows = lines.map(row).collect::<Option<_>>()?;
    Some(Report { title, columns, rows, notes, lang: Lang::default() })
}

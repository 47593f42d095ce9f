//! A player from each row of a table.

use super::rows::Row;
use super::{
    Choices, Column, EntryList, ListError, Note, Reading, columns, field, heading, line, set_birth,
};
use crate::formats::DateOrder;
use crate::formats::dates::Written;
use crate::model::Profile;

pub fn read(rows: &[Row], choices: &Choices, list: &mut EntryList) -> Result<(), ListError> {
    let (head, mut columns) = columns::find(rows)?;
    for &(place, chosen) in &choices.columns {
        for (at, column) in
            columns.iter_mut().enumerate().filter(|(at, column)| *at == place || **column == chosen)
        {
            *column = if at == place { chosen } else { Column::Ignored };
        }
    }
    let body = &rows[head.map_or(0, |head| head + 1)..];
    list.notes
        .extend(rows[..head.unwrap_or(0)].iter().map(|row| Note::NoPlayer { line: row.line }));
    let reading = |(place, &column): (usize, &Column)| {
        let sample = rows[head.unwrap_or(0)..]
            .iter()
            .map(|row| row.cell(place))
            .find(|cell| !cell.is_empty())?;
        Some(Reading { place, sample: sample.chars().take(40).collect(), column })
    };
    list.columns = columns.iter().enumerate().filter_map(reading).collect();

    let is_unread = |reading: &&Reading| {
        reading.column == Column::Ignored
            && heading::strict(&reading.sample).is_some_and(Column::is_name)
    };
    list.notes.extend(list.columns.iter().filter(is_unread).map(|reading| Note::MoreNames {
        column: reading.place + 1,
        heading: reading.sample.clone(),
    }));

    let mut table = Table { columns, order: choices.date_order };
    let dates = Vec::from_iter(body.iter().filter_map(|row| Some((row, table.born(row)?))));
    let proven = Written::order(dates.iter().map(|(_, date)| *date));
    let doubtful = dates.iter().find(|(_, date)| proven.is_none() && date.is_ambiguous());
    list.asks_date_order = doubtful.is_some();
    table.order = proven.or(table.order);
    if let (Some((row, _)), None) = (doubtful, table.order) {
        list.notes.push(Note::AmbiguousDate {
            line: row.line,
            value: table.cell(row, Column::Born).into(),
        });
    }

    // Where all rows between are full, a lone cell above or below them is a title or a footer.
    let is_full = |row: &Row| row.filled() > 2;
    let full = body.iter().position(is_full).zip(body.iter().rposition(is_full));
    let is_numbered = |name: &str| name.contains(|c: char| c.is_ascii_digit());
    let has_numbered_names =
        body.iter().any(|row| row.filled() > 1 && is_numbered(table.cell(row, Column::Name)));
    let is_caption = |at: usize| {
        let lone = &body[at].cells[body[at].cells.len() - 1];
        let is_prose = lone.contains(':')
            || lone.starts_with('#')
            || lone.split(' ').count() > 4
            || (is_numbered(&line::profile(lone).name) && !has_numbered_names);
        let is_above = head.is_none() && full.is_some_and(|(first, _)| at < first);
        body[at].filled() == 1 && table.columns.len() > 1 && (is_prose || is_above)
    };
    for (at, row) in body.iter().enumerate() {
        let repeats_head = head.is_some_and(|head| rows[head].cells == row.cells);
        let profile = match &row.cells[..] {
            _ if repeats_head || is_caption(at) => Profile::default(),
            [typed]
                if table.columns[0].is_name() && (head.is_none() || table.columns.len() > 1) =>
            {
                line::profile(typed)
            }
            _ => table.profile(row, &mut list.notes),
        };
        list.add(row.line, profile)?;
    }
    Ok(())
}

struct Table {
    columns: Vec<Column>,
    order: Option<DateOrder>,
}

impl Table {
    /// The first cell of that kind that says anything.
    fn cell<'a>(&self, row: &'a Row, wanted: Column) -> &'a str {
        let mut cells =
            self.columns.iter().zip(&row.cells).filter(|(column, _)| **column == wanted);
        let is_blank =
            |cell: &str| cell.is_empty() || (!wanted.is_name() && field::is_unrated(cell));
        cells.find(|(_, cell)| !is_blank(cell)).map_or("", |(_, cell)| cell)
    }

    fn born(&self, row: &Row) -> Option<Written> {
        Written::parse(self.cell(row, Column::Born))
    }

    fn profile(&self, row: &Row, notes: &mut Vec<Note>) -> Profile {
        let cell = |column| self.cell(row, column);
        let text = |column| field::without_contacts(cell(column));
        let all = |wanted| {
            self.columns
                .iter()
                .zip(&row.cells)
                .filter(move |(column, _)| **column == wanted)
                .map(|(_, cell)| cell.as_str())
        };
        let parts = [Column::Surname, Column::GivenName, Column::Name]
            .map(|part| field::without_contacts(Vec::from_iter(all(part)).join(" ").trim()));
        let mut profile = Profile {
            rating: all(Column::Rating).find_map(field::rating),
            title: field::title(cell(Column::Title)),
            club: text(Column::Club),
            federation: text(Column::Federation),
            fide_id: field::fide_id(cell(Column::FideId)),
            sex: field::sex(cell(Column::Sex)),
            labels: text(Column::Labels),
            ..Profile::named(
                Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", "),
            )
        };
        set_birth(&mut profile, self.born(row), self.order);
        let read = [
            (Column::Rating, profile.rating.is_some()),
            (Column::FideId, profile.fide_id.is_some()),
            (Column::Born, profile.born.is_some()),
        ];
        for (column, is_read) in read {
            let says_nothing = cell(column).chars().all(|c| "0./-".contains(c));
            if !is_read && !says_nothing && field::is_name(&profile.name) {
                notes.push(Note::Unreadable {
                    line: row.line,
                    column,
                    value: cell(column).chars().take(40).collect(),
                });
            }
        }
        profile
    }
}

//! A player from each row of a table.

use std::collections::BTreeSet;

use super::cells::Cells;
use super::columns::{self, Layout};
use super::rows::Row;
use super::sexes::Sexes;
use super::{
    Choices, Column, EntryList, ListError, Note, Reading, Sheet, field, heading, line, set_birth,
    sheet, sign_up,
};
use crate::formats::DateOrder;
use crate::formats::dates::Written;
use crate::model::Profile;

pub fn read(
    mut rows: Vec<Row>,
    sheet: &Sheet,
    choices: &Choices,
    list: &mut EntryList,
) -> Result<(), ListError> {
    let Layout { head, is_head_guessed, mut columns } = columns::find(&rows)?;
    if let Some(head) = head.filter(|_| choices.finds_extras) {
        let cells = Cells { rows: &rows[head + 1..], width: columns.len() };
        sign_up::find_columns(&rows[head], &cells, &mut columns);
    }
    for &(index, chosen) in &choices.columns {
        for (at, column) in
            columns.iter_mut().enumerate().filter(|(at, column)| *at == index || **column == chosen)
        {
            *column = if at == index { chosen } else { Column::Ignored };
        }
    }
    let (titles, rest) = rows.split_at(head.unwrap_or(0));
    list.notes.extend(titles.iter().map(|row| Note::NoPlayer { line: row.line }));
    if is_head_guessed {
        list.notes.push(Note::UnknownHeadings { line: rest[0].line });
    }
    describe_columns(rest, &columns, list);

    let (above, body) = rows.split_at_mut(head.map_or(0, |head| head + 1));
    sheet::fill_merged(body, &columns, &sheet.merged);
    let (head, body) = (above.last(), &*body);
    let sexes = Sexes::of(head, body, &columns);
    let mut table = Table { columns, order: choices.date_order, sexes };
    table.settle_date_order(body, list);

    let (captions, hidden) = (table.captions(head, body), BTreeSet::from_iter(&sheet.hidden));
    for (row, is_caption) in body.iter().zip(captions) {
        let mut notes = Vec::new();
        let profile = match &row.cells[..] {
            _ if is_caption || head.is_some_and(|head| head.cells == row.cells) => {
                Profile::default()
            }
            [typed]
                if table.columns[0].is_name() && (head.is_none() || table.columns.len() > 1) =>
            {
                line::profile(typed)
            }
            _ => table.profile(row, &mut notes),
        };
        if hidden.contains(&row.line) && field::is_name(&profile.name) {
            list.hidden.push(row.line);
            if choices.drops_hidden {
                continue;
            }
        }
        list.notes.append(&mut notes);
        list.add(row.line, profile, &field::without_contacts(table.cell(row, Column::Team)))?;
    }
    Ok(())
}

/// `rows` begin with the headings, if there are any.
fn describe_columns(rows: &[Row], columns: &[Column], list: &mut EntryList) {
    let reading = |(index, &column): (usize, &Column)| {
        let sample = rows.iter().map(|row| row.cell(index)).find(|cell| !cell.is_empty())?;
        Some(Reading { index, sample: sample.chars().take(40).collect(), column })
    };
    list.columns = columns.iter().enumerate().filter_map(reading).collect();

    // Swiss-Manager writes the whole name as well as its parts.
    let has_parts = [Column::Surname, Column::GivenName].iter().all(|part| columns.contains(part));
    let is_unread = |reading: &&Reading| {
        reading.column == Column::Ignored
            && heading::strict(&reading.sample)
                .is_some_and(|kind| kind.is_name() && !(has_parts && kind == Column::Name))
    };
    list.notes.extend(list.columns.iter().filter(is_unread).map(|reading| Note::MoreNames {
        column: reading.index + 1,
        heading: reading.sample.clone(),
    }));
}

struct Table {
    columns: Vec<Column>,
    order: Option<DateOrder>,
    sexes: Sexes,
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

    /// What the dates prove overrides what the user chose.
    fn settle_date_order(&mut self, body: &[Row], list: &mut EntryList) {
        let dates = Vec::from_iter(body.iter().filter_map(|row| Some((row, self.born(row)?))));
        let proven = Written::order(dates.iter().map(|(_, date)| *date));
        let doubtful = dates.iter().find(|(_, date)| proven.is_none() && date.is_ambiguous());
        list.asks_date_order = doubtful.is_some();
        self.order = proven.or(self.order);
        if let (Some((row, _)), None) = (doubtful, self.order) {
            let value = self.cell(row, Column::Born).into();
            list.notes.push(Note::AmbiguousDate { line: row.line, value });
        }
    }

    /// For each row, whether it is a title or a footer: a lone cell that reads like prose, or that
    /// stands above the full rows of a table without headings.
    fn captions(&self, head: Option<&Row>, body: &[Row]) -> Vec<bool> {
        let first_full = body.iter().position(|row| row.filled() > 2);
        let is_numbered = |name: &str| name.contains(|c: char| c.is_ascii_digit());
        let has_numbered_names =
            body.iter().any(|row| row.filled() > 1 && is_numbered(self.cell(row, Column::Name)));
        let is_prose = |lone: &str| {
            lone.contains(':')
                || lone.starts_with('#')
                || lone.split(' ').count() > 4
                || (is_numbered(&line::profile(lone).name) && !has_numbered_names)
        };
        let is_caption = |(at, row): (usize, &Row)| {
            let is_above = head.is_none() && first_full.is_some_and(|first| at < first);
            row.filled() == 1
                && self.columns.len() > 1
                && (is_above || row.cells.last().is_some_and(|lone| is_prose(lone)))
        };
        body.iter().enumerate().map(is_caption).collect()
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
        // An "x" is a tick here, though elsewhere it stands for nothing.
        let paid = all(Column::Paid).next().and_then(sign_up::paid);
        let byes = sign_up::rounds(cell(Column::Byes));
        let national_id = cell(Column::NationalId);
        let mut profile = Profile {
            rating: all(Column::Rating).find_map(field::rating),
            title: field::title(cell(Column::Title)),
            club: text(if self.columns.contains(&Column::Club) {
                Column::Club
            } else {
                Column::Team
            }),
            team: if self.columns.contains(&Column::Club) {
                text(Column::Team)
            } else {
                String::new()
            },
            federation: text(Column::Federation),
            fide_id: field::fide_id(cell(Column::FideId)),
            sex: self.sexes.read(cell(Column::Sex)),
            labels: text(Column::Labels),
            age: sign_up::age(cell(Column::Age)),
            section: text(Column::Section),
            has_paid: paid == Some(true),
            national_id: national_id.strip_suffix(".0").unwrap_or(national_id).to_owned(),
            national_rating: all(Column::NationalRating).find_map(field::rating),
            requested_byes: byes.clone().unwrap_or_default(),
            ..Profile::named(
                Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", "),
            )
        };
        set_birth(&mut profile, self.born(row), self.order);
        let read = [
            (Column::Rating, profile.rating.is_some()),
            (Column::FideId, profile.fide_id.is_some()),
            (Column::Born, profile.born.is_some()),
            (Column::NationalRating, profile.national_rating.is_some()),
            (Column::Age, profile.age.is_some()),
            (Column::Paid, paid.is_some()),
            (Column::Byes, byes.is_some()),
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

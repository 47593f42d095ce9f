//! Which column of a table holds what.

use std::collections::BTreeSet;

use super::heading::{self, Column};
use super::rows::{Row, SAMPLE};
use super::{ListError, field};
use crate::formats::dates::Written;
use crate::model::Title;

/// The place of the row of headings, if there is one, and what each column holds.
pub fn find(rows: &[Row]) -> Result<(Option<usize>, Vec<Column>), ListError> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let headed =
        rows.iter().take(SAMPLE).enumerate().filter_map(|(at, row)| Some((at, headings(row)?)));
    // A title such as "Players" also reads as a heading; the true row names more columns.
    let best = headed.rev().max_by_key(|(_, columns)| columns.iter().flatten().count());
    let Some((at, headings)) = best else { return Ok((None, Cells { rows, width }.guess())) };
    let mut columns = Vec::from_iter(
        (0..width).map(|place| headings.get(place).copied().flatten().unwrap_or(Column::Ignored)),
    );
    let cells = Cells { rows: &rows[at + 1..], width };
    // Beside a surname, "name" is the given name, and the other way round; beside both, it repeats them.
    let rest = match [Column::Surname, Column::GivenName].map(|part| columns.contains(&part)) {
        [true, true] => Column::Ignored,
        [true, false] => Column::GivenName,
        [false, true] => Column::Surname,
        [false, false] => Column::Name,
    };
    columns.iter_mut().filter(|column| **column == Column::Name).for_each(|column| *column = rest);
    for place in 0..width {
        let is_unknown = headings.get(place).is_none_or(Option::is_none);
        if is_unknown && cells.mostly(place, |cell| Title::parse(cell).is_some()) {
            columns[place] = Column::Title;
        }
        // Of several ratings, those after the first stand in where it is empty.
        if columns[place] != Column::Rating && columns[..place].contains(&columns[place]) {
            columns[place] = Column::Ignored;
        }
    }
    if !columns.iter().any(|column| column.is_name()) {
        let is_free = |place: &usize| {
            headings.get(*place).is_none_or(Option::is_none) && cells.is_text(*place)
        };
        columns
            [(0..width).find(is_free).ok_or(ListError::NoNameColumn { line: rows[at].line })?] =
            Column::Name;
    }
    Ok((Some(at), columns))
}

fn headings(row: &Row) -> Option<Vec<Option<Column>>> {
    if row.cells.iter().any(|cell| field::rating(cell).is_some() || cell.contains('@')) {
        return None;
    }
    let columns = Vec::from_iter(row.cells.iter().map(|cell| heading::loose(cell)));
    let names = |column: Option<Column>| column.is_some_and(Column::is_name);
    let strict = || row.cells.iter().map(|cell| heading::strict(cell));
    let is_sure = strict().any(names) || strict().flatten().count() > 1;
    let asks = row.cells.iter().any(|cell| cell.ends_with('?'));
    let is_likely =
        columns.iter().copied().any(names) && (asks || columns.iter().flatten().count() > 1);
    (is_sure || is_likely).then_some(columns)
}

struct Cells<'a> {
    rows: &'a [Row],
    width: usize,
}

impl Cells<'_> {
    /// Enough of a column to judge it by.
    fn filled(&self, place: usize) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter().take(200).filter(|row| row.filled() > 1 || self.width == 1);
        rows.map(move |row| row.cell(place))
            .filter(|cell| !cell.is_empty() && !field::is_unrated(cell))
    }

    fn mostly(&self, place: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(place).filter(|cell| test(cell)).count() > self.filled(place).count()
    }

    fn is_text(&self, place: usize) -> bool {
        self.mostly(place, |cell| {
            field::is_name(&field::without_contacts(cell)) && !field::is_code(cell)
        })
    }

    /// Without headings: the first column of words is the name, and the next one the club.
    fn guess(&self) -> Vec<Column> {
        let first =
            |test: &dyn Fn(&str) -> bool| (0..self.width).find(|&place| self.mostly(place, test));
        let mut texts = (0..self.width).filter(|&place| self.is_text(place)).peekable();
        let name = texts.next().unwrap_or(0);
        let federation =
            (name + 1..self.width).find(|&place| self.mostly(place, field::is_federation));

        // Given names are single words beside single words, and repeat less than clubs do.
        let is_single = |place: usize| self.mostly(place, |cell| !cell.contains(' '));
        let is_varied = |place: usize| {
            3 * BTreeSet::from_iter(self.filled(place)).len() > 2 * self.filled(place).count()
        };
        let given = texts.next_if(|&at| {
            at == name + 1
                && Some(at) != federation
                && is_single(name)
                && is_single(at)
                && is_varied(at)
        });
        texts.next_if(|&place| self.mostly(place, field::is_patronymic));

        // A column that could be years of birth is the ratings only for want of another.
        let is_years = |place: &usize| self.filled(*place).all(field::is_year);
        let numbers = (0..self.width).filter(|&place| {
            self.mostly(place, |cell| {
                field::rating(cell).is_some_and(|rating| place > name || rating > 999)
            })
        });
        let rating = numbers.clone().min_by_key(|place| (*place < name, is_years(place)));
        let dates = first(&|cell| {
            cell.len() >= 8
                && !cell.contains(':')
                && cell.contains(['.', '/', '-'])
                && Written::parse(cell).is_some()
        });
        let found = [
            (texts.find(|&place| Some(place) != federation), Column::Club),
            (federation, Column::Federation),
            (first(&|cell| Title::parse(cell).is_some()), Column::Title),
            (first(&|cell| field::sex(cell).is_some()), Column::Sex),
            (dates.or(numbers.filter(|&place| Some(place) != rating).find(is_years)), Column::Born),
            (rating, Column::Rating),
            (given, Column::GivenName),
            (Some(name), if given.is_some() { Column::Surname } else { Column::Name }),
        ];
        let holds = |place| {
            found
                .iter()
                .rfind(|(at, _)| *at == Some(place))
                .map_or(Column::Ignored, |(_, column)| *column)
        };
        (0..self.width).map(holds).collect()
    }
}

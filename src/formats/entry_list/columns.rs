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
    // Below a row that is as wide, only true headings count: "Tom Player" may be a player.
    let is_first = |at: usize| rows[..at].iter().all(|row| row.filled() < rows[at].filled());
    let headed = headed.filter(|&(at, _)| {
        is_first(at) || rows[at].cells.iter().any(|cell| heading::strict(cell).is_some())
    });
    let best = headed.rev().max_by_key(|(_, columns)| columns.iter().flatten().count());
    let Some((at, headings)) = best else { return Ok((None, Cells { rows, width }.guess())) };
    let mut columns = Vec::from_iter(
        (0..width).map(|place| headings.get(place).copied().flatten().unwrap_or(Column::Ignored)),
    );
    let cells = Cells { rows: &rows[at + 1..], width };
    let is_players = |place: usize| heading::names_the_player(rows[at].cell(place));
    if (0..width).any(|place| columns[place].is_name() && is_players(place)) {
        let is_other = |(place, column): &(usize, &mut Column)| {
            **column == Column::Name && !is_players(*place)
        };
        columns
            .iter_mut()
            .enumerate()
            .filter(is_other)
            .for_each(|(_, column)| *column = Column::Ignored);
    }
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
        if columns[place] == Column::Rating
            && cells.mostly(place, |cell| {
                cell.len() > 5 && field::fide_id(cell).is_some() && field::rating(cell).is_none()
            })
        {
            columns[place] = Column::Ignored;
        }
        if is_unknown && cells.mostly(place, |cell| Title::parse(cell).is_some()) {
            columns[place] = Column::Title;
        }
        // Of several ratings, those after the first stand in where it is empty; and Spaniards have two
        // surnames.
        let is_second_surname =
            columns[place] == Column::Surname && place > 0 && columns[place - 1] == Column::Surname;
        if columns[place] != Column::Rating
            && !is_second_surname
            && columns[..place].contains(&columns[place])
        {
            columns[place] = Column::Ignored;
        }
    }
    // Past a second column of names, the ratings are other people's.
    let names =
        |place: &usize| headings.get(*place) == Some(&Some(Column::Name)) && rest == Column::Name;
    let second_block = (0..width).filter(names).nth(1).filter(|&place| {
        columns[place] == Column::Ignored && columns[..place].contains(&Column::Rating)
    });
    columns
        .iter_mut()
        .skip(second_block.unwrap_or(width))
        .for_each(|column| *column = Column::Ignored);
    if !columns.contains(&Column::Rating) {
        let is_rating = |cell: &str| field::rating(cell).is_some_and(|rating| rating >= 400);
        let is_free = |&place: &usize| {
            headings.get(place).is_none_or(Option::is_none)
                && cells.mostly(place, is_rating)
                && !cells.filled(place).all(field::is_year)
        };
        (0..width).find(is_free).into_iter().for_each(|place| columns[place] = Column::Rating);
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

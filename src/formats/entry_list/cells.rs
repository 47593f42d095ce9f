//! What a column holds, going by its cells.

use std::collections::BTreeSet;

use super::rows::Row;
use super::{Column, field};
use crate::formats::dates::Written;
use crate::model::Title;

pub struct Cells<'a> {
    pub rows: &'a [Row],
    pub width: usize,
}

impl Cells<'_> {
    /// Enough of a column to judge it by.
    pub fn filled(&self, index: usize) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter().take(200).filter(|row| row.filled() > 1 || self.width == 1);
        rows.map(move |row| row.cell(index))
            .filter(|cell| !cell.is_empty() && !field::is_unrated(cell))
    }

    pub fn mostly(&self, index: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(index).filter(|cell| test(cell)).count() > self.filled(index).count()
    }

    fn is_text(&self, index: usize) -> bool {
        self.mostly(index, |cell| {
            field::is_name(&field::without_contacts(cell)) && !field::is_code(cell)
        })
    }

    /// The columns of words. Codes such as `C0101` count only if there is nothing else.
    pub fn texts(&self, is_free: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_code = |cell: &str| !cell.contains(' ') && cell.contains(char::is_numeric);
        let texts = (0..self.width).filter(|&index| is_free(index) && self.is_text(index));
        let (codes, words): (Vec<_>, Vec<_>) =
            texts.partition(|&index| self.mostly(index, is_code));
        if words.is_empty() { codes } else { words }
    }

    fn distinct(&self, index: usize) -> usize {
        BTreeSet::from_iter(self.filled(index)).len()
    }

    fn is_varied(&self, index: usize) -> bool {
        3 * self.distinct(index) > 2 * self.filled(index).count()
    }

    fn is_single(&self, index: usize) -> bool {
        self.mostly(index, |cell| !cell.contains(' '))
    }

    /// Given names are single words that follow single words, and repeat less than clubs do.
    pub fn has_given_names_after(&self, surname: usize) -> bool {
        let given = surname + 1;
        self.is_single(surname)
            && self.is_single(given)
            && self.is_varied(given)
            && !self.mostly(given, field::is_federation)
    }

    /// A list that is kept by school begins with cells that repeat. If those and the next are both
    /// single words, they are more likely common surnames with their given names.
    fn has_club_before(&self, club: usize, name: usize) -> bool {
        let rows = self.filled(club).count();
        rows >= 6
            && 2 * self.distinct(club) <= rows
            && self.is_varied(name)
            && !(self.is_single(club) && self.is_single(name))
    }

    /// Guesses the columns of a table without headings. The first column of words is the name and
    /// the next one the club, unless the first repeats as clubs do.
    pub fn guess(&self) -> Vec<Column> {
        let first =
            |test: &dyn Fn(&str) -> bool| (0..self.width).find(|&index| self.mostly(index, test));
        let (leading, name) = match self.texts(|_| true)[..] {
            [club, name, ..] if self.has_club_before(club, name) => (Some(club), name),
            [name, ..] => (None, name),
            [] => (None, 0),
        };
        let leading = leading.filter(|&at| !self.mostly(at, |cell| field::sex(cell).is_some()));
        let leading = leading.map(|at| match self.mostly(at, field::is_federation) {
            true => (at, Column::Federation),
            false => (at, Column::Club),
        });
        let mut texts = (name + 1..self.width).filter(|&index| self.is_text(index)).peekable();
        let federation =
            (name + 1..self.width).find(|&index| self.mostly(index, field::is_federation));
        let given = texts.next_if(|&at| at == name + 1 && self.has_given_names_after(name));
        texts.next_if(|&index| self.mostly(index, field::is_patronymic));

        // A column that could be years of birth is the ratings only for want of another.
        let is_years = |index: &usize| self.filled(*index).all(field::is_year);
        let numbers = (0..self.width).filter(|&index| {
            self.mostly(index, |cell| {
                field::rating(cell).is_some_and(|rating| index > name || rating > 999)
            })
        });
        let dates = first(&|cell| {
            cell.len() >= 8
                && !cell.contains(':')
                && cell.contains(['.', '/', '-'])
                && Written::parse(cell).is_some()
        });
        let titles = first(&|cell| Title::parse(cell).is_some());
        let is_of_children = |&index: &usize| {
            dates.or(titles).is_none()
                && field::are_childrens_years(self.filled(index).filter_map(field::rating))
        };
        let ratings = numbers.clone().filter(|index| !is_of_children(index));
        let rating = ratings.min_by_key(|index| (*index < name, is_years(index)));
        let before = |column| leading.filter(|&(_, own)| own == column).map(|(at, _)| at);
        let found = [
            (before(Column::Club).or(texts.find(|&at| Some(at) != federation)), Column::Club),
            (federation.or(before(Column::Federation)), Column::Federation),
            (titles, Column::Title),
            (first(&|cell| field::sex(cell).is_some()), Column::Sex),
            (dates.or(numbers.filter(|&index| Some(index) != rating).find(is_years)), Column::Born),
            (rating, Column::Rating),
            (given, Column::GivenName),
            (Some(name), if given.is_some() { Column::Surname } else { Column::Name }),
        ];
        let holds = |index| {
            found
                .iter()
                .rfind(|(at, _)| *at == Some(index))
                .map_or(Column::Ignored, |(_, column)| *column)
        };
        (0..self.width).map(holds).collect()
    }
}

//! Which row of a table has the headings, and which column holds what.

use super::cells::Cells;
use super::heading::{self, Column};
use super::rows::{Row, SAMPLE};
use super::{ListError, field};
use crate::formats::dates::Written;
use crate::model::Title;

pub struct Layout {
    /// The index of the row of headings.
    pub head: Option<usize>,
    /// The row was taken for headings by its shape, not by its words.
    pub is_head_guessed: bool,
    pub columns: Vec<Column>,
}

pub fn find(rows: &[Row]) -> Result<Layout, ListError> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let below = |at: usize| Cells { rows: &rows[at + 1..], width };
    if let Some(at) = head_by_words(rows) {
        let columns = Headed::new(&rows[at], below(at)).columns()?;
        return Ok(Layout { head: Some(at), is_head_guessed: false, columns });
    }
    let head = head_by_shape(rows, width);
    let columns = match head {
        Some(at) => guess_below(&rows[at], &below(at)),
        None => Cells { rows, width }.guess(),
    };
    Ok(Layout { head, is_head_guessed: head.is_some(), columns })
}

/// A title such as "Players" also reads as a heading; the true row names more columns.
fn head_by_words(rows: &[Row]) -> Option<usize> {
    // Below a row that is as wide, only true headings count: "Tom Player" may be a player.
    let is_first = |at: usize| rows[..at].iter().all(|row| row.filled() < rows[at].filled());
    let has_true = |at: usize| rows[at].cells.iter().any(|cell| heading::strict(cell).is_some());
    let headed = (0..rows.len().min(SAMPLE))
        .filter_map(|at| Some((at, headings(&rows[at])?)))
        .filter(|&(at, _)| is_first(at) || has_true(at));
    headed.rev().max_by_key(|(_, columns)| columns.iter().flatten().count()).map(|(at, _)| at)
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

/// In any language, headings are a first row without figures, whose cells never come again, and
/// which has a word above a column of ratings or dates.
fn head_by_shape(rows: &[Row], width: usize) -> Option<usize> {
    let at = rows.iter().take(SAMPLE).position(|row| row.filled() > 1)?;
    let (row, cells) = (&rows[at], Cells { rows: &rows[at + 1..], width });
    let is_figure = |cell: &str| field::rating(cell).is_some() || Written::parse(cell).is_some();
    let is_heading = |(index, cell): (usize, &String)| {
        !cell.starts_with(char::is_numeric)
            && !is_figure(cell)
            && !cell.contains('@')
            && cells.filled(index).all(|other| other != cell)
    };
    // Headings are capitalised alike, unlike a name and a remark such as "new" for its rating.
    let has_capitals = row.cells.iter().any(|cell| cell.starts_with(char::is_uppercase));
    let heads_figures = |(index, cell): (usize, &String)| {
        let is_remark = has_capitals && cell.starts_with(char::is_lowercase);
        cell.contains(char::is_alphabetic)
            && !cell.contains(char::is_numeric)
            && !is_remark
            && !field::is_unrated(cell)
            && cells.mostly(index, is_figure)
    };
    let own = || row.cells.iter().enumerate();
    (own().all(is_heading) && own().any(heads_figures)).then_some(at)
}

/// The cells decide, except under the odd heading that is known.
fn guess_below(head: &Row, cells: &Cells) -> Vec<Column> {
    let mut columns = cells.guess();
    for (index, cell) in head.cells.iter().enumerate() {
        let Some(known) = heading::strict(cell) else { continue };
        if !columns[index].is_name() {
            let rivals = columns.iter_mut().filter(|column| **column == known);
            rivals.for_each(|column| *column = Column::Ignored);
            columns[index] = known;
        }
    }
    columns
}

/// A table whose headings are known, at least in part.
struct Headed<'a> {
    head: &'a Row,
    cells: Cells<'a>,
    /// What each heading says by itself.
    headings: Vec<Option<Column>>,
    columns: Vec<Column>,
}

impl<'a> Headed<'a> {
    fn new(head: &'a Row, cells: Cells<'a>) -> Headed<'a> {
        let headings = Vec::from_iter((0..cells.width).map(|at| heading::loose(head.cell(at))));
        let columns = headings.iter().map(|column| column.unwrap_or(Column::Ignored)).collect();
        Headed { head, cells, headings, columns }
    }

    fn columns(mut self) -> Result<Vec<Column>, ListError> {
        self.prefer_the_players_name();
        self.prefer_names_to_codes();
        self.complete_the_name();
        self.check_against_cells();
        self.drop_repeats();
        self.drop_second_block();
        self.find_ratings();
        self.find_names()?;
        Ok(self.columns)
    }

    fn indexes_of(&self, wanted: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|&index| self.columns[index] == wanted).collect()
    }

    /// Whether nothing is known of the column yet.
    fn is_free(&self, index: usize) -> bool {
        self.headings[index].is_none()
            && self.columns[index] == Column::Ignored
            && !heading::is_other(self.head.cell(index))
    }

    fn prefer_the_players_name(&mut self) {
        let is_players = |index: usize| heading::names_the_player(self.head.cell(index));
        if (0..self.columns.len()).any(|index| self.columns[index].is_name() && is_players(index)) {
            for index in self.indexes_of(Column::Name).into_iter().filter(|&at| !is_players(at)) {
                self.columns[index] = Column::Ignored;
            }
        }
    }

    /// A club's code stands for the club only where the list does not name it.
    fn prefer_names_to_codes(&mut self) {
        for kind in [Column::Club, Column::Team, Column::Federation] {
            let is_code = |index: &usize| heading::code_of(self.head.cell(*index)).is_some();
            let (codes, names): (Vec<_>, Vec<_>) =
                self.indexes_of(kind).into_iter().partition(is_code);
            if !names.is_empty() {
                codes.into_iter().for_each(|index| self.columns[index] = Column::Ignored);
            }
        }
    }

    /// Beside a surname, "name" is the given name, and the other way round. Beside both, it
    /// repeats them.
    fn complete_the_name(&mut self) {
        let has = [Column::Surname, Column::GivenName].map(|part| self.columns.contains(&part));
        let rest = match has {
            [true, true] => Column::Ignored,
            [true, false] => Column::GivenName,
            [false, true] => Column::Surname,
            [false, false] => Column::Name,
        };
        self.indexes_of(Column::Name).into_iter().for_each(|index| self.columns[index] = rest);
    }

    /// A federation's name may head its ratings or its members' numbers, and titles often have no
    /// heading.
    fn check_against_cells(&mut self) {
        let is_id = |cell: &str| {
            cell.bytes().filter(u8::is_ascii_digit).count() > 5 && field::rating(cell).is_none()
        };
        for index in 0..self.columns.len() {
            let mostly = |test: &dyn Fn(&str) -> bool| self.cells.mostly(index, test);
            if self.columns[index] == Column::Rating && mostly(&is_id) {
                self.columns[index] = Column::Ignored;
            } else if self.head.cell(index).eq_ignore_ascii_case("fide") && mostly(&is_id) {
                self.columns[index] = Column::FideId;
            } else if self.is_free(index) && mostly(&|cell| Title::parse(cell).is_some()) {
                self.columns[index] = Column::Title;
            }
        }
    }

    /// Further ratings stay, to stand in where the first is empty, and so does a second surname.
    fn drop_repeats(&mut self) {
        for index in 1..self.columns.len() {
            let (earlier, column) = (&self.columns[..index], self.columns[index]);
            let stays = column == Column::Rating
                || (column == Column::Surname && earlier[index - 1] == Column::Surname);
            if !stays && earlier.contains(&column) {
                self.columns[index] = Column::Ignored;
            }
        }
    }

    /// Past a second column of names, the ratings are other people's.
    fn drop_second_block(&mut self) {
        let mut names =
            (0..self.columns.len()).filter(|&at| self.headings[at] == Some(Column::Name));
        if let Some(second) = names.nth(1)
            && self.columns[second] == Column::Ignored
            && [Column::Name, Column::Rating].iter().all(|own| self.columns[..second].contains(own))
        {
            self.columns[second..].fill(Column::Ignored);
        }
    }

    fn find_ratings(&mut self) {
        let is_rating = |cell: &str| field::rating(cell).is_some_and(|rating| rating >= 400);
        let has_ratings = |&index: &usize| {
            self.is_free(index)
                && self.cells.mostly(index, is_rating)
                && !self.cells.filled(index).all(field::is_year)
        };
        if !self.columns.contains(&Column::Rating)
            && let Some(index) = (0..self.columns.len()).find(has_ratings)
        {
            self.columns[index] = Column::Rating;
        }
    }

    fn find_names(&mut self) -> Result<(), ListError> {
        if self.columns.iter().any(|column| column.is_name()) {
            return Ok(());
        }
        match self.cells.texts(|index| self.is_free(index))[..] {
            [] => return Err(ListError::NoNameColumn { line: self.head.line }),
            [first, next, ..] if next == first + 1 && self.cells.has_given_names_after(first) => {
                (self.columns[first], self.columns[next]) = (Column::Surname, Column::GivenName);
            }
            [first, ..] => self.columns[first] = Column::Name,
        }
        Ok(())
    }
}

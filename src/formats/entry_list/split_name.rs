//! `Lind, Maja` without quotes, in a list whose cells are separated by commas.

use csv::StringRecord;

use super::{Column, field, heading};

/// What is known of the row of headings.
#[derive(Default)]
pub struct Head {
    /// What the row of headings says of each column. It is empty until that row is found.
    columns: Vec<Option<Column>>,
    /// It has no space after its commas.
    is_tight: bool,
}

impl Head {
    /// Joins the two `cells` of a name. `record` is the same row as it was written.
    pub fn mend(&mut self, record: &StringRecord, cells: &mut Vec<String>, may_be_head: bool) {
        let spaced = Vec::from_iter((0..cells.len()).filter(|&at| record[at].starts_with(' ')));
        if self.columns.is_empty() && may_be_head {
            let columns = Vec::from_iter(cells.iter().map(|cell| heading::loose(cell)));
            if cells.iter().filter_map(|cell| heading::strict(cell)).any(Column::is_name) {
                *self = Head { columns, is_tight: spaced.is_empty() };
                return;
            }
        }
        if let Some(at) = self.surname(cells, &spaced) {
            let given = cells.remove(at + 1);
            cells[at] = format!("{}, {given}", cells[at]);
        }
    }

    /// The index of a name's first half. `spaced` are the cells that follow a space.
    fn surname(&self, cells: &[String], spaced: &[usize]) -> Option<usize> {
        let at = if self.columns.is_empty() {
            spaced.first()?.checked_sub(1)?
        } else {
            self.columns.iter().position(|&column| column == Some(Column::Name))?
        };
        let (surname, given) = (cells.get(at)?, cells.get(at + 1)?);
        let is_one_word = !surname.contains(' ');
        let is_only_space = spaced == [at + 1];
        let is_split = match self.columns.get(at + 1) {
            // `Lind, Maja,2098`
            None if self.columns.is_empty() => is_only_space && is_one_word && cells.len() > 2,
            // A word stands where a number should.
            Some(Some(Column::Rating | Column::Born | Column::FideId)) => {
                is_one_word
                    || cells.get(at + 2).is_some_and(|next| next.starts_with(char::is_numeric))
            }
            _ => self.is_tight && is_only_space && cells.len() == self.columns.len() + 1,
        };
        (is_split && is_name_part(surname) && is_name_part(given)).then_some(at)
    }
}

fn is_name_part(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && !cell.contains(|letter: char| letter.is_numeric() || letter == ',' || letter == '@')
        && !field::is_unrated(cell)
        && field::title(cell).is_none()
}

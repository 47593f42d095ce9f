//! A list's text, with what a spreadsheet knows about it and text cannot hold.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Column;
use super::rows::Row;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// Each row is on the line of its number.
    pub text: String,
    /// The text comes from cells, so every tab in it begins a new one.
    pub is_grid: bool,
    /// The numbers of the hidden rows, from 1.
    pub hidden: Vec<usize>,
    pub merged: Vec<Merged>,
    /// The names of the file's other sheets that were too large to read.
    pub too_large: Vec<String>,
}

impl Sheet {
    pub fn of_text(text: String) -> Sheet {
        Sheet { text, ..Sheet::default() }
    }
}

/// A cell that spans several rows. Only the first of them has its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merged {
    /// Columns are counted from 0.
    pub column: usize,
    /// The numbers of the rows, from 1.
    pub first: usize,
    pub last: usize,
}

/// Gives a merged cell's text to each row that it spans. A name is not repeated: a player who
/// takes up two rows is still one player, though siblings may share a surname.
pub fn fill_merged(body: &mut [Row], columns: &[Column], merged: &[Merged]) {
    let ends =
        BTreeMap::from_iter(merged.iter().map(|cell| ((cell.first, cell.column), cell.last)));
    let has_name = |row: &Row| {
        columns.iter().zip(&row.cells).any(|(column, cell)| column.is_name() && !cell.is_empty())
    };
    let is_shared = |index: &usize| {
        !matches!(columns[*index], Column::Ignored | Column::Name | Column::GivenName)
    };
    for index in (0..columns.len()).filter(is_shared) {
        let (mut text, mut last) = (String::new(), 0);
        for row in body.iter_mut() {
            if let Some(&end) = ends.get(&(row.line, index)) {
                (text, last) = (row.cell(index).to_owned(), end);
            } else if row.line <= last && !text.is_empty() && has_name(row) {
                row.set(index, text.clone());
            }
        }
    }
}

//! The extra columns of a sign-up sheet. They are looked for once the others are settled, so they
//! never change who is in a list.

use super::cells::Cells;
use super::heading::{self, Column, mentions};
use super::rows::Row;
use super::{field, vocabulary};
use crate::model::RoundIndex;
use crate::model::spelling::words;
use crate::tournament::systems::Swiss;

pub fn find_columns(head: &Row, cells: &Cells, columns: &mut [Column]) {
    for index in 0..columns.len() {
        let cell = head.cell(index);
        let says = |meaning| mentions(cell, meaning);
        let extra = match columns[index] {
            Column::Labels | Column::Ignored if says("section") => Column::Section,
            Column::Ignored if says("ignored") => continue,
            Column::Ignored if says("byes") => Column::Byes,
            Column::Ignored if says("paid") => Column::Paid,
            Column::Ignored if says("age") => Column::Age,
            Column::Ignored if says("club") || says("fide-id") => continue,
            Column::Ignored if says("national-id") || (says("national") && says("identifier")) => {
                Column::NationalId
            }
            Column::Ignored if says("rating-list") && cells.mostly(index, is_rating) => {
                Column::Rating
            }
            // These were taken for a repeat of the column that has turned out to be the sections.
            Column::Ignored if heading::loose(cell) == Some(Column::Labels) => Column::Labels,
            _ => continue,
        };
        if extra == Column::Rating || !columns.contains(&extra) {
            columns[index] = extra;
        }
    }
    part_ratings(head, columns);
}

fn is_rating(cell: &str) -> bool {
    field::rating(cell).is_some()
}

/// A national rating is a field of its own only beside another. Alone, it is the rating.
fn part_ratings(head: &Row, columns: &mut [Column]) {
    let ratings = (0..columns.len()).filter(|&index| columns[index] == Column::Rating);
    let (national, others): (Vec<_>, Vec<_>) =
        ratings.partition(|&index| mentions(head.cell(index), "national"));
    if !others.is_empty() {
        national.into_iter().for_each(|index| columns[index] = Column::NationalRating);
    }
}

/// Reads `12`, `12.0` or `12 years`. An age group such as `U12` is no age.
pub fn age(cell: &str) -> Option<u8> {
    let digits = cell.split([' ', '.', ',']).next()?;
    digits.parse().ok().filter(|age| (1..=120).contains(age))
}

/// Reads a word for yes or no, a tick, or the amount that was paid.
pub fn paid(cell: &str) -> Option<bool> {
    let says = |meaning| words(cell).iter().any(|word| vocabulary::means(word, meaning));
    if says("no") || cell.contains(['✗', '✘', '❌', '☐']) {
        Some(false)
    } else if says("yes") || cell == "+" || cell.contains(['✓', '✔', '✅', '☑']) {
        Some(true)
    } else if cell.contains(|c: char| c.is_ascii_digit()) {
        Some(cell.contains(|c| matches!(c, '1'..='9')))
    } else {
        field::is_unrated(cell).then_some(false)
    }
}

/// Reads rounds as people write them: `3`, `R2, R4`, `1 & 5` or `rounds 1-3`.
pub fn rounds(cell: &str) -> Option<Vec<RoundIndex>> {
    if field::is_unrated(cell.trim()) {
        return Some(Vec::new());
    }
    // The worth of the bye, and a spreadsheet's decimals, are no rounds.
    let cell = cell.replace("1/2", " ").replace("0.5", " ");
    let mut rest = cell.strip_suffix(".0").unwrap_or(&cell);
    let (mut asked, mut last) = ([false; Swiss::MAX_ROUNDS], None);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (gap, tail) = rest.split_at(start);
        let end = tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len());
        let round = RoundIndex::from_number(tail[..end].parse().ok()?)?.index();
        let is_span = gap.trim_start().starts_with(['-', '–']) || gap.contains(" to ");
        let first = last.filter(|&last| is_span && last < round).unwrap_or(round);
        asked.get_mut(first..=round)?.fill(true);
        (last, rest) = (Some(round), &tail[end..]);
    }
    last?;
    Some(RoundIndex::first(asked.len()).filter(|round| asked[round.index()]).collect())
}

//! Record 001: one player's line, before it is compared with the others.

use super::columns::{self, Columns};
use super::{Fault, Field, MAX_ROUNDS, Participant};
use crate::model::{Colour, Points, Profile};

/// Where round 1 starts. Each round takes ten columns.
const FIRST_CELL: usize = 92;

/// One round as written. Blank throughout by default.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell {
    /// A starting number; 0 for nobody.
    pub opponent: u16,
    pub colour: Option<Colour>,
    /// In upper case.
    pub result: Option<u8>,
}

pub struct PlayerLine {
    /// As yet without rounds.
    pub participant: Participant,
    pub total: Option<Points>,
    pub cells: Vec<Cell>,
}

pub fn read(line: usize, text: &str) -> Result<PlayerLine, Fault> {
    let columns = best_fit(text.trim_end());
    let rounds = (columns.width() + 10).saturating_sub(FIRST_CELL) / 10;
    if rounds > MAX_ROUNDS {
        return Err(Fault::TooManyRounds);
    }
    let participant = Participant {
        line,
        number: columns::starting_number(columns.field(4, 9))?,
        title: columns.field(11, 13).to_owned(),
        name: columns.field(15, 47).replace(char::is_whitespace, " "),
        rating: rating(columns.field(48, 53))?,
        federation: columns.field(54, 56).to_owned(),
        ..Participant::default()
    };
    // A total of 100 or more spills into column 80.
    let total = Some(columns.field(80, 85)).filter(|total| !total.is_empty());
    let total = total.map(columns::points).transpose()?;
    let mut cells = Vec::with_capacity(rounds);
    for round in 0..rounds {
        let first = FIRST_CELL + 10 * round;
        cells.push(cell(&columns, first).ok_or_else(|| {
            Fault::unreadable(Field::Cell { round: round + 1 }, columns.field(first - 2, first + 8))
        })?);
    }
    Ok(PlayerLine { participant, total, cells })
}

/// Some programs count a name's characters and some its bytes. The fields after it tell which.
fn best_fit(text: &str) -> Columns<'_> {
    if text.is_ascii() {
        return Columns::of_bytes(text);
    }
    let fit = |columns: &Columns| {
        let rating = columns.field(48, 53);
        (columns.field(83, 83) == ".", rating.len() == 4 && rating == columns.field(49, 52))
    };
    let (characters, bytes) = (Columns::of_characters(text), Columns::of_bytes(text));
    if fit(&bytes) > fit(&characters) { bytes } else { characters }
}

fn rating(text: &str) -> Result<Option<u16>, Fault> {
    match text.parse() {
        _ if text.is_empty() => Ok(None),
        Ok(0) => Ok(None),
        Ok(rating @ ..=Profile::MAX_RATING) => Ok(Some(rating)),
        _ => Err(Fault::unreadable(Field::Rating, text)),
    }
}

/// The blanks beside each value are read with it, so that a shifted line is refused, not misread.
fn cell(columns: &Columns, first: usize) -> Option<Cell> {
    let opponent = match columns.field(first - 1, first + 3) {
        "" => 0,
        digits => digits.parse().ok()?,
    };
    let colour = match columns.field(first + 4, first + 5) {
        "w" | "W" => Some(Colour::White),
        "b" | "B" => Some(Colour::Black),
        "-" | "" => None,
        _ => return None,
    };
    let result = match columns.field(first + 6, first + 8).as_bytes() {
        [] => None,
        [mark] => Some(mark.to_ascii_uppercase()),
        _ => return None,
    };
    let marks: &[u8] = if opponent == 0 { b"UFHZ+=-10" } else { b"1=0WDL+-Z*" };
    result.is_none_or(|mark| marks.contains(&mark)).then_some(Cell { opponent, colour, result })
}

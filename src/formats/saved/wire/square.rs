//! A Scheveningen schedule made by hand: for each row and column, the round and the colour of the
//! row's player.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{Word, from_one, from_zero};
use crate::model::Colour;
use crate::pairing::scheveningen::{Cell, Schedule};

type Rows = Vec<Vec<(NonZeroUsize, Word<Colour>)>>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Rows", try_from = "Rows")]
pub struct Square(pub Schedule);

impl From<Square> for Rows {
    fn from(Square(schedule): Square) -> Rows {
        let write = |Cell { round, colour }| (from_one(round), Word(colour));
        let row =
            |row| (0..schedule.columns()).map(|column| write(schedule.cell(row, column))).collect();
        (0..schedule.rows()).map(row).collect()
    }
}

impl TryFrom<Rows> for Square {
    type Error = &'static str;

    fn try_from(rows: Rows) -> Result<Square, &'static str> {
        let read = |(round, Word(colour))| Cell { round: from_zero(round), colour };
        Schedule::from_cells(
            rows.into_iter().map(|row| row.into_iter().map(read).collect()).collect(),
        )
        .map(Square)
        .map_err(|_| "the match's square is not a Latin square")
    }
}

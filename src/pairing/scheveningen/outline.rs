//! Builds ideal squares of side 6, 10, ... 30, where no cyclic square can be coloured fairly.
//!
//! Each is kept as an outline, found by `examples/scheveningen_outlines.rs`. A line is a player of
//! team II, and its letters say whom he or she meets, round by round: one of the rows that
//! alternate from White (`A`), one of those that alternate from Black (`B`), or one of four rows
//! with colours of their own (`C` to `F`). A capital means that the row has White.

use super::{Cell, Grid};
use crate::model::Colour;

const OUTLINES: &str = include_str!("outlines.txt");

/// An outline has a letter for each column and round, until that game is given to a row.
type Outline = Vec<Vec<Option<char>>>;

/// Fills in the outline of this side, one row at a time.
pub fn square(side: usize) -> Grid {
    let mut outline: Outline = (OUTLINES.lines().filter(|line| line.len() == side))
        .map(|line| line.chars().map(Some).collect())
        .collect();
    let groups = ["A", "B"].map(|letter| letter.repeat(side / 2 - 2)).concat() + "CDEF";
    let mut rows: Grid = groups.chars().map(|group| take_row(&mut outline, group)).collect();
    let first = rows[0].clone();
    for row in &mut rows {
        for (&above, cell) in first.iter().zip(row.clone()) {
            // Number the columns in the order in which the first row meets them.
            row[above.round] = cell;
        }
    }
    rows
}

/// Takes one game of the group from every column, each in a different round. A group has equally
/// many games in every column and every round, so by Kőnig's theorem that is always possible.
fn take_row(outline: &mut Outline, group: char) -> Vec<Cell> {
    let side = outline.len();
    let in_group = |letter: Option<char>| letter.is_some_and(|it| it.eq_ignore_ascii_case(&group));
    let rounds: Vec<Vec<usize>> = (outline.iter())
        .map(|line| (0..side).filter(|&round| in_group(line[round])).collect())
        .collect();
    let mut opponents = vec![None; side];
    for column in 0..side {
        seat(column, &rounds, &mut opponents, &mut vec![false; side]);
    }
    let mut games: Vec<(usize, usize)> = opponents.into_iter().flatten().zip(0..).collect();
    games.sort_unstable();
    let cell = |(column, round): (usize, usize)| {
        let has_white = outline[column][round].take() == Some(group);
        Cell { round, colour: if has_white { Colour::White } else { Colour::Black } }
    };
    games.into_iter().map(cell).collect()
}

/// Finds `column` one of its rounds, moving other columns on if need be (an augmenting path).
fn seat(
    column: usize,
    rounds: &[Vec<usize>],
    opponents: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    rounds[column].iter().any(|&round| {
        let free = !std::mem::replace(&mut tried[round], true)
            && opponents[round].is_none_or(|other| seat(other, rounds, opponents, tried));
        if free {
            opponents[round] = Some(column);
        }
        free
    })
}

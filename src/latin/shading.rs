//! Shadings of a square. It is a schedule with a dark cell wherever the row's player has Black,
//! and a fair one if every row, column and symbol is half dark, or as near to that as an odd order
//! allows.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::{Grid, Spot, Square, TooLarge, members, within};

/// The search stops here. From order 10 it would not end on a square that has no fair shading.
pub const MAX_ORDER: usize = 8;

/// The dark cells.
pub type Shading = BTreeSet<Spot>;

/// Dark where `mate` holds an even number, counting from 1. Fair when the order is even, since
/// every row, column and symbol meets each of the mate's symbols once.
pub fn by_mate(mate: &Grid) -> Shading {
    mate.spots().filter(|&spot| mate.get(spot).is_some_and(|symbol| symbol % 2 == 1)).collect()
}

pub fn fair(square: &Square) -> Result<Option<Shading>, TooLarge> {
    fair_with(square, &Shading::new())
}

/// A fair shading in which the `given` cells are among the dark ones.
pub fn fair_with(square: &Square, given: &Shading) -> Result<Option<Shading>, TooLarge> {
    let mut found = None;
    each_fair(square, given, &mut |rows| {
        let spots = rows.iter().flat_map(|&(row, dark)| members(dark).map(move |c| (row, c)));
        found = Some(spots.collect());
        ControlFlow::Break(())
    })?;
    Ok(found)
}

pub fn count_fair(square: &Square) -> Result<usize, TooLarge> {
    let mut count = 0;
    each_fair(square, &Shading::new(), &mut |_| {
        count += 1;
        ControlFlow::Continue(())
    })?;
    Ok(count)
}

/// A row, and the set of its dark columns.
type ShadedRow = (usize, u64);

type Visit<'a> = &'a mut dyn FnMut(&[ShadedRow]) -> ControlFlow<()>;

/// Four bits for each column and each symbol, which count its dark cells, and then its light ones.
type Counts = u128;

const EACH_COUNT: Counts = Counts::MAX / 15;

fn each_fair(square: &Square, given: &Shading, visit: Visit) -> Result<(), TooLarge> {
    let order = square.order();
    within(order, MAX_ORDER)?;
    let counts = |row: usize, dark: u64| -> Counts {
        let cell = |column: usize| {
            let light = (!dark >> column & 1) as usize;
            (1 << (4 * column) | 1 << (32 + 4 * square.at((row, column)))) << (64 * light)
        };
        (0..order).map::<Counts, _>(cell).sum()
    };
    let halves =
        || (0..1_u64 << order).filter(|dark| (2 * dark.count_ones() as usize).abs_diff(order) < 2);
    let ways = |row: usize| {
        let wanted: u64 = given.iter().filter(|spot| spot.0 == row).map(|spot| 1 << spot.1).sum();
        let fitting = halves().filter(|dark| dark & wanted == wanted);
        fitting.map(|dark| ((row, dark), counts(row, dark))).collect()
    };
    let mut choices: Vec<Vec<_>> = (0..order).map(ways).collect();
    // Rows with given cells go first, so that a contradiction among them shows early.
    choices.sort_by_key(Vec::len);
    // Each count starts so that it reaches its top bit on passing half the order.
    let start = EACH_COUNT * (7 - order.div_ceil(2) as Counts);
    let _ = extend(&choices, start, &mut Vec::new(), visit);
    Ok(())
}

fn extend(
    choices: &[Vec<(ShadedRow, Counts)>],
    counts: Counts,
    rows: &mut Vec<ShadedRow>,
    visit: Visit,
) -> ControlFlow<()> {
    let Some(next) = choices.get(rows.len()) else { return visit(rows) };
    for &(row, added) in next {
        if (counts + added) & (EACH_COUNT * 8) == 0 {
            rows.push(row);
            extend(choices, counts + added, rows, visit)?;
            rows.pop();
        }
    }
    ControlFlow::Continue(())
}

//! A simulated field trial. All the varieties are equally good, so any difference between their
//! harvests is an error of the trial. Yields are whole kilograms.

use std::array::from_fn;

use super::{Grid, Spot};
use crate::rng::Lots;

/// The number of varieties, of rows and of columns.
pub const ORDER: usize = 5;

/// Luck adds to a plot's yield, or takes from it, any amount up to this with equal chance.
pub const MAX_LUCK: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soil {
    /// It improves from row to row and from column to column.
    Sloping,
    Even,
    /// A rich strip runs along the diagonal, so all rows and all columns are equally good.
    Diagonal,
}

impl Soil {
    pub const ALL: [Soil; 3] = [Soil::Sloping, Soil::Even, Soil::Diagonal];

    /// What a plot yields before luck.
    pub fn fertility(self, (row, column): Spot) -> i32 {
        match self {
            Soil::Sloping => 20 + row_effect(row) + column_effect(column),
            Soil::Even => 30,
            Soil::Diagonal if row == column => 40,
            Soil::Diagonal => 28,
        }
    }
}

/// What a row of the sloping field adds to each of its plots.
pub fn row_effect(row: usize) -> i32 {
    3 * row as i32
}

/// What a column of the sloping field adds to each of its plots.
pub fn column_effect(column: usize) -> i32 {
    2 * column as i32
}

/// How the varieties get their plots. Each gets the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    /// Each variety has a row.
    Strips,
    Random,
    /// The cyclic square with its rows, columns and symbols shuffled.
    Latin,
}

impl Design {
    pub const ALL: [Design; 3] = [Design::Strips, Design::Random, Design::Latin];

    pub fn layout(self, lots: &mut Lots) -> Grid {
        match self {
            Design::Strips => Grid::from_fn(ORDER, |(row, _)| Some(row)),
            Design::Random => {
                let plots: [usize; ORDER * ORDER] = shuffled(lots);
                Grid::from_fn(ORDER, |(row, column)| Some(plots[row * ORDER + column] % ORDER))
            }
            Design::Latin => {
                let [rows, columns, symbols]: [[usize; ORDER]; 3] = from_fn(|_| shuffled(lots));
                let variety = |(row, column): Spot| symbols[(rows[row] + columns[column]) % ORDER];
                Grid::from_fn(ORDER, |spot| Some(variety(spot)))
            }
        }
    }
}

fn shuffled<const N: usize>(lots: &mut Lots) -> [usize; N] {
    let mut numbers = from_fn(|number| number);
    lots.shuffle(&mut numbers);
    numbers
}

/// One season: which variety grew on each plot, and what the plot gave.
pub struct Harvest {
    pub layout: Grid,
    pub yields: [[i32; ORDER]; ORDER],
}

impl Harvest {
    pub fn new(soil: Soil, design: Design, lots: &mut Lots) -> Harvest {
        let mut luck = || lots.below(2 * MAX_LUCK as usize + 1) as i32 - MAX_LUCK;
        let yields = from_fn(|row| from_fn(|column| soil.fertility((row, column)) + luck()));
        Harvest { layout: design.layout(lots), yields }
    }

    pub fn totals(&self) -> [i32; ORDER] {
        let mut totals = [0; ORDER];
        for [row, column, variety] in self.layout.entries() {
            totals[variety] += self.yields[row][column];
        }
        totals
    }

    /// How far the best total is above the worst.
    pub fn gap(&self) -> i32 {
        let mut totals = self.totals();
        totals.sort_unstable();
        totals[ORDER - 1] - totals[0]
    }
}

/// The first variety's total less the second's, in each of many seasons.
pub struct Errors(pub Vec<i32>);

impl Errors {
    /// `seasons` is at least 1.
    pub fn simulate(soil: Soil, design: Design, seasons: usize, lots: &mut Lots) -> Errors {
        let totals = (0..seasons).map(|_| Harvest::new(soil, design, lots).totals());
        Errors(totals.map(|totals| totals[0] - totals[1]).collect())
    }

    /// The root of the mean square, in tenths of a kilogram and rounded to the nearest.
    pub fn typical_tenths(&self) -> usize {
        let squares: u64 = self.0.iter().map(|error| u64::from(error.unsigned_abs()).pow(2)).sum();
        (400 * squares / self.0.len() as u64).isqrt().div_ceil(2) as usize
    }

    /// Whether the typical error is smaller by over a tenth, which is more than chance explains
    /// in a few thousand seasons.
    pub fn is_clearly_below(&self, other: &Errors) -> bool {
        10 * self.typical_tenths() < 9 * other.typical_tenths()
    }

    /// Counts the errors in bars of an odd `width`: one centred on 0, and `reach` on each side of
    /// it. The outermost bars also take whatever lies beyond them.
    pub fn histogram(&self, width: i32, reach: i32) -> Vec<usize> {
        let mut bars = vec![0; 2 * reach as usize + 1];
        for error in &self.0 {
            let bar = (error + width / 2).div_euclid(width).clamp(-reach, reach);
            bars[(bar + reach) as usize] += 1;
        }
        bars
    }
}

//! One grain on the first square, and twice as many on each square after it.

use super::SQUARES;

/// Real grains vary. At this weight twenty make a gram, which a class can reckon with.
pub const GRAIN_MILLIGRAMS: u128 = 50;

/// The grains on a square, numbered from 1 to 64.
pub fn grains_on(square: usize) -> u128 {
    1 << (square - 1)
}

/// The grains on the first so many squares.
pub fn total(squares: usize) -> u128 {
    (1..=squares).map(grains_on).sum()
}

/// Something to weigh the wheat against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Measure {
    Spoonful,
    Bag,
    Child,
    Elephant,
    Cargo,
    Pyramid,
    /// The wheat that the world grows in a year.
    Harvest,
}

impl Measure {
    /// From the lightest to the heaviest.
    pub const ALL: [Measure; 7] = [
        Measure::Spoonful,
        Measure::Bag,
        Measure::Child,
        Measure::Elephant,
        Measure::Cargo,
        Measure::Pyramid,
        Measure::Harvest,
    ];

    /// A round figure, which the lesson states.
    pub fn grams(self) -> u128 {
        const TONNE: u128 = 1_000_000;
        match self {
            Measure::Spoonful => 10,
            Measure::Bag => 1000,
            Measure::Child => 30_000,
            Measure::Elephant => 5 * TONNE,
            Measure::Cargo => 50_000 * TONNE,
            Measure::Pyramid => 6_000_000 * TONNE,
            Measure::Harvest => 800_000_000 * TONNE,
        }
    }

    /// How many whole ones the wheat on the first so many squares would balance.
    pub fn times_in(self, squares: usize) -> u128 {
        total(squares) * GRAIN_MILLIGRAMS / (1000 * self.grams())
    }

    /// The square at which the total first weighs as much.
    pub fn reached_at(self) -> usize {
        1 + (1..=SQUARES).take_while(|&squares| self.times_in(squares) == 0).count()
    }

    /// The heaviest that the wheat on the first so many squares would balance.
    pub fn heaviest_in(squares: usize) -> Option<Measure> {
        Measure::ALL.into_iter().rfind(|measure| measure.times_in(squares) > 0)
    }
}

//! What an edge may cost.

use std::array;
use std::ops::{Add, Sub};

/// A signed, ordered quantity. The type must have room for a few times the number of vertices
/// times the largest cost.
pub trait Cost: Copy + Ord + Add<Output = Self> + Sub<Output = Self> {
    const ZERO: Self;

    /// Only ever asked of a value that is twice another.
    fn half(self) -> Self;
}

impl Cost for i64 {
    const ZERO: i64 = 0;

    fn half(self) -> i64 {
        self / 2
    }
}

/// Several criteria, the most important first. Nothing carries from one digit to the next, so no
/// sum of lesser faults outweighs a greater one, and there is no radix to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Digits<const N: usize>(pub [i64; N]);

impl<const N: usize> Add for Digits<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Digits(array::from_fn(|index| self.0[index] + other.0[index]))
    }
}

impl<const N: usize> Sub for Digits<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Digits(array::from_fn(|index| self.0[index] - other.0[index]))
    }
}

impl<const N: usize> Cost for Digits<N> {
    const ZERO: Self = Digits([0; N]);

    fn half(self) -> Self {
        Digits(self.0.map(Cost::half))
    }
}

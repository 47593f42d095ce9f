//! Uniformly random squares, by Jacobson and Matthews's walk (1996).

use super::{Entry, Square, TooLarge, within};
use crate::rng::Lots;

pub const MAX_ORDER: usize = 64;

/// A 1 for each entry of the square, so that every line along an axis sums to 1. The walk also
/// passes through improper cubes, which hold a single −1.
struct Cube {
    order: usize,
    weights: Vec<i8>,
}

impl Cube {
    fn index(&self, [row, column, symbol]: Entry) -> usize {
        (row * self.order + column) * self.order + symbol
    }

    /// The `nth` place that holds a 1 on the line through `point` along `axis`.
    fn one(&self, mut point: Entry, axis: usize, nth: usize) -> usize {
        let mut ones = (0..self.order).filter(|&along| {
            point[axis] = along;
            self.weights[self.index(point)] == 1
        });
        ones.nth(nth).expect("every line sums to 1")
    }

    /// Adds 1 and −1 in turn at the corners of the box from `near` to `far`, which keeps all sums.
    fn turn(&mut self, near: Entry, far: Entry) {
        for corner in 0..8_u8 {
            let point = [0, 1, 2].map(|i| if corner >> i & 1 == 0 { near[i] } else { far[i] });
            let index = self.index(point);
            self.weights[index] += if corner.count_ones() % 2 == 0 { 1 } else { -1 };
        }
    }

    /// Walks from one proper cube to the next.
    fn stride(&mut self, lots: &mut Lots) {
        let mut near = loop {
            let point = [(); 3].map(|()| lots.below(self.order));
            if self.weights[self.index(point)] == 0 {
                break point;
            }
        };
        let mut ones = 1;
        loop {
            let far = [0, 1, 2].map(|axis| self.one(near, axis, lots.below(ones)));
            self.turn(near, far);
            if self.weights[self.index(far)] == 0 {
                return;
            }
            (near, ones) = (far, 2);
        }
    }
}

pub fn square(order: usize, lots: &mut Lots) -> Result<Square, TooLarge> {
    within(order, MAX_ORDER)?;
    let mut cube = Cube { order, weights: vec![0; order.pow(3)] };
    for entry in Square::cyclic(order).entries() {
        let index = cube.index(entry);
        cube.weights[index] = 1;
    }
    // Only proper cubes are counted. Stopping at the first one after a fixed number of moves
    // would favour the squares that improper cubes lead to.
    for _ in 0..2 * order * order * usize::from(order > 1) {
        cube.stride(lots);
    }
    // At order 2 the walk only alternates.
    let mut names = Vec::from_iter(0..order);
    lots.shuffle(&mut names);
    Ok(Square::from_fn(order, |(row, column)| names[cube.one([row, column, 0], 2, 0)]))
}

//! The constructions, on orthogonal arrays: n² quadruples (row, column, first symbol, second
//! symbol) in which any two places show every pair once.

use std::array::from_fn;

use super::field::Field;
use super::{Method, NoPair, differences};

pub type Quadruple = [usize; 4];

fn cells(order: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..order * order).map(move |index| (index / order, index % order))
}

pub fn array(order: usize) -> Result<Vec<Quadruple>, NoPair> {
    Ok(match Method::of(order)? {
        Method::Cyclic => {
            cells(order).map(|(r, c)| [r, c, (r + c) % order, (2 * r + c) % order]).collect()
        }
        Method::Field => over_field(order).collect(),
        Method::Product(outer, inner) => {
            let small = array(inner)?;
            let block = |a: Quadruple| small.iter().map(move |b| from_fn(|i| a[i] * inner + b[i]));
            array(outer)?.into_iter().flat_map(block).collect()
        }
        Method::Differences => with_corner(differences::develop(order - 3), order - 3, 3)?,
        Method::Wilson { t, u } => with_corner(wilson(t, u)?, 3 * t, u)?,
    })
}

/// Row, column, and the symbols of K − 2 mutually orthogonal squares. The first is all zeros.
fn over_field<const K: usize>(order: usize) -> impl Iterator<Item = [usize; K]> {
    let field = Field::new(order).expect("the order is a prime power");
    cells(order).map(move |(r, c)| from_fn(|i| if i == 0 { r } else { field.line(i - 1, r, c) }))
}

/// Fills the hole that a construction leaves on the `size` points from `start`.
fn with_corner(
    mut holed: Vec<Quadruple>,
    start: usize,
    size: usize,
) -> Result<Vec<Quadruple>, NoPair> {
    if size > 0 {
        holed.extend(array(size)?.into_iter().map(|corner| corner.map(|point| start + point)));
    }
    Ok(holed)
}

/// Each cell of a pair of order t grows into a pair of order 3. Where a third square holds one of
/// its first u symbols, it grows into a pair of order 4 instead, whose point 0 stands for a new
/// point shared by all the cells of that symbol.
fn wilson(t: usize, u: usize) -> Result<Vec<Quadruple>, NoPair> {
    let (three, four) = (array(3)?, array(4)?);
    let mut holed = Vec::new();
    for cell in over_field::<5>(t) {
        if cell[4] < u {
            let point = |i: usize, p| if p == 0 { 3 * t + cell[4] } else { 3 * cell[i] + p - 1 };
            holed.extend(four[1..].iter().map(|small| from_fn(|i| point(i, small[i]))));
        } else {
            holed.extend(three.iter().map(|small| from_fn(|i| 3 * cell[i] + small[i])));
        }
    }
    Ok(holed)
}

//! Orders 10 and 14, from a quasi-difference matrix that a short search finds.
//!
//! The points are the residues modulo m and three fixed ones. A few starters are rotated through
//! the four places and shifted by every residue. That shows every pair once if the starters'
//! differences between neighbouring places, and those between opposite places, each take every
//! non-zero value once.

use std::array::from_fn;

use super::arrays::Quadruple;

/// `None` is a fixed point.
type Starter = [Option<usize>; 4];

/// The differences that a starter takes, as a set; `None` if one is zero or comes twice.
fn differences(starter: Starter, modulus: usize) -> Option<u64> {
    let mut taken = 0;
    for (index, step) in (0..4).flat_map(|index| [(index, 1), (index, 2)]) {
        if let (Some(a), Some(b)) = (starter[index], starter[(index + step) % 4]) {
            let bit = 1 << ((modulus + b - a) % modulus + modulus * (step - 1));
            if a == b || taken & bit != 0 {
                return None;
            }
            taken |= bit;
        }
    }
    Some(taken)
}

/// The first three starters have a fixed point each; any more have none.
fn search(modulus: usize, found: usize, taken: u64) -> Option<Vec<Starter>> {
    if found == (modulus + 5) / 4 {
        return Some(Vec::new());
    }
    let fixed = found < 3;
    (0..modulus.pow(if fixed { 2 } else { 3 })).find_map(|digits| {
        let digit = |index| Some(digits / modulus.pow(index) % modulus);
        let starter = [Some(0), digit(0), digit(1), digit(2).filter(|_| !fixed)];
        let more = differences(starter, modulus).filter(|more| more & taken == 0)?;
        let mut rest = search(modulus, found + 1, taken | more)?;
        rest.insert(0, starter);
        Some(rest)
    })
}

/// All but the pairs of fixed points, for a `modulus` of 7 or 11.
pub fn develop(modulus: usize) -> Vec<Quadruple> {
    let starters = search(modulus, 0, 0).expect("there are starters modulo 7 and 11");
    let mut array = Vec::new();
    for shift in 0..modulus {
        array.push([shift; 4]);
        for (fixed, starter) in (modulus..).zip(&starters) {
            let points = starter.map(|point| point.map_or(fixed, |p| (p + shift) % modulus));
            array.extend((0..4).map(|turn| from_fn(|index| points[(index + turn) % 4])));
        }
    }
    array
}

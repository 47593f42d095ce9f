//! The affine plane of a complete set of squares. Its points are the cells. A direction is a
//! grid, and the cells that hold one of its symbols are a line.

use super::arithmetic::Arithmetic;
use super::{Grid, Spot};

/// The rows, the columns, and then the field's squares. `None` unless `order` is a prime power.
pub fn directions(order: usize) -> Option<Vec<Grid>> {
    let squares = Arithmetic::field(order)?.tables();
    let rows = Grid::from_fn(order, |(row, _)| Some(row));
    let columns = Grid::from_fn(order, |(_, column)| Some(column));
    Some([vec![rows, columns], squares].concat())
}

/// The indexes of the directions in which one line passes through both points.
pub fn joining(directions: &[Grid], [a, b]: [Spot; 2]) -> impl Iterator<Item = usize> {
    (0..directions.len()).filter(move |&index| directions[index].get(a) == directions[index].get(b))
}

/// How the pairs of people fare when each direction seats them once, with a line at each table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meetings {
    pub never: usize,
    pub once: usize,
    pub repeatedly: usize,
}

impl Meetings {
    pub fn of(order: usize, directions: &[Grid]) -> Meetings {
        let people = Grid::empty(order);
        let mut meetings = Meetings::default();
        for a in people.spots() {
            for b in people.spots().filter(|&b| a < b) {
                match joining(directions, [a, b]).count() {
                    0 => meetings.never += 1,
                    1 => meetings.once += 1,
                    _ => meetings.repeatedly += 1,
                }
            }
        }
        meetings
    }
}

//! A square array that may have blanks and may break the Latin rule.

use serde::{Deserialize, Serialize};

use super::MAX_ORDER;

/// Row, then column.
pub type Spot = (usize, usize);

/// Row, column, symbol. The Latin rule treats the three alike: any two decide the third.
pub type Entry = [usize; 3];

/// The axes are in the order of an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
    Symbol,
}

impl Axis {
    pub const ALL: [Axis; 3] = [Axis::Row, Axis::Column, Axis::Symbol];
}

/// A symbol that a row or a column holds more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub axis: Axis,
    pub line: usize,
    pub symbol: usize,
    pub spots: Vec<Spot>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grid {
    order: usize,
    cells: Vec<Option<u8>>,
}

impl Grid {
    /// `order` is from 1 to [`MAX_ORDER`].
    pub fn empty(order: usize) -> Grid {
        assert!((1..=MAX_ORDER).contains(&order));
        Grid { order, cells: vec![None; order * order] }
    }

    pub fn from_fn(order: usize, mut symbol: impl FnMut(Spot) -> Option<usize>) -> Grid {
        let mut grid = Grid::empty(order);
        for spot in grid.spots() {
            grid.set(spot, symbol(spot));
        }
        grid
    }

    pub fn order(&self) -> usize {
        self.order
    }

    pub fn get(&self, (row, column): Spot) -> Option<usize> {
        self.cells[row * self.order + column].map(usize::from)
    }

    /// `symbol` is less than the order.
    pub fn set(&mut self, (row, column): Spot, symbol: Option<usize>) {
        assert!(column < self.order && symbol < Some(self.order));
        self.cells[row * self.order + column] = symbol.map(|symbol| symbol as u8);
    }

    /// The cells come in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let order = self.order;
        (0..order * order).map(move |index| (index / order, index % order))
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.spots().filter_map(|spot| Some([spot.0, spot.1, self.get(spot)?]))
    }

    pub fn blanks(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_none()).count()
    }

    /// Those of the rows come first.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        let mut holders = vec![Vec::new(); self.order];
        for axis in [Axis::Row, Axis::Column] {
            for line in 0..self.order {
                holders.iter_mut().for_each(Vec::clear);
                for along in 0..self.order {
                    let spot = if axis == Axis::Row { (line, along) } else { (along, line) };
                    if let Some(symbol) = self.get(spot) {
                        holders[symbol].push(spot);
                    }
                }
                let repeated = holders.iter().enumerate().filter(|(_, spots)| spots.len() > 1);
                clashes.extend(repeated.map(|(symbol, spots)| Clash {
                    axis,
                    line,
                    symbol,
                    spots: spots.clone(),
                }));
            }
        }
        clashes
    }

    pub fn is_latin(&self) -> bool {
        self.blanks() == 0 && self.clashes().is_empty()
    }

    /// Whether the first row and the first column are in order.
    pub fn is_reduced(&self) -> bool {
        (0..self.order).all(|i| self.get((0, i)) == Some(i) && self.get((i, 0)) == Some(i))
    }

    /// Row, column or symbol `i` becomes `to(i)`, which must be a permutation.
    pub fn permuted(&self, axis: Axis, to: impl Fn(usize) -> usize) -> Grid {
        let mut moved = Grid::empty(self.order);
        for mut entry in self.entries() {
            entry[axis as usize] = to(entry[axis as usize]);
            moved.set((entry[0], entry[1]), Some(entry[2]));
        }
        moved
    }

    /// The grid in which `axis` and the symbols have changed roles. With [`Axis::Column`], a
    /// table of rounds by opponents becomes one of opponents by rounds.
    pub fn conjugate(&self, axis: Axis) -> Grid {
        let mut turned = Grid::empty(self.order);
        for mut entry in self.entries() {
            entry.swap(axis as usize, Axis::Symbol as usize);
            turned.set((entry[0], entry[1]), Some(entry[2]));
        }
        turned
    }
}

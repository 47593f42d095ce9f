//! A square with whatever has been laid on it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Look, Symbols};
use crate::latin::orthogonal::{self, NoPair, Overlay};
use crate::latin::shading::Shading;
use crate::latin::{Axis, Grid, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Layer {
    First,
    Second,
}

impl Layer {
    pub const BOTH: [Layer; 2] = [Layer::First, Layer::Second];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    #[default]
    Single,
    /// Both layers, side by side.
    Apart,
    /// The second layer on the first.
    Together,
    Shaded,
    /// The number that each cell's pair of symbols spells.
    Magic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub square: Grid,
    /// This has the same order, and is blank until there is a second square.
    pub second: Grid,
    pub dark: Shading,
    pub view: View,
    pub look: Look,
    /// The clues, which a hand cannot change.
    pub locked: BTreeSet<(Layer, Spot)>,
    /// The symbols that are noted small in a cell. No check or search looks at them.
    pub pencil: BTreeSet<(Layer, Spot, usize)>,
    /// The cells chosen in a search for a transversal.
    pub picked: BTreeSet<Spot>,
}

impl Board {
    pub fn new(square: impl Into<Grid>) -> Board {
        let square = square.into();
        let second = Grid::empty(square.order());
        Board {
            square,
            second,
            dark: Shading::new(),
            view: View::Single,
            look: Look::Digits,
            locked: BTreeSet::new(),
            pencil: BTreeSet::new(),
            picked: BTreeSet::new(),
        }
    }

    pub fn pair([square, second]: [impl Into<Grid>; 2]) -> Board {
        Board { second: second.into(), view: View::Together, ..Board::new(square) }
    }

    pub fn orthogonal(order: usize) -> Result<Board, NoPair> {
        orthogonal::pair(order).map(Board::pair)
    }

    /// A board with nothing but `square` on it, in the same view and look.
    pub fn anew(&self, square: Grid) -> Board {
        Board { look: self.look, view: self.view, ..Board::new(square) }
    }

    pub fn seen(self, view: View) -> Board {
        Board { view, ..self }
    }

    pub fn order(&self) -> usize {
        self.square.order()
    }

    pub fn layer(&self, layer: Layer) -> &Grid {
        [&self.square, &self.second][layer as usize]
    }

    pub fn layer_mut(&mut self, layer: Layer) -> &mut Grid {
        match layer {
            Layer::First => &mut self.square,
            Layer::Second => &mut self.second,
        }
    }

    pub fn symbols(&self, layer: Layer) -> Symbols {
        self.look.symbols(layer, self.order())
    }

    pub fn has_second(&self) -> bool {
        self.second.entries().next().is_some()
    }

    pub fn overlay(&self) -> Overlay<'_> {
        Overlay::of(&self.square, &self.second)
    }

    pub fn is_graeco_latin(&self) -> bool {
        self.overlay().is_orthogonal() && self.square.is_latin() && self.second.is_latin()
    }

    /// Whether a symbol repeats in a row or a column of either layer.
    pub fn has_clash(&self) -> bool {
        Layer::BOTH.iter().any(|&layer| !self.layer(layer).clashes().is_empty())
    }

    pub fn toggle_shade(&mut self, spot: Spot) {
        if !self.dark.remove(&spot) {
            self.dark.insert(spot);
        }
    }

    /// The light and the dark cells of each row, column or symbol. Blanks do not count.
    pub fn shades(&self, axis: Axis) -> Vec<[usize; 2]> {
        let mut counts = vec![[0; 2]; self.order()];
        for entry in self.square.entries() {
            let dark = self.dark.contains(&(entry[0], entry[1]));
            counts[entry[axis as usize]][usize::from(dark)] += 1;
        }
        counts
    }

    /// Rows and columns take along all that is in their cells; symbols change in `layer` alone.
    pub fn permute(&mut self, axis: Axis, layer: Layer, to: impl Fn(usize) -> usize) {
        for moved in Layer::BOTH {
            if axis != Axis::Symbol || moved == layer {
                *self.layer_mut(moved) = self.layer(moved).permuted(axis, &to);
            }
        }
        let moved = |&(row, column): &Spot| match axis {
            Axis::Row => (to(row), column),
            Axis::Column => (row, to(column)),
            Axis::Symbol => (row, column),
        };
        let mark = |&(of, spot, symbol): &(Layer, Spot, usize)| {
            (
                of,
                moved(&spot),
                if axis == Axis::Symbol && of == layer { to(symbol) } else { symbol },
            )
        };
        self.dark = self.dark.iter().map(moved).collect();
        self.picked = self.picked.iter().map(moved).collect();
        self.locked = self.locked.iter().map(|(of, spot)| (*of, moved(spot))).collect();
        self.pencil = self.pencil.iter().map(mark).collect();
    }

    pub fn swap(&mut self, axis: Axis, layer: Layer, [a, b]: [usize; 2]) {
        self.permute(axis, layer, |i| if i == a || i == b { a + b - i } else { i });
    }
}

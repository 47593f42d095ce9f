//! What a hand may do to a board: write, pencil, place whole pieces and pick cells. None of it
//! changes a locked clue.

use super::{Board, Layer};
use crate::latin::{Axis, Clash, Spot};

/// Up to this order pencil marks are large enough to read.
pub const MAX_PENCILLED: usize = 12;

/// A card or an officer: a symbol of the first layer with one of the second.
pub type Piece = [usize; 2];

/// The locked symbol that stands in the way of a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub layer: Layer,
    pub symbol: usize,
}

impl Board {
    /// Locks every symbol that is on the board now, in both layers.
    pub fn with_clues_locked(self) -> Board {
        Layer::BOTH.into_iter().fold(self, Board::with_layer_locked)
    }

    fn with_layer_locked(mut self, layer: Layer) -> Board {
        let clues = self.layer(layer).entries().map(|[row, column, _]| (layer, (row, column)));
        self.locked.extend(Vec::from_iter(clues));
        self
    }

    pub fn unlocked(mut self) -> Board {
        self.locked.clear();
        self
    }

    pub fn is_locked(&self, layer: Layer, spot: Spot) -> bool {
        self.locked.contains(&(layer, spot))
    }

    /// Whether the locked clues of `earlier` all stand where they stood.
    pub fn keeps_clues_of(&self, earlier: &Board) -> bool {
        earlier.locked.iter().all(|&(layer, spot)| self.agrees_with(earlier, layer, spot))
    }

    /// Whether every symbol of `earlier` stands where it stood.
    pub fn extends(&self, earlier: &Board) -> bool {
        Layer::BOTH.into_iter().all(|layer| {
            let mut entries = earlier.layer(layer).entries();
            entries.all(|[row, column, _]| self.agrees_with(earlier, layer, (row, column)))
        })
    }

    fn agrees_with(&self, other: &Board, layer: Layer, spot: Spot) -> bool {
        self.order() == other.order() && self.layer(layer).get(spot) == other.layer(layer).get(spot)
    }

    /// Writes a symbol or rubs it out. Either way the cell's pencil marks go.
    pub fn write(&mut self, layer: Layer, spot: Spot, symbol: Option<usize>) -> Result<(), Clue> {
        match self.layer(layer).get(spot) {
            Some(clue) if self.is_locked(layer, spot) && symbol != Some(clue) => {
                return Err(Clue { layer, symbol: clue });
            }
            _ => self.layer_mut(layer).set(spot, symbol),
        }
        self.pencil.retain(|&(of, at, _)| (of, at) != (layer, spot));
        Ok(())
    }

    /// Rubs out all of a layer but its locked clues.
    pub fn clear(&mut self, layer: Layer) {
        for spot in self.square.spots() {
            let _ = self.write(layer, spot, None);
        }
    }

    /// Adds a pencil mark or takes it away. A cell that has a symbol takes none.
    pub fn toggle_pencil(&mut self, layer: Layer, spot: Spot, symbol: usize) {
        let mark = (layer, spot, symbol);
        if self.layer(layer).get(spot).is_none() && !self.pencil.remove(&mark) {
            self.pencil.insert(mark);
        }
    }

    /// The pencil marks that show in a cell. A symbol hides them.
    pub fn pencilled(&self, layer: Layer, spot: Spot) -> Vec<usize> {
        let marks = self.pencil.range((layer, spot, 0)..(layer, spot, usize::MAX));
        marks.map(|mark| mark.2).filter(|_| self.layer(layer).get(spot).is_none()).collect()
    }

    pub fn piece(&self, spot: Spot) -> Option<Piece> {
        Some([self.square.get(spot)?, self.second.get(spot)?])
    }

    /// The piece in a cell, unless all of it is a clue.
    pub fn loose_piece(&self, spot: Spot) -> Option<Piece> {
        self.piece(spot).filter(|_| Layer::BOTH.iter().any(|&layer| !self.is_locked(layer, spot)))
    }

    /// The pieces that are not clues, suit by suit or regiment by regiment.
    pub fn pieces_to_place(&self) -> Vec<Piece> {
        let fixed = self.square.spots().filter(|&spot| self.loose_piece(spot).is_none());
        let clues = Vec::from_iter(fixed.filter_map(|spot| self.piece(spot)));
        let all = self.square.spots().map(|(second, first)| [first, second]);
        all.filter(|piece| !clues.contains(piece)).collect()
    }

    pub fn is_placed(&self, piece: Piece) -> bool {
        self.square.spots().any(|spot| self.piece(spot) == Some(piece))
    }

    /// Puts a piece in a cell, in place of whatever was there.
    pub fn place(&mut self, spot: Spot, piece: Piece) -> Result<(), Clue> {
        self.fill(&[(spot, piece.map(Some))])
    }

    /// Exchanges the contents of two cells, either of which may be empty.
    pub fn exchange(&mut self, [a, b]: [Spot; 2]) -> Result<(), Clue> {
        let contents = |spot| Layer::BOTH.map(|layer| self.layer(layer).get(spot));
        self.fill(&[(b, contents(a)), (a, contents(b))])
    }

    /// Empties a cell of all but its clues. It fails if there is nothing else in it.
    pub fn take_back(&mut self, spot: Spot) -> Result<(), Clue> {
        let [first, second] = Layer::BOTH.map(|layer| self.write(layer, spot, None));
        first.or(second)
    }

    /// Makes all the changes or none.
    fn fill(&mut self, cells: &[(Spot, [Option<usize>; 2])]) -> Result<(), Clue> {
        let mut changed = self.clone();
        for &(spot, symbols) in cells {
            for (layer, symbol) in Layer::BOTH.into_iter().zip(symbols) {
                changed.write(layer, spot, symbol)?;
            }
        }
        *self = changed;
        Ok(())
    }

    /// Picks a cell or lets it go. A blank cannot be picked.
    pub fn toggle_pick(&mut self, spot: Spot) {
        if !self.picked.remove(&spot) && self.square.get(spot).is_some() {
            self.picked.insert(spot);
        }
    }

    /// The picked cells that share a row, a column or a symbol of the first layer.
    pub fn pick_clashes(&self) -> Vec<Clash> {
        let entry = |&(row, column): &Spot| Some([row, column, self.square.get((row, column))?]);
        let entries = Vec::from_iter(self.picked.iter().filter_map(entry));
        let clash = |(axis, line): (Axis, usize)| {
            let sharing = Vec::from_iter(entries.iter().filter(|e| e[axis as usize] == line));
            let spots = sharing.iter().map(|entry| (entry[0], entry[1])).collect();
            Some(Clash { axis, line, symbol: sharing.get(1)?[2], spots })
        };
        let lines = Axis::ALL.map(|axis| (0..self.order()).map(move |line| (axis, line)));
        lines.into_iter().flatten().filter_map(clash).collect()
    }

    /// Whether the picked cells are a transversal of the first layer.
    pub fn is_transversal_picked(&self) -> bool {
        self.picked.len() == self.order()
            && self.picked.iter().all(|&spot| self.square.get(spot).is_some())
            && self.pick_clashes().is_empty()
    }
}

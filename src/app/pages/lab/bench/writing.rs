//! Writing in the cell at the cursor, in ink or in pencil.

use leptos::prelude::*;
use quadrille::lab::{Board, Clue, Layer, MAX_PENCILLED, View};

use super::Bench;
use crate::app::pages::lab::text::{self, lang};

impl Bench {
    /// The layer that the palette and the digits write in.
    pub(super) fn layer(self) -> Layer {
        match (self.board.read().view, self.setup.writable) {
            (View::Single | View::Shaded, _) => Layer::First,
            (_, &[only]) => only,
            _ if self.setup.pieces => self.open_half(),
            _ => self.chosen.get(),
        }
    }

    /// A piece is typed as its first symbol and then its second.
    fn open_half(self) -> Layer {
        let (board, spot) = (self.board.read(), self.spot());
        let is_begun = board.square.get(spot).is_some() && board.second.get(spot).is_none();
        if is_begun || board.is_locked(Layer::First, spot) { Layer::Second } else { Layer::First }
    }

    pub(super) fn is_writable(self) -> bool {
        self.setup.writable.contains(&self.layer())
            && !matches!(self.board.read().view, View::Shaded | View::Magic)
    }

    pub(super) fn can_pencil(self) -> bool {
        !self.setup.pieces && self.board.read().order() <= MAX_PENCILLED
    }

    pub(super) fn is_pencilling(self) -> bool {
        self.pencil.get() && self.can_pencil()
    }

    /// Makes a change by hand, or says which clue is in its way. Returns whether it was made.
    pub(super) fn attempt(self, change: impl FnOnce(&mut Board) -> Result<(), Clue>) -> bool {
        let mut board = self.board.get_untracked();
        let outcome = change(&mut board);
        match outcome {
            Ok(()) => self.edit(|old| *old = board),
            Err(Clue { layer, symbol }) => {
                let clue = board.symbols(layer).name(symbol, lang());
                self.tell(text::clue_is_locked(&clue), Vec::new());
            }
        }
        outcome.is_ok()
    }

    /// Returns whether a symbol now stands in the cell, so that the cursor may move on.
    pub(super) fn write(self, layer: Layer, symbol: usize) -> bool {
        let spot = self.spot();
        if !self.is_pencilling() {
            return self.keeping_light(layer, |board| board.write(layer, spot, Some(symbol)));
        }
        if self.board.read().layer(layer).get(spot).is_some() {
            self.tell(text::pencil_needs_blank().into(), Vec::new());
        } else {
            self.edit(|board| board.toggle_pencil(layer, spot, symbol));
        }
        false
    }

    pub(super) fn rub_out(self) {
        let (layer, spot) = (self.layer(), self.spot());
        if self.setup.pieces {
            self.attempt(|board| board.take_back(spot));
        } else {
            self.keeping_light(layer, |board| board.write(layer, spot, None));
        }
    }

    /// A transversal of the first layer stays lit while it is copied into the second.
    fn keeping_light(
        self,
        layer: Layer,
        change: impl FnOnce(&mut Board) -> Result<(), Clue>,
    ) -> bool {
        let (words, lit, shown) = (self.words.get(), self.lit.get(), self.shown.get_value());
        let is_made = self.attempt(change);
        if is_made && layer == Layer::Second && shown > 0 {
            self.tell(words, lit);
            self.shown.set_value(shown);
        }
        is_made
    }

    /// Moves on to the next blank, unless the cell at the cursor needs another look.
    pub(super) fn seek_blank(self) {
        let (board, spot) = (self.board.get(), self.spot());
        let layers = if self.setup.pieces { Layer::BOTH.into() } else { vec![self.layer()] };
        let grids = || layers.iter().map(|&layer| board.layer(layer));
        if !grids().flat_map(|grid| grid.clashes()).any(|clash| clash.spots.contains(&spot)) {
            let (mut onward, spots) = (self.lit.get(), || board.square.spots());
            onward.extend(spots().filter(|&other| other >= spot).chain(spots()));
            let blank = onward.into_iter().find(|&at| grids().any(|grid| grid.get(at).is_none()));
            self.cursor.set(blank.unwrap_or(spot));
        }
    }
}

//! A large square in colours alone. It has one path for each colour, in place of tens of thousands
//! of elements.

use super::marks::INK;
use super::{CELL, DARK, Face, LIGHT, Picture, WRONG};
use crate::lab::{Layer, Symbols};
use crate::latin::Spot;

/// A square in each of the cells, `start` from its top left corner.
fn squares(spots: &mut dyn Iterator<Item = Spot>, start: usize, side: usize, fill: &str) -> String {
    let square = |(row, column): Spot| {
        format!("M{} {}h{side}v{side}h-{side}z", column * CELL + start, row * CELL + start)
    };
    format!("<path fill=\"{fill}\" d=\"{}\"/>", String::from_iter(spots.map(square)))
}

impl Picture<'_> {
    pub(super) fn mosaic(&self) -> String {
        let side = self.board.order() * CELL;
        let colours = match self.face {
            Face::Layer(shown) => self.colours(shown, 0, CELL),
            Face::Both | Face::Magic => {
                self.colours(Layer::First, 0, CELL) + &self.colours(Layer::Second, 10, 20)
            }
            Face::Shaded => {
                squares(&mut self.board.dark.iter().copied(), 0, CELL, DARK)
                    + &self.colours(Layer::First, 10, 20)
            }
        };
        format!(
            "<path fill=\"{LIGHT}\" d=\"M0 0h{side}v{side}H0z\"/>{colours}{}{}",
            squares(&mut self.wrong().into_iter(), 4, 32, WRONG),
            squares(&mut self.lit.iter().copied(), 4, 32, INK),
        )
    }

    fn colours(&self, layer: Layer, start: usize, side: usize) -> String {
        let mut holders = vec![Vec::new(); self.board.order()];
        for [row, column, symbol] in self.board.layer(layer).entries() {
            holders[symbol].push((row, column));
        }
        let path = |(symbol, spots): (usize, Vec<Spot>)| {
            squares(&mut spots.into_iter(), start, side, &Symbols::hue(symbol))
        };
        holders.into_iter().enumerate().map(path).collect()
    }
}

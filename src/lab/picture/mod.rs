//! A board as SVG. The screen, the worksheets and the exported files all show this one drawing.

mod cell;
mod layout;
mod marks;
mod mosaic;

use std::collections::BTreeSet;

pub use cell::piece;
pub use layout::{CELL, Layout, Place};
pub use marks::{swatch, tinted};

use self::marks::{INK, PAPER, label, ring};
use super::{Board, Layer, View};
use crate::latin::magic::{self, Sums};
use crate::latin::{Axis, Spot};

/// Above this order a screen shows colours alone, since the symbols would be too small to read.
pub const MAX_DETAILED: usize = 32;

const LIGHT: &str = "#fbf3df";
const DARK: &str = "#5a4432";
const WRONG: &str = "#b3170b";

/// What one picture shows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Layer(Layer),
    Both,
    Shaded,
    Magic,
}

impl Face {
    /// The layers whose symbols can be written in this face.
    pub fn layers(self) -> &'static [Layer] {
        match self {
            Face::Layer(Layer::First) => &[Layer::First],
            Face::Layer(Layer::Second) => &[Layer::Second],
            Face::Both => &Layer::BOTH,
            Face::Shaded | Face::Magic => &[],
        }
    }
}

impl View {
    pub fn faces(self) -> &'static [Face] {
        match self {
            View::Single => &[Face::Layer(Layer::First)],
            View::Apart => &[Face::Layer(Layer::First), Face::Layer(Layer::Second)],
            View::Together => &[Face::Both],
            View::Shaded => &[Face::Shaded],
            View::Magic => &[Face::Magic],
        }
    }
}

/// What makes a picture a grid for assistive technology.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    /// A cell's id is this, its row and its column, joined by hyphens.
    pub id: &'a str,
    pub describe: &'a dyn Fn(Spot) -> String,
}

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub board: &'a Board,
    pub face: Face,
    /// The headings of the rows come first, then those of the columns.
    pub headings: Option<&'a [Vec<String>; 2]>,
    /// While there are any, the other cells fade.
    pub lit: &'a [Spot],
    /// The cells that a hint speaks of. Nothing fades for them, since the rest is needed to follow it.
    pub hinted: &'a [Spot],
    /// Whether the second layer only names the rows or the columns, so that it has no clashes.
    pub second_names_lines: bool,
    pub voice: Option<Voice<'a>>,
}

impl<'a> Picture<'a> {
    pub fn new(board: &'a Board, face: Face) -> Picture<'a> {
        Picture {
            board,
            face,
            headings: None,
            lit: &[],
            hinted: &[],
            second_names_lines: false,
            voice: None,
        }
    }

    pub fn layout(&self) -> Layout {
        let tallied = self.headings.is_some() && matches!(self.face, Face::Shaded | Face::Magic);
        Layout::new(self.board.order(), self.headings.map(|[rows, _]| &rows[..]), tallied)
    }

    /// The contents of an `svg` element whose view box is the layout's.
    pub fn drawing(&self) -> String {
        let Layout { left, top, order, .. } = self.layout();
        let rough = self.voice.is_some() && order > MAX_DETAILED;
        let cells = if rough { self.mosaic() } else { self.rows() };
        format!(
            "<g transform=\"translate({left} {top})\" text-anchor=\"middle\" font-weight=\"600\" \
             fill=\"{INK}\">{cells}<g aria-hidden=\"true\" class=\"margins\">{}</g></g>",
            self.margins()
        )
    }

    /// Clashes in the layers on show and among the picked cells, and repeated pairs.
    fn wrong(&self) -> BTreeSet<Spot> {
        let is_overlay = matches!(self.face, Face::Both | Face::Magic);
        let layers = match self.face {
            Face::Layer(layer) => vec![layer],
            _ if is_overlay && !self.second_names_lines => Layer::BOTH.into(),
            _ => vec![Layer::First],
        };
        let clashes = layers.into_iter().flat_map(|layer| self.board.layer(layer).clashes());
        let mut wrong =
            BTreeSet::from_iter(clashes.chain(self.board.pick_clashes()).flat_map(|c| c.spots));
        if is_overlay {
            wrong.extend(self.board.overlay().repeated());
        }
        wrong
    }

    fn rows(&self) -> String {
        let (wrong, order) = (self.wrong(), self.board.order());
        let cell = |spot @ (row, column): Spot| {
            let (x, y) = (column * CELL, row * CELL);
            let (lit, wrong) = (self.lit.contains(&spot), wrong.contains(&spot));
            let fade = if lit || self.lit.is_empty() { "" } else { " opacity=\".3\"" };
            let hinted = self.hinted.contains(&spot);
            let selected = lit || hinted || self.board.picked.contains(&spot);
            let voice = self.voice.map_or_else(String::new, |Voice { id, describe }| {
                let words = marks::escape(&describe(spot));
                format!(
                    " role=\"gridcell\" id=\"{id}-{row}-{column}\" data-column=\"{column}\" \
                     aria-label=\"{words}\" aria-invalid=\"{wrong}\" aria-selected=\"{selected}\""
                )
            });
            let ring = if wrong {
                ring(WRONG, true)
            } else if hinted {
                marks::hinted()
            } else if lit {
                ring(INK, false)
            } else {
                String::new()
            };
            format!(
                "<g{voice}{fade}><g transform=\"translate({x} {y})\">{}{ring}</g></g>",
                self.cell(spot)
            )
        };
        let row = |row: usize| {
            let role = self.voice.map(|_| format!(" role=\"row\" data-row=\"{row}\""));
            let cells = String::from_iter((0..order).map(|column| cell((row, column))));
            format!("<g{}>{cells}</g>", role.unwrap_or_default())
        };
        (0..order).map(row).collect()
    }

    /// The headings, and opposite them each line's shades or sum.
    fn margins(&self) -> String {
        let Some(headings) = self.headings else { return String::new() };
        let layout = self.layout();
        let mut margins = String::new();
        for (axis, headings) in [Axis::Row, Axis::Column].into_iter().zip(headings) {
            for (line, heading) in headings.iter().enumerate().filter(|(i, _)| layout.labels(*i)) {
                margins +=
                    &label(heading, layout.heading(axis, line), layout.type_size(), "heading");
            }
            for (line, (tally, right)) in self.tallies(axis).into_iter().enumerate() {
                let class = if right { "tally right" } else { "tally" };
                margins +=
                    &label(&tally, layout.tally(axis, line), layout.type_size().min(14), class);
            }
        }
        margins
    }

    /// Each with whether it is as it should be. The diagonals follow the columns.
    fn tallies(&self, axis: Axis) -> Vec<(String, bool)> {
        let order = self.board.order();
        match self.face {
            _ if order > MAX_DETAILED => Vec::new(),
            Face::Shaded => {
                let tally = |[light, dark]: [usize; 2]| (format!("{light}:{dark}"), light == dark);
                self.board.shades(axis).into_iter().map(tally).collect()
            }
            Face::Magic => {
                let Sums { rows, mut columns, diagonals } =
                    Sums::of([&self.board.square, &self.board.second]);
                columns.extend(diagonals);
                let sums = if axis == Axis::Row { rows } else { columns };
                sums.into_iter()
                    .map(|sum| (sum.to_string(), sum == magic::constant(order)))
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A file that shows the board's view, and its size in pixels.
pub fn file(board: &Board, lit: &[Spot]) -> (String, [usize; 2]) {
    let (mut drawings, mut size) = (String::new(), [0; 2]);
    for &face in board.view.faces() {
        let picture = Picture { lit, ..Picture::new(board, face) };
        let (left, layout) = (if size[0] == 0 { 0 } else { size[0] + CELL }, picture.layout());
        drawings += &format!("<g transform=\"translate({left})\">{}</g>", picture.drawing());
        size = [left + layout.width, layout.height];
    }
    let [width, height] = size;
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{width}\" height=\"{height}\" font-family=\"'Source Sans 3',Arial,sans-serif\">\
         <rect width=\"100%\" height=\"100%\" fill=\"{PAPER}\"/>{drawings}</svg>\n"
    );
    (svg, size)
}

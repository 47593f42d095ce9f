//! Where things are in a picture, in its own units.

use crate::latin::{Axis, Spot};

/// The side of a cell.
pub const CELL: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub order: usize,
    /// This is where the first cell begins.
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Cell(Spot),
    Heading(Axis, usize),
}

impl Layout {
    pub(super) fn new(order: usize, row_headings: Option<&[String]>, tallied: bool) -> Layout {
        let mut layout = Layout { order, left: 1, top: 1, width: 0, height: 0 };
        if let Some(headings) = row_headings {
            let letters = headings.iter().map(|heading| heading.chars().count()).max().unwrap_or(0);
            let size = layout.type_size();
            layout.top = 2 * size;
            layout.left = (size + letters * size / 2).max(if tallied { 32 } else { 2 * size });
        }
        let [right, bottom] = if tallied { [36, 26] } else { [1, 1] };
        layout.width = layout.left + order * CELL + right;
        layout.height = layout.top + order * CELL + bottom;
        layout
    }

    /// The headings grow with the order, since the picture is scaled down.
    pub(super) fn type_size(&self) -> usize {
        8 + self.order * 2 / 3
    }

    /// In a large square only every tenth line has a heading.
    pub(super) fn labels(&self, line: usize) -> bool {
        self.order <= super::MAX_DETAILED || line % 10 == 9
    }

    /// A label's centre, from the first cell's corner.
    fn beside(axis: Axis, along: isize, across: isize) -> [isize; 2] {
        let along = along * CELL as isize + CELL as isize / 2;
        if axis == Axis::Row { [across, along] } else { [along, across] }
    }

    pub(super) fn heading(&self, axis: Axis, line: usize) -> [isize; 2] {
        let band = if axis == Axis::Row { self.left } else { self.top };
        Layout::beside(axis, line as isize, -(band as isize) / 2)
    }

    /// The two lines after the last are the diagonals, whose tallies stand in the corners.
    pub(super) fn tally(&self, axis: Axis, line: usize) -> [isize; 2] {
        let side = (self.order * CELL) as isize;
        match line.checked_sub(self.order) {
            None => {
                Layout::beside(axis, line as isize, side + if axis == Axis::Row { 18 } else { 13 })
            }
            Some(0) => [side + 18, side + 13],
            Some(_) => [-16, side + 13],
        }
    }

    /// The row or column closest to a point, given as fractions of the width and the height.
    pub fn nearest(&self, axis: Axis, point: [f64; 2]) -> usize {
        self.line(axis, point).clamp(0, self.order as isize - 1) as usize
    }

    fn line(&self, axis: Axis, [x, y]: [f64; 2]) -> isize {
        let (at, start) = if axis == Axis::Row {
            (y * self.height as f64, self.top)
        } else {
            (x * self.width as f64, self.left)
        };
        ((at - start as f64) / CELL as f64).floor() as isize
    }

    /// What lies at such a point.
    pub fn place(&self, point: [f64; 2]) -> Option<Place> {
        let within =
            |axis| usize::try_from(self.line(axis, point)).ok().filter(|&line| line < self.order);
        match (within(Axis::Row), within(Axis::Column)) {
            (Some(row), Some(column)) => Some(Place::Cell((row, column))),
            (Some(row), None) => Some(Place::Heading(Axis::Row, row)),
            (None, Some(column)) => Some(Place::Heading(Axis::Column, column)),
            (None, None) => None,
        }
    }
}

//! The squares that a straight line crosses. To cross a square is to pass through its inside, so
//! touching a corner or running along a side does not count.

use serde::{Deserialize, Serialize};

use super::{SIDE, Square};

/// A point's coordinates are in these parts of a square's side.
pub const STEPS: i32 = 8;
/// The length of the board's side, in the same parts.
pub const EXTENT: i32 = STEPS * SIDE as i32;
/// The lines between the files and between the ranks.
pub const INNER_LINES: usize = 2 * (SIDE - 1);
/// After its first square, a line must cross another inner line to enter each new one.
pub const MOST_SQUARES: usize = 1 + INNER_LINES;

/// How far to the right of the board's top left corner, and how far down.
pub type Point = [i32; 2];

/// The endless line through two different points of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line([Point; 2]);

/// Where a line passes from one square to the next. Inner lines are numbered from 1 to 7.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossings {
    pub vertical: Vec<i32>,
    pub horizontal: Vec<i32>,
    /// The points at which it crosses one of each at once.
    pub corners: Vec<Point>,
}

impl Line {
    /// Points beyond the board are brought to its edge. There is no line if they then coincide.
    pub fn through(points: [Point; 2]) -> Option<Line> {
        let [first, second] = points.map(|point| point.map(|part| part.clamp(0, EXTENT)));
        (first != second).then_some(Line([first, second]))
    }

    pub fn points(self) -> [Point; 2] {
        self.0
    }

    /// The line with one of its points moved, or as it was if that leaves no line.
    pub fn with_point(self, index: usize, point: Point) -> Line {
        let mut points = self.0;
        points[index] = point;
        Line::through(points).unwrap_or(self)
    }

    pub fn direction(self) -> Point {
        let [[x0, y0], [x1, y1]] = self.0;
        [x1 - x0, y1 - y0]
    }

    /// Positive on one side of the line, negative on the other, and zero on it.
    fn side(self, [x, y]: Point) -> i32 {
        let ([x0, y0], [right, down]) = (self.0[0], self.direction());
        right * (y - y0) - down * (x - x0)
    }

    fn separates(self, points: &[Point]) -> bool {
        points.iter().any(|&point| self.side(point) > 0)
            && points.iter().any(|&point| self.side(point) < 0)
    }

    /// The squares that it crosses, in order along it.
    pub fn squares(self) -> Vec<Square> {
        let corner = |square: &Square| [square.column, square.row].map(|at| at as i32 * STEPS);
        let mut squares = Vec::from_iter(Square::all().filter(|square| {
            let [x, y] = corner(square);
            self.separates(&[[x, y], [x + STEPS, y], [x, y + STEPS], [x + STEPS, y + STEPS]])
        }));
        let [right, down] = self.direction();
        squares.sort_unstable_by_key(|square| corner(square)[0] * right + corner(square)[1] * down);
        squares
    }

    pub fn crossings(self) -> Crossings {
        let crossed = |ends: fn(i32) -> [Point; 2]| {
            Vec::from_iter((1..SIDE as i32).filter(|line| self.separates(&ends(line * STEPS))))
        };
        let vertical = crossed(|x| [[x, 0], [x, EXTENT]]);
        let horizontal = crossed(|y| [[0, y], [EXTENT, y]]);
        let meetings =
            vertical.iter().flat_map(|x| horizontal.iter().map(move |y| [x * STEPS, y * STEPS]));
        let corners = meetings.filter(|&point| self.side(point) == 0).collect();
        Crossings { vertical, horizontal, corners }
    }
}

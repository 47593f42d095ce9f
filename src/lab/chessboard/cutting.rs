//! Cutting a board into its squares with straight cuts along the lines between them.

use serde::{Deserialize, Serialize};

use super::Square;
use crate::rng::Lots;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Between two columns.
    Down,
    /// Between two rows.
    Across,
}

/// A rectangle of squares, where it lay on the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Piece {
    pub top: usize,
    pub left: usize,
    pub width: usize,
    pub height: usize,
}

/// A line on a piece, `after` so many of its columns or rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub piece: Piece,
    pub direction: Direction,
    pub after: usize,
}

impl Piece {
    pub fn contains(self, square: Square) -> bool {
        (self.top..self.top + self.height).contains(&square.row)
            && (self.left..self.left + self.width).contains(&square.column)
    }

    fn cuts(self) -> impl Iterator<Item = Cut> {
        let lines = move |direction, length| {
            (1..length).map(move |after| Cut { piece: self, direction, after })
        };
        lines(Direction::Down, self.width).chain(lines(Direction::Across, self.height))
    }
}

impl Cut {
    fn parts(self) -> [Piece; 2] {
        let Cut { piece, direction, after } = self;
        match direction {
            Direction::Down => [
                Piece { width: after, ..piece },
                Piece { left: piece.left + after, width: piece.width - after, ..piece },
            ],
            Direction::Across => [
                Piece { height: after, ..piece },
                Piece { top: piece.top + after, height: piece.height - after, ..piece },
            ],
        }
    }
}

/// What one stroke of the knife goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    OnePiece,
    /// Every piece, in a stack with their top left corners together.
    Stacked,
}

/// A board that is being cut up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cutting {
    rule: Rule,
    pieces: Vec<Piece>,
    counts: Vec<usize>,
}

impl Cutting {
    pub fn new(width: usize, height: usize, rule: Rule) -> Cutting {
        Cutting { rule, pieces: vec![Piece { top: 0, left: 0, width, height }], counts: vec![1] }
    }

    /// The pieces, in reading order.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The number of pieces at the start and after each stroke.
    pub fn counts(&self) -> &[usize] {
        &self.counts
    }

    pub fn strokes(&self) -> usize {
        self.counts.len() - 1
    }

    pub fn possible_cuts(&self) -> Vec<Cut> {
        self.pieces.iter().flat_map(|piece| piece.cuts()).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.possible_cuts().is_empty()
    }

    /// The cuts that a stroke aimed at one line would make. There are none if the line is gone.
    pub fn stroke(&self, aim: Cut) -> Vec<Cut> {
        let mut cuts = self.possible_cuts();
        let is_there = cuts.contains(&aim);
        cuts.retain(|&cut| match self.rule {
            Rule::OnePiece => cut == aim,
            Rule::Stacked => is_there && Cut { piece: aim.piece, ..cut } == aim,
        });
        cuts
    }

    pub fn cut(&mut self, aim: Cut) {
        let cuts = self.stroke(aim);
        if cuts.is_empty() {
            return;
        }
        self.pieces.retain(|&piece| cuts.iter().all(|cut| cut.piece != piece));
        self.pieces.extend(cuts.into_iter().flat_map(Cut::parts));
        self.pieces.sort_unstable();
        self.counts.push(self.pieces.len());
    }

    /// Makes so many strokes at random, or as many as are left.
    pub fn cut_at_random(&mut self, strokes: usize, lots: &mut Lots) {
        for _ in 0..strokes {
            let cuts = self.possible_cuts();
            if cuts.is_empty() {
                return;
            }
            self.cut(cuts[lots.below(cuts.len())]);
        }
    }
}

/// No way of stacking gives more pieces, since a stroke at best cuts each piece in two.
pub fn most_pieces(strokes: usize) -> usize {
    2_usize.saturating_pow(strokes as u32)
}

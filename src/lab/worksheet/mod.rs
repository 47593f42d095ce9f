//! What is printed on a worksheet. A sheet bears its number, so the same arguments must always
//! give the same puzzles.

pub mod berger;

use super::task::{Goal, marked, marked_spots};
use super::{Board, Layer, View};
use crate::latin::puzzle::{Level, Puzzle};
use crate::latin::{Axis, Grid, random};
use crate::rng::{Lots, Seed};

/// A sheet of squares has this many.
pub const PUZZLES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Completion,
    Mates,
    Shading,
    Berger,
    BlankGrids,
    SymbolCards,
    OfficerCards,
    CourtCards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Hard,
    /// The first half of the sheet is easy, and the second half hard.
    Mixed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub question: Board,
    pub answer: Board,
    pub level: Level,
}

impl Difficulty {
    /// The level of the puzzle at `index` on a sheet of `count`.
    fn level(self, index: usize, count: usize) -> Level {
        match self {
            Difficulty::Easy => Level::Easy,
            Difficulty::Mixed if 2 * index < count => Level::Easy,
            Difficulty::Hard | Difficulty::Mixed => Level::Hard,
        }
    }
}

impl Topic {
    pub const ALL: [Topic; 8] = [
        Topic::Completion,
        Topic::Mates,
        Topic::Shading,
        Topic::Berger,
        Topic::BlankGrids,
        Topic::SymbolCards,
        Topic::OfficerCards,
        Topic::CourtCards,
    ];

    /// The orders on offer. For Berger tables they are the players in the smaller table.
    pub fn orders(self) -> &'static [usize] {
        match self {
            Topic::Completion | Topic::BlankGrids | Topic::SymbolCards => &[3, 4, 5, 6, 7, 8, 9],
            Topic::Mates => &[3, 4, 5],
            Topic::Shading => &[4, 6],
            Topic::Berger => &[4, 6, 8],
            Topic::OfficerCards => &[3, 4, 5, 6],
            Topic::CourtCards => &[4],
        }
    }

    pub fn has_answers(self) -> bool {
        matches!(self, Topic::Completion | Topic::Mates | Topic::Shading | Topic::Berger)
    }

    /// The puzzles of a sheet of squares. Other topics and orders have none.
    ///
    /// No answer is repeated from an earlier difficulty of the same number, so that one group's
    /// sheet does not give away another's.
    pub fn problems(self, order: usize, difficulty: Difficulty, seed: Seed) -> Vec<Problem> {
        let draw: Draw = match self {
            _ if !self.orders().contains(&order) => return Vec::new(),
            Topic::Completion => completion,
            Topic::Mates => mate,
            Topic::Shading => shading,
            _ => return Vec::new(),
        };
        let earlier: &[Difficulty] = match difficulty {
            Difficulty::Easy => &[],
            Difficulty::Hard => &[Difficulty::Easy],
            // Those two may have used up all twelve squares of order 3.
            Difficulty::Mixed if order == 3 => &[],
            Difficulty::Mixed => &[Difficulty::Easy, Difficulty::Hard],
        };
        let taken = Vec::from_iter(earlier.iter().flat_map(|&at| self.problems(order, at, seed)));
        // The easy squares of the first release were taken as they came, and must stay the same.
        let may_repeat = (self, difficulty) == (Topic::Completion, Difficulty::Easy);
        let mut sheet: Vec<Problem> = Vec::new();
        let mut stream = (difficulty as u64) << 32;
        while sheet.len() < PUZZLES {
            let drawn = draw(order, difficulty.level(sheet.len(), PUZZLES), seed, stream);
            let is_new =
                |new: &Problem| taken.iter().chain(&sheet).all(|old| old.answer != new.answer);
            sheet.extend(drawn.filter(|new| may_repeat || is_new(new)));
            stream += 1;
        }
        sheet
    }
}

impl Problem {
    /// Whether something other than the key's answer is correct too.
    pub fn has_other_answers(&self) -> bool {
        let goal = match self.question.view {
            View::Together => Goal::Mate,
            View::Shaded => Goal::Shade,
            _ => Goal::Complete,
        };
        let [clues, answer] = [&self.question, &self.answer].map(|board| goal.marks(board));
        goal.has_other_answer(&self.question.square, &clues, &answer)
    }
}

/// Makes a puzzle from its answer, with the lots of one stream. It may find that there is none.
type Draw = fn(usize, Level, Seed, u64) -> Option<Problem>;

fn completion(order: usize, level: Level, seed: Seed, stream: u64) -> Option<Problem> {
    let Puzzle { clues, solution } = Puzzle::new(order, level, seed, stream)?;
    Some(Problem { question: Board::new(clues), answer: Board::new(solution), level })
}

fn shuffled<T>(items: impl Iterator<Item = T>, lots: &mut Lots) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    lots.shuffle(&mut items);
    items
}

/// An easy puzzle gives half of the mate, and a hard one only its first row.
fn mate(order: usize, level: Level, seed: Seed, stream: u64) -> Option<Problem> {
    let mut lots = Lots::new(seed, stream);
    let mut answer = Board::orthogonal(order).ok()?;
    let renamed = Layer::BOTH.map(|layer| (Axis::Symbol, layer));
    let moved = [Axis::Row, Axis::Column].map(|axis| (axis, Layer::First));
    for (axis, layer) in renamed.into_iter().chain(moved) {
        let to = shuffled(0..order, &mut lots);
        answer.permute(axis, layer, |line| to[line]);
    }
    let given = match level {
        Level::Easy => shuffled(answer.second.spots(), &mut lots)[..order * order / 2].to_vec(),
        Level::Hard => answer.second.spots().take(order).collect(),
    };
    let second =
        Grid::from_fn(order, |spot| answer.second.get(spot).filter(|_| given.contains(&spot)));
    Some(Problem { question: Board { second, ..answer.clone() }, answer, level })
}

/// An easy puzzle gives two thirds of the dark cells, and a hard one a quarter.
fn shading(order: usize, level: Level, seed: Seed, stream: u64) -> Option<Problem> {
    let mut lots = Lots::new(seed, stream);
    let blank = Board::new(random::square(order, &mut lots).ok()?).seen(View::Shaded);
    // Without a start drawn by lot, the search would shade every first row alike.
    let start = shuffled(0..order, &mut lots).into_iter().take(order / 2).map(|column| (0, column));
    let dark = Goal::Shade.solve(&blank.square, &marked(order, start))?;
    let dark = shuffled(marked_spots(&dark), &mut lots);
    let given = if level == Level::Easy { 2 * dark.len() / 3 } else { dark.len() / 4 };
    let shaded =
        |count| Board { dark: dark.iter().copied().take(count).collect(), ..blank.clone() };
    Some(Problem { question: shaded(given), answer: shaded(dark.len()), level })
}

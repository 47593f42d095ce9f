//! What a pupil can be asked to do with a square: when it is done, and how to go on.
//!
//! The work on every goal is a grid of marks. They are the symbols of the square or of its mate,
//! or a 0 in each cell that is chosen or dark.

use serde::{Deserialize, Serialize};

use crate::latin::orthogonal::Overlay;
use crate::latin::{Axis, Entry, Grid, Spot, Square, completion, shading, transversals};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Complete,
    Transversal,
    Mate,
    Shade,
}

/// One step towards an answer, from the work so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Add(Entry),
    /// No answer has this mark together with those that come before it in reading order.
    Remove(Spot),
}

impl Hint {
    pub fn spot(self) -> Spot {
        match self {
            Hint::Add([row, column, _]) | Hint::Remove((row, column)) => (row, column),
        }
    }
}

/// The marks of a set of cells.
pub fn marked(order: usize, spots: impl IntoIterator<Item = Spot>) -> Grid {
    let mut marks = Grid::empty(order);
    spots.into_iter().for_each(|spot| marks.set(spot, Some(0)));
    marks
}

pub fn marked_spots(marks: &Grid) -> impl Iterator<Item = Spot> {
    marks.entries().map(|[row, column, _]| (row, column))
}

impl Goal {
    pub const ALL: [Goal; 4] = [Goal::Complete, Goal::Transversal, Goal::Mate, Goal::Shade];

    /// Up to this order the cells suit a finger, and a search ends while a class waits.
    pub fn max_order(self) -> usize {
        match self {
            Goal::Complete | Goal::Transversal => transversals::MAX_ORDER,
            Goal::Mate => 10,
            Goal::Shade => shading::MAX_ORDER,
        }
    }

    /// Checks the marks against the rule, so every correct answer counts.
    pub fn is_met(self, square: &Grid, marks: &Grid) -> bool {
        let order = square.order();
        match self {
            Goal::Complete => marks.is_latin(),
            Goal::Mate => marks.is_latin() && Overlay::of(square, marks).is_orthogonal(),
            Goal::Transversal => counts(square, marks).all(|count| count == 1),
            Goal::Shade => counts(square, marks).all(|count| (2 * count).abs_diff(order) < 2),
        }
    }

    /// An answer that keeps all the `marks`.
    pub fn solve(self, square: &Grid, marks: &Grid) -> Option<Grid> {
        let (order, latin) = (square.order(), || Square::new(square.clone()));
        match self {
            Goal::Complete => completion::complete(marks).ok().map(Grid::from),
            Goal::Mate => mate_with(&latin()?, marks),
            Goal::Transversal => {
                let all = transversals::all(&latin()?).ok()?;
                let chosen = Vec::from_iter(marked_spots(marks));
                let found = all.iter().find(|found| {
                    found.spots().filter(|spot| chosen.contains(spot)).count() == chosen.len()
                })?;
                Some(marked(order, found.spots()))
            }
            Goal::Shade if counts(square, marks).any(|count| count > order.div_ceil(2)) => None,
            Goal::Shade => {
                let dark = shading::fair_with(&latin()?, &marked_spots(marks).collect()).ok()??;
                Some(marked(order, dark))
            }
        }
    }

    /// Whether the `clues` lead to anything but `answer`.
    pub fn has_other_answer(self, square: &Grid, clues: &Grid, answer: &Grid) -> bool {
        let values = if matches!(self, Goal::Complete | Goal::Mate) { square.order() } else { 1 };
        clues.spots().filter(|&spot| clues.get(spot).is_none()).any(|spot| {
            (0..values).filter(|&value| answer.get(spot) != Some(value)).any(|value| {
                let mut tried = clues.clone();
                tried.set(spot, Some(value));
                self.solve(square, &tried).is_some()
            })
        })
    }

    /// Follows the pupil's own `marks` wherever they can lead to an answer. There is no hint once
    /// the goal is met, or if the `clues` allow no answer.
    pub fn hint(self, square: &Grid, clues: &Grid, marks: &Grid) -> Option<Hint> {
        if self.is_met(square, marks) {
            return None;
        }
        if let Some(answer) = self.solve(square, marks) {
            return self.easiest(square, marks, &answer).map(Hint::Add);
        }
        let (mut kept, mut answer) = (clues.clone(), self.solve(square, clues)?);
        for spot in marked_spots(marks) {
            kept.set(spot, marks.get(spot));
            if answer.get(spot) != marks.get(spot) {
                match self.solve(square, &kept) {
                    Some(other) => answer = other,
                    None => return Some(Hint::Remove(spot)),
                }
            }
        }
        None
    }

    /// The missing mark of the `answer` that the marks around it say most about.
    fn easiest(self, square: &Grid, marks: &Grid, answer: &Grid) -> Option<Entry> {
        let missing =
            answer.entries().filter(|&[row, column, _]| marks.get((row, column)).is_none());
        let ruled_out = |&[row, column, _]: &Entry| {
            let mut seen = vec![false; square.order()];
            for [r, c, symbol] in marks.entries() {
                let is_paired =
                    self == Goal::Mate && square.get((r, c)) == square.get((row, column));
                seen[symbol] |= r == row || c == column || is_paired;
            }
            seen.into_iter().filter(|&seen| seen).count()
        };
        missing.min_by_key(|entry| std::cmp::Reverse(ruled_out(entry)))
    }
}

/// How many marked cells each row, each column and each symbol has.
fn counts(square: &Grid, marks: &Grid) -> impl Iterator<Item = usize> {
    Axis::ALL.into_iter().flat_map(move |axis| {
        let mut counts = vec![0; square.order()];
        for entry in square.entries().filter(|&[row, column, _]| marks.get((row, column)).is_some())
        {
            counts[entry[axis as usize]] += 1;
        }
        counts
    })
}

/// Each symbol of a mate lies on a transversal, so a transversal may be used only if it has no
/// marks, or has all the marks of one symbol and no others.
fn mate_with(square: &Square, marks: &Grid) -> Option<Grid> {
    let order = square.order();
    let mut times = vec![0; order];
    marks.entries().for_each(|[_, _, symbol]| times[symbol] += 1);
    let mut usable = transversals::all(square).ok()?;
    usable.retain(|transversal| {
        let met = Vec::from_iter(transversal.spots().filter_map(|spot| marks.get(spot)));
        met.iter().all(|&symbol| symbol == met[0] && times[symbol] == met.len())
    });
    let mate = transversals::mate(order, &usable, &mut |_, _| ())?;
    let mut names = vec![None; order];
    marks.entries().for_each(|[row, column, name]| names[mate.at((row, column))] = Some(name));
    let mut unused = (0..order).filter(|&symbol| times[symbol] == 0);
    let names = Vec::from_iter(names.into_iter().map(|name| name.or_else(|| unused.next())));
    Some(Grid::from_fn(order, |spot| names[mate.at(spot)]))
}

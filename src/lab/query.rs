//! The questions that the lab asks of a board, answered in words and on the board itself.

use serde::{Deserialize, Serialize};

use super::{Board, Layer, View};
use crate::latin::completion::{self, Need, NoCompletion};
use crate::latin::isotopy::{self, Class};
use crate::latin::orthogonal::{Method, NoPair};
use crate::latin::{Axis, Entry, Spot, Square, TooLarge, census, random, shading, transversals};
use crate::rng::{Lots, Seed};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    /// Says where the next hint is to be found, and fills nothing in.
    Nudge,
    Hint,
    Complete,
    /// Draws a random square with this seed.
    Random(u64),
    Reduce,
    Class,
    /// Shows the transversal with this index, which wraps round after the last.
    Transversal(usize),
    Mate,
    Pair,
    Shade,
}

/// What came of a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    NotLatin,
    Full,
    TooLarge(TooLarge),
    Incomplete(NoCompletion),
    /// The need that can be met in only one way, if there is one.
    Nudge(Option<Need>, Entry),
    Forced(Need, Entry),
    Guessed(Entry),
    Completed,
    Drawn,
    Reduced,
    /// `index` is among all the classes of the order, where those can be listed.
    Class {
        reduced_squares: usize,
        cyclic: bool,
        index: Option<(usize, usize)>,
    },
    NoTransversal,
    Transversal {
        nth: usize,
        of: Option<usize>,
    },
    Mate {
        transversals: usize,
    },
    NoMate {
        transversals: usize,
    },
    Pair(Result<Method, NoPair>),
    ShadedByMate,
    ShadedBySearch,
    ShadedNearly,
    NoShading,
    TooLargeToShade {
        is_odd: bool,
    },
    NoMateToShadeBy,
}

impl From<TooLarge> for Verdict {
    fn from(limit: TooLarge) -> Verdict {
        Verdict::TooLarge(limit)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub words: String,
    pub board: Board,
    pub lit: Vec<Spot>,
}

struct Enquiry<'a> {
    board: Board,
    lit: Vec<Spot>,
    progress: &'a mut dyn FnMut(usize, usize),
}

impl Query {
    pub fn ask(self, board: Board, lang: Lang, progress: &mut dyn FnMut(usize, usize)) -> Finding {
        let mut enquiry = Enquiry { board, lit: Vec::new(), progress };
        let (Ok(verdict) | Err(verdict)) = match self {
            Query::Nudge => enquiry.nudge(),
            Query::Hint => enquiry.hint(),
            Query::Complete => enquiry.complete(),
            Query::Random(seed) => enquiry.draw(Seed(seed)),
            Query::Reduce => enquiry.reduce(),
            Query::Class => enquiry.classify(),
            Query::Transversal(nth) => enquiry.transversal(nth),
            Query::Mate => enquiry.mate(),
            Query::Pair => enquiry.pair(),
            Query::Shade => enquiry.shade(),
        };
        let Enquiry { board, lit, .. } = enquiry;
        Finding { words: lang.lab_verdict(&verdict, &board), board, lit }
    }
}

type Outcome = Result<Verdict, Verdict>;

impl Enquiry<'_> {
    fn square(&self) -> Result<Square, Verdict> {
        Square::new(self.board.square.clone()).ok_or(Verdict::NotLatin)
    }

    fn completion(&mut self) -> Result<Square, Verdict> {
        if self.board.square.is_latin() {
            return Err(Verdict::Full);
        }
        completion::complete(&self.board.square).map_err(|why| {
            if let NoCompletion::Unmet { need, .. } = &why {
                self.lit = self.cells_of(*need);
            }
            Verdict::Incomplete(why)
        })
    }

    /// The cell, row or column that has the need.
    fn cells_of(&self, need: Need) -> Vec<Spot> {
        let [row, column, _] = need.known;
        let concerned = |spot: &Spot| {
            (need.open == Axis::Row || spot.0 == row)
                && (need.open == Axis::Column || spot.1 == column)
        };
        self.board.square.spots().filter(concerned).collect()
    }

    /// An entry that leads to a solution, with the need that forces it if there is one.
    fn next_entry(&mut self) -> Result<(Option<Need>, Entry), Verdict> {
        let (solution, grid) = (self.completion()?, &self.board.square);
        let forced = completion::deductions(grid).unwrap_or_default().into_iter().next();
        let guess = solution.entries().find(|&[row, column, _]| grid.get((row, column)).is_none());
        let forced = forced.map(|(need, entry)| (Some(need), entry));
        forced.or(guess.map(|entry| (None, entry))).ok_or(Verdict::Full)
    }

    fn nudge(&mut self) -> Outcome {
        let (need, entry) = self.next_entry()?;
        self.lit = need.map_or(vec![(entry[0], entry[1])], |need| self.cells_of(need));
        Ok(Verdict::Nudge(need, entry))
    }

    fn hint(&mut self) -> Outcome {
        let (need, entry @ [row, column, symbol]) = self.next_entry()?;
        self.board.square.set((row, column), Some(symbol));
        self.lit = vec![(row, column)];
        Ok(need.map_or(Verdict::Guessed(entry), |need| Verdict::Forced(need, entry)))
    }

    fn complete(&mut self) -> Outcome {
        self.board.square = self.completion()?.into();
        Ok(Verdict::Completed)
    }

    fn draw(&mut self, seed: Seed) -> Outcome {
        let square = random::square(self.board.order(), &mut Lots::new(seed, 0))?;
        self.board = self.board.anew(square.into());
        Ok(Verdict::Drawn)
    }

    fn reduce(&mut self) -> Outcome {
        let [columns, rows] = isotopy::reduction(&self.square()?);
        self.board.permute(Axis::Column, Layer::First, |column| columns[column]);
        self.board.permute(Axis::Row, Layer::First, |row| rows[row]);
        Ok(Verdict::Reduced)
    }

    fn classify(&mut self) -> Outcome {
        let (class, order) = (Class::of(&self.square()?)?, self.board.order());
        let all = census::classes(order).unwrap_or_default();
        Ok(Verdict::Class {
            reduced_squares: class.reduced_squares(),
            cyclic: class == Class::of(&Square::cyclic(order))?,
            index: all.iter().position(|other| *other == class).map(|index| (index, all.len())),
        })
    }

    fn transversal(&mut self, nth: usize) -> Outcome {
        let all = match transversals::all(&self.square()?) {
            // Too many to list, but each symbol of a mate marks one.
            Err(_) if self.board.is_graeco_latin() => {
                let (second, nth) = (&self.board.second, nth % self.board.order());
                self.lit = second.spots().filter(|&spot| second.get(spot) == Some(nth)).collect();
                return Ok(Verdict::Transversal { nth, of: None });
            }
            all => all?,
        };
        let nth = nth.checked_rem(all.len()).ok_or(Verdict::NoTransversal)?;
        self.lit = all[nth].spots().collect();
        Ok(Verdict::Transversal { nth, of: Some(all.len()) })
    }

    fn mate(&mut self) -> Outcome {
        let all = transversals::all(&self.square()?)?;
        let mate = transversals::mate(self.board.order(), &all, self.progress);
        self.board.second = mate.ok_or(Verdict::NoMate { transversals: all.len() })?.into();
        if self.board.view == View::Single {
            self.board.view = View::Apart;
        }
        Ok(Verdict::Mate { transversals: all.len() })
    }

    fn pair(&mut self) -> Outcome {
        let Board { look, view, .. } = self.board;
        if let Ok(pair) = Board::orthogonal(self.board.order()) {
            self.board = Board { look, view, ..pair };
        }
        Ok(Verdict::Pair(Method::of(self.board.order())))
    }

    fn shade(&mut self) -> Outcome {
        let square = self.square()?;
        let is_odd = square.order() % 2 == 1;
        self.board.view = View::Shaded;
        if self.board.is_graeco_latin() && !is_odd {
            self.board.dark = shading::by_mate(&self.board.second);
            return Ok(Verdict::ShadedByMate);
        }
        let found = match shading::fair(&square) {
            Ok(found) => found,
            Err(_) if is_odd => return Err(Verdict::TooLargeToShade { is_odd }),
            Err(_) => return self.shade_by_own_mate(&square),
        };
        self.board.dark = found.ok_or(Verdict::NoShading)?;
        Ok(if is_odd { Verdict::ShadedNearly } else { Verdict::ShadedBySearch })
    }

    /// Finds a mate of this very square. It is shown unless the user has begun a second square.
    fn shade_by_own_mate(&mut self, square: &Square) -> Outcome {
        let all = transversals::all(square).or(Err(Verdict::TooLargeToShade { is_odd: false }))?;
        let mate = transversals::mate(square.order(), &all, self.progress);
        let mate = mate.ok_or(Verdict::NoMateToShadeBy)?;
        self.board.dark = shading::by_mate(&mate);
        if self.board.has_second() {
            return Ok(Verdict::ShadedBySearch);
        }
        self.board.second = mate.into();
        Ok(Verdict::ShadedByMate)
    }
}

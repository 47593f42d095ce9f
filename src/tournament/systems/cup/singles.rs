//! A match between two players: a cup with one tie, which may end level.

use super::{Decider, Format, Length, Rulings, edits};
use crate::model::{Player, Round};
use crate::tournament::systems::{Bracket, Competitors, Cost, Numbering, Rules, Shape};
use crate::tournament::{Facts, Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub format: Format,
    /// Whether a fixed number of games is played out after the match is decided.
    pub plays_on: bool,
    /// Number 1 has White in the first game.
    pub numbering: Numbering,
    pub rulings: Rulings,
}

impl Default for Match {
    fn default() -> Match {
        let format =
            Format { length: Length::Games(6), ladder: Vec::new(), decider: Decider::None };
        Match { format, plays_on: false, numbering: Numbering::Lot, rulings: Rulings::default() }
    }
}

impl Rules for Match {
    fn shape(&self) -> Shape<'_> {
        Shape::Bracket(Bracket::Match(self))
    }

    fn competitors(&self) -> Competitors<'_> {
        Competitors::Individuals
    }

    fn cost(&self, _: &[Player]) -> Cost {
        let games = self.format.length.number();
        Cost { rounds: games, games }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        if players.len() == 2 { Ok(()) } else { Err(Refusal::MatchNeedsTwo) }
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        edits::check(Bracket::Match(self), event)
    }

    fn numberings(&self) -> &'static [Numbering] {
        &[Numbering::Lot, Numbering::Hand]
    }

    fn numbering(&self) -> Numbering {
        self.numbering
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
    }

    fn opening(&self, _: &Tournament) -> Result<Vec<Round>, Refusal> {
        Ok(Vec::new())
    }

    fn settle(&self, _: &Tournament, facts: Facts) -> Result<Facts, Refusal> {
        Ok(edits::settle(Bracket::Match(self), facts))
    }

    fn reset(&mut self) {
        self.rulings = Rulings::default();
    }
}

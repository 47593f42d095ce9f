//! Where each pairing plays two games at one sitting, they are two rounds that are announced together.

use super::Facts;
use super::systems::{Fixed, Shape};
use crate::model::RoundIndex;

impl Facts {
    /// How many games a pairing plays at one sitting: 1 or 2.
    pub fn games_at_once(&self) -> usize {
        match self.shape() {
            Shape::RoundByRound(rules) => rules.games(),
            // The repeated rounds of a Schiller's teams are between other players.
            Shape::Fixed(Fixed::RoundRobin(rules))
                if rules.repeats == 2 && self.team_scores.is_none() =>
            {
                2
            }
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => 1,
        }
    }

    /// The first of the rounds that are played at one sitting with this one.
    pub fn first_game_of(&self, round: RoundIndex) -> RoundIndex {
        RoundIndex::new(round.index() - round.index() % self.games_at_once())
    }

    /// The rounds that are played at one sitting with this one, itself included.
    pub fn games_with(&self, round: RoundIndex) -> impl Iterator<Item = RoundIndex> + use<> {
        let first = self.first_game_of(round).index();
        (first..first + self.games_at_once()).map(RoundIndex::new)
    }

    /// The first round of the next sitting.
    pub fn sitting_after(&self, round: RoundIndex) -> RoundIndex {
        RoundIndex::new(self.first_game_of(round).index() + self.games_at_once())
    }

    /// The round of the second games, if this is the round of the first.
    pub fn second_game_after(&self, round: RoundIndex) -> Option<RoundIndex> {
        self.games_with(round).nth(1).filter(|&second| second != round)
    }
}

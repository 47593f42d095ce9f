//! What the projector turns through.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::game_grid::GameGrid;
use crate::model::RoundIndex;
use crate::report::Topic;
use crate::tournament::Tournament;
use crate::tournament::systems::{Bracket, Fixed, Shape};

/// The browser stores the arbiter's choice under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shown {
    ByBoard,
    ByName,
    Standings,
    Bracket,
    /// The square of a Scheveningen, which fills with the teams' colours as the games end.
    Square,
}

/// A square with more players than this is too fine for a hall, unless the arbiter asks for it.
const MOST_IN_A_SQUARE: usize = 20;

impl Shown {
    /// The choices that an event has.
    pub fn all(event: &Tournament) -> Vec<Shown> {
        let picture = match event.competition().shape() {
            Shape::Bracket(Bracket::Knockout(_)) => Some(Shown::Bracket),
            Shape::Fixed(Fixed::Scheveningen(_)) => Some(Shown::Square),
            Shape::Bracket(Bracket::Match(_))
            | Shape::Fixed(Fixed::RoundRobin(_) | Fixed::TeamMatch(_))
            | Shape::Matches(_)
            | Shape::RoundByRound(_) => None,
        };
        [Shown::ByBoard, Shown::ByName, Shown::Standings].into_iter().chain(picture).collect()
    }

    /// What is shown until the arbiter chooses.
    pub fn usual(event: &Tournament) -> Shown {
        let has_square = Shown::all(event).contains(&Shown::Square);
        if has_square && event.players.len() <= MOST_IN_A_SQUARE {
            Shown::Square
        } else {
            Shown::ByBoard
        }
    }

    /// The documents of the `chosen` round if it is published, or else of the round in play.
    pub fn documents(self, event: &Tournament, chosen: Option<RoundIndex>) -> Vec<Document> {
        let chosen = chosen.filter(|round| event.is_published(*round));
        let round = chosen.unwrap_or(event.public_round());
        let topics = match self {
            _ if event.rounds.is_empty() => vec![Topic::all(event, round)[0]],
            Shown::Bracket if Shown::all(event).contains(&self) => return vec![Document::Bracket],
            Shown::Square if Shown::all(event).contains(&self) => {
                let cycle = round.index() * GameGrid::cycles(event) / event.rounds.len();
                // The square names no boards, so a round that has not begun brings its pairings.
                let pairings =
                    (event.results_entered(round) == 0).then_some(Topic::Pairings(round));
                [Topic::Square(cycle)].into_iter().chain(pairings).collect()
            }
            Shown::ByBoard | Shown::Square => match event.shape() {
                Shape::Bracket(Bracket::Match(_)) => vec![Topic::Games],
                Shape::Bracket(Bracket::Knockout(_))
                | Shape::Fixed(_)
                | Shape::Matches(_)
                | Shape::RoundByRound(_) => {
                    // Between rounds the hall wants the last results as much as the next pairings.
                    let last = event.round_just_finished().filter(|_| chosen.is_none());
                    last.into_iter().chain([round]).map(Topic::Pairings).collect()
                }
            },
            Shown::ByName => vec![Topic::ByName(round)],
            Shown::Standings | Shown::Bracket if event.teams().is_some() => vec![Topic::Teams],
            Shown::Standings | Shown::Bracket => vec![Topic::Standings],
        };
        topics.into_iter().map(Document::Report).collect()
    }
}

//! What the projector turns through.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::model::RoundIndex;
use crate::report::Topic;
use crate::tournament::Tournament;
use crate::tournament::systems::{Bracket, Shape};

/// The browser stores the arbiter's choice under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shown {
    #[default]
    ByBoard,
    ByName,
    Standings,
    Bracket,
}

impl Shown {
    /// The choices that an event has.
    pub fn all(event: &Tournament) -> Vec<Shown> {
        let bracket = match event.shape() {
            Shape::Bracket(Bracket::Knockout(_)) => Some(Shown::Bracket),
            Shape::Bracket(Bracket::Match(_)) | Shape::Fixed(_) | Shape::RoundByRound(_) => None,
        };
        [Shown::ByBoard, Shown::ByName, Shown::Standings].into_iter().chain(bracket).collect()
    }

    /// The documents of the `chosen` round if it is published, or else of the round in play.
    pub fn documents(self, event: &Tournament, chosen: Option<RoundIndex>) -> Vec<Document> {
        let chosen = chosen.filter(|round| event.is_published(*round));
        let round = chosen.unwrap_or(event.public_round());
        let topics = match self {
            _ if event.rounds.is_empty() => vec![Topic::Players],
            Shown::Bracket if Shown::all(event).contains(&self) => return vec![Document::Bracket],
            Shown::ByBoard => match event.shape() {
                Shape::Bracket(Bracket::Match(_)) => vec![Topic::Games],
                Shape::Bracket(Bracket::Knockout(_)) | Shape::Fixed(_) | Shape::RoundByRound(_) => {
                    // Between rounds the hall wants the last results as much as the next pairings.
                    let last = event.round_just_finished().filter(|_| chosen.is_none());
                    last.into_iter().chain([round]).map(Topic::Pairings).collect()
                }
            },
            Shown::ByName => vec![Topic::ByName(round)],
            Shown::Standings | Shown::Bracket => vec![Topic::Standings],
        };
        topics.into_iter().map(Document::Report).collect()
    }
}

//! The score of a match between two teams.

use crate::model::{Colour, Points};
use crate::tournament::Tournament;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamScore {
    /// Both teams' points in each round; none for a round without a result.
    pub by_round: Vec<Option<[Points; 2]>>,
}

impl TeamScore {
    pub fn of(event: &Tournament) -> TeamScore {
        let by_round = event.rounds.iter().map(|round| {
            let mut score = None;
            for game in round.games.iter().filter(|game| !game.is_pending()) {
                for colour in Colour::BOTH {
                    let team = event.player(game.players[colour])?.team;
                    score.get_or_insert([Points::ZERO; 2])[team as usize] +=
                        game.outcome.points(colour, &event.scoring);
                }
            }
            score
        });
        TeamScore { by_round: by_round.collect() }
    }

    pub fn total(&self) -> [Points; 2] {
        [0, 1].map(|team| self.by_round.iter().flatten().map(|score| score[team]).sum())
    }
}

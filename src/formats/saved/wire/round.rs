//! Rounds and games, as stored. They are tuples, because named fields would double the size of a
//! large event.

use serde::{Deserialize, Serialize};

use super::Word;
use crate::model::{self, ByColour, ByeKind, GameId, Outcome, PlayerId};

#[derive(Serialize, Deserialize)]
pub struct Round {
    games: Vec<Game>,
    /// Version 1 has no ids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ids: IdRuns,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    byes: Vec<(u32, Word<ByeKind>)>,
}

/// A game is White's id, Black's id and the result.
pub type Game = (u32, u32, Word<Outcome>);

/// The ids of a list of games, as the first and the last of each run of consecutive ones. A round
/// whose boards have not been moved is a single run.
pub type IdRuns = Vec<[u32; 2]>;

pub fn write_games(games: &[model::Game]) -> (Vec<Game>, IdRuns) {
    let write =
        |game: &model::Game| (game.players.white.0, game.players.black.0, Word(game.outcome));
    let runs = games.chunk_by(|game, next| game.id.0.checked_add(1) == Some(next.id.0));
    (
        games.iter().map(write).collect(),
        runs.map(|run| [run[0].id.0, run[run.len() - 1].id.0]).collect(),
    )
}

/// The event deals an id to any game for which the runs have none.
pub fn read_games(games: Vec<Game>, ids: IdRuns) -> Vec<model::Game> {
    let mut ids = ids.into_iter().flat_map(|[first, last]| first..=last);
    let read = |(white, black, Word(outcome))| model::Game {
        id: ids.next().map_or(GameId::UNDEALT, GameId),
        players: ByColour { white, black }.map(PlayerId),
        outcome,
    };
    games.into_iter().map(read).collect()
}

impl From<&model::Round> for Round {
    fn from(round: &model::Round) -> Round {
        let (games, ids) = write_games(&round.games);
        let byes = round.byes.iter().map(|bye| (bye.player.0, Word(bye.kind))).collect();
        Round { games, ids, byes }
    }
}

impl From<Round> for model::Round {
    fn from(Round { games, ids, byes }: Round) -> Self {
        let bye = |(id, Word(kind))| model::Bye { player: PlayerId(id), kind };
        model::Round { games: read_games(games, ids), byes: byes.into_iter().map(bye).collect() }
    }
}

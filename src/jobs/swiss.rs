//! Pairing a round, and explaining one.

use serde::{Deserialize, Serialize};

use super::Reply;
use crate::model::{ByColour, Bye, ByeKind, Game, PlayerId, Round};
use crate::pairing::swiss::explain;
use crate::text::Lang;
use crate::tournament::systems::swiss::{Act, Scope};
use crate::tournament::{Refusal, Tournament};

/// Rounds are counted from 0, and players named by id.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Question {
    Pair(Scope),
    Why { round: usize, player: u32 },
    WhyNot { round: usize, players: [u32; 2] },
}

#[derive(Serialize, Deserialize)]
pub struct Drafted {
    round: usize,
    boards: Vec<(u32, u32)>,
    byes: Vec<u32>,
    attempt: u32,
}

impl From<Drafted> for Act {
    fn from(drafted: Drafted) -> Act {
        let game = |(white, black)| Game::pending(ByColour { white, black }.map(PlayerId));
        let bye = |id| Bye { player: PlayerId(id), kind: ByeKind::Allocated };
        let seating = Round {
            games: drafted.boards.into_iter().map(game).collect(),
            byes: drafted.byes.into_iter().map(bye).collect(),
        };
        Act::Draft { round: drafted.round, seating, attempt: drafted.attempt }
    }
}

pub fn answer(
    event: &Tournament,
    question: Question,
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Reply, Refusal> {
    let rules = event.swiss().ok_or(Refusal::NotInThisSystem)?;
    let place = |id| event.place(PlayerId(id)).ok_or(Refusal::UnknownPlayer(PlayerId(id)));
    let shown = |round| event.pairing(round).ok_or(Refusal::NotTheNextRound);
    let reasons = match question {
        Question::Pair(scope) => {
            let Act::Draft { round, seating, attempt } = rules.pair(event, scope, progress)? else {
                return Err(Refusal::NotTheNextRound);
            };
            let boards = seating
                .games
                .iter()
                .map(|game| (game.players.white.0, game.players.black.0))
                .collect();
            let byes = seating.byes.iter().map(|bye| bye.player.0).collect();
            return Ok(Reply::Drafted(Drafted { round, boards, byes, attempt }));
        }
        Question::Why { round, player } => {
            let shown = shown(round)?;
            explain::why(&rules.position(event, round), rules.method, &shown, place(player)?)
        }
        Question::WhyNot { round, players: [a, b] } => {
            let (shown, position) = (shown(round)?, rules.position(event, round));
            explain::why_not(&position, rules.method, &shown, place(a)?, place(b)?)
        }
    };
    let name = |place: usize| crate::text::isolated(event.players[place].name()).into_owned();
    Ok(Reply::Reasons(reasons.iter().map(|reason| lang.reason(reason, &name)).collect()))
}

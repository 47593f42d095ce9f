//! A Swiss in which each pairing plays two games. They are stored as two rounds, as a rating report
//! has them, so standings and files need to know nothing of it. Only the pairing sees them as one.

use std::sync::Arc;

use super::{Draft, Swiss};
use crate::model::{Entry, Game, Points, Round, RoundIndex};
use crate::pairing::swiss::{Method, Position};
use crate::tournament::{Facts, Refusal, Tournament};

pub fn check(rules: &Swiss, event: &Tournament) -> Result<(), Refusal> {
    if rules.method != Method::Dutch || rules.baku || !rules.rounds.is_multiple_of(2) {
        return Err(Refusal::NotInThisSystem);
    }
    let mirror = |two: &[Arc<Round>]| match two {
        [first, second] => {
            let reversed = second.games.iter().map(|game| game.players.reversed());
            first.games.iter().map(|game| game.players).eq(reversed)
        }
        _ => false,
    };
    if event.rounds.chunks(2).all(mirror) { Ok(()) } else { Err(Refusal::NotTheSchedule) }
}

/// The second games of a draft.
pub fn mirrored(draft: &Draft) -> Draft {
    let games =
        draft.round.games.iter().map(|game| Game::pending(game.players.reversed())).collect();
    Draft { round: Arc::new(Round { games, byes: draft.round.byes.clone() }), ..Draft::default() }
}

/// Whoever has asked for a bye in one of the two games has it in both.
pub fn extend_leave(facts: &mut Facts) {
    let other = |round: RoundIndex| RoundIndex::new(round.index() ^ 1);
    for at in 0..facts.players.len() {
        for (round, kind) in facts.players[at].leave.clone() {
            if !facts.players[at].leave.contains_key(&other(round)) {
                facts.players_mut()[at].leave.insert(other(round), kind);
            }
        }
    }
}

/// Makes one round of every two. The first game that was played stands for the meeting and its
/// colour, and the points of the other go with the player as virtual points.
pub fn join_rounds(position: &mut Position) {
    position.planned_rounds /= 2;
    for entrant in &mut position.entrants {
        let (mut record, mut carried) = (Vec::<Entry>::new(), Points::ZERO);
        entrant.virtual_points = vec![carried];
        for two in entrant.record.chunks_exact(2) {
            let shown = usize::from(two[0].played().is_none() && two[1].played().is_some());
            record.push(two[shown]);
            carried += two[1 - shown].points(&position.scoring);
            entrant.virtual_points.push(carried);
        }
        entrant.record = record;
    }
}

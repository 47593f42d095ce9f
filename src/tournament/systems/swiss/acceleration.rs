//! Virtual points (FIDE C.04.7). They count for pairing, and never for the standings.

use std::ops::Range;

use super::Swiss;
use crate::model::{PlayerId, Points, RoundIndex, Scoring};
use crate::pairing::swiss::baku;
use crate::tournament::systems::Shape;
use crate::tournament::{Facts, Tournament};

/// These players have so many virtual points in these rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boost {
    pub players: Vec<PlayerId>,
    pub rounds: Range<usize>,
    pub points: Points,
}

pub fn suits_baku(scoring: &Scoring) -> bool {
    scoring.win == scoring.draw + scoring.draw && scoring.loss == Points::ZERO
}

/// The boosts after an edit. Baku's are fixed by round 1, except that a latecomer who ranks
/// above the group's last member joins it (1.2, 1.3).
pub fn boosts(rules: &Swiss, before: &Tournament, facts: &Facts) -> Vec<Boost> {
    if !rules.baku {
        let was_baku = match before.shape() {
            Shape::RoundByRound(old) => old.baku,
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => false,
        };
        return if was_baku { Vec::new() } else { rules.boosts.clone() };
    }
    if facts.rounds.is_empty() {
        return baku(rules.rounds, facts);
    }
    let mut boosts = rules.boosts.clone();
    for boost in boosts.iter_mut().filter(|_| facts.players.len() > before.players.len()) {
        let last = boost.players.iter().copied().max_by_key(|id| before.index_of(*id));
        let above = facts
            .players
            .iter()
            .map(|player| player.id)
            .take_while(|id| last.is_some_and(|last| last != *id));
        boost.players.extend(above.filter(|id| before.index_of(*id).is_none()));
    }
    boosts
}

fn baku(rounds: usize, facts: &Facts) -> Vec<Boost> {
    // Whoever has left before round 1 is not on the list of participants.
    let listed = Vec::from_iter(
        facts.players.iter().filter(|p| !p.is_gone_in(RoundIndex::FIRST)).map(|p| p.id),
    );
    let players = Vec::from_iter(listed.iter().copied().take(baku::group_size(listed.len())));
    let mut end = 0;
    let by_round = baku::virtual_points(rounds, &facts.scoring);
    let stages = by_round.chunk_by(|a, b| a == b).map(|stage| {
        end += stage.len();
        Boost { players: players.clone(), rounds: end - stage.len()..end, points: stage[0] }
    });
    stages.collect()
}

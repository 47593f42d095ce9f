//! Takes the results of a round from a file of its games.

use super::Header;
use super::register::key;
use crate::model::{BoardIndex, Colour, Outcome, RoundIndex};
use crate::tournament::Tournament;

/// The results that a file has for one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filling {
    /// The file's results for the boards that have none yet.
    pub outcomes: Vec<(BoardIndex, Outcome)>,
    /// Boards whose result differs from the file's. They are left as they are.
    pub disputed: Vec<BoardIndex>,
    /// Boards that the file has with the colours exchanged. The winner is the file's.
    pub reversed: Vec<BoardIndex>,
}

pub fn fill(event: &Tournament, round: RoundIndex, games: &[Header]) -> Filling {
    let mut filling = Filling::default();
    let games = Vec::from_iter(
        games
            .iter()
            .filter(|game| game.outcome() != Outcome::Pending)
            .map(|game| (game, Colour::BOTH.map(|side| key(&game.players[side])))),
    );
    for (board, own) in event.round(round).into_iter().flat_map(|round| round.boards()) {
        let seats = Colour::BOTH.map(|side| {
            event
                .player(own.players[side])
                .map(|player| (player.profile.fide_id, key(&player.profile)))
                .unwrap_or_default()
        });
        let meets_again = event
            .rounds
            .iter()
            .flat_map(|round| &round.games)
            .filter(|game| game.has(own.players.white) && game.has(own.players.black))
            .count()
            > 1;
        let found = games.iter().flat_map(|game| Colour::BOTH.map(|side| (game, side))).filter(
            |((game, keys), side)| {
                let is_seat = |seat: usize, side: Colour| {
                    seats[seat]
                        .0
                        .zip(game.players[side].fide_id)
                        .map_or(seats[seat].1 == keys[side as usize], |(a, b)| a == b)
                };
                // Where two meet more than once, only the tag says which game is meant.
                is_seat(0, *side)
                    && is_seat(1, !*side)
                    && (!meets_again || game.round.first() == Some(&round.number()))
            },
        );
        let Some(((game, _), side)) = found
            .min_by_key(|((game, _), side)| (game.round.first() != Some(&round.number()), *side))
        else {
            continue;
        };
        let outcome = game.outcome().seen_by(side);
        if own.is_pending() {
            filling.outcomes.push((board, outcome));
            filling.reversed.extend((side == Colour::Black).then_some(board));
        } else if own.outcome.to_string() != outcome.to_string() {
            filling.disputed.push(board);
        }
    }
    filling
}

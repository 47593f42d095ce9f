//! The score of a match between two teams.

use super::tiebreak::{Code, Tiebreak};
use crate::model::{Colour, Points, Side};
use crate::tournament::Tournament;

/// The tie-break that decides a level match, with the winner's value and the loser's.
pub type Margin = (Tiebreak, [Points; 2]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamScore {
    /// Both teams' points in each round. A round without a result has none.
    pub by_round: Vec<Option<[Points; 2]>>,
}

impl TeamScore {
    pub fn of(event: &Tournament) -> TeamScore {
        let event = event.without_booked_forfeits();
        let by_round = event.rounds.iter().map(|round| {
            let mut score = None;
            for game in round.games.iter().filter(|game| !game.is_pending()) {
                for colour in Colour::BOTH {
                    let side = event.player(game.players[colour])?.side;
                    score.get_or_insert([Points::ZERO; 2])[side as usize] +=
                        game.outcome.points(colour, &event.scoring);
                }
            }
            score
        });
        TeamScore { by_round: by_round.collect() }
    }

    /// The team ahead; if only by a tie-break (C.07, article 12), then with its value and the other's.
    pub fn leader(event: &Tournament) -> Option<(Side, Option<Margin>)> {
        let ahead = |[first, second]: [Points; 2], is_lower_better: bool| {
            (first != second).then(|| {
                if (first > second) != is_lower_better {
                    (Side::First, [first, second])
                } else {
                    (Side::Second, [second, first])
                }
            })
        };
        if let Some((side, _)) = ahead(TeamScore::of(event).total(), false) {
            return Some((side, None));
        }
        let mut boards = vec![[Points::ZERO; 2]; event.rounds.first()?.games.len()];
        for (board, game) in event.rounds.iter().flat_map(|round| round.games.iter().enumerate()) {
            for colour in Colour::BOTH {
                boards.get_mut(board)?[event.player(game.players[colour])?.side as usize] +=
                    game.outcome.points(colour, &event.scoring);
            }
        }
        let sum = |boards: &[[Points; 2]]| {
            [0, 1].map(|side| boards.iter().map(|board| board[side]).sum::<Points>())
        };
        event.ranking.tiebreaks.iter().filter(|tiebreak| tiebreak.suits(event).is_ok()).find_map(
            |&tiebreak| {
                let steps: Vec<[Points; 2]> = match tiebreak.code {
                    // Board n is in n of these sums.
                    Code::Bc => vec![sum(&Vec::from_iter(
                        (0..boards.len()).map(|first| sum(&boards[first..])),
                    ))],
                    Code::Tbr => boards.clone(),
                    Code::Bbe => (1..boards.len()).rev().map(|kept| sum(&boards[..kept])).collect(),
                    _ => Vec::new(),
                };
                let (side, values) = steps
                    .into_iter()
                    .find_map(|values| ahead(values, tiebreak.is_lower_better()))?;
                Some((side, Some((tiebreak, values))))
            },
        )
    }

    pub fn total(&self) -> [Points; 2] {
        [0, 1].map(|side| self.by_round.iter().flatten().map(|score| score[side]).sum())
    }
}

//! What each team of a competition has taken from each round, in both of its scores.

use std::cmp::Ordering;

use super::Tournament;
use crate::model::{Colour, Measure, Points, RoundIndex, TeamScores};
use crate::pairing::swiss::Tally;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Taking {
    /// The two scores stand in the order of [`Measure::BOTH`].
    pub points: [Points; 2],
    /// The game points on each board, as the tie-breaks by boards count them.
    pub boards: Vec<Points>,
}

impl Tournament {
    /// The takings of each team in starting order, round by round. A match that is not over is worth
    /// what it would be if its open games were drawn.
    pub fn takings(&self, scores: &TeamScores) -> Vec<Vec<Taking>> {
        let mut takings = vec![vec![Taking::default(); self.rounds.len()]; self.players.len()];
        for (at, round) in self.rounds.iter().enumerate() {
            let mut enter = |team, taking| {
                if let Some(team) = self.index_of(team) {
                    takings[team][at] = taking;
                }
            };
            for game in &round.games {
                let total = scores.game_points(game.id);
                for side in Colour::BOTH {
                    let match_points = match total[side].cmp(&total[!side]) {
                        _ if !game.is_pending() => game.outcome.points(side, &self.scoring),
                        Ordering::Less => self.scoring.loss,
                        Ordering::Equal => self.scoring.draw,
                        Ordering::Greater => self.scoring.win,
                    };
                    let boards =
                        scores.boards_of(game.id).iter().map(|board| board[side]).collect();
                    let points = [match_points, total[side]];
                    enter(game.players[side], Taking { points, boards });
                }
            }
            for bye in &round.byes {
                let points =
                    [self.scoring, scores.whole_match()].map(|worth| worth.for_bye(bye.kind));
                let boards = vec![scores.bye_on_each_board(bye.kind); scores.boards];
                enter(bye.player, Taking { points, boards });
            }
        }
        takings
    }

    /// Each team's scores before a round, as its pairing counts them. Players have none.
    pub fn tallies(&self, round: RoundIndex) -> Vec<Tally> {
        let Some(scores) = &self.team_scores else { return Vec::new() };
        let tallies = self.players.iter().zip(self.takings(scores)).map(|(team, takings)| {
            let after = |rounds: usize, measure: Measure| {
                let points = takings.iter().take(rounds).map(|own| own.points[measure as usize]);
                points.sum::<Points>() - scores.deducted(team.id, measure, rounds)
            };
            Tally {
                primary: after(round.index(), scores.primary),
                secondary: after(round.index(), scores.primary.other()),
                previous: after(round.index().saturating_sub(1), scores.primary),
            }
        });
        tallies.collect()
    }
}

//! A report as an event that can be carried on.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Participant, Report};
use crate::formats::rebuild;
use crate::model::ranking::Ranking;
use crate::model::{
    ByColour, Bye, ByeKind, Colour, Entry, Game, Player, PlayerId, Points, Round, RoundIndex,
};
use crate::rng::Seed;
use crate::sorting::Sort;
use crate::tournament::systems::swiss::{Boost, Forbidden, Swiss};
use crate::tournament::systems::{Numbering, System};
use crate::tournament::{Facts, MAX_NAME, Refusal, Tournament};

impl Report {
    /// A Dutch Swiss with the pairings as played, unless it has too many rounds to be one. Each
    /// player's id is the file's starting number.
    pub fn event(&self) -> Result<Tournament, Refusal> {
        let usual = Swiss::for_field(self.players.len());
        let paired = self.rounds_paired();
        let forbidden = self.forbidden.iter().map(|set| Forbidden {
            players: set.players.iter().map(|&index| self.players[index].id()).collect(),
            rounds: set.rounds.clone(),
        });
        let rules = Swiss {
            rounds: self.planned_rounds.unwrap_or(if paired > 0 { paired } else { usual.rounds }),
            numbering: Numbering::Hand,
            initial_colour: Some(self.drawn_colour()),
            boosts: self.boosts(),
            forbidden: forbidden.collect(),
            ..usual
        };
        let mut points = vec![Points::ZERO; self.players.len()];
        rebuild::checked(Facts {
            name: self.name.chars().take(MAX_NAME).collect(),
            details: Arc::new(self.details.clone()),
            system: System::Swiss(rules),
            scoring: self.scoring,
            ranking: Arc::new(Ranking { tiebreaks: self.tiebreaks.clone(), ..Ranking::default() }),
            started: true,
            players: Arc::new(self.players.iter().map(Participant::player).collect()),
            rounds: (0..paired).map(|round| Arc::new(self.round(round, &mut points))).collect(),
            is_system_open: false,
            ..Facts::clone(&Tournament::new(Seed::default()))
        })
    }

    /// Adds the round to `points`. A report has no board numbers, so the boards are put in FIDE's
    /// order (C.04.2, 3.6).
    fn round(&self, round: usize, points: &mut [Points]) -> Round {
        let (mut games, mut byes) = (Vec::new(), Vec::new());
        let rank = |index: usize| {
            let boost = self.players[index].virtual_points.get(round).copied();
            (Reverse(points[index] + boost.unwrap_or_default()), index)
        };
        for (index, player) in self.players.iter().enumerate() {
            match player.record[round] {
                Entry::Game { opponent, colour: Colour::White, outcome } => {
                    let (white, black) = (rank(index), rank(opponent));
                    let (higher, lower) = (white.min(black), white.max(black));
                    let ids = ByColour { white: player.id(), black: self.players[opponent].id() };
                    games.push(((higher.0, lower.0, higher.1), Game::new(ids, outcome)));
                }
                Entry::Game { .. } | Entry::Bye(ByeKind::Absent) => {}
                Entry::Bye(kind) => byes.push(Bye { player: player.id(), kind }),
            }
        }
        for (points, player) in points.iter_mut().zip(&self.players) {
            *points += player.record[round].points(&self.scoring);
        }
        games.order_by_key(|&(order, _)| order);
        Round { games: games.into_iter().map(|(_, game)| game).collect(), byes }
    }

    fn boosts(&self) -> Vec<Boost> {
        let mut groups: BTreeMap<(usize, usize, Points), Vec<PlayerId>> = BTreeMap::new();
        for player in &self.players {
            for (rounds, points) in player.accelerations() {
                groups.entry((rounds.start, rounds.end, points)).or_default().push(player.id());
            }
        }
        let boost = |((start, end, points), players)| Boost { players, rounds: start..end, points };
        groups.into_iter().map(boost).collect()
    }
}

impl Participant {
    pub(super) fn id(&self) -> PlayerId {
        PlayerId(self.number as u32)
    }

    fn player(&self) -> Player {
        let leave = self.announced.iter().map(|(&round, &kind)| (RoundIndex::new(round), kind));
        Player { leave: leave.collect(), ..Player::new(self.id(), self.profile.clone()) }
    }
}

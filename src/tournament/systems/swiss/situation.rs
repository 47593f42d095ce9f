//! An event before one of its rounds, in the terms of a pairing engine.

use std::collections::{BTreeMap, BTreeSet};

use super::{Basis, Desk, Seat, two_games};
use crate::model::{ByeKind, Entry, PlayerId, Points, Round, RoundIndex};
use crate::pairing::swiss::{Entrant, Method, Pairing, Position, Tally};

/// A position, and whom its indexes stand for. They follow the starting order of the round's basis,
/// which need not be today's.
pub struct Situation {
    pub method: Method,
    pub position: Position,
    /// Everyone in the event. Those who entered after the round was paired come last.
    pub players: Vec<PlayerId>,
    indexes: BTreeMap<PlayerId, usize>,
}

impl Situation {
    pub fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.indexes.get(&id).copied()
    }

    /// A round of the event, as an engine would have given it.
    pub fn pairing(&self, round: &Round) -> Pairing {
        let index = |id| self.index_of(id).unwrap_or_default();
        let bye = round.byes.iter().find(|bye| bye.kind == ByeKind::Allocated);
        Pairing {
            boards: round.games.iter().map(|game| game.players.map(index)).collect(),
            bye: bye.map(|bye| index(bye.player)),
        }
    }
}

impl Desk<'_> {
    /// The event before a published round as it then stood, or before the next as it stands now.
    pub fn situation(self, round: RoundIndex) -> Situation {
        let round = self.event.first_game_of(round);
        match self.event.bases.get(round.index()).filter(|_| self.event.is_published(round)) {
            Some(basis) => self.situation_from(basis, round),
            None => self.situation_now(round),
        }
    }

    /// The event before a round, by today's rules, numbers and results.
    pub fn situation_now(self, round: RoundIndex) -> Situation {
        let round = self.event.first_game_of(round);
        self.situation_from(&self.basis_now(round), round)
    }

    pub(in crate::tournament) fn situation_from(
        self,
        basis: &Basis,
        round: RoundIndex,
    ) -> Situation {
        let mut players = basis.order.clone();
        let mut indexes = BTreeMap::from_iter(players.iter().copied().zip(0..));
        for player in self.event.players.iter() {
            indexes.entry(player.id).or_insert_with(|| {
                players.push(player.id);
                players.len() - 1
            });
        }
        let index = |id: &PlayerId| indexes.get(id).copied();

        let mut entrants = self.entrants(round, &indexes);
        for (&(earlier, id), &seat) in basis.superseded.iter().filter(|((at, _), _)| *at < round) {
            let Some(own) = index(&id) else { continue };
            entrants[own].record[earlier.index()] = match seat {
                Seat::Bye(kind) => Entry::Bye(kind),
                Seat::Game { opponent, colour, outcome } => match index(&opponent) {
                    Some(opponent) => Entry::Game { opponent, colour, outcome }.for_pairing(),
                    // The game was struck out and the opponent removed, so it never took place.
                    None => Entry::Bye(ByeKind::Absent),
                },
            };
        }
        for (points, group) in &basis.accelerated {
            let by_round =
                (0..=round.index()).map(|at| points.get(at).copied().unwrap_or(Points::ZERO));
            for own in group.iter().filter_map(index) {
                entrants[own].virtual_points = by_round.clone().collect();
            }
        }
        let forbidden = basis.apart.iter().map(|set| set.iter().filter_map(index).collect());
        let avoided = basis.avoided.iter().map(|club| club.iter().filter_map(index).collect());
        let mut tallies = basis.tallies.clone();
        if matches!(basis.method, Method::Teams(_)) {
            tallies.resize(entrants.len(), Tally::default());
        }
        let mut position = Position {
            rematch_gap: basis.rematch_gap,
            avoided: avoided.collect(),
            tallies,
            entrants,
            scoring: basis.scoring,
            forbidden: forbidden.collect(),
            planned_rounds: basis.planned_rounds,
            initial_colour: basis.initial_colour,
        };
        if self.rules.two_games {
            two_games::join_rounds(&mut position);
        }
        Situation { method: basis.method, position, players, indexes }
    }

    /// Everyone's record before a round as it stands now, renumbered by `indexes`. In a published
    /// round those are present who have a game or the allocated bye.
    fn entrants(self, round: RoundIndex, indexes: &BTreeMap<PlayerId, usize>) -> Vec<Entrant> {
        let expected: BTreeSet<PlayerId> = self.present().collect();
        let renumbered = Vec::from_iter(self.event.players.iter().map(|p| indexes[&p.id]));
        let mut entrants = vec![Entrant::new(Vec::new()); renumbered.len()];
        for (today, mut record) in self.event.records().into_iter().enumerate() {
            let present = match record.get(round.index()) {
                Some(entry) => matches!(entry, Entry::Game { .. } | Entry::Bye(ByeKind::Allocated)),
                None => expected.contains(&self.event.players[today].id),
            };
            record.truncate(round.index());
            for entry in &mut record {
                *entry = entry.for_pairing();
                if let Entry::Game { opponent, .. } = entry {
                    *opponent = renumbered[*opponent];
                }
            }
            entrants[renumbered[today]] = Entrant { present, ..Entrant::new(record) };
        }
        entrants
    }
}

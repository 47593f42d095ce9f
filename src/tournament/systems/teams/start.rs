//! Deals the teams' numbers.

use std::sync::Arc;

use super::Teams;
use super::rosters::key;
use crate::model::TeamId;
use crate::tournament::systems::{Kind, Numbering};
use crate::tournament::{Command, Facts, Refusal, Tournament};

impl Teams {
    /// The command that starts the competition.
    pub(super) fn opening_of_competition(&self) -> Result<Command, Refusal> {
        let opening = self.competition.opening()?;
        let Command::Start { order, .. } = &opening else { return Ok(opening) };
        if self.kind() != Kind::League || !self.rules.has_home {
            return Ok(opening);
        }
        let teams = self.with_venues_shared(order.clone()).into_iter();
        let mut facts = Facts::clone(&self.competition);
        facts.players =
            Arc::new(teams.filter_map(|id| self.competition.player(id).cloned()).collect());
        facts.system.rules_mut().set_numbering(Numbering::Hand);
        Tournament::try_from(facts)?.opening()
    }

    /// The teams that share a venue, two by two. A third team of a club is left over.
    pub fn venue_mates(&self) -> Vec<[TeamId; 2]> {
        let mut waiting: Vec<(String, TeamId)> = Vec::new();
        let mut mates = Vec::new();
        for roster in self.rosters.iter().filter(|roster| !roster.venue.is_empty()) {
            let venue = key(&roster.venue);
            match waiting.iter().position(|(own, _)| *own == venue) {
                Some(at) => mates.push([waiting.remove(at).1, roster.team]),
                None => waiting.push((venue, roster.team)),
            }
        }
        mates
    }

    /// In a Berger table, two numbers that are half the table apart are never both named first.
    fn with_venues_shared(&self, mut order: Vec<TeamId>) -> Vec<TeamId> {
        let half = order.len().div_ceil(2);
        let opposite = |at: usize| (at + half) % (2 * half);
        for mates in self.venue_mates() {
            let [Some(a), Some(b)] = mates.map(|id| order.iter().position(|own| *own == id)) else {
                continue;
            };
            // In an odd field, one number stands opposite the rest.
            let (stays, moves) = if opposite(a) < order.len() { (a, b) } else { (b, a) };
            order.swap(moves, opposite(stays));
        }
        order
    }
}

//! Where an event stands, and the command that takes it on.

use std::cmp::Reverse;

use super::systems::Numbering;
use super::{Command, Refusal, Tournament};
use crate::model::Player;
use crate::rng::Lots;

/// Rounds are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Entries,
    /// The earliest round with a game still out.
    Playing(usize),
    /// The round that is to be paired next.
    Pairing(usize),
    Finished,
}

impl Tournament {
    pub fn planned_rounds(&self) -> usize {
        self.system.rules().cost(&self.players).rounds
    }

    pub fn stage(&self) -> Stage {
        match self.rounds.iter().position(|round| !round.is_finished()) {
            Some(round) => Stage::Playing(round),
            None if !self.has_started() => Stage::Entries,
            None if self.rounds.len() < self.planned_rounds() => Stage::Pairing(self.rounds.len()),
            None => Stage::Finished,
        }
    }

    /// The round to show when none was asked for.
    pub fn current_round(&self) -> usize {
        match self.stage() {
            Stage::Playing(round) => round,
            _ => self.rounds.len().saturating_sub(1),
        }
    }

    /// Why the event cannot start yet, if it cannot.
    pub fn readiness(&self) -> Result<(), Refusal> {
        self.before_start()?;
        self.system.rules().admits(&self.players)
    }

    pub fn started(&self) -> Result<Tournament, Refusal> {
        self.apply(&self.opening()?)
    }

    /// Deals the starting numbers and makes the first round, or the whole of a fixed schedule.
    pub fn opening(&self) -> Result<Command, Refusal> {
        self.readiness()?;
        let rules = self.system.rules();
        let mut players: Vec<Player> = self.players.to_vec();
        match rules.numbering() {
            Numbering::Lot => rules.draw(&mut players, &mut Lots::new(self.seed, 0)),
            Numbering::Rating => {
                players
                    .sort_by_cached_key(|p| (Reverse(p.profile.rating), p.name().to_lowercase()));
            }
            Numbering::Hand => {}
        }
        let order = players.iter().map(|player| player.id).collect();
        let mut numbered = self.facts.clone();
        *numbered.players_mut() = players;
        Ok(Command::Start { order, rounds: rules.opening(&Tournament::try_from(numbered)?)? })
    }
}

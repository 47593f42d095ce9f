//! The start of an event: whether it may start, and the command that deals its starting numbers.

use super::systems::Numbering;
use super::{Command, Refusal, Tournament};
use crate::model::Player;
use crate::rng::Lots;
use crate::sorting::Sort;

impl Tournament {
    /// Why the event cannot start yet, if it cannot.
    pub fn readiness(&self) -> Result<(), Refusal> {
        self.before_start()?;
        self.system.rules().admits(&self.entrants())
    }

    pub fn started(&self) -> Result<Tournament, Refusal> {
        self.apply(&self.opening()?)
    }

    /// Deals the starting numbers and lays out a fixed schedule.
    pub fn opening(&self) -> Result<Command, Refusal> {
        self.readiness()?;
        let rules = self.system.rules();
        let mut players: Vec<Player> = self.entrants().into_owned();
        match rules.numbering() {
            Numbering::Lot => rules.draw(&mut players, &mut Lots::new(self.seed, 0)),
            Numbering::Rating => {
                players.order_by_key(|player| player.profile.seeding(self.seed_by))
            }
            Numbering::Hand => {}
        }
        let order = players.iter().map(|player| player.id).collect();
        let mut numbered = self.facts.clone();
        *numbered.players_mut() = players;
        Ok(Command::Start { order, rounds: self.system.opening(&Tournament::try_from(numbered)?)? })
    }
}

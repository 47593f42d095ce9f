//! An event: the facts that are stored, and the one door through which they change.
//!
//! Everything else (scores, places, the next step) is derived. A [`Tournament`] that exists is
//! consistent, also after loading, and is cheap to clone: its rounds and players are shared.

mod check;
mod command;
mod forfeits;
mod history;
mod progress;
mod refusal;
mod search;
mod status;
pub mod systems;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::sync::Arc;

pub use command::Command;
pub use history::{History, Step};
pub use progress::Stage;
pub use refusal::Refusal;
pub(crate) use search::{Search, words};
pub use status::Status;
use systems::System;
use systems::swiss::Act;

use crate::model::{ByeKind, Details, Game, Player, PlayerId, Profile, Round, Scoring, Team};
use crate::rng::Seed;
use crate::standings::Ranking;
use crate::standings::tiebreak::Tiebreak;

pub const MAX_PLAYERS: usize = 9_999;
/// In characters, for the names of events, players, clubs and teams.
pub const MAX_NAME: usize = 200;

/// The facts of an event, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// May be empty; the page then shows a name of its own.
    pub name: String,
    pub details: Arc<Details>,
    pub seed: Seed,
    pub system: System,
    pub scoring: Scoring,
    pub ranking: Arc<Ranking>,
    /// Whether the starting numbers have been dealt.
    pub started: bool,
    /// In starting order from the start.
    pub players: Arc<Vec<Player>>,
    /// The published rounds. A fixed schedule has them all from the start.
    pub rounds: Vec<Arc<Round>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    facts: Facts,
    /// Each player's place in `facts.players`.
    places: Arc<BTreeMap<PlayerId, usize>>,
}

/// The facts can be read, but change only through [`Tournament::apply`].
impl Deref for Tournament {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        &self.facts
    }
}

impl TryFrom<Facts> for Tournament {
    type Error = Refusal;

    fn try_from(facts: Facts) -> Result<Tournament, Refusal> {
        let places = facts.players.iter().enumerate().map(|(at, player)| (player.id, at));
        let tournament = Tournament { places: Arc::new(places.collect()), facts };
        check::consistent(&tournament)?;
        Ok(tournament)
    }
}

impl Tournament {
    /// An event with no name and no players.
    pub fn new(seed: Seed) -> Tournament {
        let mut facts = Facts {
            name: String::new(),
            details: Arc::default(),
            seed,
            system: System::default(),
            scoring: Scoring::CLASSICAL,
            ranking: Arc::default(),
            started: false,
            players: Arc::default(),
            rounds: Vec::new(),
        };
        facts.take_usual_tiebreaks();
        Tournament { facts, places: Arc::default() }
    }

    /// An event that is ready to start, from one list of players or from one for each team.
    pub fn with_entries(
        seed: Seed,
        system: System,
        lists: Vec<Vec<Profile>>,
    ) -> Result<Tournament, Refusal> {
        let event = Tournament::new(seed).apply(&Command::SetSystem(system))?;
        let mut lists = lists.into_iter().zip(Team::BOTH);
        lists.try_fold(event, |event, (profiles, team)| {
            event.apply(&Command::AddPlayers { profiles, team })
        })
    }

    pub fn has_started(&self) -> bool {
        self.started
    }

    /// A player's place in the starting order, from 0.
    pub fn place(&self, id: PlayerId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.place(id).map(|place| &self.players[place])
    }

    /// Empty for a player who is not in the event.
    pub fn name_of(&self, id: PlayerId) -> &str {
        self.player(id).map_or("", Player::name)
    }

    /// The number by which a player is known, from 1: in a team match, the place in the team.
    pub fn number(&self, id: PlayerId) -> usize {
        let Some(place) = self.place(id) else { return 0 };
        if !self.system.has_teams() {
            return place + 1;
        }
        self.squad(self.players[place].team).take_while(|player| player.id != id).count() + 1
    }

    /// The number as it is printed. In a team match it carries the team, as in `II·3`.
    pub fn label(&self, id: PlayerId) -> String {
        let team = self.player(id).filter(|_| self.system.has_teams()).map(|player| player.team);
        format!("{}{}", team.map_or("", |team| ["I·", "II·"][team as usize]), self.number(id))
    }

    /// A team's starters, then its reserves; everyone, if the system has no teams.
    pub fn squad(&self, team: Team) -> impl Iterator<Item = &Player> {
        let has_teams = self.system.has_teams();
        let members = self.players.iter().filter(move |player| !has_teams || player.team == team);
        let is_reserve = move |player: &&Player| has_teams && player.reserve;
        members.clone().filter(move |player| !is_reserve(player)).chain(members.filter(is_reserve))
    }

    pub fn game(&self, round: usize, board: usize) -> Option<Game> {
        self.rounds.get(round)?.games.get(board).copied()
    }

    /// For each player, whether another one has the same name.
    pub fn namesakes(&self) -> Vec<bool> {
        let keys: Vec<String> = self.players.iter().map(|p| p.profile.name_key()).collect();
        let mut counts = BTreeMap::new();
        for key in &keys {
            *counts.entry(key).or_insert(0) += 1;
        }
        keys.iter().map(|key| counts[key] > 1).collect()
    }

    pub fn name_keys(&self) -> BTreeSet<String> {
        self.players.iter().map(|player| player.profile.name_key()).collect()
    }

    /// The command that enters players now. Latecomers to a Swiss may get half points for the rounds
    /// that they missed.
    pub fn entering(&self, profiles: Vec<Profile>, team: Team, with_halves: bool) -> Command {
        if self.has_started() && self.swiss().is_some() {
            Command::Desk(Act::AddLate {
                profiles,
                missed: if with_halves { ByeKind::Half } else { ByeKind::Absent },
            })
        } else {
            Command::AddPlayers { profiles, team }
        }
    }

    fn find(&self, id: PlayerId) -> Result<usize, Refusal> {
        self.place(id).ok_or(Refusal::UnknownPlayer(id))
    }
}

impl Facts {
    fn take_usual_tiebreaks(&mut self) {
        Arc::make_mut(&mut self.ranking).tiebreaks =
            Tiebreak::presets(self.system.kind()).swap_remove(0);
    }

    fn players_mut(&mut self) -> &mut Vec<Player> {
        Arc::make_mut(&mut self.players)
    }
}

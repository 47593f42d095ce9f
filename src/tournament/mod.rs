//! An event: the facts that are stored, and the one door through which they change.
//!
//! Everything else (scores, places, the next step) is derived. A [`Tournament`] that exists is
//! consistent, also after loading, and is cheap to clone: its rounds and players are shared.

pub(crate) mod alike;
mod batch;
pub(crate) mod check;
mod command;
mod forfeits;
mod history;
mod ids;
pub mod listing;
mod opening;
mod progress;
mod refusal;
mod search;
mod sittings;
mod status;
mod suggestion;
pub mod systems;
mod takings;
mod tiebreaks;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::sync::Arc;

pub use batch::Batch;
pub use command::Command;
pub use history::{Editable, History, Step};
pub use ids::{LastIds, Unmatched};
pub use progress::Stage;
pub use refusal::Refusal;
pub use search::Search;
pub use status::Status;
use systems::cup::TieId;
use systems::swiss::{Act, Basis, basis};
use systems::{Competitors, Shape, System};
pub use takings::Taking;

use crate::model::ranking::{Ranking, Tiebreak};
use crate::model::{
    BoardIndex, ByeKind, Colour, Details, Entry, Game, Player, PlayerId, Profile, Round,
    RoundIndex, Scoring, SeedBy, Side, TeamScores,
};
use crate::rng::Seed;

pub const MAX_PLAYERS: usize = 9_999;
/// The most characters in the name of an event, a player, a club or a team.
pub const MAX_NAME: usize = 200;

/// The facts of an event, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// The name may be empty; the page then shows a name of its own.
    pub name: String,
    pub details: Arc<Details>,
    pub seed: Seed,
    pub system: System,
    /// Nobody has chosen the system yet, so it follows the suggestion as the list changes.
    pub is_system_open: bool,
    pub seed_by: SeedBy,
    pub scoring: Scoring,
    pub ranking: Arc<Ranking>,
    /// Whether the starting numbers have been dealt.
    pub started: bool,
    /// Once the event has started, the players stand in starting order.
    pub players: Arc<Vec<Player>>,
    /// The published rounds. A fixed schedule has them all from the start.
    pub rounds: Vec<Arc<Round>>,
    /// What each round and the draft were paired from, if the event is paired round by round. A
    /// round that lacks its basis, as an imported one does, takes the facts as they are now.
    pub bases: Vec<Arc<Basis>>,
    /// The id of every tie that has had both its players, with those players, the lower id first.
    pub tie_ids: Arc<Vec<(TieId, [PlayerId; 2])>>,
    pub last_ids: LastIds,
    /// The number that board 1 has in the hall, which other sections may share.
    pub first_table: BoardIndex,
    /// Only the competition of a team event has these. The event derives them, and they are not stored.
    pub team_scores: Option<Arc<TeamScores>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    facts: Facts,
    /// Each player's index in `facts.players`.
    indexes: Arc<BTreeMap<PlayerId, usize>>,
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
        let indexes = facts.players.iter().enumerate().map(|(at, player)| (player.id, at));
        let mut tournament = Tournament { indexes: Arc::new(indexes.collect()), facts };
        check::consistent(&tournament)?;
        ids::deal(&mut tournament.facts)?;
        tournament.facts.bases = basis::completed(&tournament);
        Ok(tournament)
    }
}

impl Tournament {
    /// An event with no name and no players, whose system is still to be chosen.
    pub fn new(seed: Seed) -> Tournament {
        let mut facts = Facts {
            name: String::new(),
            details: Arc::default(),
            seed,
            system: System::default(),
            is_system_open: true,
            seed_by: SeedBy::default(),
            scoring: Scoring::CLASSICAL,
            ranking: Arc::default(),
            started: false,
            players: Arc::default(),
            rounds: Vec::new(),
            bases: Vec::new(),
            tie_ids: Arc::default(),
            last_ids: LastIds::default(),
            first_table: BoardIndex::FIRST,
            team_scores: None,
        };
        facts.take_usual_tiebreaks();
        Tournament { facts, indexes: Arc::default() }
    }

    /// An event that is ready to start, from one list of players or from one for each team.
    pub fn with_entries(
        seed: Seed,
        system: System,
        lists: Vec<Vec<Profile>>,
    ) -> Result<Tournament, Refusal> {
        let event = Tournament::new(seed).apply(&Command::SetSystem(system))?;
        let mut lists = lists.into_iter().zip(Side::BOTH);
        lists.try_fold(event, |event, (profiles, side)| {
            event.apply(&Command::AddPlayers { profiles, side })
        })
    }

    pub fn has_started(&self) -> bool {
        self.started
    }

    /// Whether clubs can be ranked by their players. Among teams, the teams are ranked instead.
    pub fn has_clubs(&self) -> bool {
        match self.competitors() {
            Competitors::Individuals => self.players.iter().any(|own| !own.profile.club.is_empty()),
            Competitors::Sides(_) | Competitors::Teams(_) => false,
        }
    }

    /// A player's index in the starting order.
    pub fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.indexes.get(&id).copied()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.index_of(id).map(|index| &self.players[index])
    }

    /// The name is empty for a player who is not in the event.
    pub fn name_of(&self, id: PlayerId) -> &str {
        self.player(id).map_or("", Player::name)
    }

    /// The number by which a player is known, from 1. Each side of a team match has its own numbers.
    pub fn number(&self, id: PlayerId) -> usize {
        let Some(index) = self.index_of(id) else { return 0 };
        match self.competitors() {
            Competitors::Individuals | Competitors::Teams(_) => index + 1,
            Competitors::Sides(_) => {
                self.squad(self.players[index].side).take_while(|mate| mate.id != id).count() + 1
            }
        }
    }

    /// The number as it is printed. In a team match it carries the side, as in `II·3`.
    pub fn label(&self, id: PlayerId) -> String {
        let side = match (self.competitors(), self.player(id)) {
            (Competitors::Sides(_), Some(player)) => ["I·", "II·"][player.side as usize],
            (Competitors::Individuals | Competitors::Teams(_), _) | (_, None) => "",
        };
        format!("{side}{}", self.number(id))
    }

    /// A player is a reserve only in a team.
    pub fn is_reserve(&self, player: &Player) -> bool {
        match self.competitors() {
            Competitors::Individuals => false,
            Competitors::Teams(teams) => {
                teams.place_of(player.id).is_some_and(|(_, place)| place >= teams.rules.boards)
            }
            Competitors::Sides(_) => player.reserve,
        }
    }

    /// A side's starters, then its reserves. Where individuals compete, it is everyone.
    pub fn squad(&self, side: Side) -> impl Iterator<Item = &Player> {
        let part = move |reserves: bool| {
            self.players.iter().filter(move |player| match self.competitors() {
                Competitors::Individuals | Competitors::Teams(_) => !reserves,
                Competitors::Sides(_) => (player.side, player.reserve) == (side, reserves),
            })
        };
        part(false).chain(part(true))
    }

    /// Every player's rounds, in starting order.
    pub fn records(&self) -> Vec<Vec<Entry>> {
        let absent = vec![Entry::Bye(ByeKind::Absent); self.rounds.len()];
        let mut records = vec![absent; self.players.len()];
        let index = |id| self.index_of(id).expect("a tournament's rounds hold its own players");
        for (at, round) in self.rounds.iter().enumerate() {
            for game in &round.games {
                let players = game.players.map(index);
                for colour in Colour::BOTH {
                    records[players[colour]][at] =
                        Entry::Game { opponent: players[!colour], colour, outcome: game.outcome };
                }
            }
            for bye in &round.byes {
                records[index(bye.player)][at] = Entry::Bye(bye.kind);
            }
        }
        records
    }

    pub fn game(&self, round: RoundIndex, board: BoardIndex) -> Option<Game> {
        self.round(round)?.game(board)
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
    pub fn entering(&self, profiles: Vec<Profile>, side: Side, with_halves: bool) -> Command {
        match self.shape() {
            Shape::RoundByRound(_) if self.has_started() => Command::Desk(Act::AddLate {
                profiles,
                missed: if with_halves { ByeKind::Half } else { ByeKind::Absent },
            }),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
                Command::AddPlayers { profiles, side }
            }
        }
    }

    fn find(&self, id: PlayerId) -> Result<usize, Refusal> {
        self.index_of(id).ok_or(Refusal::UnknownPlayer(id))
    }
}

impl Facts {
    /// A published round.
    pub fn round(&self, round: RoundIndex) -> Option<&Arc<Round>> {
        self.rounds.get(round.index())
    }

    /// The rating by which the event seeds, and so the one that stands beside a name. Rating
    /// changes, tie-breaks and reports to FIDE go by the profile's FIDE rating instead.
    pub fn rating(&self, profile: &Profile) -> Option<u16> {
        self.seed_by.rating(profile)
    }

    /// The number in the hall of the section's own board or table.
    pub fn table(&self, board: BoardIndex) -> BoardIndex {
        BoardIndex::new(self.first_table.index().saturating_add(board.index()))
    }

    pub fn is_published(&self, round: RoundIndex) -> bool {
        round < self.next_round()
    }

    /// The round after the last published one, whether or not the event will have it.
    pub fn next_round(&self) -> RoundIndex {
        RoundIndex::new(self.rounds.len())
    }

    pub fn round_indexes(
        &self,
    ) -> impl DoubleEndedIterator<Item = RoundIndex> + ExactSizeIterator + use<> {
        RoundIndex::first(self.rounds.len())
    }

    pub fn indexed_rounds(&self) -> impl Iterator<Item = (RoundIndex, &Arc<Round>)> {
        self.round_indexes().zip(&self.rounds)
    }

    fn take_usual_tiebreaks(&mut self) {
        Arc::make_mut(&mut self.ranking).tiebreaks =
            Tiebreak::presets(self.system.kind()).swap_remove(0);
    }

    fn players_mut(&mut self) -> &mut Vec<Player> {
        Arc::make_mut(&mut self.players)
    }
}

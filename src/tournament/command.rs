//! Every edit of an event.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::systems::swiss::{Act, basis};
use super::systems::teams::TeamAct;
use super::systems::{Competitors, Decider, Shape, Substitution, System, cup};
use super::{Batch, Facts, Refusal, Tournament, forfeits, ids};
use crate::model::ranking::Ranking;
use crate::model::{
    BoardIndex, Bye, ByeKind, Details, Game, Outcome, Player, PlayerId, Profile, Round, RoundIndex,
    Scoring, SeedBy, Side,
};
use crate::rng::Seed;

/// A command carries facts, never a request to compute: a newer engine cannot rewrite a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Rename(String),
    SetDetails(Details),
    SetSystem(System),
    SetScoring(Scoring),
    SetRanking(Ranking),
    SetSeed(Seed),
    SetSeedBy(SeedBy),
    SetFirstTable(BoardIndex),
    AddPlayers {
        profiles: Vec<Profile>,
        side: Side,
    },
    /// Adds players to both teams at once, and gives the teams these names.
    AddTeams {
        names: [String; 2],
        players: [Vec<Profile>; 2],
    },
    EditPlayer {
        id: PlayerId,
        profile: Profile,
    },
    /// Replaces these players' profiles with those of a rating list.
    Refresh(Vec<(PlayerId, Profile)>),
    /// Replaces the half-point byes that a player has asked for in the rounds still to be published.
    RequestByes {
        id: PlayerId,
        rounds: Vec<RoundIndex>,
    },
    /// Makes the same change to each of these players.
    EditPlayers(Vec<PlayerId>, Batch),
    RemovePlayers(Vec<PlayerId>),
    SwapNumbers(PlayerId, PlayerId),
    SetTeam {
        id: PlayerId,
        side: Side,
        reserve: bool,
    },
    /// Fixes the order of the [`Tournament::entrants`], and the rounds that are known from the outset.
    Start {
        order: Vec<PlayerId>,
        rounds: Vec<Round>,
    },
    /// Removes all rounds and goes back to the entry list.
    Reset,
    SetOutcome {
        round: RoundIndex,
        board: BoardIndex,
        outcome: Outcome,
    },
    /// Enters the results of several boards at once, as from a file.
    SetOutcomes {
        round: RoundIndex,
        outcomes: Vec<(BoardIndex, Outcome)>,
    },
    /// Exchanges the colours of a game in a cup or a match, to follow a draw made in the hall.
    SwapColours {
        round: RoundIndex,
        board: BoardIndex,
    },
    /// Names the winner and the loser of the lot that settles their tie.
    Award([PlayerId; 2]),
    /// Settles a level match between two teams, or leaves it drawn again.
    Decide(Option<Decider>),
    Withdraw(PlayerId),
    Return(PlayerId),
    Substitute(Substitution),
    CancelSubstitution(Substitution),
    /// In a team event, the act is about the teams.
    Desk(Act),
    Teams(TeamAct),
    /// Goes back to a restore point.
    Restore(Box<Tournament>),
}

impl Command {
    /// Whether it pairs, imports or deletes, so that the event before it is worth a restore point.
    pub fn is_weighty(&self) -> bool {
        use Command::*;
        match self {
            AddPlayers { profiles, .. } | Desk(Act::AddLate { profiles, .. }) => profiles.len() > 1,
            Desk(act) => matches!(act, Act::Draft { .. } | Act::Discard | Act::TakeBack { .. }),
            Teams(TeamAct::Compete(command)) => command.is_weighty(),
            other => matches!(
                other,
                Start { .. }
                    | AddTeams { .. }
                    | Reset
                    | RemovePlayers(_)
                    | Refresh(_)
                    | SetOutcomes { .. }
                    | Restore(_)
            ),
        }
    }
}

impl Tournament {
    /// The event after the edit. This one stays as it is, which is all that undo needs.
    pub fn apply(&self, command: &Command) -> Result<Tournament, Refusal> {
        let mut facts = self.facts.clone();
        match command {
            &Command::SetOutcome { round, board, outcome } => {
                facts.set_outcome(round, board, outcome)?;
                match self.shape() {
                    // Here a result changes no game and cannot make the facts inconsistent, so the
                    // commonest edit skips the check.
                    Shape::Fixed(_) | Shape::RoundByRound(_) => {
                        basis::keep(self, &mut facts);
                        let event = Tournament { facts, indexes: self.indexes.clone() };
                        return Ok(event.with_draft_checked(self));
                    }
                    Shape::Bracket(_) | Shape::Matches(_) => {}
                }
            }
            Command::SetOutcomes { round, outcomes } => outcomes
                .iter()
                .try_for_each(|&(board, outcome)| facts.set_outcome(*round, board, outcome))?,
            Command::SetDetails(details) => facts.details = Arc::new(details.clone()),
            Command::Refresh(profiles) => {
                for (id, profile) in profiles {
                    facts.players_mut()[self.find(*id)?].profile = profile.clone();
                }
            }
            &Command::SwapColours { round, board } => match self.shape() {
                Shape::Bracket(_) if self.has_started() => facts.swap_colours(round, board)?,
                Shape::Fixed(_)
                | Shape::Matches(_)
                | Shape::RoundByRound(_)
                | Shape::Bracket(_) => {
                    return Err(Refusal::NotInThisSystem);
                }
            },
            Command::Award(lot) => match self.shape() {
                Shape::Bracket(bracket) => cup::award(bracket, &mut facts, *lot)?,
                Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => {
                    return Err(Refusal::NotInThisSystem);
                }
            },
            Command::Decide(decider) => {
                facts.system.squads_mut().ok_or(Refusal::NotInThisSystem)?.decider = *decider;
            }
            Command::Rename(name) => facts.name = name.trim().to_owned(),
            Command::SetSystem(system) => self.set_system(&mut facts, system)?,
            Command::SetScoring(scoring) => facts.scoring = *scoring,
            Command::SetRanking(ranking) => facts.ranking = Arc::new(ranking.clone()),
            Command::SetSeed(seed) => facts.seed = *seed,
            Command::SetFirstTable(table) => facts.first_table = *table,
            Command::SetSeedBy(by) => {
                self.before_start()?;
                facts.seed_by = *by;
            }
            Command::RequestByes { id, rounds } => self.request_byes(&mut facts, *id, rounds)?,
            Command::EditPlayers(ids, batch) => batch.apply(self, &mut facts, ids)?,
            Command::AddPlayers { profiles, side } => {
                self.add_players(&mut facts, profiles, *side)?
            }
            Command::AddTeams { names, players } => {
                if let Some(squads) = facts.system.squads_mut() {
                    squads.names.clone_from(names);
                }
                for (profiles, side) in players.iter().zip(Side::BOTH) {
                    self.add_players(&mut facts, profiles, side)?;
                }
            }
            Command::EditPlayer { id, profile } => {
                facts.players_mut()[self.find(*id)?].profile = profile.clone();
            }
            Command::RemovePlayers(ids) => self.remove_players(&mut facts, ids)?,
            Command::SwapNumbers(a, b) => {
                self.before_start()?;
                facts.players_mut().swap(self.find(*a)?, self.find(*b)?);
            }
            &Command::SetTeam { id, side, reserve } => {
                self.before_start()?;
                let player = &mut facts.players_mut()[self.find(id)?];
                (player.side, player.reserve) = (side, reserve);
            }
            Command::Start { order, rounds } => self.start(&mut facts, order, rounds)?,
            Command::Restore(earlier) => {
                facts = earlier.facts.clone();
                ids::carry_over(self, &mut facts);
                return Tournament::try_from(facts);
            }
            Command::Reset => facts.reset(),
            Command::Withdraw(id) => forfeits::withdraw(self, &mut facts, *id)?,
            Command::Return(id) => forfeits::readmit(self, &mut facts, *id)?,
            Command::Substitute(change) => change.apply(self, &mut facts)?,
            Command::CancelSubstitution(change) => change.cancel(self, &mut facts)?,
            Command::Desk(act) => match self.shape() {
                Shape::RoundByRound(rules) => act.apply(rules.desk(self), &mut facts)?,
                Shape::Matches(_) => return self.apply(&command.clone().for_competition()),
                Shape::Fixed(_) | Shape::Bracket(_) => return Err(Refusal::NotInThisSystem),
            },
            Command::Teams(act) => act.apply(self, &mut facts)?,
        }
        self.follow_suggestion(command, &mut facts);
        self.succeeded_by(facts)
    }

    /// The event that an edit has made of this one, once the system has drawn the consequences.
    pub(crate) fn succeeded_by(&self, facts: Facts) -> Result<Tournament, Refusal> {
        let mut facts = facts.system.clone().settle(self, facts)?;
        ids::carry_over(self, &mut facts);
        basis::keep(self, &mut facts);
        Ok(Tournament::try_from(facts)?.with_draft_checked(self))
    }

    pub(super) fn before_start(&self) -> Result<(), Refusal> {
        if self.has_started() { Err(Refusal::AlreadyStarted) } else { Ok(()) }
    }

    pub(super) fn after_start(&self) -> Result<(), Refusal> {
        if self.has_started() { Ok(()) } else { Err(Refusal::NotStarted) }
    }

    fn set_system(&self, facts: &mut Facts, system: &System) -> Result<(), Refusal> {
        if self.has_started() {
            self.system.may_become(system, self)?;
        }
        facts.system = system.clone();
        if self.system.kind() != system.kind() {
            facts.system.take_names(&self.system);
            match facts.competitors() {
                Competitors::Individuals | Competitors::Teams(_) => {}
                Competitors::Sides(squads) => squads.clone().divide(facts),
            }
            facts.take_usual_tiebreaks();
        }
        Ok(())
    }

    pub(super) fn add_players(
        &self,
        facts: &mut Facts,
        profiles: &[Profile],
        side: Side,
    ) -> Result<(), Refusal> {
        for profile in profiles {
            // After the start a side can gain a reserve, and rounds still to be paired a latecomer.
            let reserve = match (self.competitors(), self.shape()) {
                (Competitors::Sides(_), _) => self.has_started(),
                (Competitors::Teams(_), _) | (_, Shape::RoundByRound(_) | Shape::Matches(_)) => {
                    false
                }
                (Competitors::Individuals, Shape::Fixed(_) | Shape::Bracket(_)) => {
                    self.before_start()?;
                    false
                }
            };
            let id = PlayerId(ids::next(&mut facts.last_ids.player)?);
            facts.players_mut().push(Player { side, reserve, ..Player::new(id, profile.clone()) });
        }
        Ok(())
    }

    fn request_byes(
        &self,
        facts: &mut Facts,
        id: PlayerId,
        rounds: &[RoundIndex],
    ) -> Result<(), Refusal> {
        let leave = &mut facts.players_mut()[self.find(id)?].leave;
        leave.retain(|_, kind| *kind != ByeKind::Half);
        for &round in rounds {
            if self.is_published(round) {
                return Err(Refusal::RoundIsPublished { round });
            }
            leave.insert(round, ByeKind::Half);
        }
        Ok(())
    }

    /// The command for an edited profile. Under somebody else's name, the player is no longer the
    /// member who was entered.
    pub fn editing_player(&self, id: PlayerId, mut profile: Profile) -> Command {
        if profile.member.is_some() && !super::alike::are_alike(self.name_of(id), &profile.name) {
            (profile.member, profile.club_rating) = (None, None);
        }
        Command::EditPlayer { id, profile }
    }

    /// Whether the player can be taken off the list, or moved to another section.
    pub fn may_remove(&self, id: PlayerId) -> bool {
        self.remove_players(&mut self.facts.clone(), &[id]).is_ok()
    }

    fn remove_players(&self, facts: &mut Facts, ids: &[PlayerId]) -> Result<(), Refusal> {
        ids.iter().try_for_each(|&id| self.find(id).map(drop))?;
        let leaving = BTreeSet::from_iter(ids);
        // A latecomer who was entered by mistake has only the byes of the rounds missed.
        let is_missed = |bye: &Bye| {
            leaving.contains(&bye.player) && matches!(bye.kind, ByeKind::Half | ByeKind::Absent)
        };
        for round in facts.rounds.iter_mut().filter(|round| round.byes.iter().any(is_missed)) {
            Arc::make_mut(round).byes.retain(|bye| !is_missed(bye));
        }
        let paired = || {
            facts.rounds.iter().flat_map(|round| round.players()).find(|id| leaving.contains(id))
        };
        let held = match self.shape() {
            // Whoever is seeded in a bracket holds a seat in it, even without a game so far.
            Shape::Bracket(_) => paired().or(ids.first().copied().filter(|_| self.has_started())),
            // A seat in a match that has not begun goes to a team-mate.
            Shape::Matches(teams) => ids.iter().copied().find(|&id| teams.has_played(id)),
            Shape::Fixed(_) | Shape::RoundByRound(_) => paired(),
        };
        if let Some(id) = held {
            return Err(Refusal::HasGames(id));
        }
        facts.players_mut().retain(|player| !leaving.contains(&player.id));
        Ok(())
    }

    fn start(
        &self,
        facts: &mut Facts,
        order: &[PlayerId],
        rounds: &[Round],
    ) -> Result<(), Refusal> {
        self.before_start()?;
        if order.len() != self.entrants().len() {
            return Err(Refusal::NotTheSchedule);
        }
        let players = order.iter().map(|id| Ok(self.players[self.find(*id)?].clone()));
        facts.players = Arc::new(players.collect::<Result<_, Refusal>>()?);
        facts.started = true;
        facts.rounds = rounds.iter().cloned().map(Arc::new).collect();
        Ok(())
    }
}

impl Facts {
    fn game_mut(&mut self, round: RoundIndex, board: BoardIndex) -> Result<&mut Game, Refusal> {
        let games = self.rounds.get_mut(round.index()).map(|round| &mut Arc::make_mut(round).games);
        games
            .and_then(|games| games.get_mut(board.index()))
            .ok_or(Refusal::NoSuchGame { round, board })
    }

    fn set_outcome(
        &mut self,
        round: RoundIndex,
        board: BoardIndex,
        outcome: Outcome,
    ) -> Result<(), Refusal> {
        self.game_mut(round, board).map(|game| game.outcome = outcome)
    }

    /// In a tie, the first game of a phase sets the colours of the rest.
    fn swap_colours(&mut self, round: RoundIndex, board: BoardIndex) -> Result<(), Refusal> {
        self.game_mut(round, board).map(|game| *game = game.reversed())
    }

    fn reset(&mut self) {
        self.started = false;
        self.rounds.clear();
        self.bases.clear();
        Arc::make_mut(&mut self.ranking).settled.clear();
        self.system.rules_mut().reset();
        if let Some(squads) = self.system.squads_mut() {
            (squads.substitutions, squads.decider) = Default::default();
        }
        for player in self.players_mut() {
            player.joined = 0;
            player.given_up.clear();
            player.withdrawn = player.withdrawn.map(|_| RoundIndex::FIRST);
        }
    }
}

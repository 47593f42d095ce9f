//! What the organiser of a team event does besides entering players and results.

use std::sync::Arc;

use super::rosters::key;
use super::{Card, LineUp, TeamRules, Teams};
use crate::model::{Colour, Date, GameId, PlayerId, TeamId};
use crate::tournament::systems::swiss::Act;
use crate::tournament::systems::{Numbering, System};
use crate::tournament::{Command, Facts, Refusal, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeamAct {
    SetRules(TeamRules),
    /// An edit of the competition, such as the pairing of a round or the withdrawal of a team.
    Compete(Box<Command>),
    /// Exchanges two players in their roster.
    SwapBoards(PlayerId, PlayerId),
    SetVenue(TeamId, String),
    /// A result stays on its board. A line-up without any player forfeits the match.
    LineUp {
        card: GameId,
        side: Colour,
        line_up: LineUp,
    },
    SetDay {
        card: GameId,
        day: Option<Date>,
    },
}

impl TeamAct {
    pub(in crate::tournament) fn apply(
        &self,
        event: &Tournament,
        facts: &mut Facts,
    ) -> Result<(), Refusal> {
        let mut teams = event.teams().ok_or(Refusal::NotInThisSystem)?.clone();
        match self {
            TeamAct::SetRules(rules) => teams.set_rules(rules, event)?,
            TeamAct::Compete(command) => teams.edit_competition(command, facts)?,
            &TeamAct::SwapBoards(a, b) => {
                let [first, second] = [a, b].map(|id| teams.place_of(id));
                let same_team = first.zip(second).filter(|(first, second)| first.0 == second.0);
                let ((team, first), (_, second)) = same_team.ok_or(Refusal::CannotTakeSeat(b))?;
                if teams.rules.is_schiller && first.max(second) < teams.rules.boards {
                    event.before_start()?;
                }
                let rosters = Arc::make_mut(&mut teams.rosters).iter_mut();
                rosters
                    .filter(|own| own.team == team)
                    .for_each(|own| own.players.swap(first, second));
                teams.rules.roster_order = Numbering::Hand;
            }
            TeamAct::SetVenue(team, venue) => {
                let rosters = Arc::make_mut(&mut teams.rosters).iter_mut();
                rosters
                    .filter(|own| own.team == *team)
                    .for_each(|own| own.venue = venue.trim().into());
            }
            &TeamAct::LineUp { card, side, ref line_up } => {
                let (round, _) = teams.competition.locate(card).ok_or(Refusal::NoSuchMatch)?;
                let old = teams.card(card).filter(|old| old.boards.len() == line_up.len());
                let old = old.ok_or(Refusal::NoSuchMatch)?;
                let is_named = *line_up != teams.usual_line_up(event, round, old, side);
                let may_play = |id: &&PlayerId| {
                    teams.roster(old.teams[side]).contains(id)
                        && (old.has(**id)
                            || event.player(**id).is_some_and(|own| own.withdrawn.is_none()))
                };
                if let Some(&id) = line_up.iter().flatten().find(|id| !may_play(id)) {
                    return Err(Refusal::CannotTakeSeat(id));
                }
                let card = teams.card_mut(card)?;
                card.seat(side, line_up);
                card.is_named[side] = is_named;
            }
            &TeamAct::SetDay { card, day } => teams.card_mut(card)?.day = day,
        }
        facts.system = System::Teams(teams);
        Ok(())
    }
}

impl Teams {
    fn card_mut(&mut self, id: GameId) -> Result<&mut Card, Refusal> {
        Arc::make_mut(&mut self.cards)
            .iter_mut()
            .find(|card| card.id == id)
            .ok_or(Refusal::NoSuchMatch)
    }

    fn set_rules(&mut self, rules: &TeamRules, event: &Tournament) -> Result<(), Refusal> {
        if (rules.boards, rules.is_schiller) != (self.rules.boards, self.rules.is_schiller) {
            event.before_start()?;
        }
        if rules.pattern != self.rules.pattern {
            for card in Arc::make_mut(&mut self.cards).iter_mut().filter(|card| !card.has_results())
            {
                (0..)
                    .zip(&mut card.boards)
                    .for_each(|(at, own)| own.colour = rules.pattern.colour(at));
            }
        }
        self.rules = rules.clone();
        Ok(())
    }

    fn edit_competition(&mut self, command: &Command, facts: &mut Facts) -> Result<(), Refusal> {
        match command {
            // These follow from the event and its cards.
            Command::Start { .. }
            | Command::Reset
            | Command::Restore(_)
            | Command::SetOutcome { .. }
            | Command::SetOutcomes { .. }
            | Command::AddPlayers { .. }
            | Command::Desk(Act::AddLate { .. }) => return Err(Refusal::NotInThisSystem),
            Command::SetSystem(system) if system.kind() != self.competition.system.kind() => {
                return Err(Refusal::NotInThisSystem);
            }
            Command::Desk(Act::Move { round, change }) => {
                let is_moved = |card: &Card| {
                    change.players().iter().any(|id| card.teams.colour_of(id).is_some())
                };
                if self
                    .fixtures(*round)
                    .iter()
                    .any(|own| own.card.has_results() && is_moved(own.card))
                {
                    return Err(Refusal::MatchHasResults);
                }
            }
            Command::EditPlayer { id, profile } => {
                if key(&profile.name).is_empty() {
                    return Err(Refusal::EmptyTeamName);
                }
                let mut others = self.competition.players.iter().filter(|team| team.id != *id);
                if others.any(|team| key(team.name()) == key(&profile.name)) {
                    return Err(Refusal::TeamNameIsTaken(profile.name.clone()));
                }
                let members =
                    facts.players_mut().iter_mut().filter(|own| self.roster(*id).contains(&own.id));
                members.for_each(|player| player.profile.team.clone_from(&profile.name));
            }
            // A team takes its players with it.
            Command::RemovePlayers(teams) => {
                let leaving = Vec::from_iter(teams.iter().flat_map(|&team| self.roster(team)));
                facts.players_mut().retain(|player| !leaving.contains(&&player.id));
                Arc::make_mut(&mut self.rosters).retain(|roster| !teams.contains(&roster.team));
                self.rules.penalties.retain(|penalty| !teams.contains(&penalty.team));
            }
            _ => {}
        }
        self.compete(command)
    }
}

impl From<TeamAct> for Command {
    fn from(act: TeamAct) -> Command {
        Command::Teams(act)
    }
}

impl Command {
    /// The same edit, made to the competition of a team event.
    pub fn for_competition(self) -> Command {
        TeamAct::Compete(Box::new(self)).into()
    }
}

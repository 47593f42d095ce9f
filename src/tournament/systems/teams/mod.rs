//! An event of many teams: a league, a Swiss, a knockout or a Schiller.
//!
//! The teams play a tournament of their own, the *competition*, in which the players are the teams,
//! the games are the matches and the points are match points. So teams have the same Berger table,
//! desk and bracket as players have. Each match has a [`Card`] with its line-ups and results. From
//! the cards follow both the results of the competition and the games of the event itself, which
//! stay games between players.

mod act;
mod card;
mod line_up;
mod rosters;
mod rules;
mod settle;
mod start;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use act::TeamAct;
pub use card::{Board, Card, Fixture};
pub use line_up::LineUp;
pub use rosters::Roster;
pub use rules::{BoardOrder, BoardPrizes, Pattern, TeamRules};

use super::cup::{Decider, Format, Length};
use super::{
    Competitors, Cost, Kind, Knockout, Numbering, RoundRobin, Rules, Shape, Swiss, System,
};
use crate::model::ranking::{Ranking, Tiebreak};
use crate::model::{
    BoardIndex, Colour, Measure, Player, PlayerId, Points, Round, RoundIndex, Scoring, TeamId,
};
use crate::pairing::swiss::Method;
use crate::pairing::swiss::teams::Colours;
use crate::rng::Seed;
use crate::tournament::{Facts, Refusal, Tournament, check};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teams {
    pub rules: TeamRules,
    pub competition: Arc<Tournament>,
    /// Each team has one roster.
    pub rosters: Arc<Vec<Roster>>,
    /// Each published match has a card, and they stand in the order of their ids. A knockout also
    /// keeps those with results that a correction has cut off.
    pub cards: Arc<Vec<Card>>,
}

impl Teams {
    pub const MAX_TEAMS: usize = 1000;
    pub const MAX_GAMES: usize = 50_000;
    /// Two points for a win, and the odd team's bye is worth a draw (C.04.6, 1.4).
    pub const MATCH_POINTS: Scoring = Scoring {
        bye: Points::ONE,
        ..Scoring::new(Points::from_tenths(20), Points::ONE, Points::ZERO)
    };

    pub fn league() -> Teams {
        let rules = TeamRules { has_home: true, ..TeamRules::default() };
        Teams::new(Kind::League, System::RoundRobin(RoundRobin::default()), rules)
    }

    pub fn swiss() -> Teams {
        let swiss = Swiss { method: Method::Teams(Colours::USUAL), ..Swiss::for_field(0) };
        Teams::new(Kind::TeamSwiss, System::Swiss(swiss), TeamRules::default())
    }

    pub fn knockout() -> Teams {
        let format = Format { length: Length::Games(1), ladder: Vec::new(), decider: Decider::Lot };
        let cup = System::Knockout(Knockout { format, ..Knockout::default() });
        Teams::new(Kind::TeamKnockout, cup, TeamRules::default())
    }

    pub fn schiller() -> Teams {
        let rules = TeamRules {
            is_schiller: true,
            pattern: Pattern::one_colour(),
            primary: Measure::GamePoints,
            board_order: BoardOrder::Free,
            ..TeamRules::default()
        };
        let table = RoundRobin { numbering: Numbering::Hand, ..RoundRobin::default() };
        Teams::new(Kind::Schiller, System::RoundRobin(table), rules)
    }

    fn new(kind: Kind, system: System, rules: TeamRules) -> Teams {
        let tiebreaks = Tiebreak::presets_for_teams(kind).swap_remove(0);
        let competition = Tournament::try_from(Facts {
            system,
            is_system_open: false,
            scoring: Teams::MATCH_POINTS,
            ranking: Arc::new(Ranking { tiebreaks, ..Ranking::default() }),
            ..Facts::clone(&Tournament::new(Seed::default()))
        });
        let competition = Arc::new(competition.expect("the usual settings are sound"));
        Teams { rules, competition, rosters: Arc::default(), cards: Arc::default() }
    }

    pub fn kind(&self) -> Kind {
        match self.competition.shape() {
            Shape::RoundByRound(_) => Kind::TeamSwiss,
            Shape::Bracket(_) => Kind::TeamKnockout,
            Shape::Fixed(_) | Shape::Matches(_) if self.rules.is_schiller => Kind::Schiller,
            Shape::Fixed(_) | Shape::Matches(_) => Kind::League,
        }
    }

    pub fn name(&self, team: TeamId) -> &str {
        self.competition.name_of(team)
    }

    /// Keeps the teams and their rosters when one system for teams takes the place of another.
    pub(super) fn take_over(&mut self, old: &Teams) {
        let Facts { players, last_ids, .. } = Facts::clone(&old.competition);
        let mut facts = Facts { players, last_ids, ..Facts::clone(&self.competition) };
        if let System::Swiss(rules) = &mut facts.system {
            rules.rounds = Swiss::for_field(facts.players.len()).rounds;
        }
        if let Ok(competition) = Tournament::try_from(facts) {
            (self.competition, self.rosters) = (Arc::new(competition), old.rosters.clone());
            self.rules.boards = old.rules.boards.min(self.rules.most_boards());
            self.rules.roster_order = old.rules.roster_order;
        }
    }

    fn check_rosters(&self, event: &Tournament) -> Result<(), Refusal> {
        let teams = BTreeSet::from_iter(self.rosters.iter().map(|roster| roster.team));
        let has_roster = |team: &Player| teams.contains(&team.id);
        let players = &self.competition.players;
        if self.rosters.len() != players.len() || !players.iter().all(has_roster) {
            return Err(Refusal::NotTheSchedule);
        }
        let mut team_of = vec![None; event.players.len()];
        for roster in self.rosters.iter() {
            check::name(&roster.venue)?;
            for &id in &roster.players {
                if team_of[event.find(id)?].replace(roster.team).is_some() {
                    return Err(Refusal::IdUsedTwice(id));
                }
            }
        }
        let is_member =
            |id: PlayerId, team| event.index_of(id).is_some_and(|at| team_of[at] == Some(team));
        self.cards.iter().try_for_each(|card| card.check(&is_member))
    }
}

impl Rules for Teams {
    fn shape(&self) -> Shape<'_> {
        Shape::Matches(self)
    }

    fn competitors(&self) -> Competitors<'_> {
        Competitors::Teams(self)
    }

    fn cost(&self, _: &[Player]) -> Cost {
        let Cost { rounds, games: matches } = self.competition.cost();
        Cost { rounds, games: matches * self.rules.boards }
    }

    fn admits(&self, players: &[Player]) -> Result<(), Refusal> {
        if let Some(player) = players.iter().find(|own| own.profile.team_name().is_empty()) {
            return Err(Refusal::NoTeam(player.name().to_owned()));
        }
        let system = self.competition.system.rules();
        system.admits(&self.competition.entrants()).map_err(|why| match why {
            Refusal::TooFewPlayers => Refusal::TooFewTeams,
            Refusal::TooManyPlayers { limit } => Refusal::TooManyTeams { limit },
            other => other,
        })?;
        if self.cost(players).games > Teams::MAX_GAMES {
            return Err(Refusal::TooManyGames { limit: Teams::MAX_GAMES });
        }
        Ok(())
    }

    fn check(&self, event: &Tournament) -> Result<(), Refusal> {
        self.rules.check(&self.competition)?;
        if self.competition.players.len() > Teams::MAX_TEAMS {
            return Err(Refusal::TooManyTeams { limit: Teams::MAX_TEAMS });
        }
        if self.competition.started != event.started {
            return Err(Refusal::NotTheSchedule);
        }
        self.check_rosters(event)
    }

    fn numberings(&self) -> &'static [Numbering] {
        &[Numbering::Hand, Numbering::Rating]
    }

    fn numbering(&self) -> Numbering {
        self.rules.roster_order
    }

    fn set_numbering(&mut self, numbering: Numbering) {
        self.rules.roster_order = numbering;
    }

    fn opening(&self, _: &Tournament) -> Result<Vec<Round>, Refusal> {
        Ok(Vec::new())
    }

    fn settle(&self, before: &Tournament, facts: Facts) -> Result<Facts, Refusal> {
        settle::after_edit(self.clone(), before, facts)
    }
}

impl Facts {
    /// The teams of an event that has many.
    pub fn teams(&self) -> Option<&Teams> {
        match self.competitors() {
            Competitors::Teams(teams) => Some(teams),
            Competitors::Individuals | Competitors::Sides(_) => None,
        }
    }
}

impl Tournament {
    /// The colour of the player who is named first in a game. That is White, except on the boards of a
    /// match where the first-named team has Black.
    pub fn first_named(&self, round: RoundIndex, board: BoardIndex) -> Colour {
        let mut fixtures = self.teams().into_iter().flat_map(|teams| teams.fixtures(round));
        let colour = |own: Fixture| {
            Some(own.card.boards[own.games.iter().position(|at| *at == Some(board))?].colour)
        };
        fixtures.find_map(colour).unwrap_or(Colour::White)
    }

    /// The tournament that is paired and ranked: the competition of a team event, or else this one.
    pub fn competition(&self) -> &Tournament {
        self.teams().map_or(self, |teams| &teams.competition)
    }
}

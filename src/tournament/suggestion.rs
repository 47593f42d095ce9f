//! The system that suits an entry list. An event has that one until its organiser chooses.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::systems::{Kind, Shape, Squads, Swiss, System};
use super::{Batch, Command, Facts, Tournament};
use crate::model::ranking::Tiebreak;
use crate::model::{Player, Side};
use crate::pairing::berger;
use crate::pairing::swiss::safe_rounds;

/// A Scheveningen has a round for each player of a side, so larger clubs are better off in a Swiss.
const CLUB_MATCH: RangeInclusive<usize> = 2..=12;

/// However much time there is, nobody wants a longer event than these.
const LONGEST_ROUND_ROBIN: usize = 20;
const LONGEST_SWISS: usize = 11;

impl Kind {
    pub fn has_teams(self) -> bool {
        matches!(self, Kind::Scheveningen | Kind::TeamMatch) || Kind::FOR_MANY_TEAMS.contains(&self)
    }
}

impl Facts {
    fn suggested_system(&self) -> Kind {
        let usual = Kind::suggested(self.players.len());
        // Where the field is too large for all to meet, one more in a club is taken for its reserve.
        let spare = usize::from(usual == Kind::Swiss);
        match self.club_sizes()[..] {
            [first, second]
                if first.abs_diff(second) <= spare
                    && first + second == self.players.len()
                    && CLUB_MATCH.contains(&first.min(second)) =>
            {
                Kind::Scheveningen
            }
            _ => usual,
        }
    }

    /// The system for individuals or for teams that fits into so many `rounds`, if the time is limited.
    pub fn suggested_within(&self, has_teams: bool, rounds: Option<usize>) -> System {
        let players = self.players.len();
        let teams = self.players.iter().map(|own| own.profile.team_name().to_lowercase());
        let teams = BTreeSet::from_iter(teams.filter(|name| !name.is_empty())).len();
        let field = if has_teams { teams } else { players };
        let all_can_meet = match rounds {
            Some(rounds) => {
                field <= LONGEST_ROUND_ROBIN && berger::rounds_in_cycle(field) <= rounds
            }
            None => Kind::suggested(field) != Kind::Swiss,
        };
        let swiss = |usual: Swiss| Swiss {
            rounds: rounds.map_or(usual.rounds, |rounds| {
                rounds.min(safe_rounds(field)).clamp(1, LONGEST_SWISS)
            }),
            ..usual
        };
        match (has_teams, field) {
            (false, 2) => Kind::Match.for_field(players),
            (false, _) if all_can_meet => Kind::RoundRobin.for_field(players),
            (false, _) => System::Swiss(swiss(Swiss::for_field(players))),
            (true, ..=2) if players.div_ceil(2) <= rounds.unwrap_or(*CLUB_MATCH.end()) => {
                Kind::Scheveningen.for_field(players)
            }
            (true, ..=2) => Kind::TeamMatch.for_field(players),
            (true, _) if all_can_meet => Kind::League.for_field(players),
            (true, _) => Kind::TeamSwiss.for_field(players),
        }
    }

    /// The number of clubs, if there are too many of them to have been the two teams of this
    /// match. To name the teams is to accept them as they are.
    pub fn clubs_in_mixed_teams(&self) -> Option<usize> {
        let is_unnamed = self.competitors().squads()?.names.iter().all(String::is_empty);
        Some(self.club_sizes().len()).filter(|&clubs| clubs > 2 && is_unnamed && !self.started)
    }

    /// The sections that the players signed up for, if there are several. They are paired as one.
    pub fn mixed_sections(&self) -> Option<BTreeSet<&str>> {
        let sections = self.players.iter().map(|player| player.profile.section.trim());
        let sections = BTreeSet::from_iter(sections.filter(|section| !section.is_empty()));
        Some(sections).filter(|sections| sections.len() > 1)
    }

    /// Those who have asked for a bye, in a system that cannot give one.
    pub fn unmet_byes(&self) -> Vec<&str> {
        match self.shape() {
            Shape::RoundByRound(_) => Vec::new(),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => {
                let asking = self.players.iter().filter(|player| !player.leave.is_empty());
                asking.map(Player::name).collect()
            }
        }
    }

    fn club_sizes(&self) -> Vec<usize> {
        let mut sizes = BTreeMap::new();
        for club in self.players.iter().filter_map(|player| player.profile.club_key()) {
            *sizes.entry(club).or_insert(0) += 1;
        }
        sizes.into_values().collect()
    }
}

impl Tournament {
    /// How many games a player sits through, one after another, tie-breaks apart. A league and a Keizer
    /// last a season, which nobody counts in hours.
    pub fn games_in_a_row(&self) -> Option<usize> {
        match (self.system.kind(), self.shape()) {
            (Kind::League | Kind::Keizer, _) => None,
            (Kind::Match, _) => Some(self.cost().games),
            (_, Shape::Bracket(bracket)) => {
                Some(self.cost().rounds * bracket.format().length.number())
            }
            (_, Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_)) => {
                Some(self.cost().rounds)
            }
        }
    }

    /// Gives `facts`, which `command` has made of this event, the suggested system if it is due.
    pub(super) fn follow_suggestion(&self, command: &Command, facts: &mut Facts) {
        facts.is_system_open &= !self.settles_system(command);
        if !facts.is_system_open || facts.players == self.players {
            return;
        }
        let kind = facts.suggested_system();
        let has_teams = kind == Kind::Scheveningen;
        if kind == self.system.kind() && !has_teams {
            return;
        }
        facts.system = kind.for_field(facts.players.len());
        facts.players_mut().iter_mut().for_each(|player| player.side = Side::First);
        if has_teams {
            Squads::default().divide(facts);
        }
        // Tie-breaks that the organiser has chosen stay.
        if facts.ranking.tiebreaks == Tiebreak::presets(self.system.kind())[0] {
            facts.take_usual_tiebreaks();
        }
    }

    /// To use what only the present system has, such as its desk or its teams, is to choose it.
    fn settles_system(&self, command: &Command) -> bool {
        match command {
            Command::EditPlayers(_, Batch::Present(_)) => self.system.kind() == Kind::Swiss,
            other => matches!(
                other,
                Command::SetSystem(_)
                    | Command::Start { .. }
                    | Command::Desk(_)
                    | Command::SetTeam { .. }
                    | Command::AddTeams { .. }
                    | Command::AddPlayers { side: Side::Second, .. }
                    | Command::EditPlayers(_, Batch::Team(_))
            ),
        }
    }
}

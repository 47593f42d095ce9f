//! The names of systems, colours, teams, byes and results.

use super::{Heading, Lang, words};
use crate::model::{ByeKind, Colour, Outcome, Points, SeedBy, Side};
use crate::tournament::Tournament;
use crate::tournament::systems::Kind;
use crate::tournament::systems::swiss::Attendance;

impl Lang {
    pub fn system(self, kind: Kind) -> &'static str {
        match kind {
            Kind::RoundRobin => words::system_round_robin(self),
            Kind::Swiss => words::system_swiss(self),
            Kind::Knockout => words::system_knockout(self),
            Kind::Keizer => words::system_keizer(self),
            Kind::DoubleElimination => words::system_double_elimination(self),
            Kind::Match => words::system_match(self),
            Kind::TeamMatch => words::system_team_match(self),
            Kind::Scheveningen => words::system_scheveningen(self),
            Kind::League => words::system_league(self),
            Kind::TeamSwiss => words::system_team_swiss(self),
            Kind::TeamKnockout => words::system_team_knockout(self),
            Kind::Schiller => words::system_schiller(self),
        }
    }

    pub fn seed_by(self, by: SeedBy) -> &'static str {
        match by {
            SeedBy::FideElseNational => words::seed_by_fide_else_national(self),
            SeedBy::NationalElseFide => words::seed_by_national_else_fide(self),
            SeedBy::Fide => words::seed_by_fide(self),
            SeedBy::National => words::seed_by_national(self),
            SeedBy::Higher => words::seed_by_higher(self),
            SeedBy::Club => words::seed_by_club(self),
        }
    }

    pub fn colour(self, colour: Colour) -> &'static str {
        match colour {
            Colour::White => words::colour_white(self),
            Colour::Black => words::colour_black(self),
        }
    }

    pub fn event_name(self, event: &Tournament) -> &str {
        if event.name.is_empty() { words::unnamed_event(self) } else { &event.name }
    }

    pub fn unnamed_team(self, side: Side) -> &'static str {
        match side {
            Side::First => words::unnamed_first_team(self),
            Side::Second => words::unnamed_second_team(self),
        }
    }

    pub fn team(self, event: &Tournament, side: Side) -> &str {
        let name = event.competitors().squads().map(|squads| squads.names[side as usize].as_str());
        name.filter(|name| !name.is_empty()).unwrap_or(self.unnamed_team(side))
    }

    pub fn bye(self, kind: ByeKind) -> &'static str {
        match kind {
            ByeKind::Allocated => words::bye_allocated(self),
            ByeKind::Full => words::bye_full(self),
            ByeKind::Half => words::bye_half(self),
            ByeKind::Absent => words::bye_absent(self),
            ByeKind::Rest => words::bye_rest(self),
        }
    }

    /// The heading over what ranks the players.
    pub fn score_heading(self, event: &Tournament) -> &'static str {
        if event.keizer().is_some() {
            words::heading_keizer_score(self)
        } else {
            self.heading(Heading::Points)
        }
    }

    /// A Keizer has its own names for an evening without a game. In a match, a point without a game is a forfeit.
    pub fn bye_in(self, event: &Tournament, kind: ByeKind) -> &'static str {
        match kind {
            ByeKind::Half if event.keizer().is_some() => words::bye_with_notice(self),
            ByeKind::Full if event.keizer().is_some() => words::bye_for_the_club(self),
            ByeKind::Full if event.teams().is_some() => words::board_won_by_forfeit(self),
            _ => self.bye(kind),
        }
    }

    /// A result in words where its signs would not do.
    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Pending => words::outcome_pending(self).into(),
            Outcome::Rated(_) => outcome.to_string(),
            Outcome::Unrated(_) => words::outcome_unrated(self, &outcome.to_string()),
            Outcome::Forfeit { winner: Some(Colour::White) } => {
                words::outcome_white_by_forfeit(self).into()
            }
            Outcome::Forfeit { winner: Some(Colour::Black) } => {
                words::outcome_black_by_forfeit(self).into()
            }
            Outcome::Forfeit { winner: None } => words::outcome_double_forfeit(self).into(),
        }
    }

    pub fn attendance(self, event: &Tournament, attendance: Attendance) -> &'static str {
        match attendance {
            Attendance::Present => words::attendance_present(self),
            Attendance::Away(kind) => self.bye_in(event, kind),
            Attendance::Withdrawn => words::attendance_withdrawn(self),
        }
    }

    /// A score with its noun, such as `5½ points`, to stand by itself.
    pub fn points(self, points: Points) -> String {
        words::count_points(self, points)
    }

    /// A number with its noun, such as `21 players`, to stand by itself.
    pub fn player_count(self, players: usize) -> String {
        words::count_players(self, players)
    }
}

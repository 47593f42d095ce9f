//! What things are called.

use super::Lang;
use crate::model::{ByeKind, Colour, Outcome, Team};
use crate::say;
use crate::tournament::Tournament;
use crate::tournament::systems::Kind;

impl Lang {
    pub fn system(self, kind: Kind) -> &'static str {
        match kind {
            Kind::RoundRobin => self.pick("Round robin", "Круговая система"),
            Kind::Swiss => self.pick("Swiss", "Швейцарская система"),
            Kind::Knockout => self.pick("Knockout", "Олимпийская система"),
            Kind::Match => self.pick("Match", "Матч"),
            Kind::TeamMatch => self.pick("Team match", "Командный матч"),
            Kind::Scheveningen => self.pick("Scheveningen", "Схевенингенская система"),
        }
    }

    pub fn colour(self, colour: Colour) -> &'static str {
        match colour {
            Colour::White => self.pick("White", "Белые"),
            Colour::Black => self.pick("Black", "Чёрные"),
        }
    }

    pub fn event_name(self, event: &Tournament) -> &str {
        if event.name.is_empty() {
            self.pick("New tournament", "Новый турнир")
        } else {
            &event.name
        }
    }

    pub fn unnamed_team(self, team: Team) -> &'static str {
        match team {
            Team::First => self.pick("Team I", "Команда I"),
            Team::Second => self.pick("Team II", "Команда II"),
        }
    }

    pub fn team(self, event: &Tournament, team: Team) -> &str {
        let name = event.system.squads().map(|squads| squads.names[team as usize].as_str());
        name.filter(|name| !name.is_empty()).unwrap_or(self.unnamed_team(team))
    }

    pub fn bye(self, kind: ByeKind) -> &'static str {
        match kind {
            ByeKind::Allocated => self.pick("bye", "без пары"),
            ByeKind::Full => self.pick("full-point bye", "пропуск с очком"),
            ByeKind::Half => self.pick("half-point bye", "пропуск с ½ очка"),
            ByeKind::Absent => self.pick("absent", "отсутствует"),
            ByeKind::Rest => self.pick("rests", "отдыхает"),
        }
    }

    /// A result in words where its signs would not do.
    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Pending => say!(self, "no result", "нет результата"),
            Outcome::Rated(_) => outcome.to_string(),
            Outcome::Unrated(_) => say!(self, "{outcome}, unrated", "{outcome}, без обсчёта"),
            Outcome::Forfeit { winner: Some(Colour::White) } => {
                say!(self, "White wins by forfeit", "неявка чёрных")
            }
            Outcome::Forfeit { winner: Some(Colour::Black) } => {
                say!(self, "Black wins by forfeit", "неявка белых")
            }
            Outcome::Forfeit { winner: None } => say!(self, "double forfeit", "неявка обоих"),
        }
    }
}

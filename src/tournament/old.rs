//! Older names that the app, the command, the jobs and the wording still call. Each stands for a
//! match on [`Shape`] or [`Competitors`], or for a method of [`Desk`]. Nothing else may use them.

use std::sync::Arc;

use super::systems::cup::{Cup, Format, Rulings};
use super::systems::swiss::{
    Act, Arrival, Attendance, Basis, Breach, Desk, Draft, Move, Scope, Warning,
};
use super::systems::{Bracket, Competitors, Fixed, Rules, Shape, Squads, Swiss, System};
use super::{Command, Facts, Refusal, Tournament};
use crate::model::{ByColour, PlayerId, Round};
use crate::pairing::swiss::{Pairing, Position};

impl dyn Rules + '_ {
    pub fn is_fixed(&self) -> bool {
        matches!(self.shape(), Shape::Fixed(_))
    }

    pub fn takes_latecomers(&self) -> bool {
        matches!(self.shape(), Shape::RoundByRound(_))
    }

    pub fn is_all_play_all(&self) -> bool {
        matches!(self.shape(), Shape::Fixed(Fixed::RoundRobin(_)))
    }

    pub fn has_fifty_percent_rule(&self) -> bool {
        self.is_all_play_all()
    }

    pub fn has_legs(&self) -> bool {
        matches!(self.shape(), Shape::Fixed(Fixed::TeamMatch(_)))
    }

    pub fn has_bracket(&self) -> bool {
        matches!(self.shape(), Shape::Bracket(Bracket::Knockout(_)))
    }

    pub fn is_one_tie(&self) -> bool {
        matches!(self.shape(), Shape::Bracket(Bracket::Match(_)))
    }
}

impl System {
    pub fn squads(&self) -> Option<&Squads> {
        let Competitors::Sides(squads) = self.rules().competitors() else { return None };
        Some(squads)
    }

    pub fn has_teams(&self) -> bool {
        self.squads().is_some()
    }

    pub fn ties(&self) -> Option<(&Format, &Rulings)> {
        let Shape::Bracket(bracket) = self.rules().shape() else { return None };
        Some((bracket.format(), bracket.rulings()))
    }
}

impl Facts {
    pub fn swiss(&self) -> Option<&Swiss> {
        let Shape::RoundByRound(rules) = self.shape() else { return None };
        Some(rules)
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.swiss()?.draft.as_ref()
    }
}

impl Swiss {
    /// The indexes follow today's starting order, so only [`Desk::explain`] is right for a round
    /// whose players have been renumbered since.
    pub fn position(&self, event: &Tournament, round: usize) -> Position {
        let desk = self.desk(event);
        let Some(basis) = event.bases.get(round).filter(|_| round < event.rounds.len()) else {
            return desk.situation_now(round).position;
        };
        desk.situation_from(&Basis { order: Vec::new(), ..Basis::clone(basis) }, round).position
    }

    pub fn readiness(&self, event: &Tournament) -> Result<(), Refusal> {
        self.desk(event).readiness()
    }

    pub fn pair(
        &self,
        event: &Tournament,
        scope: Scope,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Act, Refusal> {
        self.desk(event).pair(scope, progress)
    }
}

impl Tournament {
    fn old_desk(&self) -> Option<Desk<'_>> {
        Some(self.swiss()?.desk(self))
    }

    pub fn place(&self, id: PlayerId) -> Option<usize> {
        self.index_of(id)
    }

    pub fn cup(&self) -> Option<Cup> {
        let Shape::Bracket(bracket) = self.shape() else { return None };
        bracket.cup(self)
    }

    pub fn round_or_draft(&self, round: usize) -> Option<&Arc<Round>> {
        self.old_desk().map_or(self.rounds.get(round), |desk| desk.round(round))
    }

    pub fn pairing(&self, round: usize) -> Option<Pairing> {
        let round = self.round_or_draft(round)?;
        let index = |id| self.index_of(id).unwrap_or_default();
        let bye = round.byes.iter().find(|bye| bye.kind == crate::model::ByeKind::Allocated);
        Some(Pairing {
            boards: round.games.iter().map(|game| game.players.map(index)).collect(),
            bye: bye.map(|bye| index(bye.player)),
        })
    }

    pub fn present(&self) -> impl Iterator<Item = PlayerId> {
        self.old_desk().into_iter().flat_map(Desk::present)
    }

    pub fn finishing(&self) -> Option<Command> {
        self.old_desk().map(Desk::finishing)
    }

    pub fn breaches(&self, round: usize) -> Vec<Breach> {
        self.old_desk().map(|desk| desk.breaches(round)).unwrap_or_default()
    }

    pub fn warnings(&self, round: usize, change: Move) -> Vec<Warning> {
        self.old_desk().map(|desk| desk.warnings(round, change)).unwrap_or_default()
    }

    pub fn spare_pair(&self) -> Option<ByColour<PlayerId>> {
        self.old_desk()?.spare_pair()
    }

    pub fn attendance(&self, id: PlayerId, round: usize) -> Option<Attendance> {
        self.old_desk()?.attendance(id, round)
    }

    pub fn round_to_come(&self) -> Option<usize> {
        self.old_desk()?.round_to_come()
    }

    pub fn may_open_check_in(&self) -> Result<(), Refusal> {
        self.old_desk().ok_or(Refusal::NotInThisSystem)?.may_open_check_in()
    }

    pub fn arrival(&self, typed: &str) -> Arrival {
        self.old_desk().map_or(Arrival::Nobody, |desk| desk.arrival(typed))
    }

    pub fn half_point_byes(&self, id: PlayerId) -> usize {
        self.old_desk().map_or(0, |desk| desk.half_point_byes(id))
    }

    pub fn allows(&self, round: usize, attendance: Attendance) -> bool {
        self.old_desk().is_some_and(|desk| desk.allows(round, attendance))
    }
}

//! An event as a report.

use super::{Forbidden, Participant, Report};
use crate::model::{ByeKind, Points};
use crate::standings;
use crate::tournament::Tournament;

impl Report {
    /// Of a fixed schedule it has the rounds that have begun. A draft is no part of it.
    pub fn of_event(event: &Tournament) -> Report {
        let swiss = event.swiss();
        let rounds = if swiss.is_some() { event.rounds.len() } else { event.rounds_begun() };
        let planned =
            if swiss.is_some() { event.planned_rounds() } else { event.rounds.len().max(1) };
        let players = event
            .players
            .iter()
            .zip(standings::records(&event.without_booked_forfeits()))
            .zip(1..)
            .map(|((player, mut record), number)| {
                record.truncate(rounds);
                let to_come = (rounds..planned).filter(|_| swiss.is_some());
                let absence = |round| {
                    if player.is_gone_in(round) {
                        Some(ByeKind::Absent)
                    } else {
                        player.leave.get(&round).copied()
                    }
                };
                let announced =
                    to_come.filter_map(|round| Some((round, absence(round)?))).collect();
                Participant {
                    line: 0,
                    number,
                    profile: player.profile.clone(),
                    record,
                    announced,
                    virtual_points: Vec::new(),
                }
            });
        let mut players = Vec::from_iter(players);
        for boost in swiss.iter().flat_map(|rules| &rules.boosts) {
            for place in boost.players.iter().filter_map(|&id| event.place(id)) {
                let (points, end) =
                    (&mut players[place].virtual_points, boost.rounds.end.min(planned));
                points.resize(points.len().max(end), Points::ZERO);
                points
                    .iter_mut()
                    .take(end)
                    .skip(boost.rounds.start)
                    .for_each(|points| *points += boost.points);
            }
        }
        let forbidden = swiss.iter().flat_map(|rules| &rules.forbidden).map(|set| Forbidden {
            rounds: set.rounds.start..set.rounds.end.min(super::MAX_ROUNDS),
            players: set.players.iter().filter_map(|&id| event.place(id)).collect(),
        });
        Report {
            name: event.name.clone(),
            details: (*event.details).clone(),
            kind: event.system.kind(),
            tiebreaks: event
                .ranking
                .tiebreaks
                .iter()
                .copied()
                .filter(|tiebreak| tiebreak.suits(event).is_ok() && !tiebreak.code.is_for_teams())
                .collect(),
            players,
            planned_rounds: Some(planned),
            initial_colour: swiss
                .filter(|_| event.has_started())
                .map(|rules| rules.position(event, 0).initial_colour),
            scoring: event.scoring,
            forbidden: forbidden.collect(),
            warnings: Vec::new(),
        }
    }
}

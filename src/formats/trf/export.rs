//! An event as a report.

use std::collections::{BTreeMap, BTreeSet};

use super::{Forbidden, MAX_ROUNDS, Participant, Report, outline};
use crate::formats::rebuild;
use crate::model::{ByeKind, Points};
use crate::pairing::swiss::Method;
use crate::standings;
use crate::tournament::Tournament;
use crate::tournament::systems::{RoundRobin, System};

impl Report {
    /// The report, with an outline of the event if its records cannot say how the event goes on.
    pub(in crate::formats) fn with_outline(event: &Tournament) -> Report {
        let outline = outline::is_needed(event).then(|| rebuild::outline::write(event));
        Report { outline: outline.unwrap_or_default(), ..Report::of_event(event) }
    }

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
                    adjourned: Vec::new(),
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
            rounds: set.rounds.start..set.rounds.end.min(MAX_ROUNDS),
            players: set.players.iter().filter_map(|&id| event.place(id)).collect(),
        });
        Report {
            name: event.name.clone(),
            details: (*event.details).clone(),
            kind: event.system.kind(),
            system_code: system_code(event),
            outline: String::new(),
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
            forbidden: forbidden.chain(club_mates(event)).collect(),
            warnings: Vec::new(),
        }
    }
}

/// A report has no clubs, so those who are kept apart as club-mates are listed.
fn club_mates(event: &Tournament) -> impl Iterator<Item = Forbidden> {
    let mut clubs: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    if event.swiss().is_some_and(|rules| rules.clubs_apart) {
        for (place, player) in event.players.iter().enumerate() {
            if let Some(club) = player.profile.club_key() {
                clubs.entry(club).or_default().push(place);
            }
        }
    }
    let sets = clubs.into_values().filter(|players| players.len() > 1);
    sets.map(|players| Forbidden { rounds: 0..MAX_ROUNDS, players })
}

fn system_code(event: &Tournament) -> Option<String> {
    match &event.system {
        System::Swiss(rules) if rules.method == Method::Lot => Some("CUSTOM_SWISS".to_owned()),
        System::Swiss(rules) if rules.baku => Some("FIDE_DUTCH_BAKU".to_owned()),
        System::RoundRobin(rules) => berger_code(event, rules),
        _ => None,
    }
}

/// None if the rounds are no table that has a code: an imported round robin may follow any.
fn berger_code(event: &Tournament, rules: &RoundRobin) -> Option<String> {
    let follows = |swap| {
        let table = RoundRobin { swap, ..rules.clone() }.table(event.players.len());
        let planned = table.map(|table| table.rounds()).unwrap_or_default();
        planned.iter().zip(&event.rounds).all(|(planned, round)| {
            let seated = planned.boards.iter().map(|board| board.map(|at| event.players[at].id));
            BTreeSet::from_iter(seated) == round.games.iter().map(|game| game.players).collect()
        })
    };
    let swap = [rules.swap, !rules.swap].into_iter().find(|&swap| follows(swap))?;
    match (rules.cycles, swap) {
        (1, _) => Some("FIDE_ROUNDROBIN".to_owned()),
        (2, true) => Some("FIDE_DOUBLEROUNDROBIN".to_owned()),
        (2, false) => Some("BERGER_DOUBLEROUNDROBIN".to_owned()),
        (cycles, false) => Some(format!("BERGER_ROUNDROBIN_G{cycles}")),
        (_, true) => None,
    }
}

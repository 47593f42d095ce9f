//! An event as a report.

use std::collections::BTreeSet;

use super::{Forbidden, MAX_ROUNDS, Participant, Report, outline, teams};
use crate::formats::rebuild;
use crate::model::{PlayerId, Points, RoundIndex};
use crate::pairing::swiss::Method;
use crate::tournament::Tournament;
use crate::tournament::systems::swiss::Desk;
use crate::tournament::systems::{RoundRobin, Shape, System};

impl Report {
    /// The report, with an outline of the event if its records cannot say how the event goes on.
    pub(in crate::formats) fn with_outline(event: &Tournament) -> Report {
        let outline = outline::is_needed(event).then(|| rebuild::outline::write(event));
        Report { outline: outline.unwrap_or_default(), ..Report::of_event(event) }
    }

    /// Of a fixed schedule or a bracket the report has the rounds that have begun. A draft is no
    /// part of it.
    pub fn of_event(event: &Tournament) -> Report {
        match event.shape() {
            Shape::RoundByRound(rules) => Report::of_desk(rules.desk(event)),
            Shape::Matches(own) => {
                let of_teams = Report::of_event(&own.competition).rounds_paired();
                let mut report = Report::of_rounds(event, event.rounds_begun().max(of_teams), 1);
                teams::records(&mut report, event, own);
                report
            }
            Shape::Fixed(_) | Shape::Bracket(_) => {
                Report::of_rounds(event, event.rounds_begun(), event.rounds.len().max(1))
            }
        }
    }

    /// The first `rounds` of `planned`, without anything that only a pairing engine needs.
    fn of_rounds(event: &Tournament, rounds: usize, planned: usize) -> Report {
        let records = event.without_booked_forfeits().records();
        let players =
            event.players.iter().zip(records).zip(1..).map(|((player, mut record), number)| {
                record.truncate(rounds);
                let announced =
                    event.rounds_to_pair().filter_map(|at| Some((at, player.absence(at)?)));
                Participant {
                    line: 0,
                    number,
                    profile: player.profile.clone(),
                    record,
                    adjourned: Vec::new(),
                    announced: announced.map(|(round, kind)| (round.index(), kind)).collect(),
                    virtual_points: Vec::new(),
                }
            });
        let tiebreaks = event.ranking.tiebreaks.iter().copied();
        Report {
            name: event.name.clone(),
            details: (*event.details).clone(),
            kind: event.system.kind(),
            system_code: system_code(event),
            outline: String::new(),
            tiebreaks: tiebreaks
                .filter(|tiebreak| tiebreak.suits(event).is_ok() && !tiebreak.is_for_teams())
                .collect(),
            players: players.collect(),
            planned_rounds: Some(planned),
            initial_colour: None,
            scoring: event.scoring,
            forbidden: Vec::new(),
            teams: None,
            warnings: Vec::new(),
        }
    }

    fn of_desk(desk: Desk) -> Report {
        let Desk { event, rules } = desk;
        let indexes =
            |ids: &[PlayerId]| Vec::from_iter(ids.iter().filter_map(|&id| event.index_of(id)));
        let mut report = Report::of_rounds(event, event.rounds.len(), event.planned_rounds());
        for boost in &rules.boosts {
            let end = boost.rounds.end.min(rules.rounds);
            for index in indexes(&boost.players) {
                let points = &mut report.players[index].virtual_points;
                points.resize(points.len().max(end), Points::ZERO);
                let boosted = points.iter_mut().take(end).skip(boost.rounds.start);
                boosted.for_each(|points| *points += boost.points);
            }
        }
        let forbidden = rules.forbidden.iter().map(|set| Forbidden {
            rounds: set.rounds.start..set.rounds.end.min(MAX_ROUNDS),
            players: indexes(&set.players),
        });
        // A report has no clubs, so those who are kept apart as club-mates are listed.
        let clubs =
            (desk.clubs().filter(|_| rules.keeps_clubs_apart_in(RoundIndex::FIRST))).map(|club| {
                Forbidden { rounds: 0..rules.apart_rounds.min(MAX_ROUNDS), players: indexes(&club) }
            });
        report.forbidden = forbidden.chain(clubs).collect();
        report.initial_colour = event.has_started().then(|| desk.initial_colour());
        report
    }
}

fn system_code(event: &Tournament) -> Option<String> {
    match &event.system {
        System::Swiss(rules) => match rules.method {
            Method::Dutch if rules.clubs_apart_where_possible || rules.two_games => {
                Some("CUSTOM_SWISS".to_owned())
            }
            Method::Lot | Method::Keizer | Method::Teams(_) => Some("CUSTOM_SWISS".to_owned()),
            Method::Dutch => rules.baku.then(|| "FIDE_DUTCH_BAKU".to_owned()),
        },
        System::RoundRobin(rules) => berger_code(event, rules),
        System::Knockout(_)
        | System::Match(_)
        | System::Scheveningen(_)
        | System::TeamMatch(_)
        | System::Teams(_) => None,
    }
}

/// The code of the table that the rounds follow, if it has one. An imported round robin may follow
/// any table.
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
        _ if rules.repeats > 1 => None,
        (1, _) => Some("FIDE_ROUNDROBIN".to_owned()),
        (2, true) => Some("FIDE_DOUBLEROUNDROBIN".to_owned()),
        (2, false) => Some("BERGER_DOUBLEROUNDROBIN".to_owned()),
        (cycles, false) => Some(format!("BERGER_ROUNDROBIN_G{cycles}")),
        (_, true) => None,
    }
}

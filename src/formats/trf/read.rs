//! From text to a [`Report`].

use super::games::{self, Places};
use super::player::{self, PlayerLine};
use super::settings::{Absence, Acceleration, Order, Separation, Settings};
use super::{Fault, Forbidden, MAX_PLAYERS, Participant, Report, TrfError, Warning, columns};
use crate::model::{ByeKind, Entry, Outcome, Points, Scoring};

pub fn read(text: &str) -> Result<Report, TrfError> {
    let (mut lines, mut settings) = records(text)?;
    if settings.order == Order::ByNumber {
        lines.sort_by_key(|line| line.participant.number);
    }
    let places = Places::of(&lines)?;
    let paired = games::rounds_paired(&lines);
    let records = games::records(&lines, &places, paired)?;
    let totals: Vec<Option<Points>> = lines.iter().map(|line| line.total).collect();
    let players = lines.into_iter().zip(records).map(|(line, record)| participant(line, record));
    let mut report = Report {
        name: std::mem::take(&mut settings.name),
        players: players.collect(),
        planned_rounds: settings.rounds.map(|(_, rounds)| rounds.max(paired)),
        initial_colour: settings.initial_colour,
        scoring: Scoring::CLASSICAL,
        forbidden: Vec::new(),
        warnings: std::mem::take(&mut settings.warnings),
    };
    for (line, absence) in &settings.absences {
        announce(&mut report, &places, absence).map_err(|fault| fault.at(*line))?;
    }
    for (line, separation) in &settings.separations {
        report.forbidden.push(forbidden(&places, separation).map_err(|fault| fault.at(*line))?);
    }
    if let Some(line) = settings.scoring_line {
        let entries = report.players.iter().flat_map(|player| player.record.iter().copied());
        report.scoring = settings.values.scoring(entries).map_err(|fault| fault.at(line))?;
    }
    accelerate(&mut report, &places, &settings)?;
    if let Some((line, _)) = settings.rounds.filter(|&(_, rounds)| rounds < paired) {
        report.warnings.push(Warning::RoundsExceeded { line, paired });
    }
    report.warnings.extend(wrong_totals(&report, &totals));
    Ok(report)
}

fn records(text: &str) -> Result<(Vec<PlayerLine>, Settings), TrfError> {
    let (mut players, mut settings) = (Vec::new(), Settings::default());
    for (line, text) in columns::lines(text) {
        if !text.starts_with("001") {
            settings.read(line, text).map_err(|fault| fault.at(line))?;
        } else if players.len() < MAX_PLAYERS {
            players.push(player::read(line, text).map_err(|fault| fault.at(line))?);
        } else {
            return Err(Fault::TooManyPlayers.at(line));
        }
    }
    if players.is_empty() { Err(TrfError::NoPlayers) } else { Ok((players, settings)) }
}

fn participant(line: PlayerLine, record: Vec<Entry>) -> Participant {
    let to_come = line.cells.iter().enumerate().skip(record.len());
    let announced = to_come.filter_map(|(round, &cell)| Some((round, games::requested_bye(cell)?)));
    Participant { announced: announced.collect(), record, ..line.participant }
}

/// What the player's own line says of the round stands, unless it is a bare absence.
fn announce(report: &mut Report, places: &Places, absence: &Absence) -> Result<(), Fault> {
    let round = absence.round.unwrap_or(report.rounds_paired());
    for &number in &absence.numbers {
        let player = &mut report.players[places.find(number)?];
        match player.record.get_mut(round) {
            Some(Entry::Bye(kind @ ByeKind::Absent)) => *kind = absence.kind,
            Some(_) => {}
            None => _ = player.announced.entry(round).or_insert(absence.kind),
        }
    }
    Ok(())
}

fn forbidden(places: &Places, separation: &Separation) -> Result<Forbidden, Fault> {
    let players = separation.numbers.iter().map(|&number| places.find(number));
    Ok(Forbidden { rounds: separation.rounds.clone(), players: players.collect::<Result<_, _>>()? })
}

/// Record 250 overrides XXA, and both override `_BAKU`.
fn accelerate(report: &mut Report, places: &Places, settings: &Settings) -> Result<(), TrfError> {
    let mut given = [&settings.accelerations, &settings.engine_accelerations].into_iter();
    match (given.find(|records| !records.is_empty()), settings.baku_line) {
        (Some(records), _) => records.iter().try_for_each(|(line, acceleration)| {
            grant(&mut report.players, places, acceleration).map_err(|fault| fault.at(*line))
        }),
        (None, Some(line)) => report.accelerate_by_baku().ok_or(Fault::BakuWithoutRounds.at(line)),
        (None, None) => Ok(()),
    }
}

fn grant(players: &mut [Participant], places: &Places, given: &Acceleration) -> Result<(), Fault> {
    let Acceleration { points, rounds, numbers } = given;
    if *points == Points::ZERO {
        return Ok(());
    }
    let members = Vec::from_iter(numbers.clone().filter_map(|number| places.find(number).ok()));
    if members.is_empty() {
        return Err(Fault::UnknownPlayer { number: numbers.start });
    }
    for place in members {
        let Participant { number, virtual_points, .. } = &mut players[place];
        virtual_points.resize(virtual_points.len().max(rounds.end), Points::ZERO);
        for round in rounds.clone() {
            if std::mem::replace(&mut virtual_points[round], *points) != Points::ZERO {
                return Err(Fault::AcceleratedTwice { number: *number, round: round + 1 });
            }
        }
    }
    Ok(())
}

/// Programs differ on whether a total already holds the byes of a round that is not over.
fn wrong_totals(report: &Report, totals: &[Option<Points>]) -> Option<Warning> {
    let scoring = &report.scoring;
    let is_pending = |entry: &Entry| matches!(entry, Entry::Game { outcome: Outcome::Pending, .. });
    let is_in_play = report.players.iter().filter_map(|p| p.record.last()).any(is_pending);
    let mut wrong = report.players.iter().zip(totals).filter_map(|(player, &stated)| {
        let counted = player.points(scoring);
        let byes = player.announced.values().map(|&kind| scoring.for_bye(kind));
        let latest = player.record.last().filter(|_| is_in_play).map(|last| last.points(scoring));
        let accepted = [
            counted,
            counted + byes.clone().take(1).sum(),
            counted + byes.sum(),
            counted - latest.unwrap_or_default(),
        ];
        stated.filter(|stated| !accepted.contains(stated)).map(|stated| (player, stated, counted))
    });
    let (player, stated, counted) = wrong.next()?;
    Some(Warning::Total { line: player.line, stated, counted, lines: 1 + wrong.count() })
}

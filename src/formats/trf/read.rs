//! From text to a [`Report`].

use std::mem::take;

use super::games::{self, Indexes};
use super::player::{self, PlayerLine};
use super::settings::{Absence, Acceleration, Order, Separation, Settings};
use super::{
    Fault, Forbidden, MAX_PLAYERS, MAX_ROUNDS, Mend, Mends, Participant, Report, TrfError, Warning,
    columns, time_control, totals,
};
use crate::model::{ByeKind, Entry, Points, Scoring};
use crate::sorting::Sort;
use crate::tournament::MAX_NAME;
use crate::tournament::systems::{Kind, Knockout};

pub fn read(text: &str) -> Result<Report, TrfError> {
    let (mut lines, mut settings) = records(text)?;
    check_length(&lines, &settings)?;
    if let Some(line) = settings.kind_line {
        settings.warn_once(Warning::OtherSystem { line });
    }
    settings.details.rate = with_code(&settings.details.rate, &settings.time_control);
    if settings.order == Order::ByNumber {
        lines.order_by_key(|line| line.participant.number);
    }
    let indexes = Indexes::of(&lines)?;
    let paired = games::rounds_paired(&lines);
    let mut mends = mends(&lines, paired);
    let records = games::records(&lines, &indexes, paired, settings.is_league, &mut mends)?;
    let players = lines.iter().zip(records).map(|(line, record)| participant(line, record));
    let mut report = Report {
        name: take(&mut settings.name),
        details: take(&mut settings.details),
        kind: settings.kind.filter(|_| !settings.is_league).unwrap_or(Kind::Swiss),
        system_code: None,
        outline: take(&mut settings.outline),
        tiebreaks: take(&mut settings.tiebreaks),
        players: players.collect(),
        planned_rounds: settings.rounds.map(|(_, rounds)| rounds.max(paired)),
        initial_colour: settings.initial_colour,
        scoring: Scoring::CLASSICAL,
        forbidden: Vec::new(),
        teams: None,
        warnings: take(&mut settings.warnings),
    };
    if settings.is_league {
        league(&mut report, &indexes, &mut settings);
    }
    report.warnings.extend(mends.warnings());
    for (line, absence) in &settings.absences {
        announce(&mut report, &indexes, absence).map_err(|fault| fault.at(*line))?;
    }
    for (line, separation) in &settings.separations {
        report.forbidden.push(forbidden(&indexes, separation).map_err(|fault| fault.at(*line))?);
    }
    if let Some(line) = settings.scoring_line {
        let entries = report.players.iter().flat_map(|player| player.record.iter().copied());
        report.scoring = settings.values.scoring(entries).map_err(|fault| fault.at(line))?;
    }
    accelerate(&mut report, &indexes, &settings)?;
    if let Some((line, _)) = settings.rounds.filter(|&(_, rounds)| rounds < paired) {
        report.warnings.push(Warning::RoundsExceeded { line, paired });
    }
    totals::reconcile(&mut report, &lines, settings.scoring_line.is_some() || settings.is_league);
    request_early_byes(&mut report);
    Ok(report)
}

/// Only a file that names another system than the Swiss may have more rounds than a Swiss.
fn check_length(lines: &[PlayerLine], settings: &Settings) -> Result<(), TrfError> {
    if settings.kind.is_some() && !settings.is_league && lines.len() <= Knockout::MAX_PLAYERS {
        return Ok(());
    }
    let lengths = lines.iter().map(|line| (line.participant.line, line.cells.len()));
    let too_long = lengths.chain(settings.rounds).filter(|&(_, rounds)| rounds > MAX_ROUNDS);
    too_long.min().map_or(Ok(()), |(line, _)| Err(Fault::TooManyRounds.at(line)))
}

/// The mends that show in a player's line alone.
fn mends(lines: &[PlayerLine], paired: usize) -> Mends {
    let mut mends = Mends::default();
    for line in lines {
        let has = |mark, from| line.cells.iter().skip(from).any(|cell| cell.result == Some(mark));
        let needed = [
            (Mend::Shifted, line.is_shifted),
            (Mend::UnknownTitle, line.has_unknown_title),
            (Mend::UnknownResult, has(b'?', 0)),
            (Mend::EarlyBye, has(b'U', paired)),
        ];
        for (mend, _) in needed.into_iter().filter(|(_, is_needed)| *is_needed) {
            mends.add(mend, line.participant.line);
        }
    }
    mends
}

/// Only a pairing can allocate a bye. One given in advance becomes a requested bye of its worth.
fn request_early_byes(report: &mut Report) {
    let scoring = report.scoring;
    let kinds = [ByeKind::Full, ByeKind::Half, ByeKind::Absent];
    let equal = kinds.into_iter().find(|&kind| scoring.for_bye(kind) == scoring.bye);
    let announced = report.players.iter_mut().flat_map(|player| player.announced.values_mut());
    for kind in announced.filter(|kind| **kind == ByeKind::Allocated) {
        *kind = equal.unwrap_or(ByeKind::Full);
    }
}

/// The teams become clubs. Absences, acceleration, separations, tie-breaks and the worth of a bye
/// are the teams', and say nothing of the players.
fn league(report: &mut Report, indexes: &Indexes, settings: &mut Settings) {
    for (name, numbers) in &settings.teams {
        for index in numbers.iter().filter_map(|&number| indexes.find(number).ok()) {
            report.players[index].profile.club.clone_from(name);
        }
    }
    settings.absences.clear();
    settings.accelerations.clear();
    settings.separations.clear();
    settings.baku_line = None;
    settings.values.forget_bye();
    report.tiebreaks.clear();
    report.warnings = vec![Warning::League];
}

fn records(text: &str) -> Result<(Vec<PlayerLine>, Settings), TrfError> {
    let (mut players, mut settings) = (Vec::new(), Settings::default());
    for (line, text) in columns::lines(text) {
        // Text pasted from a page or a letter may be indented.
        let text = text.trim_start();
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

fn participant(line: &PlayerLine, record: Vec<Entry>) -> Participant {
    let to_come = line.cells.iter().enumerate().skip(record.len());
    let announced = to_come.filter_map(|(round, &cell)| Some((round, games::requested_bye(cell)?)));
    let adjourned = (0..record.len()).filter(|&round| line.cell(round).result == Some(b'?'));
    let (announced, adjourned) = (announced.collect(), adjourned.collect());
    Participant { announced, adjourned, record, ..line.participant.clone() }
}

/// What the player's own line says of the round stands, unless it is a bare absence.
fn announce(report: &mut Report, indexes: &Indexes, absence: &Absence) -> Result<(), Fault> {
    let round = absence.round.unwrap_or(report.rounds_paired());
    for &number in &absence.numbers {
        let player = &mut report.players[indexes.find(number)?];
        match player.record.get_mut(round) {
            Some(Entry::Bye(kind @ ByeKind::Absent)) => *kind = absence.kind,
            Some(_) => {}
            None => _ = player.announced.entry(round).or_insert(absence.kind),
        }
    }
    Ok(())
}

fn forbidden(indexes: &Indexes, separation: &Separation) -> Result<Forbidden, Fault> {
    let players = separation.numbers.iter().map(|&number| indexes.find(number));
    Ok(Forbidden { rounds: separation.rounds.clone(), players: players.collect::<Result<_, _>>()? })
}

/// Record 250 overrides XXA, and both override `_BAKU`.
fn accelerate(report: &mut Report, indexes: &Indexes, settings: &Settings) -> Result<(), TrfError> {
    let mut given = [&settings.accelerations, &settings.engine_accelerations].into_iter();
    match (given.find(|records| !records.is_empty()), settings.baku_line) {
        (Some(records), _) => records.iter().try_for_each(|(line, acceleration)| {
            grant(&mut report.players, indexes, acceleration).map_err(|fault| fault.at(*line))
        }),
        (None, Some(line)) => report.accelerate_by_baku().ok_or(Fault::BakuWithoutRounds.at(line)),
        (None, None) => Ok(()),
    }
}

fn grant(
    players: &mut [Participant],
    indexes: &Indexes,
    given: &Acceleration,
) -> Result<(), Fault> {
    let Acceleration { points, rounds, numbers } = given;
    if *points == Points::ZERO {
        return Ok(());
    }
    let members = Vec::from_iter(numbers.clone().filter_map(|number| indexes.find(number).ok()));
    if members.is_empty() {
        return Err(Fault::UnknownPlayer { number: numbers.start });
    }
    for index in members {
        let Participant { number, virtual_points, .. } = &mut players[index];
        virtual_points.resize(virtual_points.len().max(rounds.end), Points::ZERO);
        for round in rounds.clone() {
            if std::mem::replace(&mut virtual_points[round], *points) != Points::ZERO {
                return Err(Fault::AcceleratedTwice { number: *number, round: round + 1 });
            }
        }
    }
    Ok(())
}

/// The time control of record 122, made to yield the `stated` one of record 222.
fn with_code(rate: &str, stated: &str) -> String {
    if stated.is_empty() || time_control(rate).is_some_and(|own| own == stated) {
        return rate.to_owned();
    }
    let stated = String::from_iter(stated.chars().take(MAX_NAME / 2));
    let room = MAX_NAME - stated.chars().count() - " []".len();
    format!("{} [{stated}]", String::from_iter(rate.chars().take(room))).trim().to_owned()
}

//! The points column: a check on the results, and the only trace of some byes and scorings.

use super::player::{PlayerLine, RoundColumns};
use super::{MAX_ROUNDS, Participant, Report, Warning};
use crate::model::{ByeKind, Entry, Outcome, Points, Scoring};
use crate::sorting::Sort;

/// `lines` are in the order of the report's players.
pub fn reconcile(report: &mut Report, lines: &[PlayerLine], is_scoring_stated: bool) {
    if wrong(report, lines, &report.scoring).is_empty() {
        return;
    }
    let [one, two, three] = [10, 20, 30].map(Points::from_tenths);
    let usual = [
        Scoring::FOOTBALL,
        Scoring::new(two, one, Points::ZERO),
        Scoring::new(three, two, one),
        Scoring::CLASSICAL,
    ];
    let mut tried = usual
        .into_iter()
        .flat_map(|s| [s.win, s.draw, one, Points::ZERO].map(|bye| Scoring { bye, ..s }))
        .filter(|_| !is_scoring_stated);
    if let Some(scoring) = tried.find(|scoring| wrong(report, lines, scoring).is_empty()) {
        report.scoring = scoring;
        return report.warnings.push(Warning::InferredScoring(scoring));
    }
    let doubtful = wrong(report, lines, &report.scoring);
    let byes = |&(index, stated): &(usize, Points)| {
        Some((
            index,
            unmarked_byes(&report.players[index], &lines[index], stated, &report.scoring)?,
        ))
    };
    let explained = Vec::from_iter(doubtful.iter().filter_map(byes));
    // Where many totals stay wrong, the column is no evidence for the others.
    if 4 * (doubtful.len() - explained.len()) <= lines.len() {
        for (index, byes) in explained {
            let player = &mut report.players[index];
            for (round, kind) in byes {
                player.record[round] = Entry::Bye(kind);
                let (name, points) = (player.profile.name.clone(), report.scoring.for_bye(kind));
                report.warnings.push(Warning::UnmarkedBye {
                    line: player.line,
                    name,
                    round: round + 1,
                    points,
                });
            }
        }
    }
    let left = wrong(report, lines, &report.scoring);
    if let Some(&(index, stated)) = left.first() {
        let player = &report.players[index];
        report.warnings.push(Warning::Total {
            line: player.line,
            stated,
            counted: player.points(&report.scoring),
            lines: left.len(),
        });
    }
}

/// The indexes of those whose stated totals fit no way of counting. Programs differ on whether a total already
/// holds the byes of a round that is not over, and a draw for an adjourned game.
fn wrong(report: &Report, lines: &[PlayerLine], scoring: &Scoring) -> Vec<(usize, Points)> {
    let is_pending = |entry: &Entry| matches!(entry, Entry::Game { outcome: Outcome::Pending, .. });
    let is_in_play = report.players.iter().filter_map(|p| p.record.last()).any(is_pending);
    let check = |(index, player): (usize, &Participant)| {
        let counted = player.points(scoring);
        let byes = player.announced.values().map(|&kind| scoring.for_bye(kind));
        let latest = player.record.last().filter(|_| is_in_play).map(|last| last.points(scoring));
        let accepted = [
            counted,
            counted + byes.clone().take(1).sum(),
            counted + byes.sum(),
            counted + player.adjourned.iter().map(|_| scoring.draw).sum(),
            counted - latest.unwrap_or_default(),
        ];
        Some((index, lines[index].total.filter(|stated| !accepted.contains(stated))?))
    };
    report.players.iter().enumerate().filter_map(check).collect()
}

/// Rounds without a game that make up what is missing: half a point each if that will do. A round
/// with some mark comes before a blank one, and an early one before a late one.
fn unmarked_byes(
    player: &Participant,
    line: &PlayerLine,
    stated: Points,
    scoring: &Scoring,
) -> Option<Vec<(usize, ByeKind)>> {
    let is_free = |&round: &usize| {
        player.record[round] == Entry::Bye(ByeKind::Absent) && line.cell(round).result != Some(b'Z')
    };
    let mut rounds = Vec::from_iter((0..player.record.len()).filter(is_free).take(MAX_ROUNDS));
    rounds.order_by_key(|&round| line.cell(round) == RoundColumns::default());
    let missing = stated - player.points(scoring);
    let mut ways =
        (0..=rounds.len()).flat_map(|full| (full..=rounds.len()).map(move |all| (full, all)));
    let kind = |at: usize, full: usize| if at < full { ByeKind::Full } else { ByeKind::Half };
    let (full, all) = ways.find(|&(full, all)| {
        missing == (0..all).map(|at| scoring.for_bye(kind(at, full)) - scoring.absence).sum()
    })?;
    Some((0..all).map(|at| (rounds[at], kind(at, full))).collect())
}

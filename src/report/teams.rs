//! The score of a match, and who has won it.

use super::bracket::Line;
use super::{Cell, Column, Progress, Report, Role, Scoreboard, columns};
use crate::model::Team;
use crate::standings::TeamScore;
use crate::text::{Heading, Lang, isolated};
use crate::tournament::systems::cup::{Means, Verdict};
use crate::tournament::{Stage, Tournament};

/// How a finished match of two teams or two players ended.
pub fn match_verdict(scores: &Scoreboard) -> Option<String> {
    let (event, lang) = (&scores.event, scores.lang);
    if scores.progress() != Progress::Finished {
        None
    } else if event.system.has_teams() {
        Some(lang.team_verdict(event, TeamScore::leader(event)))
    } else if event.system.rules().is_one_tie() {
        lang.tie_verdict(event, event.cup()?.ties.last()?)
    } else {
        None
    }
}

pub fn teams(scores: &Scoreboard, title: String) -> Report {
    let (event, lang) = (&scores.event, scores.lang);
    let score = TeamScore::of(event);
    let leader = TeamScore::leader(event).filter(|_| scores.progress() == Progress::Finished);
    let mut all_columns = columns(lang, [(Heading::Team, Role::Name)]);
    all_columns.extend(
        (0..score.by_round.len())
            .map(|round| Column::new(lang.round_heading(event, round), Role::Result)),
    );
    all_columns.extend(columns(lang, [(Heading::Points, Role::Points)]));
    let row = |team: Team| {
        let margin = leader.filter(|(winner, _)| *winner == team).and_then(|(_, margin)| margin);
        let mark = margin.map(|(tiebreak, _)| lang.wins_on(tiebreak));
        let rounds = (score.by_round.iter())
            .map(|round| round.map_or(Cell::Empty, |points| Cell::Points(points[team as usize])));
        let mut row = vec![Cell::name(lang.team(event, team)).marked(mark)];
        row.extend(rounds.chain([Cell::Points(score.total()[team as usize])]));
        row
    };
    Report::new(title, all_columns, Team::BOTH.map(row), lang).noting(scores.notes())
}

/// The score of a match of two teams or two players as one line, once it has a result. Where the
/// figures do not show the winner, the line says who it is.
pub fn match_score(event: &Tournament, lang: Lang) -> Option<String> {
    if event.rounds_begun() == 0 {
        return None;
    }
    let (sides, verdict) = if event.system.has_teams() {
        let (total, leader) = (TeamScore::of(event).total(), TeamScore::leader(event));
        let side = |team| (lang.team(event, team), lang.decimal(total[team as usize]));
        let is_on_tiebreak =
            event.stage() == Stage::Finished && matches!(leader, Some((_, Some(_))));
        (Team::BOTH.map(side), is_on_tiebreak.then(|| lang.team_verdict(event, leader)))
    } else if event.system.rules().is_one_tie() {
        let tie = event.cup()?.ties.pop()?;
        let side = |index: usize| {
            let player = &event.players[index];
            (player.name(), Line::new(event, &tie, Some(player.id), lang).score)
        };
        let is_off_the_board =
            matches!(tie.verdict, Verdict::Won(_, means) if means != Means::Score);
        ([0, 1].map(side), lang.tie_verdict(event, &tie).filter(|_| is_off_the_board))
    } else {
        return None;
    };
    let [(first, ours), (second, theirs)] = sides.map(|(name, score)| (isolated(name), score));
    // A club's year of foundation must not be read as a part of the score.
    let score = if first.ends_with(char::is_numeric) || second.starts_with(char::is_numeric) {
        format!("{first} – {second}, {ours} : {theirs}")
    } else {
        format!("{first} {ours} : {theirs} {second}")
    };
    Some(verdict.map_or(score.clone(), |verdict| format!("{score} · {verdict}")))
}

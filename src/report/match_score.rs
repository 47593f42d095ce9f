//! The score of a match, and who has won it.

use super::bracket::Line;
use super::{Cell, Column, Progress, Report, Role, Scoreboard, columns};
use crate::model::{RoundIndex, Side};
use crate::standings::{Margin, TeamScore};
use crate::text::{Heading, Lang, isolated, words};
use crate::tournament::systems::cup::{Means, Tie, Verdict};
use crate::tournament::systems::{Bracket, Competitors, Shape};
use crate::tournament::{Stage, Tournament};

/// An event in which just two compete, so that it has one score.
enum Contest {
    Sides,
    Players(Tie),
}

impl Contest {
    fn of(event: &Tournament) -> Option<Contest> {
        match (event.competitors(), event.shape()) {
            (Competitors::Sides(_), _) => Some(Contest::Sides),
            (Competitors::Individuals, Shape::Bracket(bracket @ Bracket::Match(_))) => {
                bracket.cup(event)?.ties.pop().map(Contest::Players)
            }
            (Competitors::Teams(_), _)
            | (
                Competitors::Individuals,
                Shape::Fixed(_)
                | Shape::Matches(_)
                | Shape::RoundByRound(_)
                | Shape::Bracket(Bracket::Knockout(_)),
            ) => None,
        }
    }
}

/// How a finished match of two teams or two players ended.
pub fn match_verdict(scores: &Scoreboard) -> Option<String> {
    let (event, lang) = (&scores.event, scores.lang);
    if scores.progress() != Progress::Finished {
        return None;
    }
    match Contest::of(event)? {
        Contest::Sides => Some(lang.team_verdict(event, TeamScore::leader(event))),
        Contest::Players(tie) => lang.tie_verdict(event, &tie),
    }
}

pub fn teams(scores: &Scoreboard, title: String) -> Report {
    let (event, lang) = (&scores.event, scores.lang);
    let score = TeamScore::of(event);
    let leader = TeamScore::leader(event).filter(|_| scores.progress() == Progress::Finished);
    let mut all_columns = columns(lang, [(Heading::Team, Role::Name)]);
    all_columns.extend(
        RoundIndex::first(score.by_round.len())
            .map(|round| Column::new(lang.round_heading(event, round), Role::Result)),
    );
    all_columns.extend(columns(lang, [(Heading::Points, Role::Points)]));
    let row = |side: Side| {
        let margin = leader.filter(|(winner, _)| *winner == side).and_then(|(_, margin)| margin);
        let mark = margin.map(|margin| match margin {
            Margin::Tiebreak(tiebreak, _) => lang.wins_on(tiebreak),
            Margin::PlayOff => words::mark_wins_play_off(lang).into(),
            Margin::Lot => words::mark_wins_lot(lang).into(),
        });
        let rounds = (score.by_round.iter())
            .map(|round| round.map_or(Cell::Empty, |points| Cell::Points(points[side as usize])));
        let mut row = vec![Cell::team(event, side, lang).marked(mark)];
        row.extend(rounds.chain([Cell::Points(score.total()[side as usize])]));
        row
    };
    Report::new(title, all_columns, Side::BOTH.map(row), lang).noting(scores.notes())
}

/// The score of a match of two teams or two players as one line, once it has a result. Where the
/// figures do not show the winner, the line says who it is.
pub fn match_score(event: &Tournament, lang: Lang) -> Option<String> {
    if event.rounds_begun() == 0 {
        return None;
    }
    let (sides, verdict) = match Contest::of(event)? {
        Contest::Sides => {
            let (total, leader) = (TeamScore::of(event).total(), TeamScore::leader(event));
            let named = |side| (lang.team(event, side), lang.decimal(total[side as usize]));
            let is_on_tiebreak =
                event.stage() == Stage::Finished && matches!(leader, Some((_, Some(_))));
            (Side::BOTH.map(named), is_on_tiebreak.then(|| lang.team_verdict(event, leader)))
        }
        Contest::Players(tie) => {
            let side = |index: usize| {
                let player = &event.players[index];
                (player.name(), Line::new(event, &tie, Some(player.id), lang).score)
            };
            let is_off_the_board =
                matches!(tie.verdict, Verdict::Won(_, means) if means != Means::Score);
            ([0, 1].map(side), lang.tie_verdict(event, &tie).filter(|_| is_off_the_board))
        }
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

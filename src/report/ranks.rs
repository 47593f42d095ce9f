//! The standings of the players.

use super::players::{side, side_column};
use super::{Cell, Column, Report, Role, Scoreboard, columns, keizer};
use crate::standings::categories::Category;
use crate::standings::{Line, Separation};
use crate::text::{Heading, isolated};
use crate::tournament::systems::{Bracket, Shape};

pub fn standings(scores: &Scoreboard, category: Option<&Category>) -> Report {
    let (event, standings, lang) = (&scores.event, &scores.standings, scores.lang);
    let start = [
        (Heading::Place, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Rating, Role::Detail),
        side_column(event),
        (Heading::Federation, Role::Aside),
    ];
    let scored = match standings.ladder {
        Some(_) => keizer::columns(lang),
        None => columns(lang, [(Heading::Points, Role::Points)]),
    };
    let tiebreaks = (standings.tiebreaks.iter())
        .map(|&tiebreak| Column::new(tiebreak, Role::Figure).meaning(lang.tiebreak(tiebreak)));
    let tallies =
        lang.tallies().map(|(letter, word)| Column::new(letter, Role::Detail).meaning(word));
    let all_columns =
        columns(lang, start).into_iter().chain(scored).chain(tiebreaks).chain(tallies).collect();

    let lines = standings.lines_among(|player| {
        category.is_none_or(|category| event.is_in(category, &event.players[player].profile))
    });
    let row = |(at, line): (usize, &Line)| {
        let (player, sheet) = (&event.players[line.player], &standings.sheets[line.player]);
        let below = lines.get(at + 1).map_or(Separation::Points, |next| next.separation);
        let separations = [line.separation, below];
        let is_level = separations.iter().any(|&separation| separation >= Separation::PlayOff);
        let settled = separations.into_iter().find_map(|separation| lang.settled_by(separation));
        let mut row = vec![
            Cell::Place { rank: line.rank, is_level },
            scores.name(player.id).marked(settled),
            Cell::maybe(event.rating(&player.profile)),
            side(event, player, lang),
            player.profile.federation.as_str().into(),
        ];
        row.extend(standings.ladder.iter().flat_map(|ladder| keizer::cells(ladder, line.player)));
        row.push(Cell::Points(sheet.points));
        row.extend((0..standings.tiebreaks.len()).map(|index| {
            let decides = separations.contains(&Separation::Tiebreak(index));
            Cell::tiebreak(standings, index, line.player, decides)
        }));
        row.extend([sheet.wins, sheet.draws, sheet.losses].map(Cell::count));
        row
    };
    let mut title = lang.standings_title(event, scores.progress());
    if let Some(category) = category {
        title = format!("{title} · {}", isolated(&category.name));
    }
    let unsuited = (event.ranking.tiebreaks.iter())
        .filter_map(|&tiebreak| Some(lang.unsuited(tiebreak, tiebreak.suits(event).err()?)));
    let how_ranked = match event.shape() {
        Shape::Bracket(Bracket::Knockout(_)) => Some(lang.cup_places_note().to_owned()),
        Shape::Fixed(_)
        | Shape::Matches(_)
        | Shape::RoundByRound(_)
        | Shape::Bracket(Bracket::Match(_)) => None,
    };
    Report::new(title, all_columns, lines.iter().enumerate().map(row), lang)
        .noting(scores.notes())
        .noting(how_ranked)
        .noting(standings.ladder.iter().flat_map(|ladder| keizer::notes(ladder, lang)))
        .noting(unsuited)
}

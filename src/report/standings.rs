//! The standings of the players, and the parts that those of the teams share with them.

use super::players::{side, side_column};
use super::{Cell, Column, Report, Role, Scoreboard, columns, keizer};
use crate::standings::categories::Category;
use crate::standings::{Line, Separation, Standings};
use crate::text::{Heading, Lang, isolated};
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
    let tiebreaks =
        (standings.tiebreaks.iter()).map(|&tiebreak| Column::of_tiebreak(tiebreak, lang));
    let tallies = Column::of_tallies(lang);
    let all_columns =
        columns(lang, start).into_iter().chain(scored).chain(tiebreaks).chain(tallies).collect();

    let lines = standings.lines_among(|player| {
        category.is_none_or(|category| event.is_in(category, &event.players[player].profile))
    });
    let row = |(at, line): (usize, &Line)| {
        let (player, sheet) = (&event.players[line.player], &standings.sheets[line.player]);
        let ranked = Ranked::at(&lines, at);
        let mut row = vec![
            ranked.place(),
            scores.name(player.id).marked(ranked.settled_by(lang)),
            Cell::maybe(event.rating(&player.profile)),
            side(event, player, lang),
            player.profile.federation.as_str().into(),
        ];
        row.extend(standings.ladder.iter().flat_map(|ladder| keizer::cells(ladder, line.player)));
        row.push(Cell::Points(sheet.points));
        row.extend(ranked.tiebreaks(standings));
        row.extend([sheet.wins, sheet.draws, sheet.losses].map(Cell::count));
        row
    };
    let mut title = lang.standings_title(event, scores.progress());
    if let Some(category) = category {
        title = format!("{title} · {}", isolated(&category.name));
    }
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
        .noting(unsuited_tiebreaks(scores))
}

/// A line of the standings, with what separates it from the lines above and below.
pub struct Ranked {
    line: Line,
    separations: [Separation; 2],
}

impl Ranked {
    pub fn at(lines: &[Line], at: usize) -> Ranked {
        let below = lines.get(at + 1).map_or(Separation::Points, |next| next.separation);
        Ranked { line: lines[at], separations: [lines[at].separation, below] }
    }

    pub fn place(&self) -> Cell {
        let is_level = self.separations.iter().any(|&own| own >= Separation::PlayOff);
        Cell::Place { rank: self.line.rank, is_level }
    }

    /// The mark for a place that was settled by a play-off or by lot.
    pub fn settled_by(&self, lang: Lang) -> Option<&'static str> {
        self.separations.into_iter().find_map(|own| lang.settled_by(own))
    }

    pub fn tiebreaks(&self, standings: &Standings) -> impl Iterator<Item = Cell> {
        (0..standings.tiebreaks.len()).map(move |index| {
            let decides = self.separations.contains(&Separation::Tiebreak(index));
            Cell::tiebreak(standings, index, self.line.player, decides)
        })
    }
}

/// A note for each tie-break that is chosen but does not suit the event.
pub fn unsuited_tiebreaks(scores: &Scoreboard) -> impl Iterator<Item = String> {
    let (event, lang) = (&scores.event, scores.lang);
    let chosen = event.ranking.tiebreaks.iter();
    chosen.filter_map(move |&own| Some(lang.unsuited(own, own.suits(event).err()?)))
}

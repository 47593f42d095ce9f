//! Standings, and what follows from them.

use super::players::{side, side_column};
use super::{Cell, Listing, Role, Topic, columns};
use crate::elo::{self, Estimate};
use crate::model::{Points, Team};
use crate::standings::categories::{self, Category};
use crate::standings::{Line, Standings, TeamScore, prizes};
use crate::text::{Heading, Lang};
use crate::tournament::{Stage, Tournament};

pub fn place(line: &Line) -> Cell {
    line.places.map_or_else(
        || Cell::Text(line.label()),
        |(first, _)| Cell::Figure(first as f64, line.label()),
    )
}

pub fn standings(event: &Tournament, category: Option<&Category>, lang: Lang) -> Listing {
    let standings = Standings::of(event);
    let mut headings = columns(
        lang,
        [
            (Heading::Place, Role::Lead),
            (Heading::Name, Role::Name),
            (Heading::Rating, Role::Aside),
            side_column(event),
            (Heading::Federation, Role::Aside),
            (Heading::Points, Role::Points),
        ],
    );
    headings
        .extend(standings.tiebreaks.iter().map(|tiebreak| (tiebreak.to_string(), Role::Figure)));
    let row = |line: Line| {
        let player = &event.players[line.player];
        let values = standings.values.iter().map(|values| {
            values[line.player]
                .map_or_else(Cell::blank, |value| Cell::Figure(value.to_f64(), value.to_string()))
        });
        let start = [
            place(&line),
            player.name().into(),
            Cell::maybe(player.profile.rating),
            side(event, player, lang).into(),
            player.profile.federation.as_str().into(),
            standings.sheets[line.player].points.into(),
        ];
        start.into_iter().chain(values).collect()
    };
    let lines = standings.lines_among(|player| {
        category.is_none_or(|category| category.has(&event.players[player].profile))
    });
    let title = match event.rounds_begun() {
        0 => lang.topic(event, Topic::Standings),
        _ if event.stage() == Stage::Finished => lang.heading(Heading::FinalStandings).to_owned(),
        rounds => format!(
            "{} · {}",
            lang.topic(event, Topic::Standings),
            lang.round_name(event, rounds - 1)
        ),
    };
    Listing::new(
        category.map_or(title.clone(), |category| format!("{title} · {}", category.name)),
        headings,
        lines.into_iter().map(row),
    )
}

pub fn teams(event: &Tournament, title: String, lang: Lang) -> Listing {
    let score = TeamScore::of(event);
    let mut headings =
        columns(lang, [(Heading::Team, Role::Name), (Heading::Points, Role::Points)]);
    headings.splice(1..1, (1..=score.by_round.len()).map(|round| (round.to_string(), Role::Mark)));
    let row = |team: Team| {
        let rounds = score
            .by_round
            .iter()
            .map(|round| round.map_or_else(Cell::blank, |points| points[team as usize].into()));
        [lang.team(event, team).into()]
            .into_iter()
            .chain(rounds)
            .chain([score.total()[team as usize].into()])
            .collect()
    };
    Listing::new(title, headings, Team::BOTH.map(row))
}

pub fn clubs(event: &Tournament, title: String, lang: Lang) -> Listing {
    let headings = [
        (Heading::Place, Role::Lead),
        (Heading::Club, Role::Name),
        (Heading::Points, Role::Points),
        (Heading::Players, Role::Aside),
    ];
    let row = |club: categories::ClubScore| {
        let players =
            Vec::from_iter(club.players.iter().map(|&player| event.players[player].name()))
                .join(" · ");
        vec![
            Cell::number(club.place),
            Cell::Text(club.club),
            club.points.into(),
            Cell::Text(players),
        ]
    };
    Listing::new(
        title,
        columns(lang, headings),
        categories::clubs(event, &Standings::of(event)).into_iter().map(row),
    )
}

pub fn prizes(event: &Tournament, title: String, lang: Lang) -> Listing {
    let standings = Standings::of(event);
    let headings = [
        (Heading::Category, Role::Aside),
        (Heading::Place, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Points, Role::Figure),
        (Heading::Amount, Role::Points),
    ];
    let row = |award: prizes::Award| {
        let category =
            award.category.map_or("", |category| &event.ranking.categories[category].name);
        let prize = place(&Line {
            places: Some((award.prizes.start + 1, award.prizes.end)),
            ..Line::default()
        });
        let amount = Cell::Figure(award.amount.0 as f64 / 100.0, award.amount.to_string());
        vec![
            category.into(),
            prize,
            event.players[award.player].name().into(),
            standings.sheets[award.player].points.into(),
            amount,
        ]
    };
    Listing::new(
        title,
        columns(lang, headings),
        prizes::awards(event, &standings).into_iter().map(row),
    )
}

pub fn ratings(event: &Tournament, title: String, lang: Lang) -> Listing {
    let standings = Standings::of(event);
    let headings = [
        (Heading::Name, Role::Name),
        (Heading::Rating, Role::Figure),
        (Heading::Games, Role::Figure),
        (Heading::Points, Role::Figure),
        (Heading::Performance, Role::Figure),
        (Heading::Change, Role::Points),
        (Heading::FirstRating, Role::Figure),
    ];
    let games = elo::rated_games(event, standings.sheets.iter().map(|sheet| &sheet.record[..]));
    let rows = event.players.iter().zip(games).map(|(player, games)| {
        let (change, first) = match elo::estimate(&player.profile, &games) {
            Estimate::Change { change, .. } => (
                Cell::Figure(change.into(), format!("{change:+}").replace('-', "−")),
                Cell::blank(),
            ),
            Estimate::First(rating) => (Cell::blank(), Cell::maybe(Some(rating))),
            _ => (Cell::blank(), Cell::blank()),
        };
        let score = Points::from_hundredths(games.iter().map(|game| game.score).sum());
        vec![
            player.name().into(),
            Cell::maybe(player.profile.rating),
            Cell::number(games.len()),
            score.into(),
            Cell::maybe(elo::performance(&games)),
            change,
            first,
        ]
    });
    Listing::new(title, columns(lang, headings), rows)
}

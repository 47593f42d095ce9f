//! What the event is likely to do to each player's rating.

use super::{Cell, Column, Report, Role, Scoreboard, columns};
use crate::elo::{self, Estimate, Played};
use crate::model::{Player, Points};
use crate::text::Heading;

pub fn ratings(scores: &Scoreboard, title: String) -> Report {
    let (event, lang) = (&scores.event, scores.lang);
    let headings = [
        (Heading::Name, Role::Name),
        (Heading::Rating, Role::Figure),
        (Heading::Games, Role::Detail),
        (Heading::Points, Role::Detail),
        (Heading::Performance, Role::Figure),
        (Heading::Change, Role::Points),
        (Heading::FirstRating, Role::Figure),
    ];
    let mut all_columns = columns(lang, headings);
    all_columns.push(Column::new("K", Role::Detail));
    all_columns.push(Column::new(lang.heading(Heading::Expected), Role::Detail));
    let row = |(player, games): (&Player, Vec<Played>)| {
        let estimate = elo::estimate(&player.profile, &games, &event.details);
        let (change, k, expected) = match estimate {
            Estimate::Change { k, expected, change } => {
                (Cell::RatingChange(change), Cell::Whole(k.into()), Cell::ExpectedScore(expected))
            }
            _ => (Cell::Empty, Cell::Empty, Cell::Empty),
        };
        let first = if let Estimate::First(rating) = estimate { Some(rating) } else { None };
        vec![
            scores.name(player.id).with_team(event, lang).marked(lang.no_rating_mark(estimate)),
            Cell::maybe(player.profile.rating),
            Cell::count(games.len()),
            Cell::Points(Points::from_hundredths(games.iter().map(|game| game.score).sum())),
            Cell::maybe(elo::performance(&games)),
            change,
            Cell::maybe(first),
            k,
            expected,
        ]
    };
    let records = scores.standings.sheets.iter().map(|sheet| &sheet.record[..]);
    let no_shows = event.no_shows();
    let players = event.players.iter().zip(elo::rated_games(event, records));
    let rows = players.filter(|(player, _)| !no_shows.contains(&player.id)).map(row);
    Report::new(title, all_columns, rows, lang)
        .noting(scores.notes())
        .noting([lang.ratings_note().to_owned()])
        .noting(elo::assumes_year(event).then(|| lang.assumed_year_note(elo::ASSUMED_YEAR)))
}

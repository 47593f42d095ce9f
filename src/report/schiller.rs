//! A Schiller schedule without an event, in which A1 is the first player of the first team.

use super::{Cell, Column, Report, Role, columns};
use crate::model::RoundIndex;
use crate::pairing::schiller::{self, Schiller};
use crate::text::{Heading, Lang, words};

/// Everyone against everyone. Each two teams make a Latin square of rounds.
pub fn squares(schedule: &Schiller, lang: Lang) -> Report {
    let labels = Vec::from_iter(
        (0..schedule.teams * schedule.players)
            .map(|row| schiller::label((row / schedule.players, row % schedule.players))),
    );
    let mut all_columns = columns(lang, [(Heading::Number, Role::Lead)]);
    all_columns.extend(labels.iter().map(|label| Column::new(label, Role::Result)));
    let cell = |game: Option<(usize, _)>| match game {
        Some((round, colour)) => Cell::Square {
            colour,
            round: RoundIndex::new(round),
            result: "",
            is_current: false,
            scorer: None,
        },
        None => Cell::Empty,
    };
    let rows = labels.iter().zip(schedule.table()).map(|(label, games)| {
        [label.as_str().into()].into_iter().chain(games.into_iter().map(cell)).collect()
    });
    Report::new(words::title_square(lang).into(), all_columns, rows, lang)
        .noting([words::note_schiller_squares(lang).to_owned()])
}

/// The games of each round, White first.
pub fn rounds(schedule: &Schiller, lang: Lang) -> Report {
    let headings = [(Heading::Round, Role::Lead), (Heading::Games, Role::Remark)];
    let rows = schedule.rounds.iter().zip(1..).map(|(games, round)| {
        // The word joiners keep a game on one line.
        let games = games
            .iter()
            .map(|game| [game.white, game.black].map(schiller::label).join("\u{2060}–\u{2060}"));
        vec![Cell::count(round), Vec::from_iter(games).join(", ").into()]
    });
    Report::new(words::title_games(lang).into(), columns(lang, headings), rows, lang)
        .noting([words::note_white_first(lang).to_owned()])
}

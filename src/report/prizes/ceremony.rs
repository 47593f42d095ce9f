//! The prizes in the order in which they are read out.

use std::cmp::Reverse;

use super::Results;
use crate::report::{Cell, Report, Role, Scoreboard, columns};
use crate::sorting::Sort;
use crate::standings::prizes::{Contest, Winner};
use crate::text::{Heading, words};

/// The categories come first, in their own order, then the clubs, and the overall list last. Each
/// goes from its lowest prize up.
pub fn ceremony(scores: &Scoreboard, title: String) -> Report {
    let (event, lang, results) = (&scores.event, scores.lang, Results::of(scores));
    let headings = [
        (Heading::Category, Role::Group),
        (Heading::Place, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Club, Role::Aside),
        (Heading::Points, Role::Points),
        (Heading::Prize, Role::Remark),
    ];
    let mut columns = columns(lang, headings);
    columns[4].heading = lang.score_heading(event).into();
    let mut winners = Vec::from_iter(results.winners.iter().rev());
    winners.order_by_key(|winner| match winner.contest {
        Contest::Category(index) => (None, index),
        contest => (Some(Reverse(contest)), 0),
    });
    let row = |winner: &Winner| {
        let player =
            (winner.contest != Contest::Clubs).then(|| &event.players[winner.index].profile);
        let [_, name, points] = results.cells(winner);
        vec![
            lang.contest(event, winner.contest).into(),
            Cell::place(Some(winner.rank)),
            name,
            player.map_or("", |player| player.origin()).into(),
            points,
            lang.award(event, winner.amount, &lang.trophy_won(winner)).into(),
        ]
    };
    Report::new(title, columns, winners.into_iter().map(row), lang)
        .noting(results.cautions())
        .noting([words::prize_ceremony_note(lang).to_owned()])
}

//! Every result of every player, in starting order.

use super::ranks::place;
use super::{Cell, Listing, Role, columns};
use crate::model::{ByeKind, Entry};
use crate::standings::Standings;
use crate::text::{Heading, Lang};
use crate::tournament::Tournament;

/// A round robin has a column for each opponent; any other event has one for each round.
pub fn crosstable(event: &Tournament, title: String, lang: Lang) -> Listing {
    let (standings, records) = (Standings::of(event), crate::standings::records(event));
    let is_square = event.system.rules().is_all_play_all();
    let width = if is_square { event.players.len() } else { event.rounds.len() };
    let mut headings = columns(
        lang,
        [
            (Heading::Number, Role::Lead),
            (Heading::Name, Role::Name),
            (Heading::Rating, Role::Aside),
        ],
    );
    headings.extend((1..=width).map(|number| (number.to_string(), Role::Mark)));
    headings
        .extend(columns(lang, [(Heading::Points, Role::Points), (Heading::Place, Role::Figure)]));
    let mut lines = standings.lines();
    lines.sort_by_key(|line| line.player);
    let rows = lines.iter().map(|line| {
        let (profile, record) = (&event.players[line.player].profile, &records[line.player]);
        let against = |column: usize| {
            let marks = record.iter().filter_map(|entry| match *entry {
                Entry::Game { opponent, colour, outcome } if opponent == column => {
                    Some(outcome.mark(colour))
                }
                _ => None,
            });
            if column == line.player {
                "×".to_owned()
            } else {
                Vec::from_iter(marks).join(" ").trim().to_owned()
            }
        };
        let in_round = |round: usize| match record[round] {
            Entry::Game { opponent, colour, outcome } => format!(
                "{}{}{}",
                opponent + 1,
                lang.pick(['w', 'b'], ['Б', 'Ч'])[colour as usize],
                outcome.mark(colour)
            ),
            Entry::Bye(ByeKind::Absent | ByeKind::Rest) => String::new(),
            Entry::Bye(kind) => format!("({})", event.scoring.for_bye(kind)),
        };
        let marks = (0..width)
            .map(|column| Cell::Text(if is_square { against(column) } else { in_round(column) }));
        let start = [
            Cell::number(line.player + 1),
            profile.name.as_str().into(),
            Cell::maybe(profile.rating),
        ];
        start
            .into_iter()
            .chain(marks)
            .chain([standings.sheets[line.player].points.into(), place(line)])
            .collect()
    });
    Listing::new(title, headings, rows)
}

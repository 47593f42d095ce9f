//! A Keizer's part of the standings, and the sum behind each score.

use super::{Cell, Column, Report, Role, Scoreboard};
use crate::model::{ByeKind, Entry, Outcome};
use crate::text::{Heading, Lang, Mark, words};
use crate::tournament::systems::swiss::keizer::{Ladder, Sixtieths};

/// The score, the value and the points from games.
pub(super) fn columns(lang: Lang) -> Vec<Column> {
    vec![
        Column::new(words::heading_keizer_score(lang), Role::Points),
        Column::new(words::heading_keizer_value(lang), Role::Figure),
        Column::new(lang.heading(Heading::Points), Role::Figure),
    ]
}

pub(super) fn cells(ladder: &Ladder, player: usize) -> [Cell; 2] {
    [Cell::Keizer(ladder.scores[player]), Cell::Whole(ladder.values[player].into())]
}

/// All that a member needs to work a score out.
pub(super) fn notes(ladder: &Ladder, lang: Lang) -> Vec<String> {
    let [notice, none, club, odd] =
        [ByeKind::Half, ByeKind::Absent, ByeKind::Full, ByeKind::Allocated]
            .map(|kind| lang.decimal(ladder.rules.share(kind)));
    let whence = match ladder.rules.is_repeated {
        _ if ladder.is_at_rest => None,
        true => Some(words::note_keizer_restless(lang).to_owned()),
        false => Some(words::note_keizer_one_pass(lang).to_owned()),
    };
    [words::note_keizer(lang, &notice, &none, &club, &odd)].into_iter().chain(whence).collect()
}

/// How the score of the player with this index in the starting order adds up.
pub fn sum(scores: &Scoreboard, player: usize) -> Option<Report> {
    let (event, ladder, lang) = (&scores.event, scores.standings.ladder.as_ref()?, scores.lang);
    let mut all_columns = super::columns(
        lang,
        [
            (Heading::Round, Role::Lead),
            (Heading::Opponent, Role::Name),
            (Heading::Result, Role::Result),
        ],
    );
    all_columns.extend([
        Column::new(words::heading_keizer_share(lang), Role::Figure),
        Column::new(words::heading_keizer_value(lang), Role::Figure),
        Column::new(words::heading_keizer_score(lang), Role::Points),
    ]);
    let row = |round: Cell, what: Cell, result: &str, (share, of): (Sixtieths, usize)| {
        let value = ladder.values[of];
        vec![
            round,
            what,
            result.into(),
            Cell::Keizer(share),
            Cell::Whole(value.into()),
            Cell::Keizer(share.times(value)),
        ]
    };
    let own =
        row(Cell::Empty, Cell::name(words::keizer_own_value(lang)), "", (Sixtieths::ONE, player));
    let rounds = scores.standings.sheets[player].record.iter().zip(1..).map(|(&entry, round)| {
        let (what, result) = match entry {
            Entry::Game { opponent, colour, outcome } => {
                let is_open = (outcome == Outcome::Pending).then(|| lang.mark(Mark::OpenGame));
                (Cell::name(event.players[opponent].name()).marked(is_open), outcome.mark(colour))
            }
            Entry::Bye(kind) => (Cell::name(lang.bye_in(event, kind)), ""),
        };
        row(Cell::count(round), what, result, ladder.rules.term(player, entry))
    });
    let total = vec![
        Cell::Empty,
        Cell::name(words::heading_total(lang)),
        Cell::Empty,
        Cell::Empty,
        Cell::Empty,
        Cell::Keizer(ladder.scores[player]),
    ];
    let title = words::title_keizer_sum(lang, &lang.decimal(ladder.scores[player]));
    Some(
        Report::new(title, all_columns, [own].into_iter().chain(rounds).chain([total]), lang)
            .noting(notes(ladder, lang)),
    )
}

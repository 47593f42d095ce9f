//! The table of clubs, with the sums behind its totals and tie-breaks.

use crate::report::{Cell, Column, Report, Role, Scoreboard, columns};
use crate::standings::Separation;
use crate::standings::clubs::{ClubScore, Clubs};
use crate::text::{Heading, words};

pub fn clubs(scores: &Scoreboard, title: String) -> Report {
    let (event, standings, lang) = (&scores.event, &scores.standings, scores.lang);
    let (Clubs { ranked, too_small }, rules) = (Clubs::of(event, standings), &event.ranking.clubs);
    let headings = [
        (Heading::Place, Role::Lead),
        (Heading::Club, Role::Name),
        (Heading::Points, Role::Points),
        (Heading::Players, Role::Remark),
    ];
    // Only the tie-breaks that separate some clubs are worth a column.
    let decides = |club: &ClubScore, index| club.separation == Separation::Tiebreak(index);
    let deciding = (0..standings.tiebreaks.len())
        .filter(|&index| ranked.iter().any(|club| decides(club, index)));
    let mut columns = columns(lang, headings);
    columns.extend(
        deciding.clone().map(|index| Column::of_tiebreak(standings.tiebreaks[index], lang)),
    );
    let row = |(at, club): (usize, &ClubScore)| {
        let ids = club.players.iter().map(|&player| event.players[player].id);
        let players = Vec::from_iter(ids.map(|id| lang.name_with_points(scores, id))).join(" · ");
        let mut row = vec![
            Cell::place(Some(club.rank)),
            Cell::name(&club.club),
            Cell::Points(club.points),
            players.into(),
        ];
        row.extend(deciding.clone().map(|index| Cell::Tiebreak {
            index,
            value: Some(club.sum(standings, index)),
            decides: ranked[at..].iter().take(2).any(|club| decides(club, index)),
        }));
        row
    };
    let left_out = || words::clubs_too_small(lang, rules.smallest, &lang.list(&too_small));
    Report::new(title, columns, ranked.iter().enumerate().map(row), lang)
        .noting([words::clubs_total(lang, rules.best_of)])
        .noting((rules.girls > 0).then(|| words::clubs_girls(lang, rules.girls.min(rules.best_of))))
        .noting((!too_small.is_empty()).then(left_out))
        .noting(ranked.windows(2).filter_map(|pair| separation(scores, &pair[0], &pair[1])))
        .noting(scores.notes())
}

/// Writes out the sums that separate two clubs with equal totals.
fn separation(scores: &Scoreboard, above: &ClubScore, below: &ClubScore) -> Option<String> {
    let Separation::Tiebreak(index) = below.separation else { return None };
    let (standings, lang) = (&scores.standings, scores.lang);
    let [sum, other] = [above, below].map(|club| {
        let total = lang.decimal(club.sum(standings, index));
        let terms = club.terms(standings, index).into_iter().map(|term| lang.decimal(term));
        match &Vec::from_iter(terms)[..] {
            [] | [_] => total,
            terms => format!("{} = {total}", terms.join(" + ")),
        }
    });
    let name = lang.tiebreak(standings.tiebreaks[index]);
    Some(words::clubs_separation(lang, &above.club, &below.club, &name, &sum, &other))
}

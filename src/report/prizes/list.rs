//! The prize list: who is paid what, out of which prizes, and which prizes nobody takes.

use super::Results;
use crate::report::{Cell, Column, Report, Role, Row, Scoreboard, columns};
use crate::standings::prizes::{Award, Contest, Money, Prize, PrizeList, Winner};
use crate::text::{Heading, words};

/// The amounts stay numbers for a spreadsheet, so their currency is in the heading.
pub fn prizes(scores: &Scoreboard, title: String) -> Report {
    let (event, lang, results) = (&scores.event, scores.lang, Results::of(scores));
    let ranking = &event.ranking;
    let headings = [
        (Heading::Category, Role::Remark),
        (Heading::Place, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Points, Role::Figure),
        (Heading::Amount, Role::Points),
        (Heading::Prize, Role::Remark),
    ];
    let mut columns = columns(lang, headings);
    columns[3].heading = lang.score_heading(event).into();
    if let Some(currency) = &ranking.currency {
        columns[4].heading = words::prize_heading_amount_in(lang, &currency.sign);
    }
    columns.push(Column::new(words::prize_heading_trophy(lang), Role::Remark));
    let has_money = ranking.awards().any(|award| award.amount > Money::ZERO);
    if !has_money {
        // A column of points is kept even when it is empty.
        (columns[3].role, columns[4].role) = (Role::Points, Role::Figure);
    }

    let mut rows = Vec::from_iter(results.winners.iter().map(|winner| row(&results, winner)));
    let lists = Vec::from_iter(ranking.prize_lists());
    rows.extend(unawarded(scores, &results.for_players, &lists, Contest::of));
    rows.extend(unawarded(scores, &results.for_clubs, &[&ranking.clubs.prizes], |_| {
        Contest::Clubs
    }));

    let both = [&results.for_players, &results.for_clubs];
    let [paid, not_paid] =
        [PrizeList::paid, PrizeList::not_paid].map(|sum| both.map(sum).into_iter().sum());
    let is_shared = results.for_players.pools.iter().any(|pool| pool.shares.len() > 1);
    let has_trophies = !results.for_players.trophies.is_empty();
    Report::new(title, columns, rows, lang)
        .noting(results.cautions())
        .noting(is_shared.then(|| lang.sharing_note(ranking.sharing).to_owned()))
        .noting((is_shared && has_trophies).then(|| words::prize_trophies_note(lang).to_owned()))
        .noting(has_money.then(|| lang.prize_totals(event, paid, not_paid)))
}

fn row(results: &Results, winner: &Winner) -> Row {
    let (event, lang) = (&results.scores.event, results.scores.lang);
    let (list, contest): (_, fn(Prize) -> Contest) = match winner.contest {
        Contest::Clubs => (&results.for_clubs, |_| Contest::Clubs),
        Contest::Overall | Contest::Category(_) => (&results.for_players, Contest::of),
    };
    let pool = list.pool_of(winner.index);
    let trophies = list.trophies.iter().filter(|trophy| trophy.players.contains(&winner.index));
    let mut prizes = Vec::from_iter(trophies.map(|trophy| trophy.prize));
    prizes.extend(pool.iter().flat_map(|pool| &pool.prizes));
    let sharing = pool.filter(|pool| pool.shares.len() > 1).map(|pool| lang.pooled(event, pool));
    let [place, name, points] = results.cells(winner);
    vec![
        lang.prize_names(event, &prizes, contest).into(),
        place,
        name,
        points,
        pool.map_or(Cell::Empty, |_| Cell::Money(winner.amount)),
        sharing.unwrap_or_default().into(),
        lang.trophy_won(winner).into(),
    ]
}

fn unawarded(
    scores: &Scoreboard,
    list: &PrizeList,
    offered: &[&[Award]],
    contest: fn(Prize) -> Contest,
) -> Vec<Row> {
    let (event, lang) = (&scores.event, scores.lang);
    let row = |&prize: &Prize| {
        let money = (prize.amount > Money::ZERO).then(|| lang.money(event, prize.amount));
        vec![
            lang.prize_names(event, &[prize], contest).into(),
            Cell::Empty,
            words::prize_not_awarded(lang).into(),
            Cell::Empty,
            Cell::Empty,
            money.unwrap_or_default().into(),
            prize.trophy(offered[prize.list]).into(),
        ]
    };
    list.unawarded.iter().map(row).collect()
}

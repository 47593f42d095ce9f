//! The prize list: who is paid what, out of which prizes, and which prizes nobody takes.

use super::{Cell, Progress, Report, Role, Row, Scoreboard, columns};
use crate::standings::prizes::{Pool, Prize, PrizeList};
use crate::text::Heading;

pub fn prizes(scores: &Scoreboard, title: String) -> Report {
    let (event, lang) = (&scores.event, scores.lang);
    let headings = [
        (Heading::Category, Role::Remark),
        (Heading::Place, Role::Lead),
        (Heading::Name, Role::Name),
        (Heading::Points, Role::Figure),
        (Heading::Amount, Role::Points),
        (Heading::Prize, Role::Remark),
    ];
    let list = PrizeList::of(event, &scores.standings);
    let paid = list.pools.iter().flat_map(|pool| pool_rows(scores, pool));
    let unawarded = list.unawarded.iter().map(|prize: &Prize| {
        vec![
            lang.prize_names(event, &[*prize]).into(),
            Cell::Empty,
            lang.not_awarded().into(),
            Cell::Empty,
            Cell::Empty,
            lang.decimal(prize.amount).into(),
        ]
    });
    let is_shared = list.pools.iter().any(|pool| pool.shares.len() > 1);
    Report::new(title, columns(lang, headings), paid.chain(unawarded), lang)
        .noting((scores.progress() != Progress::Finished).then(|| lang.prizes_so_far().to_owned()))
        .noting(scores.notes())
        .noting(is_shared.then(|| lang.sharing_note(event.ranking.sharing).to_owned()))
        .noting([lang.prize_totals(list.paid(), list.not_paid())])
}

fn pool_rows(scores: &Scoreboard, pool: &Pool) -> Vec<Row> {
    let (event, lang) = (&scores.event, scores.lang);
    let names = lang.prize_names(event, &pool.prizes);
    let sharing = if pool.shares.len() > 1 { lang.pooled(pool) } else { String::new() };
    let row = |&(player, amount): &(usize, _)| {
        let id = event.players[player].id;
        vec![
            names.as_str().into(),
            scores.place(id),
            scores.name(id),
            scores.points(id),
            Cell::Money(amount),
            sharing.as_str().into(),
        ]
    };
    pool.shares.iter().map(row).collect()
}

pub use self::prizes as ceremony;

//! Clubs, prizes and ratings.

use leptos::prelude::*;
use quadrille::elo::{self, Estimate};
use quadrille::model::Points;
use quadrille::standings::prizes::{self, Award, Money};
use quadrille::standings::{Line, categories};

use super::Shown;
use crate::app::text::{self, lang};
use crate::app::widgets::{notice, pager};

/// The first column is a place, the second a name with a remark, and the rest are figures.
fn table(
    headings: &[&'static str],
    rows: impl Iterator<Item = (String, [String; 2], Vec<String>)>,
) -> AnyView {
    let heading = |(place, &name): (usize, &&'static str)| view! { <th scope="col" class:figure={place > 1}>{name}</th> };
    let row = |(place, [name, remark], figures): (String, [String; 2], Vec<String>)| {
        view! {
            <tr>
                <td class="place">{place}</td>
                <th scope="row">{name} <small>{remark}</small></th>
                {figures.into_iter().map(|figure| view! { <td class="figure">{figure}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="scrolls">
            <table class="list terms totals">
                <thead><tr>{headings.iter().enumerate().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

pub fn clubs(shown: &Shown) -> AnyView {
    let row = |club: categories::ClubScore| {
        let players = club.players.iter().map(|&player| {
            format!("{} {}", shown.name(player), shown.standings.sheets[player].points)
        });
        (
            club.place.to_string(),
            [club.club, Vec::from_iter(players).join(" · ")],
            vec![club.points.to_string()],
        )
    };
    let rows = categories::clubs(&shown.event, &shown.standings).into_iter().map(row);
    view! {
        <section class="stack narrow">
            <h2>{text::clubs_by_best(shown.event.ranking.best_of)}</h2>
            {table(&[text::place(), text::club(), text::points_short()], rows)}
        </section>
    }
    .into_any()
}

pub fn prizes(shown: &Shown) -> AnyView {
    let (awards, places) =
        (prizes::awards(&shown.event, &shown.standings), shown.standings.places());
    let row = |award: &Award| {
        let prizes =
            Line { places: Some((award.prizes.start + 1, award.prizes.end)), ..Line::default() }
                .label();
        let remark =
            if award.shared_by > 1 { text::shared_by(award.shared_by) } else { String::new() };
        let figures = vec![
            places[award.player].clone(),
            shown.standings.sheets[award.player].points.to_string(),
            award.amount.to_string(),
        ];
        (prizes, [shown.name(award.player), remark], figures)
    };
    let list = |awards: &[Award]| {
        let name = awards[0]
            .category
            .map_or(text::overall(), |category| &shown.event.ranking.categories[category].name);
        let headings =
            [text::prize(), text::name(), text::place(), text::points_short(), text::amount()];
        view! { <h3>{name.to_owned()}</h3> {table(&headings, awards.iter().map(row))} }
    };
    view! {
        <section class="stack narrow">
            <h2>{text::prizes()}</h2>
            {(!shown.is_final()).then(|| notice(text::prizes_so_far()))}
            {awards.chunk_by(|a, b| a.category == b.category).map(list).collect_view()}
            <p>{text::prizes_total(Money(awards.iter().map(|award| award.amount.0).sum()))}</p>
        </section>
    }
    .into_any()
}

pub fn hundredths(number: i32) -> String {
    format!("{}{}{:02}", number / 100, lang().pick('.', ','), number % 100)
}

pub fn estimate(estimate: Estimate) -> String {
    match estimate {
        Estimate::Change { k, change: by, .. } => text::rating_change(&text::signed(by), k),
        Estimate::First(rating) => text::first_rating(rating),
        Estimate::TooFewGames => text::too_few_games().into(),
        Estimate::NoPoints => text::no_first_rating().into(),
        Estimate::TooLow(rating) => text::rating_too_low(rating),
    }
}

pub fn ratings(shown: &Shown, lines: &[Line], at: RwSignal<usize>, page: usize) -> AnyView {
    let (length, lines) = (lines.len(), &lines[pager::page(page, lines.len())]);
    let games = elo::rated_games(
        &shown.event,
        lines.iter().map(|line| &shown.standings.sheets[line.player].record[..]),
    );
    let row = |(line, games): (&Line, Vec<elo::Played>)| {
        let profile = &shown.event.players[line.player].profile;
        let score = Points::from_hundredths(games.iter().map(|game| game.score).sum());
        let (remark, [k, expected, by]) = match elo::estimate(profile, &games) {
            Estimate::Change { k, expected, change: by } => {
                (String::new(), [k.to_string(), hundredths(expected), text::signed(by)])
            }
            other => (estimate(other), Default::default()),
        };
        let [rating, performance] = [profile.rating.map(i32::from), elo::performance(&games)]
            .map(|rating| rating.map(|rating| rating.to_string()).unwrap_or_default());
        (
            line.label(),
            [profile.name.clone(), remark],
            vec![rating, k, format!("{score} / {}", games.len()), expected, performance, by],
        )
    };
    let headings = [
        text::place(),
        text::name(),
        text::rating(),
        "K",
        text::points_short(),
        text::expected(),
        text::performance(),
        "±",
    ];
    view! {
        <section class="stack ranked ratings">
            <div><h2>{text::ratings()}</h2> <p class="hint">{text::ratings_about()}</p></div>
            {pager::pager(length, at)}
            {table(&headings, lines.iter().zip(games).map(row))}
            {pager::onward(length, at)}
        </section>
    }
    .into_any()
}

//! One player's event.

use leptos::prelude::*;
use quadrille::elo::{self, Estimate, ExpectedScore, Played, RatingChange};
use quadrille::model::{ByeKind, Entry, Points, RoundIndex};
use quadrille::standings::{self, Float, Standings};
use quadrille::tournament::systems::Shape;

use super::{Shown, working};
use crate::app::text::{self, lang};
use crate::app::widgets::{person, report};

/// The chart has at most this many points, since each needs a round's standings to be computed.
const MAX_POINTS: usize = 15;

pub fn view(shown: &Shown, player: usize) -> AnyView {
    let (event, sheet) = (&shown.scores.event, &shown.scores.standings.sheets[player]);
    let (profile, floats) = (&event.players[player].profile, standings::floats(event, player));
    let games = elo::rated_games(event, [&sheet.record[..]].into_iter()).remove(0);
    let estimate = elo::estimate(profile, &games, &event.details);
    let change = |game: &Played| {
        let (Estimate::Change { k, .. }, Some(own)) = (estimate, profile.rating) else {
            return None;
        };
        let expected = ExpectedScore(elo::expected_for_rating(own.into(), game.opponent));
        Some([lang().decimal(expected), lang().decimal(RatingChange::new(k, game.score, expected))])
    };
    let row = |(round, &entry): (RoundIndex, &Entry)| {
        let ([opponent, result], game) =
            (working::entry(shown, entry), games.iter().find(|game| game.round == round));
        let Entry::Game { opponent: other, colour, .. } = entry else {
            let points = match event.shape() {
                Shape::RoundByRound(rules) if rules.is_keizer() => None,
                Shape::RoundByRound(_) => {
                    Some(entry.points(&event.scoring)).filter(|&points| points > Points::ZERO)
                }
                Shape::Matches(_) => Some(entry.points(&event.scoring))
                    .filter(|_| entry == Entry::Bye(ByeKind::Full)),
                Shape::Fixed(_) => None,
                Shape::Bracket(_) => return ().into_any(),
            };
            let bye = view! {
                <tr class="muted">
                    <td>{round.number()}</td>
                    <th scope="row" colspan="2">{opponent}</th>
                    <td class="figure">{points.map(|points| lang().decimal(points))}</td>
                    <td colspan="2"></td>
                </tr>
            };
            return bye.into_any();
        };
        let float = floats.get(round.index()).copied().flatten().map(|float| {
            let (arrow, words) = if float == Float::Down {
                ("↓", text::floated_down())
            } else {
                ("↑", text::floated_up())
            };
            view! { <span role="img" title=words aria-label=words>" " {arrow}</span> }
        });
        let piece = person::piece(colour);
        view! {
            <tr>
                <td>{round.number()}</td>
                <th scope="row">{piece} " " {report::title(event.players[other].profile.title)} <bdi>{opponent}</bdi> {float}</th>
                <td class="figure">{event.players[other].profile.rating}</td>
                <td class="figure points">{result}</td>
                {game.and_then(change).unwrap_or_default().map(|figure| view! { <td class="figure">{figure}</td> })}
            </tr>
        }
        .into_any()
    };
    let place = shown.line(&shown.scores.standings, player).unwrap_or_default().label();
    let performance = elo::performance(&games).map(text::performance_is);
    let team = event.competitors().squads().map(|_| event.players[player].side);
    let club = team.map_or(&*profile.club, |side| lang().team(event, side));
    let facts = [
        profile.title.map(|title| title.code().to_owned()),
        profile.rating.map(|rating| rating.to_string()),
        Some(quadrille::text::isolated(club).into_owned()).filter(|club| !club.is_empty()),
        (shown.scores.standings.ladder.as_ref())
            .map(|ladder| text::keizer_score_is(&lang().decimal(ladder.scores[player]))),
        Some(text::point_count(sheet.points)),
        Some(text::place_is(&place)),
        performance,
    ];
    let headings = [text::rating(), text::result(), text::expected(), "±"];
    view! {
        <p class="working-out">{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</p>
        <div class="scrolls">
            <table class="list terms games">
                {working::head_by_round(&headings)}
                <tbody>{RoundIndex::first(sheet.record.len()).zip(&sheet.record).map(row).collect_view()}</tbody>
            </table>
        </div>
        {(!games.is_empty()).then(|| view! { <p>{in_words(estimate)}</p> })}
        {shown.separations(player)}
        {(shown.scores.rounds > 1 && event.ranks_by_points()).then(|| chart(shown, player))}
    }
    .into_any()
}

fn in_words(estimate: Estimate) -> String {
    match estimate {
        Estimate::Change { k, change, .. } => text::rating_change(&lang().decimal(change), k),
        Estimate::First(rating) => text::first_rating(rating),
        Estimate::TooFewGames => text::too_few_games().into(),
        Estimate::NoPoints => text::no_first_rating().into(),
        Estimate::TooLow(rating) => text::rating_too_low(rating),
    }
}

fn chart(shown: &Shown, player: usize) -> AnyView {
    let mut rounds = Vec::from_iter(
        (1..=shown.scores.rounds).rev().step_by(shown.scores.rounds.div_ceil(MAX_POINTS)),
    );
    rounds.reverse();
    let place = |&round: &usize| {
        Some((
            round,
            shown.line(&Standings::after(&shown.scores.event, round), player)?.rank?.number(),
        ))
    };
    let places = Vec::from_iter(rounds.iter().filter_map(place));
    let worst = places.iter().map(|&(_, place)| place).max().unwrap_or(1).max(3);
    let point = |(round, place): (usize, usize)| {
        [15 + 370 * (round - 1) / (shown.scores.rounds - 1), 22 + 60 * (place - 1) / (worst - 1)]
    };
    let line =
        Vec::from_iter(places.iter().map(|&at| format!("{},{}", point(at)[0], point(at)[1])))
            .join(" ");
    let mark = |&(round, place): &(usize, usize)| {
        let [x, y] = point((round, place));
        view! { <circle cx=x cy=y r="3"></circle> <text x=x y=y - 8>{place}</text> <text class="round" x=x y="104">{round}</text> }
    };
    let label = format!(
        "{}: {}",
        text::place_by_round(),
        Vec::from_iter(places.iter().map(|(_, place)| place.to_string())).join(", ")
    );
    view! {
        <div>
            <p class="label">{text::place_by_round()}</p>
            <svg class="chart" viewBox="0 0 400 110" role="img" aria-label=label>
                <polyline points=line></polyline>
                {places.iter().map(mark).collect_view()}
            </svg>
        </div>
    }
    .into_any()
}

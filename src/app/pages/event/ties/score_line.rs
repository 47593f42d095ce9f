//! A match game by game, with the score after each.

use leptos::prelude::*;
use quadrille::model::{Colour, PlayerId};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::cup::{self, Format, Phase, TieGame};
use quadrille::tournament::systems::{Bracket, Shape};

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{keyed, nothing};

/// The game-by-game score of a match. Any other system shows nothing here.
pub fn score_line(session: Session) -> AnyView {
    keyed(
        move || session.event.get(),
        |event| match event.shape() {
            Shape::Bracket(rules @ Bracket::Match(_)) => lines(&event, rules),
            Shape::Bracket(Bracket::Knockout(_))
            | Shape::Fixed(_)
            | Shape::Matches(_)
            | Shape::RoundByRound(_) => nothing(),
        },
    )
}

fn lines(event: &Tournament, rules: Bracket) -> AnyView {
    let Some(tie) = rules.cup(event).and_then(|mut cup| cup.ties.pop()) else { return nothing() };
    let players = [0, 1].map(|index| event.players[index].id);
    let phases = tie
        .games
        .chunk_by(|a, b| a.phase == b.phase)
        .map(|games| phase(event, rules.format(), players, games));
    view! { <div class="score-lines">{phases.collect_view()}</div> }.into_any()
}

fn phase(
    event: &Tournament,
    format: &Format,
    players: [PlayerId; 2],
    games: &[TieGame],
) -> AnyView {
    let score = |games: &[TieGame], player| cup::score(games.iter().map(|own| own.game), player);
    let row = |player: PlayerId| {
        let marks = games.iter().map(|own| {
            let colour = own.colour_of(player).unwrap_or(Colour::White);
            view! { <td class=["as-white", "as-black"][colour as usize] title=lang().colour(colour)>{own.game.outcome.mark(colour)}</td> }
        });
        view! {
            <tr>
                <th scope="row">{event.name_of(player).to_owned()}</th>
                <td class="points">{lang().decimal(score(games, player))}</td>
                {marks.collect_view()}
            </tr>
        }
    };
    let running = games.iter().enumerate().map(|(index, own)| {
        let [first, second] = players.map(|player| score(&games[..=index], player));
        view! { <td>{(!own.game.is_pending()).then(|| lang().decimal(format!("{first}–{second}")))}</td> }
    });
    let numbers = (1..=games.len()).map(|number| view! { <th scope="col">{number}</th> });
    let name = (games[0].phase != Phase::Main).then(|| lang().phase(format, games[0].phase));
    view! {
        <div class="frame snug" tabindex="0" role="region" aria-label=name.clone().unwrap_or(text::match_score().into())>
            <table class="team-score score-line">
                <thead><tr><td>{name.clone()}</td> <th scope="col">{text::total()}</th> {numbers.collect_view()}</tr></thead>
                <tbody>{players.map(row)}</tbody>
                <tfoot><tr><th scope="row">{text::running_score()}</th> <td></td> {running.collect_view()}</tr></tfoot>
            </table>
        </div>
    }
    .into_any()
}

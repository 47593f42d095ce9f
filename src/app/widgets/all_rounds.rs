//! Every round of one cycle: as the printed Berger table while nobody has a name, else as cards.

use std::time::Duration;

use leptos::prelude::*;
use quadrille::model::{Colour, Round, RoundIndex};
use quadrille::tournament::Tournament;

use super::cells::{chip, colour_class};
use super::grid::Source;
use super::{light, when};
use crate::app::route::Tab;
use crate::app::text::{self, lang};

/// A browser lays out this many games in about a tenth of a second, and they fill any window.
const GAMES_AT_ONCE: usize = 750;

pub fn view(source: Source, event: &Tournament, cycle: usize, cycles: usize) -> AnyView {
    let length = event.rounds.len() / cycles;
    let rounds = event.indexed_rounds().skip(cycle * length).take(length);

    if source.has_names {
        let cards = rounds.map(|(at, round)| round_card(source, event, at, round));
        return view! { <div class="round-cards" on:pointerover=|event| light::point(&event)>{cards.collect_view()}</div> }.into_any();
    }
    let has_rests = !event.players.len().is_multiple_of(2);
    let rows = Vec::from_iter(rounds.map(|(at, round)| berger_row(event, at, round)));
    let batches = rows.chunks((GAMES_AT_ONCE / (event.players.len() / 2).max(1)).max(1));
    let bodies = in_turn(batches.map(<[String]>::concat).collect());
    let boards = quadrille::model::BoardIndex::first(event.players.len() / 2)
        .map(|board| view! { <th scope="col">{text::board(event.table(board))}</th> });
    view! {
        <div class="frame snug" tabindex="0" role="region" aria-label=text::berger_table()>
            <table class="berger" on:pointerover=|event| light::point(&event)>
                <thead>
                    <tr>
                        <th scope="col">{text::round_heading()}</th>
                        {boards.collect_view()}
                        {has_rests.then(|| view! { <th scope="col">{text::rests()}</th> })}
                    </tr>
                </thead>
                {bodies}
            </table>
        </div>
    }
    .into_any()
}

/// Draws the first body of a table at once, and each further one after the browser has had its turn.
fn in_turn(bodies: Vec<String>) -> impl IntoView {
    let (last, count) = (RwSignal::new(0), bodies.len());
    Effect::new(move || {
        let next = last.get() + 1;
        if next < count {
            request_animation_frame(move || {
                set_timeout(move || _ = last.try_set(next), Duration::ZERO)
            });
        }
    });
    let body = |(place, rows): (usize, String)| {
        when(
            move || last.get() >= place,
            move || view! { <tbody inner_html=rows.clone()></tbody> }.into_any(),
        )
    };
    bodies.into_iter().enumerate().map(body).collect_view()
}

/// A round's row, as plain HTML because a table may have 5,000 games. It holds only numbers, so
/// nothing needs escaping.
fn berger_row(event: &Tournament, at: RoundIndex, round: &Round) -> String {
    let games = round.games.iter().map(|game| {
        let [white, black] = Colour::BOTH.map(|colour| {
            let (id, class) = (game.players[colour], colour_class(colour));
            format!(
                "<span class={class} data-key={}>{}</span>",
                light::player_key(id),
                event.number(id)
            )
        });
        let keys = [game.players.white, game.players.black].map(light::player_key).join(" ");
        format!("<td data-lights='{keys}'>{white}<i>–</i>{black}</td>")
    });
    let rest =
        round.byes.first().map(|bye| format!("<td class=muted>{}</td>", event.number(bye.player)));
    format!("<tr><th scope=row>{}</th>{}</tr>", chip(at), String::from_iter(games.chain(rest)))
}

fn round_card(source: Source, event: &Tournament, at: RoundIndex, round: &Round) -> AnyView {
    let player = |id| {
        view! {
            <td data-key=light::player_key(id)>
                <div><span class="number">{event.number(id)}</span> <span class="name">{event.name_of(id).to_owned()}</span></div>
            </td>
        }
    };
    let games = round.games.iter().map(|game| {
        let between = if game.is_pending() { "–".to_owned() } else { game.outcome.to_string() };
        view! {
            <tr data-lights=[game.players.white, game.players.black].map(light::player_key).join(" ")>
                {player(game.players.white)}
                <td class="between">{between}</td>
                {player(game.players.black)}
            </tr>
        }
    });
    let rests = round.byes.iter().map(|bye| {
        view! { <tr class="muted">{player(bye.player)} <td class="between"></td> <td>{lang().bye(bye.kind)}</td></tr> }
    });
    let href = source.session().map(|session| session.route(Tab::Rounds(Some(at))).href());
    view! {
        <table class="card">
            <caption><a href=href>{text::round(at)}</a></caption>
            <tbody>{games.collect_view()} {rests.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

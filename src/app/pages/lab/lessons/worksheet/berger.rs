//! A sheet of Berger tables with gaps, each beside the square of its rounds.

use leptos::prelude::*;
use quadrille::lab::worksheet::berger::{self, Seat, Table};
use quadrille::rng::Seed;

use super::{Contents, level_name};
use crate::app::pages::lab::lessons::text;
use crate::app::route::Worksheet;

pub fn tables(sheet: Worksheet) -> Contents {
    let tables = berger::tables(sheet.order, sheet.difficulty, Seed(sheet.seed as u64));
    let part = |table: &Table, is_key: bool| {
        let players = table.players;
        let rule = (!is_key).then(|| text::sheet_berger_rule(players, players / 2, players - 1));
        view! {
            <section class="berger-puzzle">
                <h3>{text::player_count(players)} " " <small>{level_name(sheet, table.level)}</small></h3>
                {rule.map(|rule| view! { <p>{rule}</p> })}
                {rounds(table, is_key)}
                {meetings(table, is_key)}
            </section>
        }
    };
    let parts = |is_key| tables.iter().map(|table| part(table, is_key)).collect_view();
    Contents {
        questions: view! { <p>{text::sheet_berger_task()}</p> {parts(false)} }.into_any(),
        key: sheet.shows_key.then(|| parts(true).into_any()),
    }
}

fn headings(corner: &'static str, count: usize) -> AnyView {
    let numbers = (1..=count).map(|number| view! { <th scope="col">{number}</th> });
    view! { <thead><tr><th scope="col">{corner}</th>{numbers.collect_view()}</tr></thead> }
        .into_any()
}

fn rounds(table: &Table, is_key: bool) -> AnyView {
    let seat = |Seat { player, is_given }: Seat| {
        view! { <span class:gap=!is_given>{(is_given || is_key).then_some(player + 1)}</span> }
    };
    let rows = (1_usize..).zip(&table.rounds).map(|(round, games)| {
        let games =
            games.iter().map(|&[white, black]| view! { <td>{seat(white)} "–" {seat(black)}</td> });
        view! { <tr><th scope="row">{round}</th>{games.collect_view()}</tr> }
    });
    view! {
        <table>
            <caption>{text::sheet_berger_games()}</caption>
            {headings(text::sheet_round(), table.players / 2)}
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn meetings(table: &Table, is_key: bool) -> AnyView {
    let grid = table.meetings();
    let rows = (0..table.players).map(|row| {
        let cells = (0..table.players).map(|column| {
            let round =
                grid.get((row, column)).filter(|_| is_key).map(|round| (round + 1).to_string());
            view! { <td>{if row == column { Some("×".to_owned()) } else { round }}</td> }
        });
        view! { <tr><th scope="row">{row + 1}</th>{cells.collect_view()}</tr> }
    });
    view! {
        <table class="meetings">
            <caption>{text::sheet_berger_meetings()}</caption>
            {headings(text::sheet_player_number(), table.players)}
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

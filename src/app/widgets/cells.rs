//! The cells of a grid of games, as HTML.

use leptos::prelude::*;
use quadrille::model::{ByeKind, Colour, Points};
use quadrille::tables::{Cell, GameCell};
use quadrille::tournament::Tournament;

use super::light;
use crate::app::text::{self, lang};

/// What a cell shows of its game.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    /// The round, and the result once there is one.
    Round,
    Result,
    /// `12w1`: the opponent's number, the colour and the result.
    Opponent,
}

/// The result that a cell shows.
pub type Mark = &'static str;

pub fn colour_class(colour: Colour) -> &'static str {
    ["white", "black"][colour as usize]
}

/// Past eight, the hues come again in another shape.
fn chip_class(round: usize) -> String {
    format!("chip hue-{} shape-{}", round % 8, round / 8 % 4)
}

pub fn round_chip(round: usize) -> AnyView {
    view! { <span class=chip_class(round)>{round + 1}</span> }.into_any()
}

/// The same as HTML.
pub fn chip(round: usize) -> String {
    format!("<span class='{}'>{}</span>", chip_class(round), round + 1)
}

pub fn mark(event: &Tournament, cell: Cell) -> Mark {
    let Cell::Game(at) = cell else { return "" };
    event.game(at.round, at.board).map_or("", |game| game.outcome.mark(at.colour))
}

/// Its attributes and its content.
pub fn html(event: &Tournament, cell: Cell, face: Face, mark: Mark) -> (String, String) {
    match cell {
        Cell::Diagonal => ("class=diagonal".to_owned(), String::new()),
        Cell::Bye { kind, .. } => {
            let points = event.scoring.for_bye(kind);
            let is_blank = kind == ByeKind::Absent && points == Points::ZERO;
            let content = if is_blank { "–".to_owned() } else { points.to_string() };
            (format!("class=bye title='{}'", lang().bye(kind)), content)
        }
        Cell::Game(GameCell { round, colour, player, opponent, .. }) => {
            let attributes = format!(
                "class={} title='{}, {}' data-key={} data-lights='{}'",
                colour_class(colour),
                text::round(round + 1),
                lang().colour(colour),
                light::round_key(round),
                light::game_keys(round, [player, opponent]),
            );
            let content = match face {
                Face::Round => format!("<b>{mark}</b>{}", chip(round)),
                Face::Result => format!("<b>{mark}</b><small>{}</small>", round + 1),
                Face::Opponent => format!(
                    "{}<i>{}</i><b>{mark}</b>",
                    event.number(opponent),
                    text::colour_letter(colour)
                ),
            };
            (attributes, content)
        }
    }
}

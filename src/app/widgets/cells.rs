//! The cells of a grid of games, as HTML.

use leptos::prelude::*;
use quadrille::game_grid::{GridCell, GridGame};
use quadrille::model::{ByeKind, Colour, PlayerId, Points, RoundIndex};
use quadrille::report::html::escaped;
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

/// There are eight hues, so later rounds use them again with another shape.
fn chip_class(round: RoundIndex) -> String {
    format!("chip hue-{} shape-{}", round.index() % 8, round.index() / 8 % 4)
}

pub fn round_chip(round: RoundIndex) -> AnyView {
    view! { <span class=chip_class(round)>{round.number()}</span> }.into_any()
}

/// A round's number on its coloured chip, as HTML.
pub fn chip(round: RoundIndex) -> String {
    format!("<span class='{}'>{round}</span>", chip_class(round))
}

/// The class that gives a grid of this many columns its size of cell.
pub fn size_class(columns: usize) -> &'static str {
    match columns {
        0..=8 => "few",
        9..=16 => "several",
        _ => "many",
    }
}

/// The attributes of the `td` of a game in which the first of the `players` has this colour.
pub fn game_attributes(round: RoundIndex, colour: Colour, players: [PlayerId; 2]) -> String {
    format!(
        r#"class={} title="{}, {}" data-key={} data-lights="{}""#,
        colour_class(colour),
        escaped(&text::round(round)),
        escaped(lang().colour(colour)),
        light::round_key(round),
        light::game_keys(round, players),
    )
}

/// The attributes and the content of a cell's `td`.
pub fn html(event: &Tournament, cell: GridCell, face: Face, mark: Mark) -> (String, String) {
    match cell {
        GridCell::Diagonal => ("class=diagonal".to_owned(), String::new()),
        GridCell::Empty => ("class=bye".to_owned(), String::new()),
        GridCell::Bye { kind, .. } => {
            let points = event.scoring.for_bye(kind);
            let content = match event.keizer().map(|rules| rules.share(kind)) {
                Some(share) if share != Default::default() => lang().decimal(share),
                None if kind != ByeKind::Absent || points != Points::ZERO => lang().decimal(points),
                _ => "–".to_owned(),
            };
            (format!(r#"class=bye title="{}""#, escaped(lang().bye_in(event, kind))), content)
        }
        GridCell::Game(GridGame { round, colour, player, opponent, .. }) => {
            let attributes = game_attributes(round, colour, [player, opponent]);
            // The brackets of a result that is not in the points would not fit the cell at full size.
            let mark = if mark.starts_with('[') {
                format!("<b class=void>{mark}</b>")
            } else {
                format!("<b>{mark}</b>")
            };
            let content = match face {
                Face::Round => format!("{mark}{}", chip(round)),
                Face::Result => format!("{mark}<small>{round}</small>"),
                Face::Opponent => format!(
                    "{}<i>{}</i>{mark}",
                    event.label(opponent),
                    lang().colour_letter(colour)
                ),
            };
            (attributes, content)
        }
    }
}

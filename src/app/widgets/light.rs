//! Pointing at a game lights its two players and its round, wherever they stand on the page.
//!
//! An element's `data-lights` names the `data-key`s that it lights. Classes are set directly: a
//! signal that thousands of cells listened to would be too slow.

use leptos::prelude::document;
use quadrille::model::{PlayerId, RoundIndex};
use web_sys::Event;

use crate::app::platform::{select_all, target};

pub fn player_key(id: PlayerId) -> String {
    format!("p{}", id.0)
}

pub fn round_key(round: RoundIndex) -> String {
    format!("r{}", round.index())
}

pub fn game_keys(round: RoundIndex, players: [PlayerId; 2]) -> String {
    format!("{} {}", round_key(round), players.map(player_key).join(" "))
}

/// Lights what the event's target names, and nothing else.
pub fn point(event: &Event) {
    let Some(page) = document().document_element() else { return };
    for lit in select_all(&page, ".lit") {
        let _ = lit.class_list().remove_1("lit");
    }
    let Some(keys) = target(event, "[data-lights]").and_then(|at| at.get_attribute("data-lights"))
    else {
        return;
    };
    let selectors: Vec<String> = keys.split(' ').map(|key| format!("[data-key~={key}]")).collect();
    for element in select_all(&page, &selectors.join(",")) {
        let _ = element.class_list().add_1("lit");
    }
}

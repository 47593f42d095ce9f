//! The keyboard on a square.

use leptos::prelude::*;
use quadrille::lab::picture::Face;
use quadrille::lab::{Layer, Symbols};
use quadrille::latin::Axis;
use web_sys::KeyboardEvent;

use super::hand::Load;
use super::{Bench, History};
use crate::app::pages::lab::text;
use crate::app::platform;
use crate::app::widgets::spot;

/// A clicker's button for blanking the screen sends a full stop or B, so in a presentation these
/// write nothing. The key's position counts too, because the layout may be a Russian one.
pub fn is_conclusion_key(key: &KeyboardEvent) -> bool {
    (["Period", "KeyB"].contains(&&*key.code()) || [".", "b"].contains(&&*key.key()))
        && platform::select(".presenting").is_some()
}

/// The keys that work wherever the focus is, so that a symbol can be typed right after a button.
pub fn anywhere(bench: Bench, event: &KeyboardEvent) {
    if platform::is_typing(event) || event.alt_key() || event.default_prevented() {
        return;
    }
    if event.ctrl_key() || event.meta_key() {
        match (event.code().as_str(), event.shift_key()) {
            ("KeyZ", false) => bench.revise(History::undo),
            ("KeyZ", true) | ("KeyY", _) => bench.revise(History::redo),
            _ => return,
        }
    } else if is_conclusion_key(event) || !(bench.is_writable() && typed(bench, event)) {
        return;
    }
    event.prevent_default();
}

/// `by_pointer` says that the square was tapped, not tabbed to. In a presentation the arrows then
/// go on turning the steps.
pub fn listener(bench: Bench, face: Face, by_pointer: StoredValue<bool>) -> impl Fn(KeyboardEvent) {
    move |event| {
        let (spot, order, key) = (bench.spot(), bench.board.read().order(), event.key());
        let presenting = platform::target(&event, ".presenting").is_some();
        let turns_step =
            key.starts_with("Page") || (key.starts_with("Arrow") && by_pointer.get_value());
        if event.alt_key() || (presenting && turns_step) {
            return;
        }
        if let Some(target) = spot::moved(&event, spot, (order, order)) {
            if event.shift_key() && bench.setup.swaps && target != spot {
                let (axis, lines) = if target.0 == spot.0 {
                    (Axis::Column, [spot.1, target.1])
                } else {
                    (Axis::Row, [spot.0, target.0])
                };
                bench.swap(axis, lines, false);
            }
            bench.begun.set_value(None);
            bench.cursor.set(target);
            return event.prevent_default();
        }
        let is_marked = !bench.lit.read().is_empty() || !bench.hinted.read().is_empty();
        match key.as_str() {
            _ if event.ctrl_key() || event.meta_key() => return,
            " " | "Enter" if bench.acts_on_tap(face) => press(bench, face),
            "Escape" if bench.hand.let_go() => {}
            "Escape" if is_marked => bench.tell(String::new(), Vec::new()),
            _ if !bench.is_writable() => return,
            " " | "Enter" => bench.seek_blank(),
            "Backspace" | "Delete" | "." => bench.rub_out(),
            _ if typed(bench, &event) => return event.prevent_default(),
            _ => return,
        }
        bench.begun.set_value(None);
        event.prevent_default();
    }
}

/// Once a piece from the tray is down, the focus goes back for the next one.
fn press(bench: Bench, face: Face) {
    let is_from_tray = matches!(bench.hand.holding.get(), Some(Load::Piece(_)));
    bench.tap(face, bench.spot());
    if is_from_tray && bench.hand.holding.get().is_none() {
        platform::focus_soon(".tray .symbol");
    }
}

/// Acts on a key that names a symbol or the pencil, and returns whether it was one.
fn typed(bench: Bench, event: &KeyboardEvent) -> bool {
    if let Ok(digit) = event.key().parse() {
        enter_digit(bench, digit);
        return true;
    }
    // Letters work in any keyboard layout.
    let Ok(letter) = platform::latin_key(event).parse::<char>() else { return false };
    let layers = if bench.setup.pieces { Layer::BOTH.into() } else { vec![bench.layer()] };
    let named = layers.into_iter().find_map(|layer| {
        let keys = match bench.board.read().symbols(layer) {
            Symbols::Latin | Symbols::Greek => "abcdefghijklmnopqrstuvwxyz",
            Symbols::Ranks => "akqj",
            Symbols::Suits => "shdc",
            _ => "",
        };
        Some((layer, keys.find(letter.to_ascii_lowercase())?))
    });
    match named {
        // A square that takes pencil marks is too small to have a symbol P.
        _ if letter.eq_ignore_ascii_case(&'p') && bench.can_pencil() => {
            bench.pencil.set(!bench.pencil.get());
        }
        Some((layer, symbol)) if enter(bench, layer, symbol) => bench.seek_blank(),
        Some(_) => {}
        None => return false,
    }
    bench.begun.set_value(None);
    true
}

/// The cursor waits while a second digit may still make the number longer.
fn enter_digit(bench: Bench, digit: usize) {
    let (spot, order, layer) = (bench.spot(), bench.board.read().order(), bench.layer());
    let begun = bench.begun.try_update_value(Option::take).flatten();
    let mut tens = begun.filter(|&(at, _)| at == spot).map_or(0, |(_, tens)| tens);
    if bench.is_pencilling() && tens > 0 {
        // The first digit was either a mark of its own, or only the start of this one.
        if 10 * tens + digit > order {
            tens = 0;
        } else {
            bench.write(layer, tens - 1);
        }
    }
    let number = 10 * tens + digit;
    let Some(symbol) = number.checked_sub(1) else { return bench.rub_out() };
    let is_written = enter(bench, layer, symbol);
    if 10 * number <= order {
        bench.begun.set_value(Some((spot, number)));
    } else if is_written {
        bench.seek_blank();
    }
}

fn enter(bench: Bench, layer: Layer, symbol: usize) -> bool {
    let order = bench.board.read().order();
    if symbol >= order {
        bench.tell(text::only_symbols(order), Vec::new());
    }
    symbol < order && bench.write(layer, symbol)
}

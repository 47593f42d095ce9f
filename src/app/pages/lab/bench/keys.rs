//! The keyboard on a square.

use leptos::prelude::*;
use quadrille::lab::Symbols;
use quadrille::lab::picture::Face;
use quadrille::latin::{Axis, Spot};
use web_sys::KeyboardEvent;

use super::Bench;
use crate::app::pages::lab::text;
use crate::app::platform;
use crate::app::widgets::spot;

/// `by_pointer` says that the square was tapped, not tabbed to. In a presentation the arrows then
/// go on turning the steps.
pub fn listener(bench: Bench, face: Face, by_pointer: StoredValue<bool>) -> impl Fn(KeyboardEvent) {
    // A number that the next digit may make longer, and its cell.
    let begun = StoredValue::new(None::<(Spot, usize)>);
    move |event| {
        let (spot, order, key) = (bench.spot(), bench.board.read().order(), event.key());
        let presenting = platform::target(&event, ".presenting").is_some();
        let turns_step =
            key.starts_with("Page") || (key.starts_with("Arrow") && by_pointer.get_value());
        if event.alt_key() || (presenting && turns_step) {
            return;
        }
        let earlier = begun.try_update_value(Option::take).flatten().filter(|&(at, _)| at == spot);
        if let Some(target) = spot::moved(&event, spot, (order, order)) {
            if event.shift_key() && bench.setup.swaps && target != spot {
                let (axis, lines) = if target.0 == spot.0 {
                    (Axis::Column, [spot.1, target.1])
                } else {
                    (Axis::Row, [spot.0, target.0])
                };
                bench.swap(axis, lines, false);
            }
            bench.cursor.set(target);
            return event.prevent_default();
        }
        match key.as_str() {
            _ if event.ctrl_key() || event.meta_key() => return,
            " " | "Enter" if face == Face::Shaded => bench.shade(spot),
            "Escape" if !bench.lit.read().is_empty() => bench.tell(String::new(), Vec::new()),
            _ if !bench.is_writable() => return,
            " " | "Enter" => bench.seek_blank(),
            "Backspace" | "Delete" | "." => bench.write(None),
            _ => {
                let Some(number) = number(&event, earlier.map(|(_, tens)| tens), bench) else {
                    return;
                };
                begun.set_value(
                    enter(bench, number, key.parse::<usize>().is_ok()).then_some((spot, number)),
                );
            }
        }
        event.prevent_default();
    }
}

/// The symbol that a key names, counted from 1. Letters work in any keyboard layout.
fn number(event: &KeyboardEvent, tens: Option<usize>, bench: Bench) -> Option<usize> {
    let key = event.key();
    if let Ok(digit) = key.parse::<usize>() {
        return Some(10 * tens.unwrap_or(0) + digit);
    }
    let letter = text::latin_key(event).parse::<char>().ok()?.to_ascii_uppercase();
    let lettered =
        matches!(bench.board.read().symbols(bench.layer()), Symbols::Latin | Symbols::Greek);
    ('A'..='Z').position(|known| known == letter && lettered).map(|place| place + 1)
}

/// Writes the symbol with this number, and returns whether another digit may follow.
fn enter(bench: Bench, number: usize, is_digit: bool) -> bool {
    let order = bench.board.read().order();
    if number > order {
        bench.tell(text::only_symbols(order), Vec::new());
        return false;
    }
    bench.write(number.checked_sub(1));
    let may_grow = is_digit && 10 * number <= order;
    if !may_grow {
        bench.seek_blank();
    }
    may_grow
}

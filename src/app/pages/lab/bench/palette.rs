//! The symbols: tap one to write it, or drag it onto another to exchange the two everywhere.

use leptos::prelude::*;
use quadrille::lab::picture::{self, MAX_DETAILED};
use quadrille::lab::{Layer, Symbols, View};
use quadrille::latin::Axis;
use web_sys::{KeyboardEvent, PointerEvent};

use super::Bench;
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, when};

pub fn view(bench: Bench) -> AnyView {
    let alphabet = move || (bench.board.read().order(), bench.board.read().symbols(bench.layer()));
    let buttons = move |(order, symbols)| {
        // A larger square is typed in.
        let shown = if order <= MAX_DETAILED { order } else { 0 };
        (0..shown).map(|symbol| button(bench, symbols, symbol, order)).collect_view().into_any()
    };
    let layers = move || {
        let layers =
            vec![(Layer::First, text::lower().into()), (Layer::Second, text::upper().into())];
        let chosen = Binding::new(move || bench.chosen.get(), move |layer| bench.chosen.set(layer));
        view! { <div class="unlabelled">{form::choice(text::write_in(), layers, chosen)}</div> }
            .into_any()
    };
    view! {
        <div class="palette" class:swaps=bench.setup.swaps role="group" aria-label=text::symbols()>
            {when(move || bench.board.read().view == View::Together && bench.setup.writable.len() > 1, layers)}
            {keyed(alphabet, buttons)}
            {form::icon_button(icon::CLOSE, text::rub_out(), move || bench.write(None))}
        </div>
    }
    .into_any()
}

fn button(bench: Bench, symbols: Symbols, symbol: usize, order: usize) -> AnyView {
    let exchange = move |other: usize| {
        bench.swap(Axis::Symbol, [symbol, other], false);
        let [a, b] = [symbol, other].map(|symbol| symbols.name(symbol, lang()));
        bench.tell(text::symbols_exchanged(&a, &b), Vec::new());
    };
    // The button keeps the pointer, so a drag ends in a click on it.
    let dragged = StoredValue::new(false);
    let pressed = move |event: PointerEvent| {
        dragged.set_value(false);
        platform::target(&event, "button")
            .map(|button| button.set_pointer_capture(event.pointer_id()));
    };
    let released = move |event: PointerEvent| {
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        let other = under.and_then(|under| {
            under.closest("[data-symbol]").ok()??.get_attribute("data-symbol")?.parse().ok()
        });
        dragged.set_value(other != Some(symbol));
        if let Some(other) = other.filter(|&other| other != symbol && bench.setup.swaps) {
            exchange(other);
        }
    };
    let clicked = move |event: web_sys::MouseEvent| {
        let is_key = event.detail() == 0;
        if is_key || !dragged.get_value() {
            bench.write(Some(symbol));
            bench.seek_blank();
        }
    };
    let shifted = move |event: KeyboardEvent| {
        let other = match event.key().as_str() {
            "ArrowLeft" => symbol.checked_sub(1),
            "ArrowRight" => Some(symbol + 1).filter(|&next| next < order),
            _ => None,
        };
        if let Some(other) = other.filter(|_| event.shift_key() && bench.setup.swaps) {
            event.prevent_default();
            exchange(other);
        }
    };
    view! {
        <button
            type="button"
            class="symbol"
            data-symbol=symbol
            aria-label=symbols.name(symbol, lang())
            inner_html=picture::swatch(symbols, symbol)
            on:pointerdown=pressed
            on:pointerup=released
            on:click=clicked
            on:keydown=shifted
        ></button>
    }
    .into_any()
}

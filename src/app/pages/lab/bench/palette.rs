//! The symbols: tap one to write it, drag it onto a cell, or drag it onto another to exchange the
//! two everywhere.

use leptos::prelude::*;
use quadrille::lab::picture::{self, MAX_DETAILED};
use quadrille::lab::{Layer, Symbols, View};
use web_sys::{KeyboardEvent, MouseEvent};

use super::Bench;
use super::hand::Load;
use crate::app::pages::lab::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{aria, icon, keyed, when};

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
        <div class="palette" class:pencilling=move || bench.is_pencilling() role="group" aria-label=text::symbols()>
            {when(move || bench.board.read().view == View::Together && bench.setup.writable.len() > 1, layers)}
            {keyed(alphabet, buttons)}
            {form::icon_button(icon::CLOSE, text::rub_out(), move || bench.rub_out())}
            {when(move || bench.can_pencil(), move || pencil(bench))}
        </div>
    }
    .into_any()
}

fn pencil(bench: Bench) -> AnyView {
    view! {
        <button
            type="button"
            class="quiet square toggle"
            aria-label=text::pencil()
            title=text::pencil_help()
            aria-keyshortcuts="P"
            aria-pressed=move || aria(bench.pencil.get())
            on:click=move |_| bench.pencil.set(!bench.pencil.get())
        >
            {icon::icon(icon::EDIT)}
        </button>
    }
    .into_any()
}

fn button(bench: Bench, symbols: Symbols, symbol: usize, order: usize) -> AnyView {
    let load = move || Load::Symbol(bench.layer(), symbol);
    let clicked = move |event: MouseEvent| {
        if bench.hand.is_tap(&event) {
            bench.put(load(), bench.spot());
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
            bench.exchange_symbols(bench.layer(), [symbol, other]);
        }
    };
    view! {
        <button
            type="button"
            class="symbol"
            data-symbol=symbol
            aria-label=symbols.name(symbol, lang())
            inner_html=picture::swatch(symbols, symbol)
            on:pointerdown=move |event| bench.hand.press(load(), &event)
            on:click=clicked
            on:keydown=shifted
        ></button>
    }
    .into_any()
}

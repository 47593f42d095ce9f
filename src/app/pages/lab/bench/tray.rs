//! The cards or officers that are still to be placed.

use leptos::prelude::*;
use quadrille::lab::{Board, Layer, Piece, picture};
use web_sys::MouseEvent;

use super::Bench;
use super::hand::Load;
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;
use crate::app::widgets::{aria, form, keyed, when};

pub fn name(board: &Board, [first, second]: Piece) -> String {
    let name = |layer, symbol| board.symbols(layer).name(symbol, lang());
    format!("{}, {}", name(Layer::First, first), name(Layer::Second, second))
}

pub fn view(bench: Bench) -> AnyView {
    let set =
        move || bench.board.with(|board| (board.look, board.order(), board.pieces_to_place()));
    // Each piece keeps its slot, so that the others do not move when it leaves.
    let slots = move |(look, order, pieces): (_, usize, Vec<Piece>)| {
        let slot = move |piece| {
            let is_spare = move || !bench.board.read().is_placed(piece);
            let button = move || button(bench, piece, picture::piece(look, order, piece));
            view! { <div class="slot">{when(is_spare, button)}</div> }
        };
        view! {
            <div class="slots" style=("--order", order.to_string())>
                {pieces.into_iter().map(slot).collect_view()}
            </div>
        }
        .into_any()
    };
    view! {
        <div class="tray" role="group" aria-label=text::tray()>
            {keyed(set, slots)}
            {form::button("quiet", text::take_back(), move || bench.rub_out())}
        </div>
    }
    .into_any()
}

fn button(bench: Bench, piece: Piece, drawing: String) -> AnyView {
    let (hand, load) = (bench.hand, Load::Piece(piece));
    let clicked = move |event: MouseEvent| match hand.holding.get() {
        _ if !hand.is_tap(&event) => {}
        Some(Load::Cell(spot)) => {
            bench.put(load, spot);
            focus_square(&event);
        }
        Some(held) if held == load => hand.holding.set(None),
        _ => {
            hand.holding.set(Some(load));
            bench.seek_blank();
            focus_square(&event);
        }
    };
    view! {
        <button
            type="button"
            class="symbol"
            class:lifted=move || hand.dragged() == Some(load)
            aria-label=name(&bench.board.read_untracked(), piece)
            aria-pressed=move || aria(hand.holding.get() == Some(load))
            inner_html=drawing
            on:pointerdown=move |event| hand.press(load, &event)
            on:click=clicked
        ></button>
    }
    .into_any()
}

/// A piece that is taken by a key is carried by the arrow keys.
fn focus_square(click: &MouseEvent) {
    if click.detail() == 0 {
        platform::focus_soon(".canvas > svg");
    }
}

//! Why the wheat is one grain short of the next square: one borrowed grain makes them equal.

use leptos::prelude::*;
use quadrille::lab::chessboard::{SIDE, Square, wheat};

use super::super::Activity;
use super::super::kept::Kept;
use super::super::trail::{Trail, situation};
use super::diagram::{self, BOARD, CELL};
use super::wheat::portion;
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::{form, keyed};

/// The last square of the row stays, to be compared with all the others.
const SWEPT_AT_MOST: usize = SIDE - 1;

pub fn sweeping(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || 0_usize);
    let is_done = move || trail.now() == SWEPT_AT_MOST;
    let sweep = move || trail.change(|swept| *swept = SWEPT_AT_MOST.min(*swept + 1));
    let remark = move || {
        let swept = trail.now();
        let terms = (1..=swept).map(|square| format!(" + {}", wheat::grains_on(square)));
        let sum = format!("1{} = {}", String::from_iter(terms), 1 + wheat::total(swept));
        match swept {
            0 => text::chessboard_only_borrowed().into(),
            _ => text::chessboard_heap_holds(&sum, swept + 1),
        }
    };
    let aside = view! {
        <fieldset class="kit" disabled=is_done>
            {form::button("", text::chessboard_sweep(), sweep)}
        </fieldset>
        {situation(remark)}
    };
    trail.activity(keyed(move || trail.now(), scene), aside, is_done)
}

fn scene(swept: usize) -> AnyView {
    let row = (1..=SIDE).zip(Square::all()).map(|(number, square)| {
        let class = if number <= swept { "swept" } else { "" };
        let tile = diagram::tile(square, diagram::shade(square));
        format!(r#"{tile}<g class="{class}">{}</g>"#, portion(number, square))
    });
    let next = diagram::tile(Square { row: 0, column: swept }, "latest");
    let frame = format!(r#"<path class="thin-rule" d="M0 0h{BOARD}v{CELL}H0z"/>"#);
    let (heap, on_next) = (1 + wheat::total(swept), wheat::grains_on(swept + 1));
    view! {
        <div class="heaps">
            <svg class="chess-diagram" aria-hidden="true"
                viewBox=format!("-2 -2 {} {}", BOARD + 4, CELL + 4)
                inner_html=String::from_iter(row) + &frame + &next></svg>
            {tray(text::chessboard_your_heap().into(), heap as u32, true)}
            <b>"="</b>
            {tray(text::chessboard_on_square(swept + 1), on_next as u32, false)}
        </div>
    }
    .into_any()
}

/// Grains laid so that each doubling adds a copy of the block, beside it and below it in turn.
fn tray(name: String, grains: u32, is_heap: bool) -> AnyView {
    let place = |index: u32, first_bit: u32| -> u32 {
        (0..4).map(|bit| (index >> (2 * bit + first_bit) & 1) << bit).sum()
    };
    let [width, height] = [1, 0].map(|axis| 10 * (place(grains - 1, axis) + 1));
    let drawing = (0..grains).map(|index| {
        let [x, y] = [1, 0].map(|axis| f64::from(10 * place(index, axis) + 5));
        let class = match index.checked_ilog2() {
            _ if !is_heap => String::new(),
            None => "borrowed".into(),
            Some(square) if 2 * index >= grains => format!("hue-{square} added"),
            Some(square) => format!("hue-{square}"),
        };
        format!(r#"<g class="{class}">{}</g>"#, diagram::grain(x, y, 0.95))
    });
    // A few grains are not blown up to fill the tray.
    let side = height.max(40) + 8;
    let [left, top] = [width, height].map(|length| (side - length) / 2);
    view! {
        <div>
            <svg class="chess-diagram tray" aria-hidden="true"
                viewBox=format!("-{left} -{top} {side} {side}")
                inner_html=String::from_iter(drawing)></svg>
            {diagram::counter(&name, move || grains as usize)}
        </div>
    }
    .into_any()
}

//! Painting the board into four congruent pieces with a knight in each.

use leptos::html::Div;
use leptos::prelude::*;
use quadrille::lab::chessboard::Square;
use quadrille::lab::chessboard::quarters::{
    self, Fault, KNIGHTS, PIECE_SQUARES, PIECES, Painting, RINGS,
};
use web_sys::{KeyboardEvent, PointerEvent};

use super::super::Activity;
use super::super::kept::Kept;
use super::super::toggle::toggle;
use super::super::trail::Trail;
use super::diagram::{self, CELL};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::{form, when};

/// The hints that are only words. Each later one draws the cuts in one more ring.
const NUDGES: usize = 2;
const HINTS: usize = NUDGES + RINGS - 1;

const KNIGHT: &str = "M12 31c0-5 5.5-7 7-12.5c-2 1.5-4 1.5-5.5 3c-1 1.5-2 2.5-3.5 2\
    c-2-.5-3.5-2-3-4c1.5-3 4-5.5 5.5-9.5l.5-4.5 3 3 2-3.5 1.5 3.5C28 9 31.5 17 30.5 31z\
    M10 31h22.5v4H10zM14 13.5l1-1M22 12c3.5 2 5.5 8 5.3 16";

#[derive(Clone, Copy)]
struct Easel {
    trail: Trail<Painting>,
    /// The painting with the stroke that is under way. The trail gets it when the stroke ends.
    draft: RwSignal<Painting>,
    /// The piece that is being painted, or none for the eraser.
    brush: RwSignal<Option<usize>>,
    all_round: RwSignal<bool>,
    cursor: RwSignal<Square>,
}

impl Easel {
    fn paint(self, square: Square) {
        let set = if self.all_round.get() { Painting::set_all_round } else { Painting::set };
        self.draft.update(|draft| set(draft, square, self.brush.get()));
        self.cursor.set(square);
    }

    fn commit(self) {
        self.trail.change(|painting| *painting = self.draft.get());
    }

    fn press(self, key: &KeyboardEvent) {
        let Some(name) = diagram::plain_key(key) else { return };
        let here = self.cursor.get();
        if let Some(step) = diagram::arrow(&name) {
            let next = here.moved(step).unwrap_or(here);
            self.cursor.set(next);
            if key.shift_key() {
                self.paint(here);
                self.paint(next);
            }
        } else {
            match name.as_str() {
                "1" | "2" | "3" | "4" => self.brush.set(name.parse().ok().map(|n: usize| n - 1)),
                "0" | "Delete" | "Backspace" => self.brush.set(None),
                "Enter" | " " => {}
                _ => return,
            }
            self.paint(here);
        }
        self.commit();
        key.prevent_default();
    }
}

pub fn painting(kept: Kept) -> Activity {
    let trail = Trail::new(kept, Painting::default);
    let easel = Easel {
        trail,
        draft: trail.draft(),
        brush: RwSignal::new(Some(0)),
        all_round: RwSignal::new(false),
        cursor: RwSignal::new(KNIGHTS[PIECES - 1]),
    };
    let verdict = Memo::new(move |_| trail.now().check(&KNIGHTS));
    let hints = kept.signal(|| 0_usize);
    // Going back to the empty board puts the hints away, so that the next pupil starts afresh.
    Effect::new(move |earlier: Option<()>| {
        if trail.all().len() == 1 && earlier.is_some() {
            hints.set(0);
            easel.all_round.set(false);
        }
    });
    let shown = Signal::derive(move || if verdict.get().is_ok() { 0 } else { hints.get() });
    let turning = move || form::check(text::chessboard_all_round(), easel.all_round.into());
    let margin = view! {
        {brushes(easel)}
        {when(move || hints.get() >= NUDGES, turning)}
        <p class="hint key-help">{text::chessboard_paint_keys()}</p>
    };
    let is_wrong = move || !matches!(verdict.get(), Ok(()) | Err(Fault::Unpainted { .. }));
    let aside = view! {
        <div class="status" role="status">
            <p class="situation" class:wrong=is_wrong class:right=move || verdict.get().is_ok()>
                {move || remark(verdict.get())}
            </p>
            <p class="finding">{move || hint(shown.get())}</p>
        </div>
        <fieldset class="kit" disabled=move || verdict.get().is_ok() || hints.get() == HINTS>
            {form::button("", text::chessboard_hint(), move || *hints.write() += 1)}
        </fieldset>
    };
    let stage = diagram::plate(canvas(easel, shown), margin.into_any());
    trail.activity(stage, aside, move || verdict.get().is_ok())
}

fn brushes(easel: Easel) -> AnyView {
    let button = move |piece: Option<usize>| {
        let count = move |piece| easel.draft.read().squares(piece).len();
        let name = move || match piece {
            Some(piece) => text::chessboard_brush(piece + 1, count(piece), PIECE_SQUARES),
            None => text::chessboard_eraser().into(),
        };
        let swatch = piece.map(|piece| format!("hue-{piece}"));
        toggle(
            view! { <i class=swatch></i> {name} }.into_any(),
            move || easel.brush.get() == piece,
            move || easel.brush.set(piece),
        )
    };
    let buttons = (0..PIECES).map(Some).chain([None]).map(button);
    view! { <div class="brushes">{buttons.collect_view()}</div> }.into_any()
}

fn canvas(easel: Easel, hints: Signal<usize>) -> AnyView {
    let node = NodeRef::<Div>::new();
    let last = StoredValue::new(None::<[f64; 2]>);
    let stroke_to = move |event: &PointerEvent| {
        let Some(node) = node.get_untracked() else { return };
        let to = diagram::pointed(&node, event);
        let from = last.get_value().unwrap_or(to);
        last.set_value(Some(to));
        // A quick stroke has few events, so the squares between them are painted too.
        let steps = (2.0 * (to[0] - from[0]).abs().max((to[1] - from[1]).abs())) as u32 + 1;
        for step in 1..=steps {
            let share = f64::from(step) / f64::from(steps);
            let at = [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * share).floor());
            if let Some(square) = (Square { row: 0, column: 0 }).moved(at.map(|at| at as isize)) {
                easel.paint(square);
            }
        }
    };
    let pressed = move |event: PointerEvent| {
        if event.button() == 0 && event.is_primary() {
            node.get_untracked().map(|node| node.set_pointer_capture(event.pointer_id()));
            stroke_to(&event);
        }
    };
    let moved = move |event: PointerEvent| {
        if event.is_primary() && last.get_value().is_some() {
            stroke_to(&event);
        }
    };
    let released = move |_| {
        last.set_value(None);
        easel.commit();
    };
    let spoken = move || {
        let square = easel.cursor.get();
        let piece = easel.draft.read().get(square).map_or(0, |piece| piece + 1);
        text::chessboard_square_holds(&square.to_string(), KNIGHTS.contains(&square), piece)
    };
    view! {
        <div class="plate-board easel" node_ref=node on:pointerdown=pressed on:pointermove=moved
            on:pointerup=released on:pointercancel=released>
            <svg class="chess-diagram" role="application" tabindex="0" viewBox=diagram::view_box()
                aria-label=text::chessboard_board_to_paint() on:keydown=move |key| easel.press(&key)>
                <g aria-hidden="true" inner_html=diagram::board() + &diagram::coordinates()></g>
                <g aria-hidden="true" inner_html=move || drawing(&easel.draft.get(), hints.get())></g>
                <path class="key-cursor" d=move || diagram::outline(easel.cursor.get())></path>
            </svg>
            <p class="unseen" aria-live="polite">{spoken}</p>
        </div>
    }
    .into_any()
}

fn drawing(painting: &Painting, hints: usize) -> String {
    let paint = Square::all().filter_map(|square| {
        let piece = painting.get(square)?;
        let coat = diagram::tile(square, &format!("coat hue-{piece} {}", diagram::shade(square)));
        let number = (piece + 1).to_string();
        Some(coat + &diagram::inscription(square, [CELL - 6, 11], "amount", &number))
    });
    let knights = KNIGHTS.map(|square| {
        let [x, y] = diagram::corner(square);
        format!(r#"<path class="knight" transform="translate({x} {y})" d="{KNIGHT}"/>"#)
    });
    let mut drawing = String::from_iter(paint) + &cuts(painting, RINGS, "sawn");
    if hints > NUDGES {
        drawing += &cuts(&quarters::nearest_answer(painting), hints - NUDGES + 1, "suggested");
    }
    drawing + &knights.concat()
}

/// The lines between different pieces, within so many rings of the centre.
fn cuts(painting: &Painting, rings: usize, class: &str) -> String {
    let is_shown = |square: &Square| quarters::ring(*square) < rings;
    let sides = Square::all().filter(is_shown).map(|square| {
        let differs = |next: Square| next > square && painting.get(next) != painting.get(square);
        diagram::borders(square, |next| next.filter(is_shown).is_some_and(differs))
    });
    format!(r#"<path class="{class}" d="{}"/>"#, String::from_iter(sides))
}

fn hint(hints: usize) -> Option<&'static str> {
    match hints {
        0 => None,
        1 => Some(text::chessboard_hint_turn()),
        2 => Some(text::chessboard_hint_rings()),
        _ => Some(text::chessboard_hint_lines()),
    }
}

fn remark(verdict: Result<(), Fault>) -> String {
    match verdict {
        Ok(()) => text::chessboard_knights_parted().into(),
        Err(Fault::Knights { piece, knights }) => text::chessboard_many_knights(piece + 1, knights),
        Err(Fault::Unpainted { squares }) => text::chessboard_unpainted(squares),
        Err(Fault::Size { piece, squares }) => {
            text::chessboard_too_large(piece + 1, squares, PIECE_SQUARES)
        }
        Err(Fault::Disconnected { piece }) => text::chessboard_falls_apart(piece + 1),
        Err(Fault::Shapes { piece, other }) => text::chessboard_unlike(piece + 1, other + 1),
    }
}

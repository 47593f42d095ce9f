//! A straight line with two handles, and the squares and inner lines that it crosses.

use leptos::html::Div;
use leptos::prelude::*;
use quadrille::lab::chessboard::line::{EXTENT, INNER_LINES, Line, MOST_SQUARES, Point, STEPS};
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::super::Activity;
use super::super::kept::Kept;
use super::super::trail::{Trail, situation};
use super::diagram::{self, BOARD, CELL};
use crate::app::pages::lab::lessons::text;

/// The units of a drawing in one step of a handle.
const SCALE: f64 = CELL as f64 / STEPS as f64;

/// The lines that were let go of, and the line as it is while a handle is held.
fn lines(kept: Kept, start: [Point; 2]) -> (Trail<Line>, RwSignal<Line>) {
    let trail = Trail::new(kept, || Line::through(start).expect("the handles start apart"));
    (trail, trail.draft())
}

pub fn most_squares(kept: Kept) -> Activity {
    let (trail, line) = lines(kept, [[8, 44], [56, 35]]);
    let best = Memo::new(move |_| {
        trail.all().into_iter().map(|line| line.squares().len()).max().unwrap_or(0)
    });
    let count = move || line.get().squares().len();
    let margin = view! {
        {diagram::counter(text::chessboard_squares_crossed(), count)}
        {diagram::counter(text::chessboard_best(), move || best.get())}
        <p class="hint key-help">{text::chessboard_line_keys()}</p>
    };
    let remark = move || match (count(), line.get().crossings().corners.len()) {
        (0, _) => text::chessboard_no_square().into(),
        (MOST_SQUARES, _) => text::chessboard_crosses(MOST_SQUARES),
        (count, 0) => text::chessboard_more_possible(count),
        (count, _) => text::chessboard_only_touches(count),
    };
    let stage = diagram::plate(ruler(trail, line, numbered), margin.into_any());
    trail.activity(stage, situation(remark), move || best.get() == MOST_SQUARES)
}

pub fn inner_lines(kept: Kept) -> Activity {
    let (trail, line) = lines(kept, [[4, 50], [60, 21]]);
    let met = Memo::new(move |_| line.get().crossings());
    let margin = view! {
        {diagram::counter(text::chessboard_vertical(), move || met.read().vertical.len())}
        {diagram::counter(text::chessboard_horizontal(), move || met.read().horizontal.len())}
        {diagram::counter(text::chessboard_corners(), move || met.read().corners.len())}
        <p class="hint key-help">{text::chessboard_line_keys()}</p>
    };
    let remark = move || {
        let (met, squares) = (met.read(), line.get().squares().len());
        let sum = format!("1 + {} + {}", met.vertical.len(), met.horizontal.len());
        match (squares, met.corners.len()) {
            (0, _) => text::chessboard_no_square().into(),
            (_, 0) => text::chessboard_squares_sum(&format!("{sum} = {squares}")),
            (_, lost) => text::chessboard_squares_sum(&format!("{sum} − {lost} = {squares}")),
        }
    };
    let wastes_a_line = |line: Line| {
        let met = line.crossings();
        met.vertical.len() + met.horizontal.len() == INNER_LINES && !met.corners.is_empty()
    };
    let stage = diagram::plate(ruler(trail, line, with_crossings), margin.into_any());
    trail.activity(stage, situation(remark), move || trail.all().into_iter().any(wastes_a_line))
}

fn ruler(trail: Trail<Line>, line: RwSignal<Line>, drawing: fn(Line) -> String) -> AnyView {
    let node = NodeRef::<Div>::new();
    let commit = move || trail.change(|kept| *kept = line.get());
    let handle = move |index: usize| {
        let point = move || line.get().points()[index];
        let move_to = move |point| line.update(|line| *line = line.with_point(index, point));
        let pressed = move |event: PointerEvent| {
            _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        };
        let dragged = move |event: PointerEvent| {
            let is_held = event_target::<Element>(&event).has_pointer_capture(event.pointer_id());
            if let Some(node) = node.get_untracked().filter(|_| is_held) {
                let at = diagram::pointed(&node, &event);
                move_to(at.map(|squares| (squares * f64::from(STEPS)).round() as i32));
            }
        };
        let nudged = move |key: KeyboardEvent| {
            let Some(step) = diagram::plain_key(&key).and_then(|name| diagram::arrow(&name)) else {
                return;
            };
            let stride = if key.shift_key() { STEPS } else { 1 };
            move_to([0, 1].map(|axis| point()[axis] + stride * step[axis] as i32));
            commit();
            key.prevent_default();
        };
        let offset = move |axis: usize| move || diagram::percent(f64::from(point()[axis]) * SCALE);
        let name = move || {
            let [right, up] = [point()[0], EXTENT - point()[1]]
                .map(|steps| text::lang().decimal(f64::from(steps) / f64::from(STEPS)));
            text::chessboard_handle(index + 1, &right, &up)
        };
        view! {
            <div class="line-handle" role="application" tabindex="0" aria-label=name
                style:left=offset(0) style:top=offset(1) on:keydown=nudged
                on:pointerdown=pressed on:pointermove=dragged
                on:pointerup=move |_| commit() on:pointercancel=move |_| commit()></div>
        }
    };
    view! {
        <div class="plate-board" node_ref=node>
            <svg class="chess-diagram clipped" aria-hidden="true" viewBox=diagram::view_box()>
                <g inner_html=diagram::board() + &diagram::coordinates()></g>
                <g inner_html=move || drawing(line.get())></g>
            </svg>
            {[0, 1].map(handle)}
        </div>
    }
    .into_any()
}

/// The line over the squares that it crosses, which are numbered along it.
fn numbered(line: Line) -> String {
    let squares = line.squares();
    let lit = squares.iter().map(|&square| {
        diagram::tile(square, &format!("coat crossed hue-0 {}", diagram::shade(square)))
    });
    let numbers = squares.iter().zip(1_usize..).map(|(&square, number)| {
        diagram::inscription(square, [CELL / 2, CELL / 2 + 5], "ordinal", &number.to_string())
    });
    // The ends lie far outside the diagram, which clips them.
    let [x, y] = line.points()[0].map(|steps| f64::from(steps) * SCALE);
    let [right, down] = line.direction().map(f64::from);
    let reach = 2.0 * BOARD as f64 / right.abs().max(down.abs());
    let [from, to] = [-reach, reach].map(|by| format!("{} {}", x + right * by, y + down * by));
    let ruler = format!(r#"<path class="ruler" d="M{from}L{to}"/>"#);
    lit.chain([ruler]).chain(numbers).collect()
}

/// The same with each crossed inner line, and a mark where it is crossed.
fn with_crossings(line: Line) -> String {
    let met = line.crossings();
    let [x0, y0] = line.points()[0].map(|steps| f64::from(steps) * SCALE);
    let [right, down] = line.direction().map(f64::from);
    let vertical = met.vertical.iter().map(|&number| {
        let x = f64::from(number * STEPS) * SCALE;
        let y = y0 + (x - x0) * down / right;
        format!(r#"<path class="inner" d="M{x} 0v{BOARD}"/><circle cx="{x}" cy="{y}" r="3"/>"#)
    });
    let horizontal = met.horizontal.iter().map(|&number| {
        let y = f64::from(number * STEPS) * SCALE;
        let x = x0 + (y - y0) * right / down;
        format!(r#"<path class="inner" d="M0 {y}h{BOARD}"/><circle cx="{x}" cy="{y}" r="3"/>"#)
    });
    let corners = met.corners.iter().map(|corner| {
        let [x, y] = corner.map(|steps| f64::from(steps) * SCALE);
        format!(r#"<circle class="shared" cx="{x}" cy="{y}" r="7"/>"#)
    });
    numbered(line) + &String::from_iter(vertical.chain(horizontal).chain(corners))
}

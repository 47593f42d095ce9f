//! One picture of the board, and what a finger or a mouse does to it.

use leptos::html::Div;
use leptos::prelude::*;
use quadrille::lab::picture::{CELL, Face, Layout, MAX_DETAILED, Picture, Place, Voice};
use quadrille::lab::{Board, Layer};
use quadrille::latin::{Axis, Spot, magic};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use super::super::view_box;
use super::hand::Load;
use super::{Bench, Motion, keys};
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;

pub fn headings(bench: Bench, order: usize) -> [Vec<String>; 2] {
    let heading = |names: &[&str], line: usize| {
        let name = names.get(line).filter(|_| bench.setup.named);
        name.map_or_else(|| (line + 1).to_string(), |&name| name.into())
    };
    text::pupil_teams().map(|names| (0..order).map(|line| heading(&names, line)).collect())
}

/// What a cell holds, in words.
pub fn describe(board: &Board, face: Face, spot: Spot) -> String {
    let name = |layer| {
        let symbol = board.layer(layer).get(spot);
        symbol.map_or_else(|| text::blank().into(), |s| board.symbols(layer).name(s, lang()))
    };
    let contents = match face {
        Face::Layer(layer) => name(layer),
        Face::Both => format!("{}, {}", name(Layer::First), name(Layer::Second)),
        Face::Shaded if board.dark.contains(&spot) => text::dark_cell(&name(Layer::First)),
        Face::Shaded => text::light_cell(&name(Layer::First)),
        Face::Magic => magic::number([&board.square, &board.second], spot)
            .map_or_else(|| text::blank().into(), |number| number.to_string()),
    };
    text::cell_holds(spot.0 + 1, spot.1 + 1, &contents)
}

/// The same, with whatever else is true of the cell.
fn describe_fully(board: &Board, face: Face, spot: Spot) -> String {
    let (mut words, layers) = (describe(board, face, spot), face.layers());
    let marks = layers.iter().flat_map(|&layer| {
        let name = move |symbol| board.symbols(layer).name(symbol, lang());
        board.pencilled(layer, spot).into_iter().map(name)
    });
    let marks = Vec::from_iter(marks);
    if !marks.is_empty() {
        words = text::cell_pencilled(&words, &marks.join(", "));
    }
    let is_clue = !layers.is_empty() && layers.iter().all(|&layer| board.is_locked(layer, spot));
    if is_clue { text::cell_is_clue(&words) } else { words }
}

/// Where an event is in a canvas, as fractions of its width and height.
pub fn point(canvas: &Element, event: &PointerEvent) -> [f64; 2] {
    let area = canvas.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    [(x - area.left()) / area.width(), (y - area.top()) / area.height()]
}

/// A heading under the pointer, and whether it has been moved yet.
#[derive(Clone, Copy)]
struct Drag {
    axis: Axis,
    line: usize,
    moved: bool,
}

pub fn view(bench: Bench, face: Face) -> AnyView {
    let (id, name) = match face {
        Face::Layer(Layer::Second) => ("second", text::second_square()),
        Face::Both => ("both", text::both_squares()),
        _ => ("first", text::square()),
    };
    let node = NodeRef::<Div>::new();
    let drawn = Memo::new(move |_| {
        let (board, lit) = (bench.board.read(), bench.lit.read());
        let headings = headings(bench, board.order());
        let voice = Voice { id, describe: &|spot| describe_fully(&board, face, spot) };
        let picture = Picture {
            board: &board,
            face,
            headings: Some(&headings),
            lit: &lit,
            hinted: &bench.hinted.read(),
            second_names_lines: bench.setup.second_names_lines,
            voice: Some(voice),
        };
        let mut drawing = picture.drawing();
        match bench.motion.get_value() {
            Some(Motion::Swap(axis, lines)) => platform::once_drawn(move || {
                node.try_get_untracked().flatten().inspect(|node| animate(node, axis, lines));
            }),
            // The second square itself comes over the first, and then fades into its marks.
            Some(Motion::Slide) if board.order() <= MAX_DETAILED => {
                let second = Picture { face: Face::Layer(Layer::Second), voice: None, ..picture };
                let sliding =
                    format!("<g class=\"sliding\" aria-hidden=\"true\">{}</g>", second.drawing());
                drawing = format!("<g class=\"slides\">{drawing}</g>{sliding}");
            }
            _ => {}
        }
        bench.layout.set_value(Some(picture.layout()));
        (picture.layout(), drawing)
    });
    let layout = Memo::new(move |_| drawn.read().0);
    let choose = move || {
        if let Face::Layer(layer) = face {
            bench.chosen.set(layer);
        }
    };
    let drag = StoredValue::new(None::<Drag>);
    let by_pointer = StoredValue::new(false);
    let point = move |event: &PointerEvent| node.get_untracked().map(|node| point(&node, event));
    let place = move |event: &PointerEvent| layout.get_untracked().place(point(event)?);
    let pressed = move |event: PointerEvent| {
        choose();
        by_pointer.set_value(true);
        if let Some(Place::Cell(spot)) = place(&event).filter(|_| bench.setup.pieces)
            && bench.piece_of(Load::Cell(spot)).is_some()
        {
            bench.hand.press(Load::Cell(spot), &event);
        }
        if let Some(Place::Heading(axis, line)) = place(&event).filter(|_| bench.setup.swaps) {
            drag.set_value(Some(Drag { axis, line, moved: false }));
            node.get_untracked().map(|node| node.set_pointer_capture(event.pointer_id()));
        }
    };
    let moved = move |event: PointerEvent| {
        let (Some(mut held), Some(point)) = (drag.get_value(), point(&event)) else { return };
        let target = layout.get_untracked().nearest(held.axis, point);
        while held.line != target {
            let next = if target > held.line { held.line + 1 } else { held.line - 1 };
            bench.swap(held.axis, [held.line, next], held.moved);
            held = Drag { line: next, moved: true, ..held };
            bench.held.set(Some((held.axis, next)));
        }
        drag.set_value(Some(held));
    };
    let released = move |event: PointerEvent| match (
        drag.try_update_value(Option::take).flatten(),
        place(&event),
    ) {
        (Some(Drag { moved: true, .. }), _) => bench.held.set(None),
        (Some(Drag { axis, line, .. }), _) => tap_heading(bench, axis, line),
        // The end of a drag is not a tap.
        (None, _) if bench.hand.dragged().is_some() => {}
        (None, Some(Place::Cell(spot))) if event.button() == 0 => bench.tap(face, spot),
        _ => {}
    };
    // A finger on a piece drags it. Anywhere else on the square it may still scroll the page.
    let touched = move |event: web_sys::TouchEvent| {
        if bench.hand.is_pressed() {
            event.prevent_default();
        }
    };
    let lifted = move || match bench.hand.dragged().or(bench.hand.holding.get())? {
        Load::Cell(spot) => Some(cursor(layout.get(), spot)),
        _ => None,
    };
    let keys = keys::listener(bench, face, by_pointer);
    let is_detailed = move || layout.get().order <= MAX_DETAILED;
    let active =
        move || is_detailed().then(|| format!("{id}-{}-{}", bench.spot().0, bench.spot().1));
    let is_chosen = move || !matches!(face, Face::Layer(layer) if layer != bench.layer());
    let share = move |part: fn(Layout) -> (usize, usize)| {
        move || format!("{}%", 100.0 * part(layout.get()).0 as f64 / part(layout.get()).1 as f64)
    };
    view! {
        <div
            class="canvas"
            data-face=id
            class:writing=move || is_chosen() && (bench.is_writable() || !is_detailed())
            node_ref=node
            style=("--order", move || layout.get().order.to_string())
            on:pointerdown=pressed
            on:touchstart=touched
            on:pointermove=moved
            on:pointerup=released
            on:pointercancel=move |_| drag.set_value(None)
        >
            <svg
                role=move || if is_detailed() { "grid" } else { "application" }
                tabindex="0"
                aria-label=name
                aria-activedescendant=active
                viewBox=move || view_box(layout.get())
                on:keydown=keys
                on:focus=move |_| choose()
                on:blur=move |_| by_pointer.set_value(false)
            >
                <g inner_html=move || drawn.read().1.clone()></g>
                <path class="held" d=move || bench.held.get().map(|held| band(layout.get(), held))></path>
                <path class="cursor" d=move || cursor(layout.get(), bench.spot())></path>
                <path class="held lifted" d=lifted></path>
            </svg>
            {bench.setup.swaps.then(|| view! {
                <span class="grip rows" style:width=share(|layout| (layout.left, layout.width))></span>
                <span class="grip columns" style:height=share(|layout| (layout.top, layout.height))></span>
            })}
        </div>
    }
    .into_any()
}

fn tap_heading(bench: Bench, axis: Axis, line: usize) {
    match bench.held.get_untracked() {
        Some(held) if held == (axis, line) => bench.held.set(None),
        Some((same, other)) if same == axis => bench.swap(axis, [other, line], false),
        _ => bench.held.set(Some((axis, line))),
    }
}

fn cursor(Layout { left, top, .. }: Layout, (row, column): Spot) -> String {
    format!("M{} {}h{CELL}v{CELL}h-{CELL}z", left + column * CELL, top + row * CELL)
}

fn band(Layout { left, top, order, .. }: Layout, (axis, line): (Axis, usize)) -> String {
    match axis {
        Axis::Row => format!("M1 {}H{}v{CELL}H1z", top + line * CELL, left + order * CELL),
        _ => format!("M{} 1V{}h{CELL}V1z", left + line * CELL, top + order * CELL),
    }
}

/// Starts what has moved from where it was; the style sheet brings it home.
fn animate(canvas: &Element, axis: Axis, [a, b]: [usize; 2]) {
    for (line, other) in [(a, b), (b, a)] {
        let by = (other as isize - line as isize) * CELL as isize;
        let (selector, from) = match axis {
            Axis::Row => (format!("[data-row='{line}']"), format!("0 {by}px")),
            Axis::Column => (format!("[data-column='{line}']"), format!("{by}px 0")),
            Axis::Symbol => return,
        };
        for element in platform::select_all(canvas, &selector) {
            // An SVG element has the same `style` as an HTML one.
            let _ = element.unchecked_ref::<HtmlElement>().style().set_property("--from", &from);
            let _ = element.class_list().add_1("arriving");
        }
    }
}

//! What the lesson's diagrams share: the squares, the frame, and the way from a pointer to a place.

use leptos::prelude::*;
use quadrille::lab::chessboard::{SIDE, Square};
use web_sys::{Element, KeyboardEvent, PointerEvent};

/// The side of a square, in the units of a drawing.
pub const CELL: usize = 40;
pub const BOARD: usize = CELL * SIDE;
/// The room on each side of the board for its frame and coordinates.
const BORDER: usize = 20;
const WHOLE: usize = BOARD + 2 * BORDER;

pub fn view_box() -> String {
    format!("-{BORDER} -{BORDER} {WHOLE} {WHOLE}")
}

/// The top left corner of a square.
pub fn corner(square: Square) -> [usize; 2] {
    [square.column * CELL, square.row * CELL]
}

pub fn outline(square: Square) -> String {
    let [x, y] = corner(square);
    format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
}

pub fn shade(square: Square) -> &'static str {
    if square.is_dark() { "dark-wood" } else { "light-wood" }
}

pub fn tile(square: Square, class: &str) -> String {
    format!(r#"<path class="{class}" d="{}"/>"#, outline(square))
}

/// Text on a square, at a point measured from its top left corner.
pub fn inscription(square: Square, [right, down]: [usize; 2], class: &str, words: &str) -> String {
    let [x, y] = corner(square);
    format!(r#"<text class="{class}" x="{}" y="{}">{words}</text>"#, x + right, y + down)
}

/// The empty board within a thin and a thick rule, as chess books print it.
pub fn board() -> String {
    let rule = |class: &str, gap: usize| {
        let side = BOARD + 2 * gap;
        format!(r#"<path class="{class}" d="M-{gap} -{gap}h{side}v{side}h-{side}z"/>"#)
    };
    let squares = String::from_iter(Square::all().map(|square| tile(square, shade(square))));
    squares + &rule("thin-rule", 0) + &rule("thick-rule", 4)
}

/// The letters of the files and the numbers of the ranks.
pub fn coordinates() -> String {
    let labels = (0..SIDE).map(|line| {
        let (square, middle) = (Square { row: line, column: line }, line * CELL + CELL / 2);
        let file = format!(r#"<text x="{middle}" y="{}">{}</text>"#, BOARD + 17, square.file());
        format!(r#"{file}<text x="-13" y="{}">{}</text>"#, middle + 4, square.rank())
    });
    format!(r#"<g class="coordinates">{}</g>"#, String::from_iter(labels))
}

/// A path along the sides of a square beyond which lies a neighbour that `is_apart`.
pub fn borders(square: Square, is_apart: impl Fn(Option<Square>) -> bool) -> String {
    let [x, y] = corner(square);
    let sides = [
        ([0, -1], x, y, 'h'),
        ([0, 1], x, y + CELL, 'h'),
        ([-1, 0], x, y, 'v'),
        ([1, 0], x + CELL, y, 'v'),
    ];
    let apart = sides.into_iter().filter(|&(step, ..)| is_apart(square.moved(step)));
    apart.map(|(_, x, y, way)| format!("M{x} {y}{way}{CELL}")).collect()
}

/// A grain of wheat with its centre at a point.
pub fn grain(x: f64, y: f64, size: f64) -> String {
    let place = format!("translate({x:.1} {y:.1}) scale({size:.2})");
    format!(r#"<path class="grain" transform="{place}" d="M-4 4Q-5-4 4-4Q5 4-4 4L2-2"/>"#)
}

/// Where a pointer is over a diagram, in squares from the board's top left corner.
pub fn pointed(diagram: &Element, event: &PointerEvent) -> [f64; 2] {
    let area = diagram.get_bounding_client_rect();
    let offsets =
        [f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top()];
    offsets.map(|offset| (offset / area.width() * WHOLE as f64 - BORDER as f64) / CELL as f64)
}

/// A distance from the board's edge as a share of the whole diagram, for CSS.
pub fn percent(distance: f64) -> String {
    format!("{}%", 100.0 * (distance + BORDER as f64) / WHOLE as f64)
}

/// The key's name, unless it is part of one of the browser's shortcuts.
pub fn plain_key(key: &KeyboardEvent) -> Option<String> {
    (!key.alt_key() && !key.ctrl_key() && !key.meta_key()).then(|| key.key())
}

/// The step to the right and down that a key asks for.
pub fn arrow(key: &str) -> Option<[isize; 2]> {
    match key {
        "ArrowLeft" => Some([-1, 0]),
        "ArrowRight" => Some([1, 0]),
        "ArrowUp" => Some([0, -1]),
        "ArrowDown" => Some([0, 1]),
        _ => None,
    }
}

/// A diagram with its figures and controls in the margin beside it.
pub fn plate(diagram: AnyView, margin: AnyView) -> AnyView {
    view! { <div class="plate">{diagram} <div class="plate-margin">{margin}</div></div> }.into_any()
}

/// A figure under its name. It is no live region, since the step's status speaks for it.
pub fn figure(name: Signal<String>, value: Signal<String>) -> AnyView {
    view! { <p class="plate-figure"><span class="label">{name}</span> " " <b>{value}</b></p> }
        .into_any()
}

pub fn counter(name: &str, count: impl Fn() -> usize + Send + Sync + 'static) -> AnyView {
    figure(name.to_owned().into(), Signal::derive(move || count().to_string()))
}

pub fn cover() -> AnyView {
    let drawing = format!(r#"{}<path class="ruler" d="M-14 314L314-14"/>"#, board());
    view! { <svg class="chess-diagram" viewBox=view_box() inner_html=drawing></svg> }.into_any()
}

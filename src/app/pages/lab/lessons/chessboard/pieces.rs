//! The pieces of a board lying apart, and the knife that a pointer or the keys hold over them.

use std::cmp::Reverse;

use leptos::prelude::*;
use quadrille::lab::chessboard::Square;
use quadrille::lab::chessboard::cutting::{Cut, Cutting, Direction, Piece};
use web_sys::KeyboardEvent;

use super::diagram::{self, BOARD, CELL};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::keyed;

/// Each piece moves away from the middle by this share of its distance, so none overlap.
const SPREAD: f64 = 0.16;

pub fn view(
    size: [usize; 2],
    cutting: Memo<Cutting>,
    aim: RwSignal<Option<Cut>>,
    cut: Callback<Cut>,
) -> AnyView {
    let targets = move |cuts: Vec<Cut>| {
        let target = |line: Cut| {
            view! {
                <path class="target" d=catchment(line) style:transform=shift(size, line.piece)
                    on:pointerenter=move |_| aim.set(Some(line))
                    on:pointerleave=move |_| aim.set(None)
                    on:click=move |_| cut.run(line)></path>
            }
        };
        cuts.into_iter().map(target).collect_view().into_any()
    };
    let stroke = Memo::new(move |_| aim.get().map(|aim| cutting.read().stroke(aim)));
    let knives = move || {
        let knife = |line: Cut| {
            view! { <path class="knife" d=seam(line) style:transform=shift(size, line.piece)></path> }
        };
        stroke.get().into_iter().flatten().map(knife).collect_view()
    };
    let pressed = move |key: KeyboardEvent| {
        let (Some(name), held) = (diagram::plain_key(&key), aim.get()) else { return };
        if let Some(step) = diagram::arrow(&name) {
            aim.set(next_line(&cutting.read(), held, step).or(held));
        } else if let ("Enter" | " ", Some(held)) = (name.as_str(), held) {
            cut.run(held);
        } else {
            return;
        }
        key.prevent_default();
    };
    let spoken = move || aim.get().filter(|_| stroke.get() != Some(Vec::new())).map(describe);
    let squares = Square::all().filter(|at| at.column < size[0] && at.row < size[1]);
    let side = (size[0] * CELL) as f64 * (1.0 + SPREAD);
    let [left, top] = size.map(|length| ((length * CELL) as f64 - side) / 2.0);
    view! {
        <div class="plate-board">
            <svg class="chess-diagram" role="application" tabindex="0"
                aria-label=text::chessboard_board_to_cut() viewBox=format!("{left} {top} {side} {side}")
                on:keydown=pressed on:blur=move |_| aim.set(None)>
                {squares.map(|square| tile(size, cutting, square)).collect_view()}
                <g>{knives}</g>
                <g>{keyed(move || cutting.read().possible_cuts(), targets)}</g>
            </svg>
            <p class="unseen" aria-live="polite">{spoken}</p>
        </div>
    }
    .into_any()
}

/// A square keeps its element from cut to cut, so that the style sheet can slide it.
fn tile(size: [usize; 2], cutting: Memo<Cutting>, square: Square) -> AnyView {
    let piece = move || cutting.read().pieces().iter().copied().find(|it| it.contains(square));
    let edges = move || {
        let piece = piece()?;
        Some(diagram::borders(square, |next| !next.is_some_and(|next| piece.contains(next))))
    };
    view! {
        <g class="loose" style:transform=move || piece().map(|piece| shift(size, piece))>
            <path class=diagram::shade(square) d=diagram::outline(square)></path>
            <path class="sawn" d=edges></path>
        </g>
    }
    .into_any()
}

fn shift([width, height]: [usize; 2], piece: Piece) -> String {
    let along = |start: usize, length: usize, whole: usize| {
        ((2 * start + length) as f64 - whole as f64) / 2.0 * CELL as f64 * SPREAD
    };
    let (x, y) = (along(piece.left, piece.width, width), along(piece.top, piece.height, height));
    format!("translate({x:.2}px, {y:.2}px)")
}

/// The corner of a square at which a line begins.
fn start(Cut { piece, direction, after }: Cut) -> Square {
    match direction {
        Direction::Down => Square { row: piece.top, column: piece.left + after },
        Direction::Across => Square { row: piece.top + after, column: piece.left },
    }
}

fn seam(line: Cut) -> String {
    let [x, y] = diagram::corner(start(line));
    match line.direction {
        Direction::Down => format!("M{x} {y}v{}", line.piece.height * CELL),
        Direction::Across => format!("M{x} {y}h{}", line.piece.width * CELL),
    }
}

/// The points that are nearer to this line than to any other: a diamond round each square's side.
fn catchment(line: Cut) -> String {
    let ([x, y], half) = (diagram::corner(start(line)), CELL / 2);
    let (there, back, length) = match line.direction {
        Direction::Down => {
            let there = format!("l{half} {half} -{half} {half}");
            (there, format!("l-{half} -{half} {half} -{half}"), line.piece.height)
        }
        Direction::Across => {
            let there = format!("l{half} {half} {half} -{half}");
            (there, format!("l-{half} -{half} -{half} {half}"), line.piece.width)
        }
    };
    format!("M{x} {y}{}{}z", there.repeat(length), back.repeat(length))
}

/// Left and right go round the lines that run down, and up and down round those that run across.
fn next_line(cutting: &Cutting, held: Option<Cut>, [right, down]: [isize; 2]) -> Option<Cut> {
    let direction = if right == 0 { Direction::Across } else { Direction::Down };
    let mut lines = cutting.possible_cuts();
    lines.retain(|line| line.direction == direction);
    if right + down < 0 {
        lines.reverse();
    }
    let next = lines.iter().position(|&line| Some(line) == held).map_or(0, |index| index + 1);
    lines.get(next).or(lines.first()).copied()
}

fn describe(Cut { piece, direction, after }: Cut) -> String {
    let (row, column) = (piece.top + 1, piece.left + 1);
    let is_down = direction == Direction::Down;
    text::chessboard_knife_at(piece.width, piece.height, row, column, is_down, after)
}

/// The same pieces in a stack, with the largest at the bottom and the knife across them all.
pub fn stack(cutting: Memo<Cutting>, aim: RwSignal<Option<Cut>>) -> AnyView {
    const RISE: usize = 128;
    let drawing = move || {
        let cutting = cutting.read();
        let cuts = aim.get().map(|aim| cutting.stroke(aim)).unwrap_or_default();
        let mut pieces = cutting.pieces().to_vec();
        pieces.sort_unstable_by_key(|piece| Reverse(piece.width * piece.height));
        let gap = (RISE as f64 / pieces.len() as f64).min(18.0);
        let layers = pieces.iter().enumerate().map(|(level, &piece)| {
            let squares = Square::all().filter(|&square| piece.contains(square));
            let tiles = String::from_iter(squares.map(|at| diagram::tile(at, diagram::shade(at))));
            let [x, y, width, height] =
                [piece.left, piece.top, piece.width, piece.height].map(|length| length * CELL);
            let knife = cuts.iter().find(|cut| cut.piece == piece).map(|&cut| seam(cut));
            format!(
                r#"<g transform="translate(0 -{}) matrix(1 0 -.5 .5 0 0) translate(-{x} -{y})">
                {tiles}<path class="sawn" d="M{x} {y}h{width}v{height}h-{width}z"/>
                <path class="knife" d="{}"/></g>"#,
                level as f64 * gap,
                knife.unwrap_or_default(),
            )
        });
        String::from_iter(layers)
    };
    let lean = BOARD / 2;
    let view_box = format!("-{lean} -{RISE} {} {}", BOARD + lean, lean + RISE);
    view! { <svg class="chess-diagram pile" aria-hidden="true" viewBox=view_box inner_html=drawing></svg> }
        .into_any()
}

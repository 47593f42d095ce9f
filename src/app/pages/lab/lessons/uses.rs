//! Codes and magic squares.

use leptos::prelude::*;
use quadrille::lab::picture::{Face, Picture};
use quadrille::lab::{Board, Layer, View};
use quadrille::latin::magic::{self, Sums};
use quadrille::latin::{Axis, Grid};

use super::super::bench::{Bench, Setup};
use super::super::still;
use super::exercise::Exercise;
use super::{About, Lesson, Notes, Step, code, thumbnail};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::keyed;

pub const LESSON: Lesson = Lesson {
    slug: "uses",
    title: text::lesson_uses_title,
    summary: text::lesson_uses_summary,
    cover: || thumbnail(&diagonal(4).seen(View::Magic)),
    about: About { from_age: 12, minutes: 30, topic: text::lesson_uses_topic },
    notes: Notes {
        questions: text::lesson_uses_questions,
        mistakes: text::lesson_uses_mistakes,
        support: text::lesson_uses_support,
        extension: text::lesson_uses_extension,
        solution: text::lesson_uses_solution,
    },
    steps: &[
        Step {
            title: text::lesson_uses_find_error_title,
            story: text::lesson_uses_find_error_story,
            task: text::lesson_uses_find_error_task,
            moral: text::lesson_uses_find_error_moral,
            activity: |kept| code::activity(kept, 1),
        },
        Step {
            title: text::lesson_uses_mend_error_title,
            story: text::lesson_uses_mend_error_story,
            task: text::lesson_uses_mend_error_task,
            moral: text::lesson_uses_mend_error_moral,
            activity: |kept| code::activity(kept, 2),
        },
        Step {
            title: text::lesson_uses_magic_title,
            story: text::lesson_uses_magic_story,
            task: text::lesson_uses_magic_task,
            moral: text::lesson_uses_magic_moral,
            activity: |kept| {
                let full = diagonal(4);
                let second = Grid::from_fn(4, |spot| full.second.get(spot).filter(|_| spot.0 < 2));
                Exercise::new(
                    kept,
                    Board { second, ..full }.with_clues_locked(),
                    Setup::SECOND,
                    &[],
                )
                .with(sums)
                .until(is_magic)
            },
        },
        Step {
            title: text::lesson_uses_chessboard_title,
            story: text::lesson_uses_chessboard_story,
            task: text::lesson_uses_chessboard_task,
            moral: text::lesson_uses_chessboard_moral,
            activity: |kept| {
                let mut start = diagonal(8).seen(View::Magic);
                start.swap(Axis::Row, Layer::First, [1, 2]);
                Exercise::new(kept, start, Setup::SWAPS, &[]).until(is_magic)
            },
        },
    ],
};

fn diagonal(order: usize) -> Board {
    Board::pair(magic::diagonal_pair(order).expect("the order is a power of 2"))
}

fn is_magic(board: &Board) -> bool {
    board.is_graeco_latin() && Sums::of([&board.square, &board.second]).are_magic()
}

fn sums(bench: Bench) -> AnyView {
    let picture = |board: Board| {
        let board = board.seen(View::Magic);
        let picture = Picture {
            headings: Some(&[Vec::new(), Vec::new()]),
            ..Picture::new(&board, Face::Magic)
        };
        view! { <div class="inset">{still(picture)}</div> }.into_any()
    };
    keyed(move || bench.board.get(), picture)
}

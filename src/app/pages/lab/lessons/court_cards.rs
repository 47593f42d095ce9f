//! The sixteen court cards: a first pair of orthogonal squares.

use leptos::prelude::*;
use quadrille::lab::{Board, Layer};
use quadrille::latin::diagonals;

use super::super::bench::{Bench, Setup, Tool};
use super::exercise::Exercise;
use super::{About, Lesson, Notes, Step, board, thumbnail};
use crate::app::pages::lab::lessons::text::{self, lang};
use crate::app::widgets::{form, some};

const FIRST_ROW: &str = "1234-0000-0000-0000";

pub const LESSON: Lesson = Lesson {
    slug: "court-cards",
    title: text::lesson_court_cards_title,
    summary: text::lesson_court_cards_summary,
    cover: || thumbnail(&cards("123-231-312", "123-312-231")),
    about: About { from_age: 8, minutes: 25, topic: text::lesson_court_cards_topic },
    notes: Notes {
        questions: text::lesson_court_cards_questions,
        mistakes: text::lesson_court_cards_mistakes,
        support: text::lesson_court_cards_support,
        extension: text::lesson_court_cards_extension,
        solution: text::lesson_court_cards_solution,
    },
    steps: &[
        Step {
            title: text::lesson_court_cards_ranks_title,
            story: text::lesson_court_cards_ranks_story,
            task: text::lesson_court_cards_ranks_task,
            moral: text::lesson_court_cards_ranks_moral,
            activity: |kept| {
                let start = board("1234-2000-0010-0000", "look=cards").with_clues_locked();
                Exercise::new(kept, start, Setup::FIRST, &[Tool::Hint])
                    .until(|board| board.square.is_latin())
            },
        },
        Step {
            title: text::lesson_court_cards_suits_title,
            story: text::lesson_court_cards_suits_story,
            task: text::lesson_court_cards_suits_task,
            moral: text::lesson_court_cards_suits_moral,
            activity: |kept| {
                let start = cards("1234-2143-3412-4321", "1234-3000-0020-0100");
                Exercise::new(kept, start.with_clues_locked(), Setup::SECOND, &[])
                    .until(Board::is_graeco_latin)
            },
        },
        Step {
            title: text::lesson_court_cards_both_title,
            story: text::lesson_court_cards_both_story,
            task: text::lesson_court_cards_both_task,
            moral: text::lesson_court_cards_both_moral,
            activity: |kept| {
                let start = cards(FIRST_ROW, FIRST_ROW).with_clues_locked();
                Exercise::new(kept, start, Setup::PIECES, &[]).until(Board::is_graeco_latin)
            },
        },
        Step {
            title: text::lesson_court_cards_diagonals_title,
            story: text::lesson_court_cards_diagonals_story,
            task: text::lesson_court_cards_diagonals_task,
            moral: text::lesson_court_cards_diagonals_moral,
            activity: |kept| {
                let start = cards(FIRST_ROW, FIRST_ROW).with_clues_locked();
                Exercise::new(kept, start, Setup::PIECES, &[])
                    .with(diagonal_check)
                    .until(|board| board.is_graeco_latin() && diagonal_fault(board).is_none())
            },
        },
    ],
};

fn cards(ranks: &str, suits: &str) -> Board {
    board(ranks, &format!("second={suits}&view=together&look=cards"))
}

/// Names a rank or a suit that repeats on a diagonal.
fn diagonal_fault(board: &Board) -> Option<String> {
    Layer::BOTH.into_iter().find_map(|layer| {
        let (diagonal, symbol) = diagonals::repeat(board.layer(layer))?;
        let name = board.symbols(layer).name(symbol, lang());
        Some(text::lesson_court_cards_diagonal_repeats(diagonal == 0, &name))
    })
}

fn diagonal_check(bench: Bench) -> AnyView {
    let show = move || {
        let cells = diagonals::spots(bench.board.read().order()).concat();
        bench.point_at(text::lesson_court_cards_diagonals_shown().into(), cells);
    };
    let fault = |words| view! { <p class="situation wrong">{words}</p> }.into_any();
    view! {
        <div class="kit">{form::button("", text::lesson_court_cards_show_diagonals(), show)}</div>
        <div aria-live="polite">{some(move || diagonal_fault(&bench.board.read()), fault)}</div>
    }
    .into_any()
}

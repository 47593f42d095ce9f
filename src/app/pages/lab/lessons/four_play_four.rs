//! A schedule is a Latin square.

use leptos::prelude::*;
use quadrille::lab::{Board, Symbols, View, picture};
use quadrille::latin::{Grid, Square, shading};

use super::super::bench::{Bench, Setup, Tool};
use super::exercise::Exercise;
use super::{About, Lesson, Notes, Step, thumbnail};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::keyed;

pub const LESSON: Lesson = Lesson {
    slug: "four-play-four",
    title: text::lesson_four_play_four_title,
    summary: text::lesson_four_play_four_summary,
    cover: || thumbnail(&Board::new(Square::cyclic(4))),
    about: About { from_age: 8, minutes: 25, topic: text::lesson_four_play_four_topic },
    notes: Notes {
        questions: text::lesson_four_play_four_questions,
        mistakes: text::lesson_four_play_four_mistakes,
        support: text::lesson_four_play_four_support,
        extension: text::lesson_four_play_four_extension,
        solution: text::lesson_four_play_four_solution,
    },
    steps: &[
        Step {
            title: text::lesson_four_play_four_schedule_title,
            story: text::lesson_four_play_four_schedule_story,
            task: text::lesson_four_play_four_schedule_task,
            moral: text::lesson_four_play_four_schedule_moral,
            activity: |kept| {
                Exercise::new(
                    kept,
                    Board::new(Grid::empty(4)),
                    Setup { named: true, ..Setup::FIRST },
                    &[Tool::Hint],
                )
                .with(rounds)
                .until(|board| board.square.is_latin())
            },
        },
        Step {
            title: text::lesson_four_play_four_rule_title,
            story: text::lesson_four_play_four_rule_story,
            task: text::lesson_four_play_four_rule_task,
            moral: text::lesson_four_play_four_rule_moral,
            activity: |kept| {
                Exercise::new(kept, two_rows(5), Setup::FIRST, &[Tool::ShiftRow])
                    .in_orders(3..=12, |bench, order| bench.edit(|board| *board = two_rows(order)))
                    .until(|board| board.square == *Square::cyclic(board.order()))
            },
        },
        Step {
            title: text::lesson_four_play_four_swap_title,
            story: text::lesson_four_play_four_swap_story,
            task: text::lesson_four_play_four_swap_task,
            moral: text::lesson_four_play_four_swap_moral,
            activity: |kept| {
                Exercise::new(
                    kept,
                    Board::new(Square::cyclic(4)),
                    Setup { named: true, ..Setup::SWAPS },
                    &[],
                )
                .with(rounds)
                .until(|board| {
                    [(0, 0), (1, 0)].map(|spot| board.square.get(spot)) == [Some(3), Some(0)]
                })
            },
        },
        Step {
            title: text::lesson_four_play_four_play_title,
            story: text::lesson_four_play_four_play_story,
            task: text::lesson_four_play_four_play_task,
            moral: text::lesson_four_play_four_play_moral,
            activity: |kept| {
                let own = kept.at_step(0).board().and_then(|board| Square::new(board.square));
                let square = own.unwrap_or_else(|| Square::cyclic(4));
                let dark = shading::fair(&square).ok().flatten().unwrap_or_default();
                let start = Board { dark, ..Board::new(square) }.seen(View::Shaded);
                let exercise = Exercise::new(
                    kept,
                    start.clone(),
                    Setup { named: true, ..Setup::FIXED },
                    &[Tool::Run],
                );
                if exercise.bench.board.read().square != start.square {
                    exercise.bench.revise(|history| history.start_from(start));
                }
                exercise.until_used(Tool::Run)
            },
        },
    ],
};

fn two_rows(order: usize) -> Board {
    let cyclic = Square::cyclic(order);
    Board::new(Grid::from_fn(order, |spot| cyclic.get(spot).filter(|_| spot.0 < 2)))
        .with_clues_locked()
}

/// The same schedule as the players would read it.
fn rounds(bench: Bench) -> AnyView {
    let list = |square: Grid| {
        let [rows, columns] = text::pupil_teams();
        let round = |round| {
            let games = square.entries().filter(|entry| entry[2] == round);
            let games = games.map(|[row, column, _]| view! { <span>{format!("{}–{} ", rows[row], columns[column])}</span> });
            view! { <li><span inner_html=picture::swatch(Symbols::Digits, round)></span>{games.collect_view()}</li> }
        };
        view! { <ol class="fixtures" aria-label=text::rounds()>{(0..square.order()).map(round).collect_view()}</ol> }.into_any()
    };
    keyed(move || bench.board.read().square.clone(), list)
}

//! Lesson 2: counting squares.

use quadrille::lab::Board;
use quadrille::latin::Grid;

use super::super::bench::{Setup, Tool};
use super::exercise::Exercise;
use super::{Lesson, Step, board, counting, thumbnail};
use crate::app::text;

pub const LESSON: Lesson = Lesson {
    slug: "how-many",
    title: text::lesson_how_many_title,
    summary: text::lesson_how_many_summary,
    cover: || thumbnail(&board("12345-20000-30000-40000-50000", "look=colours")),
    steps: &[
        Step {
            title: text::lesson_how_many_collect_title,
            story: text::lesson_how_many_collect_story,
            task: text::lesson_how_many_collect_task,
            moral: text::lesson_how_many_collect_moral,
            activity: |kept| {
                let exercise =
                    Exercise::new(kept, Board::new(Grid::empty(3)), Setup::FREE, &[Tool::Hint]);
                counting::collection(kept, exercise, false)
            },
        },
        Step {
            title: text::lesson_how_many_reduced_title,
            story: text::lesson_how_many_reduced_story,
            task: text::lesson_how_many_reduced_task,
            moral: text::lesson_how_many_reduced_moral,
            activity: |kept| {
                let exercise = Exercise::new(
                    kept,
                    board("1234-2000-3000-4000", ""),
                    Setup::FIRST,
                    &[Tool::Hint],
                );
                counting::collection(kept, exercise, true)
            },
        },
        Step {
            title: text::lesson_how_many_sort_title,
            story: text::lesson_how_many_sort_story,
            task: text::lesson_how_many_sort_task,
            moral: text::lesson_how_many_sort_moral,
            activity: |kept| {
                Exercise::new(kept, board("3142-2413-1324-4231", ""), Setup::SWAPS, &[Tool::Reduce])
                    .until(|board| board.square.is_reduced())
            },
        },
        Step {
            title: text::lesson_how_many_guess_title,
            story: text::lesson_how_many_guess_story,
            task: text::lesson_how_many_guess_task,
            moral: text::lesson_how_many_guess_moral,
            activity: counting::guessing,
        },
    ],
};

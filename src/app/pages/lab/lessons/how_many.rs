//! Counting squares.

use quadrille::lab::Board;
use quadrille::latin::Grid;

use super::super::bench::{Setup, Tool};
use super::exercise::Exercise;
use super::{About, Lesson, Notes, Step, board, counting, thumbnail};
use crate::app::pages::lab::lessons::text;

pub const LESSON: Lesson = Lesson {
    slug: "how-many",
    title: text::lesson_how_many_title,
    summary: text::lesson_how_many_summary,
    cover: || thumbnail(&board("12345-20000-30000-40000-50000", "look=colours")),
    about: About { from_age: 10, minutes: 30, topic: text::lesson_how_many_topic },
    notes: Notes {
        questions: text::lesson_how_many_questions,
        mistakes: text::lesson_how_many_mistakes,
        support: text::lesson_how_many_support,
        extension: text::lesson_how_many_extension,
        solution: text::lesson_how_many_solution,
    },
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
                    board("1234-2000-3000-4000", "").with_clues_locked(),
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

//! The 36 officers.

use quadrille::lab::{Board, View};

use super::super::bench::{Bench, Setup, Tool};
use super::census::{self, Question};
use super::exercise::Exercise;
use super::{About, Lesson, Notes, Step, board, pair, thumbnail};
use crate::app::pages::lab::lessons::text;

/// This square of the officers' ranks has eight transversals, four of them disjoint.
const RANKS: &str = "123456-256143-341562-435621-562314-614235";

pub const LESSON: Lesson = Lesson {
    slug: "euler",
    title: text::lesson_euler_title,
    summary: text::lesson_euler_summary,
    cover: || thumbnail(&pair(10)),
    about: About { from_age: 11, minutes: 25, topic: text::lesson_euler_topic },
    notes: Notes {
        questions: text::lesson_euler_questions,
        mistakes: text::lesson_euler_mistakes,
        support: text::lesson_euler_support,
        extension: text::lesson_euler_extension,
        solution: text::lesson_euler_solution,
    },
    steps: &[
        Step {
            title: text::lesson_euler_try_title,
            story: text::lesson_euler_try_story,
            task: text::lesson_euler_try_task,
            moral: text::lesson_euler_try_moral,
            activity: |kept| {
                let start = board(
                    RANKS,
                    "second=102034-401023-013402-340210-230140-024301&view=together&look=pieces",
                );
                Exercise::new(kept, start.with_clues_locked(), Setup::PIECES, &[])
                    .until(|board| !board.has_clash() && board.overlay().distinct() >= 34)
            },
        },
        Step {
            title: text::lesson_euler_search_title,
            story: text::lesson_euler_search_story,
            task: text::lesson_euler_search_task,
            moral: text::lesson_euler_search_moral,
            activity: |kept| {
                Exercise::new(
                    kept,
                    board(RANKS, "look=pieces"),
                    Setup::FIXED,
                    &[Tool::Mate, Tool::Transversal, Tool::Random],
                )
                .until_used(Tool::Mate)
            },
        },
        Step {
            title: text::lesson_euler_census_title,
            story: text::lesson_euler_census_story,
            task: text::lesson_euler_census_task,
            moral: text::lesson_euler_census_moral,
            activity: |kept| census::activity(kept, Question::Mate),
        },
        Step {
            title: text::lesson_euler_order_ten_title,
            story: text::lesson_euler_order_ten_story,
            task: text::lesson_euler_order_ten_task,
            moral: text::lesson_euler_order_ten_moral,
            activity: |kept| {
                Exercise::new(kept, pair(10).seen(View::Apart), Setup::FIXED, &[Tool::Slide])
                    .in_orders(2..=30, Bench::show_pair)
                    .until(|board: &Board| board.view == View::Together)
            },
        },
    ],
};

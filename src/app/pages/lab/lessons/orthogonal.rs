//! Orthogonal squares.

use quadrille::lab::{Board, Look, View};
use quadrille::latin::Square;

use super::super::bench::{Setup, Tool};
use super::exercise::Exercise;
use super::{About, Lesson, Notes, Step, board, pair, thumbnail};
use crate::app::pages::lab::lessons::text;

pub const LESSON: Lesson = Lesson {
    slug: "orthogonal",
    title: text::lesson_orthogonal_title,
    summary: text::lesson_orthogonal_summary,
    cover: || thumbnail(&Board { look: Look::Pieces, ..pair(3) }),
    about: About { from_age: 11, minutes: 35, topic: text::lesson_orthogonal_topic },
    notes: Notes {
        questions: text::lesson_orthogonal_questions,
        mistakes: text::lesson_orthogonal_mistakes,
        support: text::lesson_orthogonal_support,
        extension: text::lesson_orthogonal_extension,
        solution: text::lesson_orthogonal_solution,
    },
    steps: &[
        Step {
            title: text::lesson_orthogonal_nine_officers_title,
            story: text::lesson_orthogonal_nine_officers_story,
            task: text::lesson_orthogonal_nine_officers_task,
            moral: text::lesson_orthogonal_nine_officers_moral,
            activity: |kept| {
                let start = board("123-231-312", "second=123-000-000&view=together&look=pieces");
                Exercise::new(kept, start.with_clues_locked(), Setup::PIECES, &[])
                    .until(Board::is_graeco_latin)
            },
        },
        Step {
            title: text::lesson_orthogonal_overlay_title,
            story: text::lesson_orthogonal_overlay_story,
            task: text::lesson_orthogonal_overlay_task,
            moral: text::lesson_orthogonal_overlay_moral,
            activity: |kept| {
                let start = Board { look: Look::Letters, ..pair(5) }.seen(View::Apart);
                Exercise::new(kept, start, Setup::FIXED, &[Tool::Slide])
                    .until(|board| board.view == View::Together)
            },
        },
        Step {
            title: text::lesson_orthogonal_arrays_title,
            story: text::lesson_orthogonal_arrays_story,
            task: text::lesson_orthogonal_arrays_task,
            moral: text::lesson_orthogonal_arrays_moral,
            activity: |kept| {
                let start =
                    board("1234-2123-3412-4341", "second=1111-2222-3333-4444&view=together");
                let setup = Setup { second_names_lines: true, ..Setup::FIRST };
                Exercise::new(kept, start, setup, &[Tool::RowNumbers, Tool::ColumnNumbers])
                    .until(|board| board.square.is_latin())
            },
        },
        Step {
            title: text::lesson_orthogonal_no_mate_title,
            story: text::lesson_orthogonal_no_mate_story,
            task: text::lesson_orthogonal_no_mate_task,
            moral: text::lesson_orthogonal_no_mate_moral,
            activity: |kept| {
                let start = Board::new(Square::cyclic(4)).seen(View::Together);
                Exercise::new(kept, start, Setup::SECOND, &[Tool::Transversal])
                    .until_used(Tool::Transversal)
            },
        },
        Step {
            title: text::lesson_orthogonal_other_kind_title,
            story: text::lesson_orthogonal_other_kind_story,
            task: text::lesson_orthogonal_other_kind_task,
            moral: text::lesson_orthogonal_other_kind_moral,
            activity: |kept| {
                let start = board("1234-2143-3412-4321", "view=together");
                Exercise::new(kept, start, Setup::SECOND, &[Tool::Transversal, Tool::Mate])
                    .until(Board::is_graeco_latin)
            },
        },
    ],
};

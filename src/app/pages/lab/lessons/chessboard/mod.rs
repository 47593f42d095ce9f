//! A lesson on the chessboard itself: wheat, cuts, four knights and a straight line.

mod cutting;
mod diagram;
mod heap;
mod knights;
mod line;
mod pieces;
mod wheat;

use super::{About, Lesson, Notes, Step};
use crate::app::pages::lab::lessons::text;

pub const LESSON: Lesson = Lesson {
    slug: "chessboard",
    title: text::lesson_chessboard_title,
    summary: text::lesson_chessboard_summary,
    cover: diagram::cover,
    about: About { from_age: 9, minutes: 60, topic: text::lesson_chessboard_topic },
    notes: Notes {
        questions: text::lesson_chessboard_questions,
        mistakes: text::lesson_chessboard_mistakes,
        support: text::lesson_chessboard_support,
        extension: text::lesson_chessboard_extension,
        solution: text::lesson_chessboard_solution,
    },
    steps: &[
        Step {
            title: text::lesson_chessboard_wheat_title,
            story: text::lesson_chessboard_wheat_story,
            task: text::lesson_chessboard_wheat_task,
            moral: text::lesson_chessboard_wheat_moral,
            activity: wheat::doubling,
        },
        Step {
            title: text::lesson_chessboard_sum_title,
            story: text::lesson_chessboard_sum_story,
            task: text::lesson_chessboard_sum_task,
            moral: text::lesson_chessboard_sum_moral,
            activity: heap::sweeping,
        },
        Step {
            title: text::lesson_chessboard_small_title,
            story: text::lesson_chessboard_small_story,
            task: text::lesson_chessboard_small_task,
            moral: text::lesson_chessboard_small_moral,
            activity: cutting::small_board,
        },
        Step {
            title: text::lesson_chessboard_whole_title,
            story: text::lesson_chessboard_whole_story,
            task: text::lesson_chessboard_whole_task,
            moral: text::lesson_chessboard_whole_moral,
            activity: cutting::whole_board,
        },
        Step {
            title: text::lesson_chessboard_stack_title,
            story: text::lesson_chessboard_stack_story,
            task: text::lesson_chessboard_stack_task,
            moral: text::lesson_chessboard_stack_moral,
            activity: cutting::stacked,
        },
        Step {
            title: text::lesson_chessboard_knights_title,
            story: text::lesson_chessboard_knights_story,
            task: text::lesson_chessboard_knights_task,
            moral: text::lesson_chessboard_knights_moral,
            activity: knights::painting,
        },
        Step {
            title: text::lesson_chessboard_line_title,
            story: text::lesson_chessboard_line_story,
            task: text::lesson_chessboard_line_task,
            moral: text::lesson_chessboard_line_moral,
            activity: line::most_squares,
        },
        Step {
            title: text::lesson_chessboard_bound_title,
            story: text::lesson_chessboard_bound_story,
            task: text::lesson_chessboard_bound_task,
            moral: text::lesson_chessboard_bound_moral,
            activity: line::inner_lines,
        },
    ],
};

//! Sharing out White and Black.

use quadrille::lab::{Board, View};
use quadrille::latin::{Square, shading};

use super::super::bench::{Setup, Tool};
use super::census::{self, Question};
use super::exercise::Exercise;
use super::{About, Lesson, Notes, Step, board, pair, thumbnail};
use crate::app::pages::lab::lessons::text;

const NAMED: Setup = Setup { named: true, ..Setup::FIXED };

pub const LESSON: Lesson = Lesson {
    slug: "fair-match",
    title: text::lesson_fair_match_title,
    summary: text::lesson_fair_match_summary,
    cover: || {
        thumbnail(
            &Board { dark: shading::by_mate(&pair(4).second), ..Board::new(pair(4).square) }
                .seen(View::Shaded),
        )
    },
    about: About { from_age: 11, minutes: 35, topic: text::lesson_fair_match_topic },
    notes: Notes {
        questions: text::lesson_fair_match_questions,
        mistakes: text::lesson_fair_match_mistakes,
        support: text::lesson_fair_match_support,
        extension: text::lesson_fair_match_extension,
        solution: text::lesson_fair_match_solution,
    },
    steps: &[
        Step {
            title: text::lesson_fair_match_wishes_title,
            story: text::lesson_fair_match_wishes_story,
            task: text::lesson_fair_match_wishes_task,
            moral: text::lesson_fair_match_wishes_moral,
            activity: |kept| {
                Exercise::new(kept, four(), NAMED, &[Tool::ShadeByRounds])
                    .until(|board| board.fairness().is_some_and(|found| found.repeats == 0))
            },
        },
        Step {
            title: text::lesson_fair_match_every_round_title,
            story: text::lesson_fair_match_every_round_story,
            task: text::lesson_fair_match_every_round_task,
            moral: text::lesson_fair_match_every_round_moral,
            activity: |kept| {
                Exercise::new(kept, four(), NAMED, &[Tool::ShadeFairly]).until(is_fair)
            },
        },
        Step {
            title: text::lesson_fair_match_clash_title,
            story: text::lesson_fair_match_clash_story,
            task: text::lesson_fair_match_clash_task,
            moral: text::lesson_fair_match_clash_moral,
            activity: |kept| {
                Exercise::new(kept, board("12-21", "dark=ww-wb&view=shaded"), NAMED, &[])
                    .until(|board| board.dark.contains(&(0, 1)))
            },
        },
        Step {
            title: text::lesson_fair_match_by_mate_title,
            story: text::lesson_fair_match_by_mate_story,
            task: text::lesson_fair_match_by_mate_task,
            moral: text::lesson_fair_match_by_mate_moral,
            activity: |kept| {
                let setup = Setup { shades_by_second: true, ..Setup::FIXED };
                Exercise::new(kept, pair(8).seen(View::Shaded), setup, &[]).until(is_fair)
            },
        },
        Step {
            title: text::lesson_fair_match_six_a_side_title,
            story: text::lesson_fair_match_six_a_side_story,
            task: text::lesson_fair_match_six_a_side_task,
            moral: text::lesson_fair_match_six_a_side_moral,
            activity: |kept| {
                let start = Board::new(Square::cyclic(6)).seen(View::Shaded);
                Exercise::new(
                    kept,
                    start,
                    Setup::FIXED,
                    &[Tool::ShadeFairly, Tool::Random, Tool::Run],
                )
                .until(is_fair)
            },
        },
        Step {
            title: text::lesson_fair_match_solved_title,
            story: text::lesson_fair_match_solved_story,
            task: text::lesson_fair_match_solved_task,
            moral: text::lesson_fair_match_solved_moral,
            activity: |kept| census::activity(kept, Question::Shading),
        },
    ],
};

fn four() -> Board {
    board("1234-2143-3412-4321", "view=shaded")
}

fn is_fair(board: &Board) -> bool {
    board.fairness().is_some_and(|found| found.player_imbalance + found.round_imbalance == 0)
}

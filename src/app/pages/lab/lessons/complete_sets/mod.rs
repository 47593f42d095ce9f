//! The lesson on complete sets of orthogonal squares, and on the plane that they make.

mod experiments;
mod plane;
mod proofs;

use quadrille::latin::Grid;
use quadrille::latin::arithmetic::Arithmetic;

use super::{About, Lesson, Notes, Step, sketch};
use crate::app::pages::lab::lessons::text;

pub const LESSON: Lesson = Lesson {
    slug: "complete-sets",
    title: text::lesson_complete_sets_title,
    summary: text::lesson_complete_sets_summary,
    cover: || sketch("M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18M3 3l18 18M21 3L3 21"),
    about: About { from_age: 16, minutes: 60, topic: text::lesson_complete_sets_topic },
    notes: Notes {
        questions: text::lesson_complete_sets_questions,
        mistakes: text::lesson_complete_sets_mistakes,
        support: text::lesson_complete_sets_support,
        extension: text::lesson_complete_sets_extension,
        solution: text::lesson_complete_sets_solution,
    },
    steps: &[
        Step {
            title: text::lesson_complete_sets_modulo_title,
            story: text::lesson_complete_sets_modulo_story,
            task: text::lesson_complete_sets_modulo_task,
            moral: text::lesson_complete_sets_modulo_moral,
            activity: |kept| experiments::MODULO.activity(kept),
        },
        Step {
            title: text::lesson_complete_sets_four_title,
            story: text::lesson_complete_sets_four_story,
            task: text::lesson_complete_sets_four_task,
            moral: text::lesson_complete_sets_four_moral,
            activity: |kept| proofs::FOUR.activity(kept),
        },
        Step {
            title: text::lesson_complete_sets_together_title,
            story: text::lesson_complete_sets_together_story,
            task: text::lesson_complete_sets_together_task,
            moral: text::lesson_complete_sets_together_moral,
            activity: experiments::together,
        },
        Step {
            title: text::lesson_complete_sets_field_proof_title,
            story: text::lesson_complete_sets_field_proof_story,
            task: text::lesson_complete_sets_field_proof_task,
            moral: text::lesson_complete_sets_field_proof_moral,
            activity: |kept| proofs::FIELD.activity(kept),
        },
        Step {
            title: text::lesson_complete_sets_fourth_title,
            story: text::lesson_complete_sets_fourth_story,
            task: text::lesson_complete_sets_fourth_task,
            moral: text::lesson_complete_sets_fourth_moral,
            activity: experiments::fourth,
        },
        Step {
            title: text::lesson_complete_sets_bound_proof_title,
            story: text::lesson_complete_sets_bound_proof_story,
            task: text::lesson_complete_sets_bound_proof_task,
            moral: text::lesson_complete_sets_bound_proof_moral,
            activity: |kept| proofs::BOUND.activity(kept),
        },
        Step {
            title: text::lesson_complete_sets_plane_title,
            story: text::lesson_complete_sets_plane_story,
            task: text::lesson_complete_sets_plane_task,
            moral: text::lesson_complete_sets_plane_moral,
            activity: plane::lines,
        },
        Step {
            title: text::lesson_complete_sets_plane_proof_title,
            story: text::lesson_complete_sets_plane_proof_story,
            task: text::lesson_complete_sets_plane_proof_task,
            moral: text::lesson_complete_sets_plane_proof_moral,
            activity: |kept| proofs::PLANE.activity(kept),
        },
        Step {
            title: text::lesson_complete_sets_dinner_title,
            story: text::lesson_complete_sets_dinner_story,
            task: text::lesson_complete_sets_dinner_task,
            moral: text::lesson_complete_sets_dinner_moral,
            activity: plane::dinner,
        },
    ],
};

/// The complete set from the field whose size is `order`.
fn squares(order: usize) -> Vec<Grid> {
    Arithmetic::field(order).expect("a lesson asks only for fields that exist").tables()
}

//! The lesson on group tables and on the squares a·i + j modulo n.

pub mod experiments;
mod proofs;

use quadrille::lab::Board;
use quadrille::latin::Square;
use quadrille::latin::arithmetic::Arithmetic;

use super::figure::{Figure, Tile};
use super::{About, Lesson, Notes, Step, thumbnail};
use crate::app::pages::lab::lessons::text;

pub const LESSON: Lesson = Lesson {
    slug: "modular",
    title: text::lesson_modular_title,
    summary: text::lesson_modular_summary,
    cover: || thumbnail(&Board::new(Square::cyclic(6))),
    about: About { from_age: 15, minutes: 60, topic: text::lesson_modular_topic },
    notes: Notes {
        questions: text::lesson_modular_questions,
        mistakes: text::lesson_modular_mistakes,
        support: text::lesson_modular_support,
        extension: text::lesson_modular_extension,
        solution: text::lesson_modular_solution,
    },
    steps: &[
        Step {
            title: text::lesson_modular_tables_title,
            story: text::lesson_modular_tables_story,
            task: text::lesson_modular_tables_task,
            moral: text::lesson_modular_tables_moral,
            activity: |kept| experiments::TABLES.activity(kept),
        },
        Step {
            title: text::lesson_modular_group_proof_title,
            story: text::lesson_modular_group_proof_story,
            task: text::lesson_modular_group_proof_task,
            moral: text::lesson_modular_group_proof_moral,
            activity: |kept| proofs::GROUP.activity(kept),
        },
        Step {
            title: text::lesson_modular_latin_title,
            story: text::lesson_modular_latin_story,
            task: text::lesson_modular_latin_task,
            moral: text::lesson_modular_latin_moral,
            activity: |kept| experiments::LATIN.activity(kept),
        },
        Step {
            title: text::lesson_modular_latin_proof_title,
            story: text::lesson_modular_latin_proof_story,
            task: text::lesson_modular_latin_proof_task,
            moral: text::lesson_modular_latin_proof_moral,
            activity: |kept| proofs::LATIN.activity(kept),
        },
        Step {
            title: text::lesson_modular_pairs_title,
            story: text::lesson_modular_pairs_story,
            task: text::lesson_modular_pairs_task,
            moral: text::lesson_modular_pairs_moral,
            activity: |kept| experiments::PAIRS.activity(kept),
        },
        Step {
            title: text::lesson_modular_pairs_proof_title,
            story: text::lesson_modular_pairs_proof_story,
            task: text::lesson_modular_pairs_proof_task,
            moral: text::lesson_modular_pairs_proof_moral,
            activity: |kept| proofs::PAIRS.activity(kept),
        },
        Step {
            title: text::lesson_modular_by_hand_title,
            story: text::lesson_modular_by_hand_story,
            task: text::lesson_modular_by_hand_task,
            moral: text::lesson_modular_by_hand_moral,
            activity: experiments::by_hand,
        },
        Step {
            title: text::lesson_modular_search_title,
            story: text::lesson_modular_search_story,
            task: text::lesson_modular_search_task,
            moral: text::lesson_modular_search_moral,
            activity: |kept| experiments::TRANSVERSALS.activity(kept),
        },
        Step {
            title: text::lesson_modular_transversal_proof_title,
            story: text::lesson_modular_transversal_proof_story,
            task: text::lesson_modular_transversal_proof_task,
            moral: text::lesson_modular_transversal_proof_moral,
            activity: |kept| proofs::TRANSVERSAL.activity(kept),
        },
    ],
};

/// The rule of the table of `slope`, as a formula for a caption.
pub fn formula(slope: usize) -> String {
    if slope == 1 { "`i + j`".into() } else { format!("`{slope}·i + j`") }
}

/// The multiplication table modulo `order`, without the row and the column of 0.
pub fn products(order: usize) -> Figure {
    let product = |(a, b)| Arithmetic::modulo(order).product(a + 1, b + 1);
    let tile = |spot| Tile::hued(product(spot), product(spot));
    Figure::new(&text::modular_multiplication(order), order - 1, &tile)
        .headed(&|line| (line + 1).to_string())
        .wrong(&|spot| product(spot) == 0)
}

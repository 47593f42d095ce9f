//! The proofs about complete sets, each with the pictures that follow its lines.

use leptos::prelude::*;
use quadrille::latin::arithmetic::Arithmetic;
use quadrille::latin::{Axis, Spot, plane};

use super::super::figure::{Figure, Tile, gallery};
use super::super::modular::experiments::overlaid;
use super::super::modular::{formula, products};
use super::super::proof::{Answer, Line, Proof};
use super::plane::{ORDER, directions, name};
use super::squares;
use crate::app::pages::lab::lessons::text;

pub static FOUR: Proof = Proof {
    seed: 5,
    picture: four_picture,
    lines: &[
        Line {
            question: text::proof_four_fault_question,
            words: text::proof_four_fault_line,
            answer: Answer::Choice([
                (text::proof_four_fault_slip_1, text::proof_four_fault_reason_1),
                (text::proof_four_fault_slip_2, text::proof_four_fault_reason_2),
            ]),
        },
        Line {
            question: text::proof_four_square_question,
            words: text::proof_four_square_line,
            answer: Answer::Choice([
                (text::proof_four_square_slip_1, text::proof_four_square_reason_1),
                (text::proof_four_square_slip_2, text::proof_four_square_reason_2),
            ]),
        },
        Line {
            question: text::proof_four_mixed_question,
            words: text::proof_four_mixed_line,
            answer: Answer::Choice([
                (text::proof_four_mixed_slip_1, text::proof_four_mixed_reason_1),
                (text::proof_four_mixed_slip_2, text::proof_four_mixed_reason_2),
            ]),
        },
        Line {
            question: text::proof_four_last_question,
            words: text::proof_four_last_line,
            answer: Answer::Choice([
                (text::proof_four_last_slip_1, text::proof_four_last_reason_1),
                (text::proof_four_last_slip_2, text::proof_four_last_reason_2),
            ]),
        },
    ],
};

fn four_picture(written: usize) -> AnyView {
    const NAMES: [&str; 4] = ["0", "1", "x", "x+1"];
    let Some(field) = Arithmetic::field(4).filter(|_| written > 0) else {
        return gallery([products(4)]);
    };
    // The number of lines after which a product is known. Those by 1 need no line of their own.
    let known_after = |(a, b): Spot| if a == 0 || b == 0 { 0 } else { a + b };
    let tile = |spot @ (a, b): Spot| match field.product(a + 1, b + 1) {
        product if known_after(spot) <= written => Tile::hued(NAMES[product], product),
        _ => Tile::plain("?"),
    };
    let figure = Figure::new(text::sets_field_of_four(), 3, &tile);
    gallery([figure.headed(&|line| NAMES[line + 1].into()).lit(&|at| known_after(at) == written)])
}

pub static FIELD: Proof = Proof {
    seed: 6,
    picture: field_picture,
    lines: &[
        Line {
            question: text::proof_field_columns_question,
            words: text::proof_field_columns_line,
            answer: Answer::Choice([
                (text::proof_field_columns_slip_1, text::proof_field_columns_reason_1),
                (text::proof_field_columns_slip_2, text::proof_field_columns_reason_2),
            ]),
        },
        Line {
            question: text::proof_field_pairs_question,
            words: text::proof_field_pairs_line,
            answer: Answer::Choice([
                (text::proof_field_pairs_slip_1, text::proof_field_pairs_reason_1),
                (text::proof_field_pairs_slip_2, text::proof_field_pairs_reason_2),
            ]),
        },
        Line {
            question: text::proof_field_count_question,
            words: text::proof_field_count_line,
            answer: Answer::Number {
                value: || squares(9).len(),
                hint: text::proof_field_count_hint,
            },
        },
    ],
};

fn field_picture(written: usize) -> AnyView {
    let set = squares(if written < 3 { 4 } else { 9 });
    let figures = (1..).zip(&set).map(|(slope, grid)| Figure::of(&formula(slope), grid));
    match written {
        1 => gallery(figures.map(|figure| figure.spotlight(&|(_, column)| column == 0))),
        2 => gallery([overlaid(&set[2], &set[0]).numbered()]),
        _ => gallery(figures),
    }
}

pub static BOUND: Proof = Proof {
    seed: 7,
    picture: bound_picture,
    lines: &[
        Line {
            question: text::proof_bound_rename_question,
            words: text::proof_bound_rename_line,
            answer: Answer::Choice([
                (text::proof_bound_rename_slip_1, text::proof_bound_rename_reason_1),
                (text::proof_bound_rename_slip_2, text::proof_bound_rename_reason_2),
            ]),
        },
        Line {
            question: text::proof_bound_zero_question,
            words: text::proof_bound_zero_line,
            answer: Answer::Choice([
                (text::proof_bound_zero_slip_1, text::proof_bound_zero_reason_1),
                (text::proof_bound_zero_slip_2, text::proof_bound_zero_reason_2),
            ]),
        },
        Line {
            question: text::proof_bound_differ_question,
            words: text::proof_bound_differ_line,
            answer: Answer::Choice([
                (text::proof_bound_differ_slip_1, text::proof_bound_differ_reason_1),
                (text::proof_bound_differ_slip_2, text::proof_bound_differ_reason_2),
            ]),
        },
        Line {
            question: text::proof_bound_count_question,
            words: text::proof_bound_count_line,
            answer: Answer::Number { value: || (1..10).len(), hint: text::proof_bound_count_hint },
        },
    ],
};

fn bound_picture(written: usize) -> AnyView {
    gallery((1..).zip(squares(4)).map(|(number, grid)| {
        // Until the first line puts them in order, the squares have their symbols renamed.
        let shift = if written == 0 { number } else { 0 };
        let grid = grid.permuted(Axis::Symbol, |symbol| (symbol + shift) % 4);
        let figure = Figure::of(&text::sets_square(number), &grid);
        match written {
            0 => figure,
            1 => figure.spotlight(&|(row, _)| row == 0),
            2 => figure.spotlight(&|(row, column)| row < 2 && column == 0),
            3 => figure.only(&|spot| spot.0 == 0 || spot == (1, 0)).lit(&|spot| spot == (1, 0)),
            _ => figure.spotlight(&|spot| spot == (1, 0)),
        }
    }))
}

pub static PLANE: Proof = Proof {
    seed: 8,
    picture: plane_picture,
    lines: &[
        Line {
            question: text::proof_plane_twice_question,
            words: text::proof_plane_twice_line,
            answer: Answer::Choice([
                (text::proof_plane_twice_slip_1, text::proof_plane_twice_reason_1),
                (text::proof_plane_twice_slip_2, text::proof_plane_twice_reason_2),
            ]),
        },
        Line {
            question: text::proof_plane_lines_question,
            words: text::proof_plane_lines_line,
            answer: Answer::Number {
                value: || directions().len(),
                hint: text::proof_plane_lines_hint,
            },
        },
        Line {
            question: text::proof_plane_points_question,
            words: text::proof_plane_points_line,
            answer: Answer::Number {
                value: || directions().len() * (ORDER - 1),
                hint: text::proof_plane_points_hint,
            },
        },
        Line {
            question: text::proof_plane_general_question,
            words: text::proof_plane_general_line,
            answer: Answer::Choice([
                (text::proof_plane_general_slip_1, text::proof_plane_general_reason_1),
                (text::proof_plane_general_slip_2, text::proof_plane_general_reason_2),
            ]),
        },
    ],
};

fn plane_picture(written: usize) -> AnyView {
    const POINT: Spot = (1, 1);
    let directions = directions();
    if written < 3 {
        return gallery(directions.iter().enumerate().map(|(direction, grid)| {
            let figure = Figure::of(&name(direction), grid);
            match written {
                0 => figure,
                1 => figure.spotlight(&|spot| spot == POINT || spot == (2, 3)),
                _ => figure.only(&|at| grid.get(at) == grid.get(POINT)).lit(&|at| at == POINT),
            }
        }));
    }
    let tile = |spot| match plane::joining(&directions, [POINT, spot]).next() {
        Some(direction) if spot != POINT => {
            Tile::hued(["↔", "↕", "1", "2", "3"][direction], direction)
        }
        _ => Tile::plain("P"),
    };
    let figure = Figure::new(text::sets_lines_through(), ORDER, &tile);
    gallery([figure.lit(&|spot| (spot == POINT) == (written == 3))])
}

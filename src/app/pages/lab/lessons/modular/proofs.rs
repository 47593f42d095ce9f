//! The proofs about tables modulo n, each with the pictures that follow its lines.

use leptos::prelude::*;
use quadrille::latin::arithmetic::Arithmetic;
use quadrille::latin::{Spot, Square, transversals};

use super::super::figure::{Figure, Tile, gallery};
use super::super::proof::{Answer, Line, Proof};
use super::experiments::{overlaid, table};
use super::{formula, products};
use crate::app::pages::lab::lessons::text;

pub static GROUP: Proof = Proof {
    seed: 1,
    picture: group_picture,
    lines: &[
        Line {
            question: text::proof_group_suppose_question,
            words: text::proof_group_suppose_line,
            answer: Answer::Choice([
                (text::proof_group_suppose_slip_1, text::proof_group_suppose_reason_1),
                (text::proof_group_suppose_slip_2, text::proof_group_suppose_reason_2),
            ]),
        },
        Line {
            question: text::proof_group_inverse_question,
            words: text::proof_group_inverse_line,
            answer: Answer::Number {
                value: || (1..7).find(|&h| Arithmetic::modulo(7).product(h, 3) == 1).unwrap_or(0),
                hint: text::proof_group_inverse_hint,
            },
        },
        Line {
            question: text::proof_group_cancel_question,
            words: text::proof_group_cancel_line,
            answer: Answer::Choice([
                (text::proof_group_cancel_slip_1, text::proof_group_cancel_reason_1),
                (text::proof_group_cancel_slip_2, text::proof_group_cancel_reason_2),
            ]),
        },
        Line {
            question: text::proof_group_columns_question,
            words: text::proof_group_columns_line,
            answer: Answer::Choice([
                (text::proof_group_columns_slip_1, text::proof_group_columns_reason_1),
                (text::proof_group_columns_slip_2, text::proof_group_columns_reason_2),
            ]),
        },
    ],
};

fn group_picture(written: usize) -> AnyView {
    let modular = Arithmetic::modulo(7);
    let figure = products(7);
    // The table begins at 1, so the lines of the number 3 have the index 2.
    gallery([match written {
        0 => figure,
        1 => figure.only(&|(row, _)| row == 2),
        2 => figure.spotlight(&|(row, column)| column == 2 && modular.product(row + 1, 3) == 1),
        3 => figure.spotlight(&|(row, _)| row == 2),
        _ => figure.spotlight(&|(_, column)| column == 2),
    }])
}

pub static LATIN: Proof = Proof {
    seed: 2,
    picture: latin_picture,
    lines: &[
        Line {
            question: text::proof_latin_rows_question,
            words: text::proof_latin_rows_line,
            answer: Answer::Choice([
                (text::proof_latin_rows_slip_1, text::proof_latin_rows_reason_1),
                (text::proof_latin_rows_slip_2, text::proof_latin_rows_reason_2),
            ]),
        },
        Line {
            question: text::proof_latin_columns_question,
            words: text::proof_latin_columns_line,
            answer: Answer::Choice([
                (text::proof_latin_columns_slip_1, text::proof_latin_columns_reason_1),
                (text::proof_latin_columns_slip_2, text::proof_latin_columns_reason_2),
            ]),
        },
        Line {
            question: text::proof_latin_factor_question,
            words: text::proof_latin_factor_line,
            answer: Answer::Number {
                value: || (1..6).find(|&row| table(6, 4).get((row, 0)) == Some(0)).unwrap_or(0),
                hint: text::proof_latin_factor_hint,
            },
        },
        Line {
            question: text::proof_latin_coprime_question,
            words: text::proof_latin_coprime_line,
            answer: Answer::Choice([
                (text::proof_latin_coprime_slip_1, text::proof_latin_coprime_reason_1),
                (text::proof_latin_coprime_slip_2, text::proof_latin_coprime_reason_2),
            ]),
        },
    ],
};

fn latin_picture(written: usize) -> AnyView {
    let slope = if written < 4 { 4 } else { 5 };
    let grid = table(6, slope);
    let figure = Figure::of(&text::modular_rule(&formula(slope), 6), &grid).numbered();
    let first_column = |(_, column): Spot| column == 0;
    gallery([match written {
        0 => figure,
        1 => figure.spotlight(&|(row, _)| row == 1),
        3 => figure.only(&first_column).wrong(&|spot| spot.1 == 0 && grid.get(spot) == Some(0)),
        _ => figure.spotlight(&first_column),
    }])
}

pub static PAIRS: Proof = Proof {
    seed: 3,
    picture: pairs_picture,
    lines: &[
        Line {
            question: text::proof_pairs_suppose_question,
            words: text::proof_pairs_suppose_line,
            answer: Answer::Choice([
                (text::proof_pairs_suppose_slip_1, text::proof_pairs_suppose_reason_1),
                (text::proof_pairs_suppose_slip_2, text::proof_pairs_suppose_reason_2),
            ]),
        },
        Line {
            question: text::proof_pairs_subtract_question,
            words: text::proof_pairs_subtract_line,
            answer: Answer::Choice([
                (text::proof_pairs_subtract_slip_1, text::proof_pairs_subtract_reason_1),
                (text::proof_pairs_subtract_slip_2, text::proof_pairs_subtract_reason_2),
            ]),
        },
        Line {
            question: text::proof_pairs_coprime_question,
            words: text::proof_pairs_coprime_line,
            answer: Answer::Choice([
                (text::proof_pairs_coprime_slip_1, text::proof_pairs_coprime_reason_1),
                (text::proof_pairs_coprime_slip_2, text::proof_pairs_coprime_reason_2),
            ]),
        },
        Line {
            question: text::proof_pairs_factor_question,
            words: text::proof_pairs_factor_line,
            answer: Answer::Number { value: repeating_row, hint: text::proof_pairs_factor_hint },
        },
    ],
};

fn pairs_picture(written: usize) -> AnyView {
    // The last line is about a pair that fails, which is shown as soon as it is asked about.
    let (order, slope) = if written < 3 { (5, 2) } else { (4, 3) };
    let [first, second] = [slope, 1].map(|slope| table(order, slope));
    let caption = text::modular_two_rules(&formula(slope), &formula(1), order);
    let figure = Figure::overlay(&caption, &first, &second).numbered();
    let supposed = |spot| [(1, 1), (3, 2)].contains(&spot);
    gallery([match written {
        0 => figure,
        1 => figure.spotlight(&supposed),
        2 => figure.only(&|(row, _)| row == 1 || row == 3).lit(&supposed),
        3 => figure.only(&|(row, _)| row == 0).lit(&|spot| spot == (0, 0)),
        _ => overlaid(&first, &second).numbered(),
    }])
}

/// The second row in which the tables 3·i + j and i + j modulo 4 show the pair of their corner.
fn repeating_row() -> usize {
    let (first, second) = (table(4, 3), table(4, 1));
    let is_like_corner = |&spot: &Spot| first.get(spot) == Some(0) && second.get(spot) == Some(0);
    first.spots().skip(1).find(is_like_corner).map_or(0, |(row, _)| row)
}

pub static TRANSVERSAL: Proof = Proof {
    seed: 4,
    picture: transversal_picture,
    lines: &[
        Line {
            question: text::proof_transversal_symbols_question,
            words: text::proof_transversal_symbols_line,
            answer: Answer::Number {
                value: || (0..6).sum(),
                hint: text::proof_transversal_symbols_hint,
            },
        },
        Line {
            question: text::proof_transversal_lines_question,
            words: text::proof_transversal_lines_line,
            answer: Answer::Choice([
                (text::proof_transversal_lines_slip_1, text::proof_transversal_lines_reason_1),
                (text::proof_transversal_lines_slip_2, text::proof_transversal_lines_reason_2),
            ]),
        },
        Line {
            question: text::proof_transversal_compare_question,
            words: text::proof_transversal_compare_line,
            answer: Answer::Choice([
                (text::proof_transversal_compare_slip_1, text::proof_transversal_compare_reason_1),
                (text::proof_transversal_compare_slip_2, text::proof_transversal_compare_reason_2),
            ]),
        },
        Line {
            question: text::proof_transversal_even_question,
            words: text::proof_transversal_even_line,
            answer: Answer::Choice([
                (text::proof_transversal_even_slip_1, text::proof_transversal_even_reason_1),
                (text::proof_transversal_even_slip_2, text::proof_transversal_even_reason_2),
            ]),
        },
    ],
};

fn transversal_picture(written: usize) -> AnyView {
    // One cell of each row and column, with as many different symbols as there can be.
    let cells = Vec::from_iter([0, 1, 2, 4, 5, 3].into_iter().enumerate());
    let is_chosen = |spot| cells.contains(&spot);
    let square = Square::cyclic(6);
    let sum = |terms: Vec<usize>| {
        let written = Vec::from_iter(terms.iter().map(usize::to_string)).join(" + ");
        let total: usize = terms.iter().sum();
        format!("`{written} = {total} ≡ {}`", total % 6)
    };
    let chosen_sum = sum(cells.iter().map(|&spot| square.at(spot)).collect());
    let as_sum = |spot @ (i, j): Spot| Tile::hued(format!("{i}+{j}"), square.at(spot));
    let clashing = transversals::clashing(&square, &cells);
    let figure = match written {
        0 => Figure::of(&text::modular_addition(6), &square),
        1 => Figure::of(&sum((0..6).collect()), &square).spotlight(&|(row, _)| row == 0),
        2 => Figure::new(&text::modular_addition(6), 6, &as_sum).spotlight(&is_chosen),
        3 => Figure::of(&chosen_sum, &square).spotlight(&is_chosen),
        _ => Figure::of(&chosen_sum, &square)
            .spotlight(&is_chosen)
            .wrong(&|spot| clashing.contains(&spot)),
    };
    gallery([figure.numbered()])
}

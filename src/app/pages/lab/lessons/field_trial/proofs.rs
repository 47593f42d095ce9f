//! The proofs that a Latin square cancels a slope, and of what that gains.

use leptos::prelude::*;
use quadrille::lab::Symbols;
use quadrille::latin::Spot;
use quadrille::latin::trial::{Design, Harvest, MAX_LUCK, ORDER, Soil, column_effect, row_effect};
use quadrille::rng::{Lots, Seed};

use super::super::figure::{Figure, Tile, gallery};
use super::super::proof::{Answer, Line, Proof};
use super::pictures::{histograms, soil_map};
use crate::app::pages::lab::lessons::text;

fn harvest(design: Design) -> Harvest {
    Harvest::new(Soil::Sloping, design, &mut Lots::new(Seed(1), 0))
}

pub static CANCEL: Proof = Proof {
    seed: 9,
    picture: cancel_picture,
    lines: &[
        Line {
            question: text::proof_cancel_plots_question,
            words: text::proof_cancel_plots_line,
            answer: Answer::Choice([
                (text::proof_cancel_plots_slip_1, text::proof_cancel_plots_reason_1),
                (text::proof_cancel_plots_slip_2, text::proof_cancel_plots_reason_2),
            ]),
        },
        Line {
            question: text::proof_cancel_rows_question,
            words: text::proof_cancel_rows_line,
            answer: Answer::Number {
                value: || (0..ORDER).map(row_effect).sum::<i32>() as usize,
                hint: text::proof_cancel_rows_hint,
            },
        },
        Line {
            question: text::proof_cancel_subtract_question,
            words: text::proof_cancel_subtract_line,
            answer: Answer::Choice([
                (text::proof_cancel_subtract_slip_1, text::proof_cancel_subtract_reason_1),
                (text::proof_cancel_subtract_slip_2, text::proof_cancel_subtract_reason_2),
            ]),
        },
        Line {
            question: text::proof_cancel_random_question,
            words: text::proof_cancel_random_line,
            answer: Answer::Choice([
                (text::proof_cancel_random_slip_1, text::proof_cancel_random_reason_1),
                (text::proof_cancel_random_slip_2, text::proof_cancel_random_reason_2),
            ]),
        },
    ],
};

fn cancel_picture(written: usize) -> AnyView {
    let layout = harvest(if written < 4 { Design::Latin } else { Design::Random }).layout;
    let variety = |spot| layout.get(spot).unwrap_or_default();
    let compared = if written < 3 { 1 } else { 2 };
    let sum = |own: usize| {
        let plots = layout.spots().filter(|&spot| variety(spot) == own);
        let sum: i32 = plots.map(|(row, column)| row_effect(row) + column_effect(column)).sum();
        format!("{}:\u{a0}{sum}", Symbols::Latin.text(own))
    };
    let caption = match written {
        ..2 => text::trial_effects().into(),
        _ => text::trial_effect_sums(&Vec::from_iter((0..compared).map(sum)).join(", ")),
    };
    let tile = |spot @ (row, column): Spot| {
        let (name, down, across) =
            (Symbols::Latin.text(variety(spot)), row_effect(row), column_effect(column));
        Tile::hued(format!("{name}\n{down}+{across}"), variety(spot))
    };
    let figure = Figure::new(&caption, ORDER, &tile);
    gallery([if written == 0 { figure } else { figure.spotlight(&|at| variety(at) < compared) }])
}

pub static VARIANCE: Proof = Proof {
    seed: 10,
    picture: variance_picture,
    lines: &[
        Line {
            question: text::proof_variance_plot_question,
            words: text::proof_variance_plot_line,
            answer: Answer::Number { value: luck_variance, hint: text::proof_variance_plot_hint },
        },
        Line {
            question: text::proof_variance_totals_question,
            words: text::proof_variance_totals_line,
            answer: Answer::Choice([
                (text::proof_variance_totals_slip_1, text::proof_variance_totals_reason_1),
                (text::proof_variance_totals_slip_2, text::proof_variance_totals_reason_2),
            ]),
        },
        Line {
            question: text::proof_variance_random_question,
            words: text::proof_variance_random_line,
            answer: Answer::Choice([
                (text::proof_variance_random_slip_1, text::proof_variance_random_reason_1),
                (text::proof_variance_random_slip_2, text::proof_variance_random_reason_2),
            ]),
        },
        Line {
            question: text::proof_variance_limit_question,
            words: text::proof_variance_limit_line,
            answer: Answer::Choice([
                (text::proof_variance_limit_slip_1, text::proof_variance_limit_reason_1),
                (text::proof_variance_limit_slip_2, text::proof_variance_limit_reason_2),
            ]),
        },
    ],
};

fn luck_variance() -> usize {
    let squares = Vec::from_iter((-MAX_LUCK..=MAX_LUCK).map(|luck| luck.pow(2) as usize));
    squares.iter().sum::<usize>() / squares.len()
}

fn variance_picture(written: usize) -> AnyView {
    let Harvest { layout, yields } = harvest(Design::Latin);
    let tile = |spot @ (row, column): Spot| {
        let variety = layout.get(spot).unwrap_or_default();
        let luck = text::lang().whole((yields[row][column] - Soil::Sloping.fertility(spot)).into());
        Tile::hued(format!("{} {luck}", Symbols::Latin.text(variety)), variety)
    };
    let luck = Figure::new(text::trial_luck(), ORDER, &tile);
    match written {
        0 => gallery([luck]),
        1 => gallery([luck.spotlight(&|spot| layout.get(spot) < Some(2))]),
        2 => histograms(Soil::Sloping, 1, &[Design::Latin]),
        3 => histograms(Soil::Sloping, 1, &[Design::Random, Design::Latin]),
        _ => gallery([soil_map(Soil::Diagonal)]),
    }
}

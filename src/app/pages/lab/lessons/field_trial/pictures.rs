//! The field, its harvest, and the chart of many seasons' errors.

use leptos::prelude::*;
use quadrille::lab::Symbols;
use quadrille::latin::Spot;
use quadrille::latin::trial::{Design, Errors, Harvest, ORDER, Soil};
use quadrille::rng::{Lots, Seed};

use super::super::figure::{Figure, Tile};
use super::design_name;
use crate::app::pages::lab::lessons::text;

const SEASONS: usize = 2000;

/// A bar covers this many kilograms, and there are `REACH` bars on each side of the middle one.
const BAR: i32 = 5;
const REACH: i32 = 14;

/// In the chart's own units: the width of a kilogram, and the height of a design's panel.
const KILOGRAM: i32 = 2;
const PANEL: usize = 112;
const SEASONS_PER_UNIT: usize = 9;

pub fn soil_map(soil: Soil) -> Figure {
    let tile = |spot| {
        let fertility = soil.fertility(spot);
        Tile::coloured(fertility, format!("hsl(95,42%,{}%)", 124 - 7 * fertility / 4))
    };
    Figure::new(text::trial_soil(), ORDER, &tile)
}

pub fn plots(harvest: &Harvest) -> Figure {
    let tile = |spot @ (row, column): Spot| {
        let variety = harvest.layout.get(spot).unwrap_or_default();
        let words = format!("{} {}", Symbols::Latin.text(variety), harvest.yields[row][column]);
        Tile::hued(words, variety)
    };
    Figure::new(text::trial_harvest(), ORDER, &tile)
}

pub fn totals(harvest: &Harvest) -> String {
    let total = |(variety, total)| format!("{}\u{a0}{total}", Symbols::Latin.text(variety));
    Vec::from_iter(harvest.totals().into_iter().enumerate().map(total)).join(", ")
}

pub fn errors(soil: Soil, design: Design, seed: usize) -> Errors {
    Errors::simulate(soil, design, SEASONS, &mut Lots::new(Seed(seed as u64), design as u64))
}

/// One panel for each design, all on the same scales.
pub fn histograms(soil: Soil, seed: usize, designs: &[Design]) -> AnyView {
    let edge = REACH * BAR * KILOGRAM + BAR;
    let mut titles = Vec::new();
    let panels = designs.iter().enumerate().map(|(index, &design)| {
        let errors = errors(soil, design, seed);
        let tenths = errors.typical_tenths();
        let typical = text::lang().decimal(format!("{}.{}", tenths / 10, tenths % 10));
        let title = text::trial_typical(design_name(design), &typical);
        titles.push(title.clone());
        let floor = (index + 1) * PANEL - 8;
        let bars = (-REACH..).zip(errors.histogram(BAR, REACH)).map(|(bar, seasons)| {
            let (left, height) = (bar * BAR * KILOGRAM - BAR, seasons.div_ceil(SEASONS_PER_UNIT));
            format!("M{left} {floor}v-{height}h{}v{height}z", BAR * KILOGRAM - 1)
        });
        let levels = [0, 300, 600].map(|seasons| {
            let y = floor - seasons / SEASONS_PER_UNIT;
            view! {
                <path d=format!("M-{edge} {y}H{edge}")></path>
                <text class="round level" x=-edge - 4 y=y + 4>{seasons}</text>
            }
        });
        view! {
            {levels}
            <path class="bars" class:latin=design == Design::Latin d=String::from_iter(bars)></path>
            <text class="heading" y=index * PANEL + 16>{title}</text>
        }
    });
    let (panels, height) = (panels.collect_view(), designs.len() * PANEL);
    let marks = (-60..=60).step_by(20).map(|error: i32| {
        let label = text::lang().whole(error.into());
        view! { <text class="round" x=error * KILOGRAM y=height + 6>{label}</text> }
    });
    view! {
        <svg
            class="chart histograms"
            role="img"
            aria-label=titles.join(". ")
            viewBox=format!("-{} 0 {} {}", edge + 46, 2 * edge + 52, height + 28)
        >
            {panels}
            {marks.collect_view()}
            <text y=height + 22>{text::trial_axis_error()}</text>
            <text transform=format!("translate(-{} {}) rotate(-90)", edge + 34, height / 2)>
                {text::trial_axis_seasons(SEASONS)}
            </text>
        </svg>
    }
    .into_any()
}

//! The experiments with whole sets of squares.

use leptos::prelude::*;
use quadrille::latin::Grid;
use quadrille::latin::arithmetic::{Arithmetic, is_prime};
use serde::{Deserialize, Serialize};

use super::super::Activity;
use super::super::figure::{Figure, gallery};
use super::super::inquiry::{Inquiry, setting};
use super::super::kept::Kept;
use super::super::modular::experiments::{judged, overlaid};
use super::super::modular::formula;
use super::super::trail::{Trail, situation};
use super::squares;
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::keyed;

pub static MODULO: Inquiry = Inquiry {
    opening: text::sets_modulo_opening,
    conjectures: &[
        (text::modular_when_always, |_| true),
        (text::modular_when_prime, |[n, ..]| is_prime(n)),
        (text::modular_when_odd_or_two, |[n, ..]| n == 2 || n % 2 == 1),
    ],
    first: [5, 0, 0],
    controls: |case| form::stepper("n", 2..=9, setting(case, 0)),
    picture: |[n, ..]| gallery((1..n).map(|slope| judged(n, slope))),
    holds: |[n, ..]| Arithmetic::modulo(n).gives_complete_set(),
    name: |[n, ..]| format!("n = {n}"),
};

/// The order of a field, and the slopes of two of its squares.
type Comparison = [usize; 3];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Comparisons {
    now: Comparison,
    /// Those of different squares, with the smaller slope first.
    made: Vec<Comparison>,
}

/// A field's squares side by side, of which the pupil lays any two together.
pub fn together(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || Comparisons { now: [4, 1, 2], made: vec![[4, 1, 2]] });
    let compare = move |[order, a, b]: Comparison| {
        let [a, b] = if a.max(b) < order { [a, b] } else { [1, 2] };
        trail.change(|state| {
            state.now = [order, a, b];
            let sorted = [order, a.min(b), a.max(b)];
            if a != b && !state.made.contains(&sorted) {
                state.made.push(sorted);
            }
        })
    };
    let now = Binding::new(move || trail.now().now, compare);
    let slopes = move |order: usize| {
        let choice = |(at, name)| form::choice(name, numbers(1..order), setting(now, at));
        [(1, "a"), (2, "b")].map(choice).into_any()
    };
    let picture = |[order, a, b]: Comparison| {
        let set = squares(order);
        let figures = (1..).zip(&set).map(|(slope, grid)| Figure::of(&formula(slope), grid));
        let overlay = gallery([overlaid(&set[a - 1], &set[b - 1])]);
        view! { <div class="overlaid whole-set">{gallery(figures)} {overlay}</div> }.into_any()
    };
    let stage = view! {
        <div class="stack experiment">
            <div class="toolbar">
                {form::choice("q", numbers([3, 4, 5, 7, 8, 9]), setting(now, 0))}
            </div>
            {keyed(move || now.value.get(), picture)}
        </div>
    };
    let made = move |order| trail.now().made.iter().filter(|made| made[0] == order).count();
    let pairs = |order: usize| (order - 1) * (order - 2) / 2;
    let order = move || now.value.get()[0];
    let aside = view! {
        <div class="toolbar">{keyed(order, slopes)}</div>
        {situation(move || text::sets_pairs_checked(order(), made(order()), pairs(order())))}
    };
    trail.activity(stage, aside, move || made(4) == pairs(4) && made(8) + made(9) > 0)
}

fn numbers(numbers: impl IntoIterator<Item = usize>) -> Vec<(usize, String)> {
    numbers.into_iter().map(|number| (number, number.to_string())).collect()
}

/// The pupil tries each symbol below the corner of a fourth square of order 4.
pub fn fourth(kept: Kept) -> Activity {
    const ORDER: usize = 4;
    const BELOW: (usize, usize) = (1, 0);
    let trail = Trail::new(kept, Vec::<usize>::new);
    let last = move || trail.now().last().copied();
    let rival = |symbol| squares(ORDER).iter().position(|grid| grid.get(BELOW) == Some(symbol));
    let picture = move |symbol: Option<usize>| {
        let mut set = squares(ORDER);
        let mut new = Grid::from_fn(ORDER, |(row, column)| (row == 0).then_some(column));
        new.set(BELOW, symbol);
        set.push(new);
        let is_at_fault = |index| index == ORDER - 1 || Some(index) == symbol.and_then(rival);
        let figures = set.iter().enumerate().map(|(index, grid)| {
            let is_witness = |spot| symbol.is_some_and(|top| spot == BELOW || spot == (0, top));
            Figure::of(&text::sets_square(index + 1), grid)
                .lit(&|spot| spot == BELOW)
                .wrong(&|spot| is_at_fault(index) && is_witness(spot))
        });
        gallery(figures)
    };
    let choose = move |symbol: Option<usize>| {
        trail.change(|tried| {
            tried.retain(|&other| Some(other) != symbol);
            tried.extend(symbol);
        })
    };
    let symbols = (0..ORDER).map(|symbol| (Some(symbol), symbol.to_string())).collect();
    let words = move || match last().map(|symbol| (symbol, rival(symbol))) {
        None => text::sets_fourth_choose().into(),
        Some((_, None)) => text::sets_fourth_column().into(),
        Some((symbol, Some(index))) => text::sets_fourth_repeats(index + 1, symbol),
    };
    let stage = view! {
        <div class="stack experiment fourth">
            <div class="toolbar">
                {form::choice(text::sets_fourth_symbol(), symbols, Binding::new(last, choose))}
            </div>
            {keyed(last, picture)}
        </div>
    };
    trail.activity(stage, situation(words), move || trail.now().len() == ORDER)
}

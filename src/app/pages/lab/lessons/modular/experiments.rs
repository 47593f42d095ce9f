//! The experiments with arithmetic modulo n. A case is n, a and b.

use leptos::prelude::*;
use quadrille::latin::arithmetic::{Arithmetic, are_coprime, is_prime};
use quadrille::latin::orthogonal::Overlay;
use quadrille::latin::{Grid, Spot, Square, transversals};

use super::super::Activity;
use super::super::figure::{Figure, gallery, tappable};
use super::super::inquiry::{Case, Inquiry, setting};
use super::super::kept::Kept;
use super::super::trail::{Trail, situation};
use super::{formula, products};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::form::{self, Binding};

pub static TABLES: Inquiry = Inquiry {
    opening: text::modular_tables_opening,
    conjectures: &[
        (text::modular_when_always, |_| true),
        (text::modular_when_odd_or_two, |[n, ..]| n == 2 || n % 2 == 1),
        (text::modular_when_prime, |[n, ..]| is_prime(n)),
    ],
    first: [5, 0, 0],
    controls: |case| form::stepper("n", 2..=11, setting(case, 0)),
    picture: |[n, ..]| {
        gallery([Figure::of(&text::modular_addition(n), &table(n, 1)).numbered(), products(n)])
    },
    holds: |[n, ..]| Arithmetic::modulo(n).products().is_latin(),
    name: |[n, ..]| format!("n = {n}"),
};

pub static LATIN: Inquiry = Inquiry {
    opening: text::modular_latin_opening,
    conjectures: &[
        (text::modular_when_prime, |[n, ..]| is_prime(n)),
        (text::modular_when_coprime, |[n, a, _]| are_coprime(a, n)),
        (text::modular_when_no_divisor, |[n, a, _]| a == 1 || !n.is_multiple_of(a)),
        (text::modular_when_one_odd, |[n, a, _]| n % 2 == 1 || a % 2 == 1),
    ],
    first: [5, 2, 0],
    controls: |case| steppers(case, &["a"]),
    picture: |[n, a, _]| gallery([judged(n, a).numbered()]),
    holds: |[n, a, _]| table(n, a).is_latin(),
    name: |[n, a, _]| format!("n = {n}, a = {a}"),
};

pub static PAIRS: Inquiry = Inquiry {
    opening: text::modular_pairs_opening,
    conjectures: &[
        (text::modular_when_different, |[n, a, b]| a % n != b % n),
        (text::modular_when_slopes_coprime, |[_, a, b]| are_coprime(a, b)),
        (text::modular_when_difference_coprime, |[n, a, b]| are_coprime(a.abs_diff(b), n)),
    ],
    first: [5, 2, 1],
    controls: |case| steppers(case, &["a", "b"]),
    picture: |[n, a, b]| {
        view! {
            <div class="overlaid">
                {gallery([judged(n, a), judged(n, b)])}
                {gallery([overlaid(&table(n, a), &table(n, b))])}
            </div>
        }
        .into_any()
    },
    holds: |[n, a, b]| Overlay::of(&table(n, a), &table(n, b)).is_orthogonal(),
    name: |[n, a, b]| format!("n = {n}, a = {a}, b = {b}"),
};

pub static TRANSVERSALS: Inquiry = Inquiry {
    opening: text::modular_search_opening,
    conjectures: &[
        (text::modular_when_odd, |[n, ..]| n % 2 == 1),
        (text::modular_when_odd_prime, |[n, ..]| n > 2 && is_prime(n)),
        (text::modular_when_not_two_or_six, |[n, ..]| n != 2 && n != 6),
    ],
    first: [5, 0, 0],
    controls: |case| form::stepper("n", 2..=10, setting(case, 0)),
    picture: |[n, ..]| {
        let all = search(n);
        let figure = Figure::of(&text::modular_transversals_found(all.len()), &table(n, 1));
        gallery([match all.get(all.len() / 2) {
            Some(one) => figure.spotlight(&|spot| one.spots().any(|own| own == spot)).numbered(),
            None => figure.numbered(),
        }])
    },
    holds: |[n, ..]| !search(n).is_empty(),
    name: |[n, ..]| format!("n = {n}"),
};

pub fn table(order: usize, slope: usize) -> Grid {
    Arithmetic::modulo(order).table(slope)
}

fn search(order: usize) -> Vec<transversals::Transversal> {
    transversals::all(&Square::cyclic(order)).unwrap_or_default()
}

fn steppers(case: Binding<Case>, slopes: &[&'static str]) -> AnyView {
    let slopes = (1..).zip(slopes).map(|(at, name)| form::stepper(name, 1..=8, setting(case, at)));
    (form::stepper("n", 2..=9, setting(case, 0)), slopes.collect_view()).into_any()
}

/// A table whose caption says whether it is Latin.
pub fn judged(order: usize, slope: usize) -> Figure {
    let grid = table(order, slope);
    Figure::checked(&text::modular_is_latin(&formula(slope), grid.is_latin()), &grid)
}

/// Two tables laid together, with the count of their different pairs.
pub fn overlaid(first: &Grid, second: &Grid) -> Figure {
    let overlay = Overlay::of(first, second);
    let all = first.order().pow(2);
    let caption = text::modular_pairs_shown(overlay.distinct(), all, overlay.is_orthogonal());
    Figure::overlay(&caption, first, second)
}

/// The pupil finds a transversal of order 5, and gets within one cell of one of order 6.
pub fn by_hand(kept: Kept) -> Activity {
    const ORDERS: [usize; 2] = [5, 6];
    const GOAL: usize = 5;
    let trail = Trail::new(kept, || (0_usize, [Vec::<Spot>::new(), Vec::new()]));
    let chosen = move |shown: usize| trail.now().1[shown].clone();
    let shown = move || trail.now().0;
    let clashing =
        move |shown: usize| transversals::clashing(&Square::cyclic(ORDERS[shown]), &chosen(shown));
    let figure = move || {
        let (order, cells, clashing) = (ORDERS[shown()], chosen(shown()), clashing(shown()));
        Figure::of(&text::modular_addition(order), &table(order, 1))
            .numbered()
            .lit(&|spot| cells.contains(&spot))
            .wrong(&|spot| clashing.contains(&spot))
    };
    let tap = move |spot| {
        trail.change(|(shown, chosen)| {
            let cells = &mut chosen[*shown];
            match cells.iter().position(|&cell| cell == spot) {
                Some(index) => _ = cells.remove(index),
                None => cells.push(spot),
            }
        })
    };
    let words = move || match clashing(shown()).is_empty() {
        true => text::modular_cells_chosen(chosen(shown()).len(), ORDERS[shown()]),
        false => text::modular_cells_clash().into(),
    };
    let orders = Vec::from_iter(ORDERS.iter().map(usize::to_string).enumerate());
    let order = form::choice("n", orders, trail.binding().part(|state| &mut state.0));
    let stage = view! {
        <div class="stack experiment"><div class="toolbar">{order}</div> {tappable(figure, tap)}</div>
    };
    let is_reached = move |shown| chosen(shown).len() == GOAL && clashing(shown).is_empty();
    trail.activity(stage, situation(words), move || (0..ORDERS.len()).all(is_reached))
}

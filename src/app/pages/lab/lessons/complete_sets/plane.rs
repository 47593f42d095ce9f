//! The affine plane of order 4, as geometry and as the seating of sixteen people.

use leptos::prelude::*;
use quadrille::latin::plane::{self, Meetings};
use quadrille::latin::{Grid, Spot, Square};

use super::super::Activity;
use super::super::figure::{Figure, Tile, gallery, tappable};
use super::super::kept::Kept;
use super::super::toggle::toggle;
use super::super::trail::{Trail, situation};
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::keyed;

pub const ORDER: usize = 4;

pub fn directions() -> Vec<Grid> {
    plane::directions(ORDER).expect("there is a field of four elements")
}

/// The plane's directions come first, and then the cyclic square, which is not one of them.
fn seatings() -> Vec<Grid> {
    [directions(), vec![Square::cyclic(ORDER).into()]].concat()
}

pub fn name(seating: usize) -> String {
    match seating {
        0 => text::sets_rows().into(),
        1 => text::sets_columns().into(),
        2..=ORDER => text::sets_square(seating - 1),
        _ => text::sets_cyclic().into(),
    }
}

fn joining(points: &[Spot]) -> Option<usize> {
    plane::joining(&directions(), points.try_into().ok()?).next()
}

/// The pupil picks two points and sees the line through them.
pub fn lines(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || (Vec::<Spot>::new(), [false; ORDER + 1]));
    let points = move || trail.now().0;
    let tap = move |spot| {
        trail.change(|(points, found)| {
            match points[..] {
                [only] if only != spot => points.push(spot),
                [_] => points.clear(),
                _ => *points = vec![spot],
            }
            joining(points).inspect(|&direction| found[direction] = true);
        })
    };
    let is_on_line = |grid: &Grid, points: &[Spot], spot| grid.get(spot) == grid.get(points[0]);
    let figure = move || {
        let points = points();
        let line = joining(&points).map(|direction| directions().swap_remove(direction));
        let tile = |spot| match line.as_ref().filter(|grid| is_on_line(grid, &points, spot)) {
            Some(grid) => Tile::hued("●", grid.get(spot).unwrap_or_default()),
            None => Tile::plain(if points.contains(&spot) { "●" } else { "○" }),
        };
        Figure::new("", ORDER, &tile).lit(&|spot| points.contains(&spot))
    };
    let all = move |(points, found): (Vec<Spot>, [bool; ORDER + 1])| {
        let joined = joining(&points);
        gallery(directions().iter().enumerate().map(|(direction, grid)| {
            let is_shown = |spot| joined == Some(direction) && is_on_line(grid, &points, spot);
            Figure::of(&(name(direction) + if found[direction] { " ✓" } else { "" }), grid)
                .only(&|spot| joined.is_none() || is_shown(spot))
                .lit(&|spot| points.contains(&spot))
        }))
    };
    let words = move || match joining(&points()) {
        Some(direction) => text::sets_joined_by(&name(direction)),
        None => text::sets_pick_points().into(),
    };
    let stage = view! {
        <div class="stack experiment plane">
            {tappable(figure, tap)} {keyed(move || trail.now(), all)}
        </div>
    };
    trail.activity(stage, situation(words), move || !trail.now().1.contains(&false))
}

/// The pupil chooses a seating for each evening.
pub fn dinner(kept: Kept) -> Activity {
    let trail = Trail::new(kept, Vec::<usize>::new);
    let choose = move |seating| {
        trail.change(|evenings| match evenings.iter().position(|&own| own == seating) {
            Some(index) => _ = evenings.remove(index),
            None => evenings.push(seating),
        })
    };
    let buttons = [0, 1, ORDER + 1, 2, 3, 4].map(|seating| {
        let is_chosen = move || trail.now().contains(&seating);
        toggle(name(seating).into_any(), is_chosen, move || choose(seating))
    });
    let meetings = move || Meetings::of(ORDER, &grids(&trail.now()));
    let words = move || {
        let Meetings { never, once, repeatedly } = meetings();
        text::sets_meetings(once, never, repeatedly)
    };
    let aside = view! { <div class="kit">{buttons}</div> {situation(words)} };
    let stage = keyed(move || trail.now(), |evenings| schedule(&evenings));
    trail.activity(stage, aside, move || meetings().never + meetings().repeatedly == 0)
}

fn grids(evenings: &[usize]) -> Vec<Grid> {
    let seatings = seatings();
    evenings.iter().filter_map(|&seating| seatings.get(seating).cloned()).collect()
}

fn schedule(evenings: &[usize]) -> AnyView {
    let (names, grids) = (text::pupils(), grids(evenings));
    let guest = |(row, column): Spot| names[row * ORDER + column];
    let seated = |spot| match grids.last().and_then(|grid| grid.get(spot)) {
        Some(table) => Tile::hued(guest(spot), table),
        None => Tile::plain(guest(spot)),
    };
    let times = |(a, b): Spot| {
        let guests = [a, b].map(|guest| (guest / ORDER, guest % ORDER));
        if a == b { 0 } else { plane::joining(&grids, guests).count() }
    };
    let met = |spot| match times(spot) {
        0 => Tile::plain(""),
        times => Tile::hued(times, if times == 1 { 2 } else { 3 }),
    };
    let figures = [
        Figure::new(
            &evenings.last().map_or(text::sets_guests().into(), |&s| name(s)),
            ORDER,
            &seated,
        ),
        Figure::new(text::sets_times_met(), names.len(), &met)
            .headed(&|guest| names[guest].chars().take(1).collect()),
    ];
    let evening = |(number, grid): (usize, &Grid)| {
        let table = |table: usize| {
            let guests = grid.spots().filter(|&spot| grid.get(spot) == Some(table)).map(guest);
            view! { <td class=format!("hue-{table}")>{Vec::from_iter(guests).join(", ")}</td> }
        };
        let tables = (0..ORDER).map(table).collect_view();
        view! { <tr><th scope="row">{text::sets_evening(number)}</th> {tables}</tr> }
    };
    view! {
        <div class="stack dinner">
            {gallery(figures)}
            <table class="evenings" aria-label=text::sets_schedule()>
                <tbody>{(1..).zip(&grids).map(evening).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

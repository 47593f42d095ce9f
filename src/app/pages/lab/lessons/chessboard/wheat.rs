//! Doubling the wheat from square to square, and weighing it.

use leptos::prelude::*;
use quadrille::lab::chessboard::wheat::{self, GRAIN_MILLIGRAMS, Measure};
use quadrille::lab::chessboard::{SIDE, SQUARES, Square};
use serde::{Deserialize, Serialize};

use super::super::Activity;
use super::super::kept::Kept;
use super::super::trail::{Trail, situation};
use super::diagram::{self, CELL};
use crate::app::pages::lab::lessons::text::{self, lang};
use crate::app::platform;
use crate::app::widgets::{form, keyed};

const GUESSES: [Measure; 4] = [Measure::Bag, Measure::Elephant, Measure::Cargo, Measure::Harvest];
/// The grains of these first squares are drawn one by one. Later squares have a heap.
const COUNTABLE: usize = 6;
/// The number of grains fits on these first squares. Later squares have a power of two.
const WRITTEN_OUT: usize = 2 * SIDE;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Reward {
    guess: Option<Measure>,
    squares: usize,
}

pub fn doubling(kept: Kept) -> Activity {
    let trail = Trail::new(kept, || Reward { guess: None, squares: 1 });
    let squares = Memo::new(move |_| trail.now().squares);
    let number = move |grains: fn(usize) -> u128| {
        Signal::derive(move || lang().grouped(grains(squares.get())))
    };
    let drawing = move || diagram::board() + &filled(squares.get());
    let board = view! {
        <svg class="chess-diagram" role="img" viewBox=diagram::view_box() inner_html=drawing
            aria-label=move || text::chessboard_squares_filled(squares.get())></svg>
    };
    let on_square = Signal::derive(move || text::chessboard_on_square(squares.get()));
    let margin = view! {
        <div class="grain-counts">
            {diagram::figure(on_square, number(wheat::grains_on))}
            {diagram::figure(text::chessboard_in_all().to_owned().into(), number(wheat::total))}
        </div>
        {keyed(move || squares.get(), scale)}
    };
    let controls = move |has_guessed| if has_guessed { filling(trail) } else { guessing(trail) };
    let aside = (
        keyed(move || trail.now().guess.is_some(), controls),
        situation(move || remark(trail.now())),
    );
    let stage = diagram::plate(board.into_any(), margin.into_any());
    trail.activity(stage, aside, move || squares.get() == SQUARES)
}

fn guessing(trail: Trail<Reward>) -> AnyView {
    let buttons = GUESSES.map(|measure| {
        form::button("", name(measure), move || {
            trail.change(|reward| reward.guess = Some(measure));
            platform::focus_if_lost(".filling button");
        })
    });
    view! { <div class="kit" role="group" aria-label=text::chessboard_guess()>{buttons}</div> }
        .into_any()
}

fn filling(trail: Trail<Reward>) -> AnyView {
    let fill = move |next: fn(usize) -> usize| {
        move || trail.change(|reward| reward.squares = next(reward.squares).min(SQUARES))
    };
    let to_row_end = fill(|done| (done + 1).next_multiple_of(SIDE));
    view! {
        <fieldset class="kit filling" disabled=move || trail.now().squares == SQUARES>
            {form::button("", text::chessboard_next_square(), fill(|done| done + 1))}
            {form::button("", text::chessboard_fill_row(), to_row_end)}
        </fieldset>
    }
    .into_any()
}

fn remark(Reward { guess, squares }: Reward) -> String {
    let Some(guess) = guess else { return text::chessboard_guess_first().into() };
    let weighed = Measure::heaviest_in(squares).map_or_else(
        || text::chessboard_under_a_spoonful(wheat::total(squares) as u64),
        |measure| comparison(measure, measure.times_in(squares) as u64),
    );
    if guess.reached_at() > squares {
        return weighed;
    }
    format!("{weighed} {}", text::chessboard_guess_passed(guess.reached_at()))
}

/// The measures with their assumed weights, and the square at which each was reached.
fn scale(squares: usize) -> AnyView {
    let rows = Measure::ALL.map(|measure| {
        let reached = Some(measure.reached_at()).filter(|&square| square <= squares);
        view! {
            <tr class:muted=reached.is_none()>
                <th scope="row">{name(measure)} " " <small>{weight(measure.grams())}</small></th>
                <td>{reached.map_or_else(|| "?".into(), |square| square.to_string())}</td>
            </tr>
        }
    });
    view! {
        <table class="ledger">
            <thead><tr>
                <th scope="col">{text::chessboard_as_heavy_as()}</th>
                <th scope="col">{text::chessboard_at_square()}</th>
            </tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <p class="hint">{text::chessboard_grain_weighs(GRAIN_MILLIGRAMS as u64)}</p>
    }
    .into_any()
}

fn weight(grams: u128) -> String {
    let grams = grams as u64;
    match grams {
        ..1000 => text::chessboard_grams(grams),
        1000..1_000_000 => text::chessboard_kilograms(grams / 1000),
        1_000_000..1_000_000_000_000 => text::chessboard_tonnes(grams / 1_000_000),
        _ => text::chessboard_million_tonnes(grams / 1_000_000_000_000),
    }
}

fn name(measure: Measure) -> &'static str {
    match measure {
        Measure::Spoonful => text::chessboard_spoonful(),
        Measure::Bag => text::chessboard_bag(),
        Measure::Child => text::chessboard_child(),
        Measure::Elephant => text::chessboard_elephant(),
        Measure::Cargo => text::chessboard_cargo(),
        Measure::Pyramid => text::chessboard_pyramid(),
        Measure::Harvest => text::chessboard_harvest(),
    }
}

fn comparison(measure: Measure, count: u64) -> String {
    match measure {
        Measure::Spoonful => text::chessboard_spoonfuls(count),
        Measure::Bag => text::chessboard_bags(count),
        Measure::Child => text::chessboard_children(count),
        Measure::Elephant => text::chessboard_elephants(count),
        Measure::Cargo => text::chessboard_cargoes(count),
        Measure::Pyramid => text::chessboard_pyramids(count),
        Measure::Harvest => text::chessboard_harvests(count),
    }
}

fn filled(squares: usize) -> String {
    let all = (1..=squares).zip(Square::all());
    let last = Square::all().nth(squares - 1).map(|square| diagram::tile(square, "latest"));
    all.map(|(number, square)| portion(number, square)).chain(last).collect()
}

/// The wheat of the square with this number, and its amount.
pub fn portion(number: usize, square: Square) -> String {
    let grains = wheat::grains_on(number);
    let [x, y] = diagram::corner(square).map(|part| part as f64);
    let middle = x + CELL as f64 / 2.0;
    let picture = if number <= COUNTABLE {
        // Seeds that are a golden angle apart pack evenly, as in a sunflower.
        let size = 1.1 - 0.11 * number as f64;
        let seed = |index: u32| {
            let (radius, angle) = (5.2 * size * f64::from(index).sqrt(), 2.4 * f64::from(index));
            diagram::grain(
                middle + radius * angle.cos(),
                y + 15.0 + 0.8 * radius * angle.sin(),
                size,
            )
        };
        (0..grains as u32).map(seed).collect()
    } else {
        let (half, height) = (12.0 + number as f64 / 11.0, 11.0 + number as f64 / 5.0);
        let slopes = format!("Q-4-{height} 0-{height}Q4-{height} {half} 0Q0 3-{half} 0");
        let place = format!("translate({middle} {})", y + 26.0);
        format!(r#"<path class="grain" transform="{place}" d="M-{half} 0{slopes}"/>"#)
    };
    let amount = if number <= WRITTEN_OUT {
        lang().whole(grains as i64)
    } else {
        format!(r#"2<tspan dy="-3">{}</tspan>"#, number - 1)
    };
    picture + &diagram::inscription(square, [CELL / 2, CELL - 2], "amount", &amount)
}

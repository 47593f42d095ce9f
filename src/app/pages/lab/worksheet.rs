//! A page of puzzles and a page of answers, both decided by the address.

use leptos::prelude::*;
use quadrille::lab::Board;
use quadrille::lab::{Layer, picture};
use quadrille::latin::Grid;
use quadrille::latin::puzzle::{Level, ORDERS, Puzzle};
use quadrille::rng::Seed;

use super::{thumbnail, workbench};
use crate::app::pages::lab::text;
use crate::app::platform;
use crate::app::route::{self, Lab, Route, Worksheet};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, set_title};

const PUZZLES: u64 = 6;
const MAX_SEED: usize = 999_999;

pub fn page() -> AnyView {
    set_title(text::worksheets());
    let current = || match route::current() {
        Route::Lab(Lab::Worksheet(sheet)) => sheet,
        _ => Worksheet::default(),
    };
    let sheet = Binding::new(current, |sheet| route::replace(&Route::Lab(Lab::Worksheet(sheet))));
    let levels = vec![(Level::Easy, text::easy().into()), (Level::Hard, text::hard().into())];
    view! {
        <div class="toolbar spread on-screen">
            <div>
                <h1>{text::worksheets()}</h1>
                <p class="hint">{text::worksheet_help()}</p>
            </div>
            <div class="actions">{form::labelled_icon(icon::PRINT, text::print(), platform::print)}</div>
        </div>
        <div class="toolbar controls">
            {form::stepper(text::order(), ORDERS, sheet.part(|sheet| &mut sheet.order))}
            {form::choice(text::difficulty(), levels, sheet.part(|sheet| &mut sheet.level))}
            {form::choice(text::symbols(), workbench::looks(), sheet.part(|sheet| &mut sheet.look))}
            {form::stepper(text::sheet_number(), 1..=MAX_SEED, sheet.part(|sheet| &mut sheet.seed))}
        </div>
        {keyed(move || sheet.value.get(), pages)}
    }
    .into_any()
}

fn pages(Worksheet { order, level, look, seed }: Worksheet) -> AnyView {
    let puzzles = (0..PUZZLES).map(|number| Puzzle::new(order, level, Seed(seed as u64), number));
    let Some(puzzles) = puzzles.collect::<Option<Vec<_>>>().filter(|_| seed <= MAX_SEED) else {
        return form::fault(|| {
            Some(text::no_such_sheet(*ORDERS.start(), *ORDERS.end(), &MAX_SEED.to_string()))
        });
    };
    let level = if level == Level::Hard { text::hard() } else { text::easy() };
    let name = text::sheet_name(&seed.to_string(), order, level);
    let squares = |grid: fn(&Puzzle) -> &Grid| {
        let item = |puzzle| view! { <li>{thumbnail(&Board { look, ..Board::new(grid(puzzle).clone()) })}</li> };
        view! { <ol>{puzzles.iter().map(item).collect_view()}</ol> }
    };
    let symbols =
        (0..order).map(|symbol| picture::swatch(look.symbols(Layer::First, order), symbol));
    view! {
        <div class="worksheets">
            <article class="card stack">
                <h2>{text::lab_title()} <small>{name.clone()}</small></h2>
                <p class="pupil">{text::name()}</p>
                <p>{text::worksheet_task()} <span class="alphabet" inner_html=String::from_iter(symbols)></span></p>
                {squares(|puzzle| &puzzle.clues)}
            </article>
            <article class="card stack">
                <h2>{text::answer_key()} <small>{name}</small></h2>
                {squares(|puzzle| &puzzle.solution)}
            </article>
        </div>
    }
    .into_any()
}

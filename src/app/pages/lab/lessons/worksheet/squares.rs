//! Sheets of six squares.

use leptos::prelude::*;
use quadrille::lab::worksheet::{PUZZLES, Problem, Topic};
use quadrille::lab::{Board, Layer, picture};
use quadrille::latin::Grid;
use quadrille::rng::Seed;

use super::super::thumbnail;
use super::{Contents, level_name};
use crate::app::pages::lab::lessons::text;
use crate::app::route::Worksheet;

pub fn puzzles(sheet: Worksheet) -> Contents {
    let Worksheet { topic, order, look, .. } = sheet;
    let problems = topic.problems(order, sheet.difficulty, Seed(sheet.seed as u64));
    let item = |board: &Board, caption: Option<&'static str>| {
        view! { <li>{thumbnail(&Board { look, ..board.clone() })} <small>{caption}</small></li> }
    };
    let alphabet = |layer| {
        let symbols = (0..order).map(|symbol| picture::swatch(look.symbols(layer, order), symbol));
        view! { <span class="alphabet" inner_html=String::from_iter(symbols)></span> }
    };
    let (task, alphabet) = match topic {
        Topic::Mates => (text::sheet_mates_task().to_owned(), Some(alphabet(Layer::Second))),
        Topic::Shading => (text::sheet_shading_task(order / 2), None),
        _ => (text::worksheet_task().into(), Some(alphabet(Layer::First))),
    };
    let question = |problem: &Problem| item(&problem.question, level_name(sheet, problem.level));
    let answer = |problem: &Problem| {
        let is_alone = !problem.has_other_answers();
        let caption =
            if is_alone { text::sheet_only_answer() } else { text::sheet_other_answers() };
        item(&problem.answer, Some(caption))
    };
    let questions = view! {
        <p>{task} " " {alphabet}</p>
        <ol>{problems.iter().map(question).collect_view()}</ol>
    };
    let key = || view! { <ol>{problems.iter().map(answer).collect_view()}</ol> }.into_any();
    Contents { questions: questions.into_any(), key: sheet.shows_key.then(key) }
}

pub fn blank(order: usize) -> AnyView {
    let grids =
        (0..PUZZLES).map(|_| view! { <li>{thumbnail(&Board::new(Grid::empty(order)))}</li> });
    view! { <ol>{grids.collect_view()}</ol> }.into_any()
}

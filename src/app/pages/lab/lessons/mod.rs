//! Guided lessons: what one is made of, and which there are. With the plans and the worksheets they
//! are a part of the download that the workbench and a pupil's task do without.

mod index;
mod plans;
mod teaching_notes;
mod tour;
mod worksheet;

mod conclusion;
mod frame;
mod place;
mod progress;
mod prose;
mod text;

mod census;
mod code;
mod counting;
mod exercise;
mod figure;
mod inquiry;
mod kept;
mod proof;
mod queue;
mod toggle;
mod trail;

mod berger;
mod chessboard;
mod complete_sets;
mod court_cards;
mod cups;
mod cycle;
mod elo;
mod euler;
mod fair_match;
mod field_trial;
mod four_play_four;
mod how_many;
mod line_up;
mod modular;
mod orthogonal;
mod problems;
mod uses;

use leptos::prelude::*;
use quadrille::lab::{Board, link};

use self::kept::Kept;
use super::thumbnail;
use crate::app::route::Lab;
use crate::app::widgets::translated;

/// A message of the catalogue. It is looked up when it is shown, in the language of that moment.
type Message = fn() -> &'static str;

struct Lesson {
    /// The lesson's name in its address.
    slug: &'static str,
    title: Message,
    summary: Message,
    cover: fn() -> AnyView,
    about: About,
    notes: Notes,
    steps: &'static [Step],
}

/// What a teacher chooses a lesson by.
struct About {
    /// The lesson suits pupils of this age and older.
    from_age: usize,
    minutes: usize,
    topic: Message,
}

/// What a teacher should know before giving a lesson. Each line of a message is one point.
struct Notes {
    questions: Message,
    mistakes: Message,
    support: Message,
    extension: Message,
    solution: Message,
}

struct Step {
    title: Message,
    story: Message,
    task: Message,
    /// The conclusion, which a pupil sees once the task is done.
    moral: Message,
    activity: fn(Kept) -> Activity,
}

/// What there is to do at a step.
struct Activity {
    stage: AnyView,
    /// The controls and remarks that stand under the task.
    aside: AnyView,
    is_done: Signal<bool>,
}

const LESSONS: &[Lesson] = &[
    four_play_four::LESSON,
    how_many::LESSON,
    court_cards::LESSON,
    orthogonal::LESSON,
    euler::LESSON,
    fair_match::LESSON,
    uses::LESSON,
    modular::LESSON,
    complete_sets::LESSON,
    field_trial::LESSON,
    cups::LESSON,
    cycle::LESSON,
    berger::LESSON,
    line_up::LESSON,
    problems::LESSON,
    elo::LESSON,
    chessboard::LESSON,
];

/// The headings in the list of lessons, each with the slug of the first lesson under it.
const SECTIONS: &[(&str, Message)] = &[
    ("four-play-four", text::section_squares),
    ("fair-match", text::section_uses),
    ("modular", text::section_algebra),
    ("cups", text::section_tournaments),
    ("problems", text::section_problems),
];

pub fn page(lab: Lab) -> AnyView {
    let body = match lab.clone() {
        Lab::Lessons => translated(index::page),
        Lab::Lesson(_) => tour::page(lab.clone()),
        Lab::LessonNotes(slug) => translated(move || teaching_notes::page(&slug)),
        Lab::Plan(link) => plans::page(link),
        Lab::Worksheet(_) => translated(worksheet::page),
        Lab::Notes => plans::first_page(),
        Lab::Workbench(_) | Lab::Task(_) => return super::page(lab),
    };
    super::framed(lab, body)
}

/// Reads a board from the cells and the query of a link to the lab.
fn board(cells: &str, query: &str) -> Board {
    link::read(cells, query).expect("a lesson's board is well written")
}

fn pair(order: usize) -> Board {
    Board::orthogonal(order).expect("a lesson asks for no impossible pair")
}

/// A cover from an SVG path in a box of 24 by 24.
fn sketch(path: &'static str) -> AnyView {
    view! { <svg class="sketch" viewBox="0 0 24 24"><path d=path></path></svg> }.into_any()
}

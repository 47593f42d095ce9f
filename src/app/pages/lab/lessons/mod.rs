//! Guided lessons: the list, and the frame in which a step is shown.

mod census;
mod code;
mod counting;
mod exercise;
mod figure;
mod inquiry;
mod kept;
mod proof;
mod queue;
mod trail;

mod berger;
mod complete_sets;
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

use leptos::ev::keydown;
use leptos::prelude::*;
use quadrille::lab::{Board, link};

use self::exercise::Kept;
use super::prose::prose;
use super::thumbnail;
use crate::app::pages::dead_end;
use crate::app::pages::lab::text;
use crate::app::platform;
use crate::app::platform::on_window;
use crate::app::route::{self, Lab, Route, Stop};
use crate::app::widgets::{form, icon, keyed, set_title};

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
    /// The conclusion, which is shown once the task is done.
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
    orthogonal::LESSON,
    euler::LESSON,
    fair_match::LESSON,
    uses::LESSON,
    cups::LESSON,
    cycle::LESSON,
    berger::LESSON,
    line_up::LESSON,
    problems::LESSON,
    elo::LESSON,
    modular::LESSON,
    complete_sets::LESSON,
    field_trial::LESSON,
];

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

pub fn index() -> AnyView {
    set_title(text::lessons());
    let cards = (1..).zip(LESSONS).map(|(number, lesson)| {
        view! {
            <li>
                <a class="card" href=Lab::lesson(lesson.slug, 0).href()>
                    <span aria-hidden="true">{(lesson.cover)()}</span>
                    <h2>{format!("{number}. {}", (lesson.title)())}</h2>
                    <p>{(lesson.summary)()}</p>
                </a>
            </li>
        }
    });
    view! {
        <div><h1>{text::lessons()}</h1><p class="hint">{text::lessons_lead()}</p></div>
        <ol class="lessons">{cards.collect_view()}</ol>
    }
    .into_any()
}

/// The index of a lesson, and the index of one of its steps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    lesson: usize,
    step: usize,
}

impl Place {
    fn all() -> impl DoubleEndedIterator<Item = Place> {
        let steps = |lesson: usize| {
            (0..LESSONS[lesson].steps.len()).map(move |step| Place { lesson, step })
        };
        (0..LESSONS.len()).flat_map(steps)
    }

    fn next(self) -> Option<Place> {
        Place::all().find(|&other| other > self)
    }

    fn previous(self) -> Option<Place> {
        Place::all().rfind(|&other| other < self)
    }

    fn route(self, presenting: bool) -> Route {
        Route::Lab(Lab::Lesson(Stop {
            lesson: LESSONS[self.lesson].slug.into(),
            step: self.step,
            presenting,
        }))
    }
}

pub fn page(first: Stop) -> AnyView {
    // While the page is being left, its views may still ask for the stop.
    let stop = Memo::new(move |last: Option<&Stop>| match route::current() {
        Route::Lab(Lab::Lesson(stop)) if stop.lesson == first.lesson => stop,
        _ => last.unwrap_or(&first).clone(),
    });
    let place = move || {
        let stop = stop.read();
        Place::all()
            .find(|place| LESSONS[place.lesson].slug == stop.lesson && place.step == stop.step)
    };
    let presenting = Signal::derive(move || stop.read().presenting);
    // A presentation sets the size of the type for the whole page.
    let mark = |is_on| {
        _ = platform::select("html")
            .map(|page| page.class_list().toggle_with_force("presentation", is_on))
    };
    Effect::new(move || mark(presenting.get()));
    on_cleanup(move || mark(false));
    on_window(keydown, move |key| {
        let modified = key.alt_key() || key.ctrl_key() || key.meta_key() || key.shift_key();
        let taken = key.default_prevented() || platform::select("dialog[open]").is_some();
        let Some(here) = place().filter(|_| presenting.get() && !modified && !taken) else {
            return;
        };
        let typing = platform::is_typing(&key);
        let target = match key.key().as_str() {
            "ArrowRight" | "ArrowLeft" if typing => return,
            "ArrowRight" | "PageDown" => here.next(),
            "ArrowLeft" | "PageUp" => here.previous(),
            "Escape" => return route::replace(&here.route(false)),
            _ => return,
        };
        key.prevent_default();
        target.inspect(|target| route::go(&target.route(true)));
    });
    keyed(
        move || (text::watch_language(), place()),
        move |(_, place)| {
            place.map_or_else(
                || dead_end(text::no_such_page(), ()),
                |place| frame(place, presenting),
            )
        },
    )
}

fn frame(here: Place, presenting: Signal<bool>) -> AnyView {
    let lesson = &LESSONS[here.lesson];
    let step = &lesson.steps[here.step];
    set_title((step.title)());
    platform::focus_soon(".step h1");
    let Activity { stage, aside, is_done } =
        (step.activity)(Kept::new(lesson.slug, here.step).opened());
    let href = move |place: Place| move || place.route(presenting.get()).href();
    let dots = lesson.steps.iter().enumerate().map(|(step, other)| {
        let current = (step == here.step).then_some("step");
        view! { <a href=href(Place { step, ..here }) aria-current=current title={(other.title)()}>{step + 1}</a> }
    });
    let onward = match here.next() {
        Some(next) => {
            let label = if next.lesson == here.lesson { text::step_on() } else { text::next_lesson() };
            view! { <a class="button" class:primary=is_done href=href(next)>{label} {icon::icon(icon::NEXT)}</a> }.into_any()
        }
        None => view! { <a class="button" href=Route::Lab(Lab::Lessons).href()>{text::all_lessons()}</a> }.into_any(),
    };
    let switch = move |on: bool| {
        let label = if on { text::stop_presenting() } else { text::present() };
        form::button("quiet", label, move || route::replace(&here.route(!on)))
    };
    let moral = (step.moral)();
    view! {
        <article class="step stack" class:presenting=presenting class:concluded=is_done>
            <header>
                <p class="label">{text::lesson_numbered(here.lesson + 1, (lesson.title)())}</p>
                <nav aria-label=text::steps()>{dots.collect_view()}</nav>
                <div class="actions">
                    {keyed(move || presenting.get(), switch)}
                    {here.previous().map(|back| view! { <a class="button" href=href(back)>{text::step_back()}</a> })}
                    {onward}
                </div>
            </header>
            <div class="lab">
                <div class="stack brief">
                    <h1 tabindex="-1">{(step.title)()}</h1>
                    <p class="story">{prose((step.story)())}</p>
                    <p class="task" class:done=is_done>{prose((step.task)())}</p>
                    <div aria-live="polite">{move || is_done.get().then(|| view! { <p class="moral">{prose(moral)}</p> })}</div>
                </div>
                <div class="stage">{stage}</div>
                <div class="stack aside">{aside}</div>
            </div>
        </article>
    }
    .into_any()
}

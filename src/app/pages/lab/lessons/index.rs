//! The list of lessons.

use leptos::prelude::*;

use super::place::Place;
use super::{LESSONS, Lesson, SECTIONS, progress};
use crate::app::pages::lab::lessons::text;
use crate::app::route::{Lab, Route};
use crate::app::widgets::{form, icon, set_title, when};

pub fn page() -> AnyView {
    set_title(text::lessons());
    let mut sections: Vec<(&str, Vec<AnyView>)> = Vec::new();
    for (index, lesson) in LESSONS.iter().enumerate() {
        let begun = SECTIONS.iter().find(|(first, _)| *first == lesson.slug);
        sections.extend(begun.map(|(_, heading)| (heading(), Vec::new())));
        if let Some((_, cards)) = sections.last_mut() {
            cards.push(card(index));
        }
    }
    let sections = sections.into_iter().map(|(heading, cards)| {
        view! { <section class="stack"><h2>{heading}</h2><ul class="lessons">{cards}</ul></section> }
    });
    let clear = || {
        form::labelled_icon(icon::RESET, text::clear_progress(), || {
            progress::clear(&Vec::from_iter(Place::all()));
        })
    };
    view! {
        <div class="toolbar spread">
            <div>
                <h1>{text::lessons()}</h1>
                <p class="hint">
                    {text::lessons_lead()} " "
                    <a href=Route::Lab(Lab::Notes).href()>{text::lessons_to_plans()}</a>
                </p>
            </div>
            <div class="actions">{when(progress::has_ticks, clear)}</div>
        </div>
        {sections.collect_view()}
    }
    .into_any()
}

/// The lesson's age, minutes and topic.
pub(super) fn facts(lesson: &Lesson) -> AnyView {
    view! {
        <p class="facts">
            <span>{text::lesson_from_age(lesson.about.from_age)}</span>
            <span>{text::lesson_minutes(lesson.about.minutes)}</span>
            <span>{(lesson.about.topic)()}</span>
        </p>
    }
    .into_any()
}

fn card(index: usize) -> AnyView {
    let lesson = &LESSONS[index];
    let done = move || Place::of_lesson(index).filter(|&place| progress::is_ticked(place)).count();
    let ticks = Place::of_lesson(index).map(|place| {
        view! { <i class:ticked=move || progress::is_ticked(place)>{icon::icon(icon::CHECK)}</i> }
    });
    view! {
        <li class="card">
            <span class="cover" aria-hidden="true">{(lesson.cover)()}</span>
            <h3><a href=Lab::lesson(lesson.slug, 0).href()>{(lesson.title)()}</a></h3>
            <p>{(lesson.summary)()}</p>
            {facts(lesson)}
            <footer>
                <span
                    class="ticks"
                    role="img"
                    aria-label=move || text::steps_ticked(done(), lesson.steps.len())
                >
                    {ticks.collect_view()}
                </span>
                <a
                    href=Route::Lab(Lab::LessonNotes(lesson.slug.into())).href()
                    aria-label=text::notes_on_lesson((lesson.title)())
                >
                    {text::notes_link()}
                </a>
            </footer>
        </li>
    }
    .into_any()
}

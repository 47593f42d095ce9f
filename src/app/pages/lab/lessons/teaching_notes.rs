//! A lesson's notes for the teacher, on a page of their own so that a class does not see them.

use leptos::prelude::*;

use super::prose::prose;
use super::{LESSONS, Message, index};
use crate::app::pages::dead_end;
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::route::{Lab, Route, Stop};
use crate::app::widgets::{form, icon, set_title};

pub fn page(slug: &str) -> AnyView {
    let Some(lesson) = LESSONS.iter().find(|lesson| lesson.slug == slug) else {
        return dead_end(text::no_such_page(), ());
    };
    let title = text::notes_on_lesson((lesson.title)());
    set_title(&title);
    let start = Route::Lab(Lab::Lesson(Stop { lesson: slug.into(), step: 0, presenting: true }));
    let steps = lesson.steps.iter().enumerate().map(|(index, step)| {
        let href = Lab::lesson(slug, index).href();
        view! { <li><a href=href>{(step.title)()}</a> <br /> {prose((step.task)())}</li> }
    });
    let notes = &lesson.notes;
    let sections = [
        (text::notes_questions(), notes.questions),
        (text::notes_mistakes(), notes.mistakes),
        (text::notes_support(), notes.support),
        (text::notes_extension(), notes.extension),
    ];
    let sections = sections
        .map(|(heading, message)| view! { <section><h2>{heading}</h2>{points(message)}</section> });
    let is_open = RwSignal::new(false);
    view! {
        <article class="notes lesson-notes stack">
            <div class="toolbar spread">
                <div><h1>{title}</h1> {index::facts(lesson)}</div>
                <div class="actions">
                    <a class="button primary" href=start.href()>{text::present()}</a>
                    {form::labelled_icon(icon::PRINT, text::print(), platform::print)}
                </div>
            </div>
            <section><h2>{text::steps()}</h2><ol>{steps.collect_view()}</ol></section>
            <div class="advice">{sections}</div>
            <details
                class:on-screen=move || !is_open.get()
                on:toggle=move |_| is_open.set(platform::select(".notes > [open]").is_some())
            >
                <summary>{text::notes_solution()}</summary>
                {points(notes.solution)}
            </details>
            <p class="hint on-screen">{text::notes_solution_help()}</p>
        </article>
    }
    .into_any()
}

/// Each line of the message is one point.
pub fn points(message: Message) -> AnyView {
    let lines = message().lines().filter(|line| !line.trim().is_empty());
    view! { <ul>{lines.map(|line| view! { <li>{prose(line)}</li> }).collect_view()}</ul> }
        .into_any()
}

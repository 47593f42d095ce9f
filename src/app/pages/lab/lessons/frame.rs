//! The frame in which a step is shown.

use leptos::prelude::*;

use super::conclusion::Conclusion;
use super::prose::prose;
use super::tour::Tour;
use super::{Activity, progress};
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::route::{self, Lab, PlanPage, Route};
use crate::app::widgets::{form, icon, keyed, set_title};

pub fn view(tour: Tour, presenting: Signal<bool>) -> AnyView {
    let place = tour.places[tour.here];
    let words = place.words();
    set_title(words.title);
    platform::scroll_to_top();
    platform::focus_soon(".step h1");
    let Activity { stage, aside, is_done } = place.activity();
    Effect::new(move || _ = is_done.get().then(|| progress::tick(place)));
    let conclusion = Conclusion::new(presenting, is_done);
    let notes = place.lesson().map(|lesson| {
        let href = Route::Lab(Lab::LessonNotes(lesson.slug.into())).href();
        view! { <a class="on-screen" href=href>{text::teachers_notes()}</a> }
    });
    let heading = match &tour.plan {
        Some(plan) => {
            view! { <a href=plan.link().to(PlanPage::Sheet).href()>{plan.title()}</a> }.into_any()
        }
        None => place.source().into_any(),
    };
    let switches = [true, false].map(|on| tour.route(tour.here, on));
    let switch = move |is_on: bool| {
        let label = if is_on { text::stop_presenting() } else { text::present() };
        let target = switches[usize::from(is_on)].clone();
        form::button("quiet", label, move || route::replace(&target))
    };
    view! {
        <article
            class="step stack"
            class:presenting=presenting
            class:concluded=move || conclusion.is_shown()
            on:keydown:capture=move |key| conclusion.take(&key)
        >
            <header>
                <p class="label">{heading}</p>
                {dots(&tour, presenting)}
                <div class="actions">{notes} {keyed(move || presenting.get(), switch)}</div>
                {moves(&tour, presenting, conclusion)}
            </header>
            <div class="lab">
                <div class="stack brief">
                    <h1 tabindex="-1">{words.title}</h1>
                    <p class="story">{prose(words.story)}</p>
                    <p class="task" class:done=is_done>{prose(words.task)}</p>
                    {conclusion.button()}
                    {conclusion.view(words.moral)}
                </div>
                <div class="stage">{stage}</div>
                <div class="stack aside">{aside}</div>
            </div>
        </article>
    }
    .into_any()
}

fn href(tour: &Tour, index: usize, presenting: Signal<bool>) -> Signal<String> {
    let hrefs = [false, true].map(|on| tour.route(index, on).href());
    Signal::derive(move || hrefs[usize::from(presenting.get())].clone())
}

fn dots(tour: &Tour, presenting: Signal<bool>) -> AnyView {
    let near = (0..tour.places.len()).filter(|&index| tour.is_near(index));
    let dots = (1_usize..).zip(near).map(|(number, index)| {
        let place = tour.places[index];
        let is_ticked = move || progress::is_ticked(place);
        // A later step's title may give away the answer to this one.
        let title = move || {
            let title = (!presenting.get()).then(|| place.words().title)?;
            Some(if is_ticked() { text::step_ticked(title) } else { title.into() })
        };
        view! {
            <a
                href=href(tour, index, presenting)
                aria-current=(index == tour.here).then_some("step")
                class:ticked=is_ticked
                title=title
            >
                {number}
            </a>
        }
    });
    view! { <nav aria-label=text::steps()>{dots.collect_view()}</nav> }.into_any()
}

/// Back and Next. On a phone they stay at the foot of the screen.
fn moves(tour: &Tour, presenting: Signal<bool>, conclusion: Conclusion) -> AnyView {
    let back = tour.previous().map(|back| {
        view! { <a class="button" href=href(tour, back, presenting)>{text::step_back()}</a> }
    });
    let leave = |route: Route| Signal::stored(route.href());
    let (label, target) = match (tour.next(), &tour.plan) {
        (Some(next), _) if tour.is_near(next) => (text::step_on(), href(tour, next, presenting)),
        (Some(next), _) => (text::next_lesson(), href(tour, next, presenting)),
        (None, Some(plan)) => (text::plan_finish(), leave(plan.link().to(PlanPage::Sheet))),
        (None, None) => (text::all_lessons(), leave(Route::Lab(Lab::Lessons))),
    };
    view! {
        <div class="actions turning">
            {back}
            <a class="button" class:primary=move || conclusion.is_shown() href=target>
                {label} {tour.next().map(|_| icon::icon(icon::NEXT))}
            </a>
        </div>
    }
    .into_any()
}

//! A plan on one page, for the teacher's desk.

use leptos::prelude::*;

use super::super::place::{self, Place};
use super::super::prose::prose;
use super::super::{progress, teaching_notes};
use super::ready::READY;
use super::{Plan, editor, needs};
use crate::app::pages::lab::lessons::text;
use crate::app::route::{Lab, PlanPage, Route};
use crate::app::widgets::{form, icon, set_title};
use crate::app::{platform, toast};

pub fn view(plan: Plan) -> AnyView {
    set_title(&plan.title());
    let ready = plan.ready();
    let headings = [text::minutes(), text::the_class(), text::the_point()];
    let pitfalls = ready.map(|ready| {
        view! { <section><h2>{text::traps()}</h2> {teaching_notes::points(ready.pitfalls)}</section> }
    });
    view! {
        {chooser(&plan)}
        <article class="notes plan stack">
            <div class="toolbar spread">
                <div><h1>{plan.title()}</h1><p class="hint">{plan.size()}</p></div>
                {actions(&plan)}
            </div>
            {ready.map(|ready| view! { <p>{prose((ready.lead)())}</p> })}
            <p class="hint">{text::plan_how_to_present()}</p>
            {needs::warnings(&plan.places())}
            <table>
                <thead><tr>{headings.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{(0..plan.stops.len()).map(|index| row(&plan, index)).collect_view()}</tbody>
            </table>
            {pitfalls}
        </article>
    }
    .into_any()
}

fn chooser(shown: &Plan) -> AnyView {
    let ready = READY.iter().filter_map(|ready| Some(((ready.ages)().into(), ready.plan().ok()?)));
    let own = editor::last_edited().map(|plan| (plan.title(), plan));
    let links = ready.chain(own).map(|(name, plan): (String, Plan)| {
        let (href, current) = (plan.link().to(PlanPage::Sheet).href(), plan == *shown);
        view! { <a class="button" href=href aria-current=current.then_some("page")>{name}</a> }
    });
    view! {
        <nav class="actions plan-chooser" aria-label=text::lesson_plans()>
            {links.collect_view()}
            <a href=Plan::default().link().to(PlanPage::Editor).href()>{text::plan_make()}</a>
        </nav>
    }
    .into_any()
}

fn actions(plan: &Plan) -> AnyView {
    let (link, places) = (plan.link(), plan.places());
    let sheet = link.to(PlanPage::Sheet);
    view! {
        <div class="actions">
            {present(plan)}
            {form::labelled_icon(icon::PRINT, text::print(), platform::print)}
            <a class="button" href=link.to(PlanPage::Editor).href()>
                {icon::icon(icon::EDIT)} {text::plan_edit()}
            </a>
            {form::labelled_icon(icon::COPY, text::copy_link(), move || copy(&sheet))}
            {form::labelled_icon(icon::RESET, text::plan_afresh(), move || progress::clear(&places))}
        </div>
    }
    .into_any()
}

fn present(plan: &Plan) -> AnyView {
    let href = plan.link().to(PlanPage::Stop { index: 0, presenting: true }).href();
    let link = view! { <a class="button primary" href=href>{text::present()}</a> };
    (!plan.stops.is_empty()).then_some(link).into_any()
}

pub fn copy(route: &Route) {
    toast::copy(&(platform::own_site() + &route.href()), text::plan_not_copied());
}

/// A stop without advice from a ready plan is described by its task and its conclusion.
fn row(plan: &Plan, index: usize) -> AnyView {
    let (place, minutes) = plan.stops[index];
    let start: usize = plan.stops[..index].iter().map(|(_, minutes)| minutes).sum();
    let words = place.words();
    let advice = plan.base.and_then(|ready| ready.advice(place));
    let (doing, point) = advice.unwrap_or((words.task, words.moral));
    let (more, label) = match place {
        Place::Puzzle(puzzle) => (place::worksheet(puzzle), place.source()),
        Place::Step { .. } => {
            let slug = place.lesson().map_or("", |lesson| lesson.slug);
            (Route::Lab(Lab::LessonNotes(slug.into())), text::notes_link().into())
        }
    };
    let href = plan.link().to(PlanPage::Stop { index, presenting: false }).href();
    view! {
        <tr>
            <th scope="row">{format!("{start}–{}", start + minutes)}</th>
            <td>
                <a class="stop" href=href>{format!("{}. {}", index + 1, words.title)}</a>
                {prose(doing)}
            </td>
            <td>
                {prose(point)} " "
                <a class="more" class:on-screen=place.lesson().is_some() href=more.href()>{label}</a>
            </td>
        </tr>
    }
    .into_any()
}

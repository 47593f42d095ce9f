//! Later stages: adding one, drawing it, and what a correction does to it.

use leptos::prelude::*;
use quadrille::congress::{Congress, Edit, Hold, Outlook, Qualifier, Section, SectionId};

use super::groups::USUAL_PLACES;
use super::text::{self, lang};
use crate::app::route::{self, Route, Tab};
use crate::app::store::Session;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, nothing, row, section, when};

/// How a stage stands, in words. A stage that is drawn as it should be needs none.
pub fn state(event: &Congress, stage: &Section, outlook: &Outlook) -> Option<String> {
    let name = |id| event.section(id).map_or("", |own| &*own.name);
    let names = |list: &[Qualifier]| {
        lang().list(list.iter().filter_map(|&own| Some(&event.profile(own)?.name)))
    };
    let is_drawn = stage.qualifying.as_ref().is_some_and(|rule| !rule.drawn.is_empty());
    let change = match outlook {
        Outlook::Drawn => return None,
        &Outlook::Ready(count) => return Some(text::stage_is_ready(count, &stage.name)),
        &Outlook::Held(Hold::Unfinished(id)) if is_drawn => {
            text::stage_is_reopened(name(id), &stage.name)
        }
        &Outlook::Held(Hold::Unfinished(id)) => return Some(text::stage_waits(name(id))),
        &Outlook::Held(Hold::Tied(id, rank)) => text::stage_is_tied(&rank.to_string(), name(id)),
        Outlook::Changed { come, gone } => match (&come[..], &gone[..]) {
            ([], []) => text::stage_seeds_changed(&stage.name),
            ([], _) => text::stage_qualifiers_gone(&stage.name, &names(gone)),
            (_, []) => text::stage_qualifiers_come(&stage.name, &names(come)),
            _ => text::stage_qualifiers_changed(&stage.name, &names(come), &names(gone)),
        },
    };
    let kept = Some(stage.results()).filter(|&results| results > 0).map(text::stage_results_stay);
    Some(Vec::from_iter([change].into_iter().chain(kept)).join(" "))
}

/// What the stages need from the arbiter, each with the way on.
pub fn notices(session: Session) -> AnyView {
    let due = move || {
        let event = session.congress.read();
        let due = event.sections().iter().filter_map(|stage| {
            let (outlook, rule) = (event.outlook(stage)?, stage.qualifying.as_ref()?);
            let is_only_waiting =
                matches!(outlook, Outlook::Held(Hold::Unfinished(_))) && rule.drawn.is_empty();
            let is_open_here = session.section == Some(stage.id);
            let concerns = session.section.is_none_or(|own| rule.from.contains(&own));
            (is_open_here || (concerns && !is_only_waiting)).then_some(())?;
            Some((stage.id, state(&event, stage, &outlook)?, outlook, stage.results() > 0))
        });
        Vec::from_iter(due)
    };
    let notice = move |(id, words, outlook, has_results): (SectionId, String, Outlook, bool)| {
        let place =
            move |section, tab| Route::Event { id: session.id(), section: Some(section), tab };
        let draw = move || {
            if session.change_aloud(Edit::DrawStage(id)) {
                route::go(&place(id, Tab::Players));
            }
        };
        let link = |route: Route, label: &'static str| {
            view! { <a class="button" href=route.href()>{label}</a> }.into_any()
        };
        let ways = match outlook {
            Outlook::Ready(_) => form::button("primary", text::enter_qualifiers(), draw),
            Outlook::Changed { .. } => (
                match has_results {
                    true => link(place(id, Tab::Settings), text::stage_settings()),
                    false => form::button("", text::draw_stage_again(), draw),
                },
                form::button("", text::keep_stage(), move || {
                    _ = session.change_aloud(Edit::KeepStage(id))
                }),
            )
                .into_any(),
            Outlook::Held(Hold::Tied(section, _)) => {
                let standings = move || place(section, Tab::Standings);
                when(
                    move || route::current() != standings(),
                    move || link(standings(), text::see_standings()),
                )
            }
            Outlook::Held(Hold::Unfinished(_)) | Outlook::Drawn => nothing(),
        };
        view! { <div class="notice qualifiers"><p>{words}</p> {ways}</div> }
    };
    keyed(due, move |due| due.into_iter().map(notice).collect_view().into_any())
}

/// The setting that lets the best of some sections go on.
pub fn adding(session: Session) -> AnyView {
    let event = session.whole();
    let places = RwSignal::new(2 * USUAL_PLACES);
    let from = RwSignal::new(Vec::from_iter(session.section));
    let offered = event.sections().iter().filter(|_| session.section.is_none());
    let boxes = offered.map(|own| {
        let id = own.id;
        let set = move |is_in: bool| {
            from.update(|from| {
                from.retain(|own| *own != id);
                from.extend(is_in.then_some(id));
            })
        };
        form::check(own.name.clone(), Binding::new(move || from.read().contains(&id), set))
    });
    let add = move || {
        let event = session.whole();
        let from = Vec::from_iter(event.ids().filter(|id| from.read_untracked().contains(id)));
        let names = [text::preliminary_name().to_owned(), free_name(&event)];
        if session.change_aloud(Edit::AddStage { from, names, places: places.get_untracked() }) {
            route::go(&Route::event(&session.id(), Tab::Rounds(None)));
        }
    };
    let button = move |is_empty: bool| {
        if is_empty { nothing() } else { form::button("", text::add_stage(), add) }
    };
    let body = (
        session.section.is_none().then(|| row("toolbar", Vec::from_iter(boxes))),
        row(
            "toolbar",
            (
                form::stepper(text::places_going_on(), 1..=256, places.into()),
                keyed(move || from.read().is_empty(), button),
            ),
        ),
    );
    section(text::next_stage(), text::next_stage_about(), body)
}

/// The name for a new stage.
pub fn free_name(event: &Congress) -> String {
    let first = text::play_off_name().to_owned();
    event.free_name([first].into_iter().chain((2..).map(text::stage_numbered)))
}

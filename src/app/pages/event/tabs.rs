//! An event's tabs. Each appears once it has something to show.

use leptos::prelude::*;
use quadrille::congress::SectionId;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{Bracket, Shape};

use crate::app::route::{self, Route, Tab};
use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, row, some};

type Links = Vec<(Tab, &'static str)>;

pub fn view(session: Session, tab: Memo<Tab>) -> AnyView {
    let bar =
        move |class: &'static str, label: &'static str, links: Links, place: fn(Tab) -> Tab| {
            let is_empty = links.is_empty();
            let links = links.into_iter().map(|(target, name)| {
                let current = move || (place(tab.get()) == target).then_some("page");
                view! { <a href=session.route(target).href() aria-current=current>{name}</a> }
            });
            view! { <nav class=class aria-label=label hidden=is_empty>{links.collect_view()}</nav> }
                .into_any()
        };
    let main =
        move || if session.section.is_some() { tabs(&session.event.read()) } else { tabs_of_all() };
    let within = move || views(&session.event.read(), tab.get());
    view! {
        {section_bar(session, tab)}
        <div class="tab-row">
            {keyed(main, move |links| bar("tabs", text::event(), links, group))}
            {keyed(within, move |links| bar("subtabs", text::standings(), links, Tab::plain))}
        </div>
    }
    .into_any()
}

/// More sections than this, as with quads, are chosen from a list.
const MOST_IN_A_ROW: usize = 8;

/// The ways to the other sections, if there are any. Each leads to the tab that is in use here.
fn section_bar(session: Session, tab: Memo<Tab>) -> AnyView {
    let names = move || {
        let event = session.congress.read();
        let sections = event.sections().iter().map(|own| (Some(own.id), own.name.clone()));
        event.is_divided().then(|| {
            Vec::from_iter([(None, text::all_sections().to_owned())].into_iter().chain(sections))
        })
    };
    let route = move |section| Route::Event { id: session.id(), section, tab: tab.get().plain() };
    some(names, move |names: Vec<(Option<SectionId>, String)>| {
        if names.len() > MOST_IN_A_ROW + 1 {
            let chosen =
                Binding::new(move || session.section, move |section| route::go(&route(section)));
            return row(
                "unlabelled section-bar",
                form::select(text::sections().into(), names, chosen),
            );
        }
        let links = names.into_iter().map(|(section, name)| {
            let current = (section == session.section).then_some("true");
            view! { <a href=move || route(section).href() aria-current=current>{name}</a> }
        });
        view! { <nav class="subtabs section-bar" aria-label=text::sections()>{links.collect_view()}</nav> }.into_any()
    })
}

/// What stands for a section's tab when all the sections are shown. The overview has the place of
/// the rounds.
pub fn of_all_sections(tab: Tab) -> Tab {
    match tab {
        Tab::Players | Tab::Teams | Tab::Attendance => Tab::Players,
        Tab::Rounds(_) | Tab::Table(_) | Tab::Standings | Tab::Insight => Tab::Rounds(None),
        Tab::History | Tab::Settings | Tab::Hall | Tab::Live | Tab::Print | Tab::Export => tab,
    }
}

fn tabs_of_all() -> Links {
    vec![
        (Tab::Rounds(None), text::overview()),
        (Tab::Players, text::players()),
        (Tab::Hall, text::tab_print_and_display()),
        (Tab::Export, text::tab_export()),
    ]
}

/// The tab under which a screen is found.
fn group(tab: Tab) -> Tab {
    match tab {
        Tab::Teams | Tab::Attendance => Tab::Players,
        Tab::Insight => Tab::Standings,
        Tab::Live | Tab::Print => Tab::Hall,
        other => other.plain(),
    }
}

fn tabs(event: &Tournament) -> Links {
    let entries = if event.teams().is_some() { text::players_and_teams() } else { text::players() };
    let mut tabs = vec![(Tab::Players, entries)];
    if event.has_started() {
        let (rounds, table) = match event.competition().shape() {
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => {
                (text::rounds(), Some(text::crosstable()))
            }
            Shape::Bracket(Bracket::Knockout(_)) => (text::rounds(), Some(text::bracket())),
            Shape::Bracket(Bracket::Match(_)) => (text::games(), None),
        };
        tabs.push((Tab::Rounds(None), rounds));
        tabs.extend(table.map(|name| (Tab::Table(None), name)));
        tabs.push((Tab::Standings, text::standings()));
    }
    if !event.players.is_empty() {
        tabs.extend([
            (Tab::Hall, text::tab_print_and_display()),
            (Tab::Export, text::tab_export()),
        ]);
    }
    tabs
}

/// The screens that share the tab in use, if it has more than one.
fn views(event: &Tournament, tab: Tab) -> Links {
    let has_insight = match event.shape() {
        Shape::Fixed(_) | Shape::RoundByRound(_) | Shape::Bracket(Bracket::Knockout(_)) => true,
        Shape::Bracket(Bracket::Match(_)) | Shape::Matches(_) => false,
    };
    if group(tab) == Tab::Standings && event.has_started() && has_insight {
        vec![(Tab::Standings, text::tab_ranking()), (Tab::Insight, text::insight())]
    } else {
        Vec::new()
    }
}

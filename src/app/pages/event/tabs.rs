//! An event's tabs. Each appears once it has something to show.

use leptos::prelude::*;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{Bracket, Shape};

use crate::app::route::Tab;
use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::keyed;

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
    let main = move || tabs(&session.event.read());
    let within = move || views(&session.event.read(), tab.get());
    view! {
        <div class="tab-row">
            {keyed(main, move |links| bar("tabs", text::event(), links, group))}
            {keyed(within, move |links| bar("subtabs", text::standings(), links, Tab::section))}
        </div>
    }
    .into_any()
}

/// The tab under which a screen is found.
fn group(tab: Tab) -> Tab {
    match tab {
        Tab::Attendance => Tab::Players,
        Tab::Insight => Tab::Standings,
        Tab::Print => Tab::Hall,
        other => other.section(),
    }
}

fn tabs(event: &Tournament) -> Links {
    let mut tabs = vec![(Tab::Players, text::players())];
    if event.has_started() {
        let (rounds, table) = match event.shape() {
            Shape::Fixed(_) | Shape::RoundByRound(_) => (text::rounds(), Some(text::crosstable())),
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
        Shape::Bracket(Bracket::Match(_)) => false,
    };
    if group(tab) == Tab::Standings && event.has_started() && has_insight {
        vec![(Tab::Standings, text::tab_ranking()), (Tab::Insight, text::insight())]
    } else {
        Vec::new()
    }
}

//! Any screen as the projector. It turns through the same tables that the phones get.

use leptos::prelude::*;
use quadrille::congress::SectionId;
use quadrille::formats::snapshot::LinkError;
use quadrille::live::link::ViewerLink;
use quadrille::live::programme::{Section, Topic};
use quadrille::page_layout::{self, Pages, Shown};

use super::feed::Feed;
use super::viewer::{listen, unless_withdrawn};
use super::{remembered, with_consent};
use crate::app::binding::Binding;
use crate::app::pages::live::line::Line;
use crate::app::pages::live::text::{self, lang};
use crate::app::pages::projector::turning::{self, Trimmings};
use crate::app::widgets::{form, keyed, nothing, row};

/// What is shown, and of which section. Without one, the sections take turns.
type Choice = (Option<Shown>, Option<SectionId>);

pub fn page(data: &str) -> Result<AnyView, LinkError> {
    let link = ViewerLink::of_data(data)?;
    with_consent(&link.relay.clone(), move || {
        let ((feed, line), choice) = (listen(&link), remembered("screen", link.poster.author));
        unless_withdrawn(feed, move || screen(feed, line, choice))
    })
}

fn topic(section: &Section, shown: Option<Shown>) -> Topic {
    match (shown, section.current) {
        (Some(Shown::Standings), _) | (_, None) => Topic::Standings(section.id),
        (Some(Shown::ByName), _) => Topic::ByName(section.id),
        (_, Some(round)) => Topic::Round(section.id, round),
    }
}

fn screen(feed: Feed, line: Line, choice: Binding<Choice>) -> AnyView {
    let sections = Memo::new(move |_| {
        let (programme, (shown, only)) =
            (feed.programme.get().unwrap_or_default(), choice.value.get());
        let only = only.filter(|&id| programme.section(id).is_some());
        let sections =
            programme.sections.into_iter().filter(|own| only.is_none_or(|id| id == own.id));
        Vec::from_iter(sections.map(|own| (topic(&own, shown), own)))
    });
    let topics =
        Memo::new(move |_| Vec::from_iter(sections.read().iter().map(|(topic, _)| *topic)));
    feed.want(line, move || topics.get());
    let title = Signal::derive(move || feed.programme.get().unwrap_or_default().name);
    let pages = Memo::new(move |_| {
        let html = Vec::from_iter(sections.get().into_iter().flat_map(|(topic, section)| {
            let first = feed.page(Some(topic)).into_iter().flat_map(|page| page.reports).take(1);
            let reports = Vec::from_iter(first.map(|report| report.in_section(&section.name)));
            page_layout::projected(&title.read(), section.score, &reports, lang()).html
        }));
        Pages { count: html.len(), html }
    });
    let awaited = move || (pages.read().count == 0).then(text::nothing_yet);
    let under = view! { <div class="ticker live-ticker"><p>{awaited}</p> {feed.status(line, move || topics.get())}</div> };
    let trimmings = Trimmings { title, choice: controls(feed, choice), under: under.into_any() };
    turning::view(pages.into(), move || topics.track(), feed.clock, trimmings)
}

fn controls(feed: Feed, choice: Binding<Choice>) -> AnyView {
    let options = vec![
        (None, text::by_board().into()),
        (Some(Shown::ByName), text::by_name().into()),
        (Some(Shown::Standings), text::standings().into()),
    ];
    let names = move || {
        let sections = feed.programme.get().unwrap_or_default().sections.into_iter();
        Vec::from_iter(sections.map(|own| (Some(own.id), own.name)))
    };
    let only = choice.part(|choice| &mut choice.1);
    let sections = keyed(names, move |mut names| {
        names.insert(0, (None, text::all_sections().into()));
        if names.len() > 2 {
            form::select(text::live_section().into(), names, only)
        } else {
            nothing()
        }
    });
    let shown = form::choice(text::projector_shows(), options, choice.part(|choice| &mut choice.0));
    row("toolbar unlabelled", (shown, sections))
}

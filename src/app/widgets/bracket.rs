//! A cup as a picture.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::report::bracket::{Line, Section, feeder, headings, number, origins, sections};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::cup::{Cup, Slot, Verdict};
use quadrille::tournament::systems::{self, Shape};
use web_sys::Event;

use super::{keyed, nothing, person};
use crate::app::platform;
use crate::app::text::{self, lang};

/// A large bracket is drawn in sections of this many rounds.
const SECTION: usize = 4;

/// What can be pressed.
#[derive(Clone, Copy, PartialEq)]
pub enum Buttons {
    None,
    Ties,
    Players,
}

/// The tie in which something happened, and the side if it was on one.
pub fn target(event: &Event) -> Option<(usize, Option<usize>)> {
    let number = |name: &str| {
        platform::target(event, &format!("[{name}]"))?.get_attribute(name)?.parse().ok()
    };
    Some((number("data-tie")?, number("data-side")))
}

/// On a narrow screen, brings each section's earliest round with something to play into view.
pub fn scroll_to_due() {
    let frames = platform::select(".brackets").map(|all| platform::select_all(&all, ".frame"));
    for frame in frames.unwrap_or_default() {
        let lefts = platform::select_all(&frame, ".due")
            .into_iter()
            .map(|tie| tie.get_bounding_client_rect().left() as i32);
        if let Some(left) = lefts.min() {
            frame.set_scroll_left(left - frame.get_bounding_client_rect().left() as i32);
        }
    }
}

#[derive(Clone, Copy)]
struct Bracket {
    event: Memo<Tournament>,
    cup: Memo<Option<Cup>>,
    buttons: Buttons,
}

type Sections = Arc<Vec<Section>>;

pub fn view(event: Memo<Tournament>, buttons: Buttons) -> AnyView {
    let cup = Memo::new(move |_| cup(&event.read()));
    let bracket = Bracket { event, cup, buttons };
    let slots = move || cup.read().iter().flat_map(|cup| &cup.ties).map(|tie| tie.slot).collect();
    keyed(slots, move |slots: Vec<Slot>| {
        let sections = Arc::new(sections(&event.read(), &slots, SECTION, lang()));
        let all =
            sections.iter().map(|(root, title)| bracket.section(&slots, &sections, *root, title));
        let is_double = rules(&event.read()).is_some_and(|rules| rules.is_double());
        let about = is_double.then(|| view! { <p class="hint">{text::double_about()}</p> });
        view! { {about} <div class="brackets">{all.collect_view()}</div> }.into_any()
    })
}

/// `origin` stands in for a player who is not known yet.
fn side_view(line: Line, origin: String) -> AnyView {
    let Some((seed, name)) = line.player else {
        return view! { <span class="seat out">{origin}</span> }.into_any();
    };
    let colour = line.colour.map(person::piece);
    let through = line
        .class
        .ends_with("through")
        .then(|| view! { <span class="unseen">", " {text::goes_through()}</span> });
    view! {
        <span class=line.class>
            <span class="seed">{seed}</span> " "
            <span class="name" title=name.clone()>{name.clone()}</span> " "
            {colour} <b>{line.score}</b> {through} " "
        </span>
    }
    .into_any()
}

impl Bracket {
    fn section(self, slots: &[Slot], sections: &Sections, root: usize, title: &str) -> AnyView {
        let names = headings(slots, sections, root, lang());
        let (has_headings, is_wide) = (!names.is_empty(), names.len() > SECTION);
        let headings = names.into_iter().map(|name| view! { <span class="label">{name}</span> });
        let label = if title.is_empty() { text::bracket().to_owned() } else { title.to_owned() };
        view! {
            <section>
                {(!title.is_empty()).then(|| view! { <h2>{title.to_owned()}</h2> })}
                <div class="frame" tabindex="0" role="group" aria-label=label>
                    <div class="bracket" class:five-rounds=is_wide>
                        {has_headings.then(|| view! { <div class="columns" aria-hidden="true">{headings.collect_view()}</div> })}
                        {self.branch(slots, sections, root)}
                    </div>
                </div>
            </section>
        }
        .into_any()
    }

    fn branch(self, slots: &[Slot], sections: &Sections, index: usize) -> AnyView {
        let feeders =
            slots[index].sources.into_iter().filter_map(|source| feeder(source, sections));
        let feeders = Vec::from_iter(feeders.map(|feeder| self.branch(slots, sections, feeder)));
        let feeders = if feeders.is_empty() {
            nothing()
        } else {
            view! { <div class="feeders">{feeders}</div> }.into_any()
        };
        let origins = origins(slots, sections, index, lang());
        let number =
            number(slots, index).map(|own| view! { <span class="tie-number">{own}</span> });
        view! { <div class="branch">{feeders} {number} {self.card(index, origins)}</div> }
            .into_any()
    }

    fn card(self, index: usize, origins: [String; 2]) -> AnyView {
        let tie = Memo::new(move |_| self.cup.read().as_ref()?.ties.get(index).cloned());
        let side = move |side: usize| {
            let line = move || {
                tie.read()
                    .as_ref()
                    .map(|tie| Line::new(&self.event.read(), tie, tie.seats[side].player(), lang()))
            };
            let origin = origins[side].clone();
            let line = super::some(line, move |line| side_view(line, origin.clone()));
            let is_empty = move || tie.read().as_ref().is_none_or(|tie| tie.players().count() < 2);
            match self.buttons {
                Buttons::Players => {
                    view! { <button type="button" data-side=side disabled=is_empty>{line}</button> }
                        .into_any()
                }
                _ => line,
            }
        };
        let verdict = move || tie.read().as_ref().map(|tie| tie.verdict);
        let is_due = move || matches!(verdict(), Some(Verdict::Playing | Verdict::AwaitsLot));
        let is_blank = move || tie.read().as_ref().is_none_or(|tie| tie.players().next().is_none());
        let label = move || is_blank().then(text::not_known_yet);
        let sides = [0, 1].map(side);
        match self.buttons {
            Buttons::Ties => view! {
                <button type="button" class="tie" class:due=is_due data-tie=index disabled=is_blank aria-label=label>{sides}</button>
            }
            .into_any(),
            Buttons::Players => view! { <div class="tie" class:due=is_due data-tie=index>{sides}</div> }.into_any(),
            Buttons::None => view! { <div class="tie">{sides}</div> }.into_any(),
        }
    }
}

/// The rules for the views that serve only a bracket. They all get them from here.
pub fn rules(event: &Tournament) -> Option<systems::Bracket<'_>> {
    match event.shape() {
        Shape::Bracket(bracket) => Some(bracket),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => None,
    }
}

pub fn cup(event: &Tournament) -> Option<Cup> {
    rules(event)?.cup(event)
}

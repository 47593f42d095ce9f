//! A cup as a picture. A large one is cut into sections of sixteen, which fit a phone and a page.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::model::{Colour, PlayerId};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::cup::{
    self, Cup, Means, Part, Phase, Slot, Source, Tie, Verdict,
};
use web_sys::Event;

use super::{keyed, nothing};
use crate::app::platform;
use crate::app::text::{self, lang};

/// The rounds of a section.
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

/// The ties at which sections end, in the order of play, with their titles.
type Sections = Arc<Vec<(usize, String)>>;

pub fn view(event: Memo<Tournament>, buttons: Buttons) -> AnyView {
    let cup = Memo::new(move |_| event.read().cup());
    let bracket = Bracket { event, cup, buttons };
    let slots = move || cup.read().iter().flat_map(|cup| &cup.ties).map(|tie| tie.slot).collect();
    keyed(slots, move |slots: Vec<Slot>| {
        let sections = Arc::new(sections(&event.read(), &slots));
        let all =
            sections.iter().map(|(root, title)| bracket.section(&slots, &sections, *root, title));
        view! { <div class="brackets">{all.collect_view()}</div> }.into_any()
    })
}

fn sections(event: &Tournament, slots: &[Slot]) -> Vec<(usize, String)> {
    let ends_section = |slot: &Slot| {
        let depth = slots
            .iter()
            .filter(|other| other.part == slot.part)
            .map(|other| other.to_go + 1)
            .max()
            .unwrap_or(0);
        // A final is not left alone: a fifth column fits.
        slot.to_go == 0 || (slot.to_go > 1 && (depth - slot.to_go).is_multiple_of(SECTION))
    };
    let mut roots = Vec::from_iter((0..slots.len()).filter(|&place| ends_section(&slots[place])));
    roots.sort_by_key(|&root| slots[root].level);
    let mut number = 0;
    let titled = |root: usize| {
        let Slot { part, to_go, .. } = slots[root];
        number += usize::from(to_go > 0);
        let section = match to_go {
            0 => (number > 0 && part == Part::Main).then(|| text::last_rounds().to_owned()),
            _ => Some(text::section(number)),
        };
        (root, Vec::from_iter(lang().cup_part(event, part).into_iter().chain(section)).join(" · "))
    };
    roots.into_iter().map(titled).collect()
}

/// The tie that feeds a side, if it is drawn in the same section.
fn feeder(source: Source, sections: &Sections) -> Option<usize> {
    let Source::Winner(place) = source else { return None };
    sections.iter().all(|(root, _)| *root != place).then_some(place)
}

fn columns(slots: &[Slot], sections: &Sections, place: usize) -> usize {
    let feeders = slots[place].sources.into_iter().filter_map(|source| feeder(source, sections));
    1 + feeders.map(|feeder| columns(slots, sections, feeder)).max().unwrap_or(0)
}

/// One side of a tie, as it is shown.
#[derive(Clone, PartialEq)]
struct Line {
    /// With the seed.
    player: Option<(usize, String)>,
    colour: Option<Colour>,
    score: String,
    class: &'static str,
}

impl Line {
    fn new(event: &Tournament, tie: &Tie, player: Option<PlayerId>) -> Line {
        let Some(id) = player else {
            return Line { player: None, colour: None, score: String::new(), class: "seat" };
        };
        let score = |is_main: bool| {
            let games = tie
                .games
                .iter()
                .filter(|game| (game.phase == Phase::Main) == is_main && !game.game.is_pending());
            games.clone().next().map(|_| cup::score(games.map(|game| game.game), id).to_string())
        };
        let means = match tie.verdict {
            Verdict::Won(winner, Means::Walkover) if winner == id => {
                Some(text::walkover_short().to_owned())
            }
            Verdict::Won(winner, Means::Lot) if winner == id => Some(text::lot_short().to_owned()),
            Verdict::Won(winner, Means::Draw) if winner == id => Some("✓".to_owned()),
            _ => None,
        };
        let parts = [score(true), score(false).map(|score| format!("({score})")), means];
        let only_game = tie.games.first().filter(|_| tie.games.len() == 1);
        Line {
            player: Some((event.number(id), event.name_of(id).to_owned())),
            colour: tie.next_game().or(only_game).and_then(|game| game.colour_of(id)),
            score: Vec::from_iter(parts.into_iter().flatten()).join(" "),
            class: match tie.winner() {
                Some(winner) if winner == id => "seat through",
                _ if tie.is_over() => "seat out",
                _ => "seat",
            },
        }
    }

    /// `origin` stands in for a player who is not known yet.
    fn view(self, origin: String) -> AnyView {
        let Some((seed, name)) = self.player else {
            return view! { <span class="seat out">{origin}</span> }.into_any();
        };
        let colour = self.colour.map(|colour| {
            view! { <span class=["white", "black"][colour as usize]><span class="piece" role="img" aria-label=lang().colour(colour)></span></span> }
        });
        let through = self
            .class
            .ends_with("through")
            .then(|| view! { <span class="unseen">{text::goes_through()}</span> });
        view! {
            <span class=self.class>
                <span class="seed">{seed}</span> " " <span class="name" title=name.clone()>{name.clone()}</span> " " {colour} <b>{self.score}</b> {through} " "
            </span>
        }
        .into_any()
    }
}

impl Bracket {
    fn section(self, slots: &[Slot], sections: &Sections, root: usize, title: &str) -> AnyView {
        let Slot { part, to_go, .. } = slots[root];
        let rounds = (to_go..to_go + columns(slots, sections, root)).rev();
        let headings =
            rounds.map(|to_go| view! { <span class="label">{lang().cup_round(to_go)}</span> });
        let has_headings = matches!(part, Part::Main | Part::District(_));
        view! {
            <section>
                {(!title.is_empty()).then(|| view! { <h2>{title.to_owned()}</h2> })}
                <div class="frame" tabindex="0" role="group" aria-label=if title.is_empty() { text::bracket().to_owned() } else { title.to_owned() }>
                    <div class="bracket">
                        {has_headings.then(|| view! { <div class="columns" aria-hidden="true">{headings.collect_view()}</div> })}
                        {self.branch(slots, sections, root)}
                    </div>
                </div>
            </section>
        }
        .into_any()
    }

    fn branch(self, slots: &[Slot], sections: &Sections, place: usize) -> AnyView {
        let feeders =
            slots[place].sources.into_iter().filter_map(|source| feeder(source, sections));
        let feeders = Vec::from_iter(feeders.map(|feeder| self.branch(slots, sections, feeder)));
        let feeders = if feeders.is_empty() {
            nothing()
        } else {
            view! { <div class="feeders">{feeders}</div> }.into_any()
        };
        let origins = slots[place].sources.map(|source| {
            let section = sections.iter().find(|(root, _)| source == Source::Winner(*root));
            section.map(|(_, title)| title.clone()).unwrap_or_default()
        });
        view! { <div class="branch">{feeders} {self.card(place, origins)}</div> }.into_any()
    }

    fn card(self, place: usize, origins: [String; 2]) -> AnyView {
        let tie = Memo::new(move |_| self.cup.read().as_ref()?.ties.get(place).cloned());
        let side = move |side: usize| {
            let line = move || {
                tie.read()
                    .as_ref()
                    .map(|tie| Line::new(&self.event.read(), tie, tie.seats[side].player()))
            };
            let origin = origins[side].clone();
            let line = super::some(line, move |line| line.view(origin.clone()));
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
        let sides = [0, 1].map(side);
        match self.buttons {
            Buttons::Ties => view! { <button type="button" class="tie" class:due=is_due data-tie=place disabled=is_blank>{sides}</button> }.into_any(),
            Buttons::Players => view! { <div class="tie" class:due=is_due data-tie=place>{sides}</div> }.into_any(),
            Buttons::None => view! { <div class="tie">{sides}</div> }.into_any(),
        }
    }
}

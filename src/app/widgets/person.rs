//! What is shown with a player's name: the title, the colour, and the team or club.

use leptos::prelude::*;
use quadrille::model::{Colour, PlayerId, Profile, Sex, Side, Title};
use quadrille::tournament::Tournament;

use super::cells::colour_class;
use super::nothing;
use crate::app::text::{self, lang};

/// A player has a side only in a match between teams.
pub fn side(event: &Tournament, id: PlayerId) -> Option<Side> {
    event.competitors().squads().and(event.player(id)).map(|player| player.side)
}

/// The classes that start an element with its side's mark.
pub fn mark(side: Side) -> &'static str {
    ["marked side-0", "marked side-1"][side as usize]
}

/// A team's name, in its colour and with its mark.
pub fn team(event: &Tournament, side: Side) -> AnyView {
    view! { <span class=format!("team-name {}", mark(side))>{lang().team(event, side).to_owned()}</span> }.into_any()
}

pub fn title(event: &Tournament, id: PlayerId) -> AnyView {
    let title = event.player(id).and_then(|player| player.profile.title);
    title.map_or_else(nothing, |title| {
        view! { <span class="fide-title">{title.code()}</span> " " }.into_any()
    })
}

/// A name with the team under it. Where there are no teams, `origin` stands there instead.
pub fn named(event: &Tournament, id: PlayerId, has_title: bool, origin: String) -> AnyView {
    let below = match side(event, id) {
        Some(side) => team(event, side),
        None if origin.is_empty() => nothing(),
        None => view! { <span class="club">{origin}</span> }.into_any(),
    };
    let title = if has_title { title(event, id) } else { nothing() };
    view! {
        <span class="person">
            <span>{title}<span class="name">{event.name_of(id).to_owned()}</span></span>
            {below}
        </span>
    }
    .into_any()
}

/// The colour that a player has in a game.
pub fn piece(colour: Colour) -> AnyView {
    let name = lang().colour(colour);
    view! { <span class=colour_class(colour)><span class="piece" role="img" aria-label=name></span></span> }
        .into_any()
}

/// The choices for a player's title in a form.
pub fn titles() -> Vec<(Option<Title>, String)> {
    let titles = Title::CODES.map(|(title, code)| (Some(title), code.to_owned()));
    [(None, "–".to_owned())].into_iter().chain(titles).collect()
}

pub fn sexes() -> Vec<(Option<Sex>, String)> {
    let sexes = [(None, "–"), (Some(Sex::Female), text::women()), (Some(Sex::Male), text::men())];
    sexes.map(|(sex, name)| (sex, name.to_owned())).into()
}

/// The date of birth as it is typed, or the year if no more is known.
pub fn born(profile: &Profile) -> String {
    let year = profile.born.map(|year| year.to_string());
    profile.birth_date().map(|date| date.to_string()).or(year).unwrap_or_default()
}

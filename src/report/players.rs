//! The entry list. It is published, so it has no dates of birth.

use super::{Cell, Report, Role, columns};
use crate::model::{Player, PlayerId, Title};
use crate::sorting::Sort;
use crate::text::{Heading, Lang};
use crate::tournament::Tournament;
use crate::tournament::systems::Competitors;

/// The starting number. In a team match it carries the team, as in `II·3`.
pub fn number(event: &Tournament, id: PlayerId) -> Cell {
    match event.competitors() {
        Competitors::Individuals | Competitors::Teams(_) => Cell::count(event.number(id)),
        Competitors::Sides(_) => event.label(id).into(),
    }
}

/// The team where teams compete, and the club in any other event.
pub fn side(event: &Tournament, player: &Player, lang: Lang) -> Cell {
    match event.competitors() {
        Competitors::Individuals => player.profile.club.as_str().into(),
        Competitors::Teams(_) => player.profile.team_name().into(),
        Competitors::Sides(_) => lang.team(event, player.side).into(),
    }
}

pub fn side_column(event: &Tournament) -> (Heading, Role) {
    match event.competitors() {
        Competitors::Individuals => (Heading::Club, Role::Aside),
        Competitors::Sides(_) | Competitors::Teams(_) => (Heading::Team, Role::Team),
    }
}

pub fn players(event: &Tournament, title: String, lang: Lang) -> Report {
    let headings = [
        (Heading::Number, Role::Lead),
        (Heading::Title, Role::Aside),
        (Heading::Name, Role::Name),
        (Heading::Rating, Role::Figure),
        side_column(event),
        (Heading::Federation, Role::Aside),
        (Heading::FideId, Role::Detail),
    ];
    let row = |(player, status): (&Player, _)| {
        let profile = &player.profile;
        vec![
            Cell::count(event.number(player.id)),
            profile.title.map_or("", Title::code).into(),
            Cell::name_of(event, player.id)
                .changed(|name| name.title = None)
                .marked(lang.player_marks(event, player, status)),
            Cell::maybe(event.rating(profile)),
            side(event, player, lang),
            profile.federation.as_str().into(),
            Cell::maybe(profile.fide_id.and_then(|id| i64::try_from(id).ok())),
        ]
    };
    let mut players = Vec::from_iter(event.players.iter().zip(event.statuses()));
    match event.competitors() {
        Competitors::Individuals | Competitors::Teams(_) => {}
        Competitors::Sides(_) => players.order_by_key(|(player, _)| (player.side, player.reserve)),
    }
    Report::new(title, columns(lang, headings), players.into_iter().map(row), lang)
        .noting(lang.substitutions(event))
}

//! The entry list. It is published, so it has no dates of birth.

use super::{Cell, Listing, Role, columns};
use crate::model::{Player, Title};
use crate::text::{Heading, Lang};
use crate::tournament::Tournament;

/// The team in a team match; else the club.
pub fn side<'a>(event: &'a Tournament, player: &'a Player, lang: Lang) -> &'a str {
    if event.system.has_teams() { lang.team(event, player.team) } else { &player.profile.club }
}

pub fn side_column(event: &Tournament) -> (Heading, Role) {
    if event.system.has_teams() {
        (Heading::Team, Role::Team)
    } else {
        (Heading::Club, Role::Aside)
    }
}

pub fn players(event: &Tournament, title: String, lang: Lang) -> Listing {
    let headings = [
        (Heading::Number, Role::Lead),
        (Heading::Title, Role::Aside),
        (Heading::Name, Role::Name),
        (Heading::Rating, Role::Figure),
        side_column(event),
        (Heading::Federation, Role::Aside),
        (Heading::FideId, Role::Aside),
    ];
    let row = |player: &Player| {
        let profile = &player.profile;
        let id =
            profile.fide_id.map_or_else(Cell::blank, |id| Cell::Figure(id as f64, id.to_string()));
        vec![
            Cell::number(event.number(player.id)),
            profile.title.map_or("", Title::code).into(),
            player.name().into(),
            Cell::maybe(profile.rating),
            side(event, player, lang).into(),
            profile.federation.as_str().into(),
            id,
        ]
    };
    Listing::new(title, columns(lang, headings), event.players.iter().map(row))
}

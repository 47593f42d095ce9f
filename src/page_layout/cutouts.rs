//! Several to a page, to be cut apart. Each piece names the event.

use std::ops::Range;

use super::{Pages, page};
use crate::model::{BoardIndex, Colour, Game, Player, RoundIndex, Title};
use crate::report;
use crate::report::html::{LONG_TEXT, escaped};
use crate::text::{Heading, Lang, isolated};
use crate::tournament::Tournament;

const SLIPS_TO_A_PAGE: usize = 6;
const CARDS_TO_A_PAGE: usize = 2;

pub fn slips(event: &Tournament, round: RoundIndex, lang: Lang, wanted: Range<usize>) -> Pages {
    let (name, title) =
        (escaped(&isolated(lang.event_name(event))), escaped(&lang.round_name(event, round)));
    let (board, signature) = (lang.heading(Heading::Board), lang.signature());
    let slip = |&(table, game): &(BoardIndex, Game)| {
        let side = |colour: Colour| {
            format!(
                "<div><small>{}</small><strong>{}</strong><small class=line>{signature}</small></div>",
                lang.colour(colour),
                escaped(event.name_of(game.players[colour]))
            )
        };
        format!(
            "<div class=slip><p><b>{board} {table}</b><span>{name} · {title}</span></p>{}<ul><li>1–0</li><li>½–½</li><li>0–1</li></ul>{}</div>",
            side(Colour::White),
            side(Colour::Black)
        )
    };
    // Nobody comes to sign for a game that a withdrawal has already decided.
    let mut games = report::seated(event, round);
    games.retain(|(_, game)| game.is_pending() || !event.is_open(game, round));
    let pages = Vec::from_iter(games.chunks(SLIPS_TO_A_PAGE));
    Pages::drawn(pages.len(), wanted, |index| {
        page("slips", &String::from_iter(pages[index].iter().map(slip)))
    })
}

/// Folded along the middle, a card stands and shows the name both ways.
pub fn cards(event: &Tournament, lang: Lang, wanted: Range<usize>) -> Pages {
    let name = escaped(lang.event_name(event));
    let card = |player: &Player| {
        let profile = &player.profile;
        let rating = profile.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let about = [profile.title.map_or("", Title::code), &rating, profile.origin()]
            .into_iter()
            .filter(|part| !part.is_empty());
        let size = if profile.name.chars().count() > LONG_TEXT { "long" } else { "short" };
        let face = format!(
            "<small>{name}</small><strong class={size}>{}</strong><span>{}</span>",
            escaped(&profile.name),
            escaped(&Vec::from_iter(about).join(" · "))
        );
        format!("<div class=place-card><div aria-hidden=true>{face}</div><div>{face}</div></div>")
    };
    let pages = Vec::from_iter(event.players.chunks(CARDS_TO_A_PAGE));
    Pages::drawn(pages.len(), wanted, |index| {
        page("cards", &String::from_iter(pages[index].iter().map(card)))
    })
}

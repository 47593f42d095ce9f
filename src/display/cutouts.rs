//! Several to a page, to be cut apart. Each piece names the event.

use super::page;
use crate::formats::export::html::{self, LONG_NAME, escaped};
use crate::listing;
use crate::model::{Colour, Game, Player, Title};
use crate::text::{Heading, Lang};
use crate::tournament::Tournament;

fn pages(class: &str, pieces: &[String], to_a_page: usize) -> Vec<String> {
    pieces.chunks(to_a_page.max(1)).map(|pieces| page(class, &pieces.concat())).collect()
}

pub fn slips(event: &Tournament, round: usize, lang: Lang) -> Vec<String> {
    let (name, title) = (escaped(lang.event_name(event)), escaped(&lang.round_name(event, round)));
    let (board, signature) = (lang.heading(Heading::Board), lang.pick("Signature", "Подпись"));
    let slip = |(table, game): (usize, Game)| {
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
    pages("slips", &Vec::from_iter(listing::seated(event, round).into_iter().map(slip)), 6)
}

/// Folded along the middle, a card stands and shows the name both ways.
pub fn cards(event: &Tournament, lang: Lang) -> Vec<String> {
    let name = escaped(lang.event_name(event));
    let card = |player: &Player| {
        let profile = &player.profile;
        let rating = profile.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let about = [profile.title.map_or("", Title::code), &rating, profile.origin()]
            .into_iter()
            .filter(|part| !part.is_empty());
        let size = if profile.name.chars().count() > LONG_NAME { "long" } else { "short" };
        let face = format!(
            "<small>{name}</small><strong class={size}>{}</strong><span>{}</span>",
            escaped(&profile.name),
            escaped(&Vec::from_iter(about).join(" · "))
        );
        format!("<div class=place-card><div aria-hidden=true>{face}</div><div>{face}</div></div>")
    };
    pages("cards", &Vec::from_iter(event.players.iter().map(card)), 2)
}

/// As many to a page as fit.
pub fn schedules(event: &Tournament, lang: Lang) -> Vec<String> {
    let (name, listings) = (escaped(lang.event_name(event)), listing::personal(event, lang));
    let schedule = |listing: &listing::Listing| {
        let head = format!(
            "<div class=head><span>{name}</span><h2>{}</h2></div>",
            escaped(&listing.title)
        );
        html::table(&head, &listing.columns, &listing.rows)
    };
    let longest = listings.iter().map(|listing| listing.rows.len()).max().unwrap_or(0);
    pages(
        "personal",
        &Vec::from_iter(listings.iter().map(schedule)),
        (super::LINES[0] + 4) / (longest + 5),
    )
}

//! Listings as HTML, and a whole event as one page that needs nothing else.

use crate::listing::{Cell, Listing, Role, Topic};
use crate::text::Lang;
use crate::tournament::Tournament;

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn class(role: Role) -> &'static str {
    match role {
        Role::Lead => "l",
        Role::Name => "n",
        Role::Aside => "a",
        Role::Figure => "f",
        Role::Points => "p",
        Role::Mark => "m",
    }
}

pub fn table(columns: &[(String, Role)], rows: &[Vec<Cell>]) -> String {
    let headings = String::from_iter(columns.iter().map(|(heading, role)| {
        format!("<th scope=col class={}>{}</th>", class(*role), escaped(heading))
    }));
    let cell = |(cell, (_, role)): (&Cell, &(String, Role))| {
        format!("<td class={}>{}</td>", class(*role), escaped(cell.text()))
    };
    let rows =
        String::from_iter(rows.iter().map(|row| {
            format!("<tr>{}</tr>\n", String::from_iter(row.iter().zip(columns).map(cell)))
        }));
    format!(
        "<table class=listing><thead><tr>{headings}</tr></thead><tbody>\n{rows}</tbody></table>"
    )
}

pub fn section(listing: &Listing) -> String {
    let title = escaped(&listing.title);
    format!(
        "<h2>{title}</h2><div class=scrolls tabindex=0 role=group aria-label=\"{title}\">{}</div>",
        table(&listing.columns, &listing.rows)
    )
}

/// "Swiss · 37 players · Uppsala · 2026-12-24 – 2026-12-25".
pub fn byline(event: &Tournament, lang: Lang) -> String {
    let details = &event.details;
    let mut days = Vec::from_iter(
        [details.first_day, details.last_day].into_iter().flatten().map(|day| day.to_string()),
    );
    days.dedup();
    let parts = [
        lang.system(event.system.kind()),
        &lang.count(event.players.len(), crate::text::nouns::PLAYER),
        &details.city,
        &days.join(" – "),
        &details.rate,
    ];
    escaped(&Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · "))
}

pub(super) fn page(event: &Tournament, lang: Lang) -> String {
    let rounds = (0..event.rounds.len()).map(Topic::Pairings);
    let topics = Vec::from_iter(
        Topic::all(event, usize::MAX)
            .into_iter()
            .filter(|topic| *topic != Topic::Games)
            .chain(rounds),
    );
    let link = |(place, &topic): (usize, &Topic)| {
        let name = if let Topic::Pairings(round) = topic {
            lang.round_name(event, round)
        } else {
            lang.topic(event, topic)
        };
        format!("<a href=#t{place}>{}</a>\n", escaped(&name))
    };
    let links = String::from_iter(topics.iter().enumerate().map(link));
    let sections = String::from_iter(topics.iter().enumerate().map(|(place, topic)| {
        format!("<section id=t{place}>{}</section>\n", section(&topic.listing(event, lang)))
    }));
    let (code, name, byline, style) = (
        lang.code(),
        escaped(lang.event_name(event)),
        byline(event, lang),
        include_str!("page.css"),
    );
    format!(
        "<!doctype html>\n<html lang={code}><head><meta charset=utf-8>\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\
         <title>{name}</title>\n<style>\n{style}</style></head>\n\
         <body><main><h1>{name}</h1><p>{byline}</p><nav>{links}</nav>\n{sections}</main></body></html>\n"
    )
}

//! Listings as HTML, and a whole event as one page that needs nothing else.

use crate::listing::{Cell, Listing, Role, Topic};
use crate::text::Lang;
use crate::tournament::Tournament;

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// In letters. A longer name takes two lines.
pub const LONG_NAME: usize = 26;

/// A `caption`, as HTML, stands among the headings, which a browser repeats on every printed page.
pub fn table(caption: &str, columns: &[(String, Role)], rows: &[Vec<Cell>]) -> String {
    let heading = |(heading, role): &(String, Role)| {
        format!("<th scope=col class={}>{}</th>", role.letter(), escaped(heading))
    };
    let cell = |(cell, (_, role)): (&Cell, &(String, Role))| {
        let look = match cell {
            Cell::Square(colour, _) => [" light", " dark"][*colour as usize],
            _ if cell.text().chars().count() > LONG_NAME => " long",
            _ => "",
        };
        format!("<td class=\"{}{look}\">{}</td>", role.letter(), escaped(cell.text()))
    };
    let caption = if caption.is_empty() {
        String::new()
    } else {
        format!("<tr><td colspan={} class=caption>{caption}</td></tr>", columns.len())
    };
    let headings = String::from_iter(columns.iter().map(heading));
    let rows =
        String::from_iter(rows.iter().map(|row| {
            format!("<tr>{}</tr>\n", String::from_iter(row.iter().zip(columns).map(cell)))
        }));
    format!(
        "<table class=listing><thead>{caption}<tr>{headings}</tr></thead><tbody>\n{rows}</tbody></table>"
    )
}

pub fn section(listing: &Listing) -> String {
    let title = escaped(&listing.title);
    format!(
        "<h2>{title}</h2><div class=scrolls tabindex=0 role=group aria-label=\"{title}\">{}</div>",
        table("", &listing.columns, &listing.rows)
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
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
}

pub(super) fn page(event: &Tournament, lang: Lang) -> String {
    let rounds = (0..event.rounds.len()).map(Topic::Pairings);
    let topics = Vec::from_iter(
        Topic::all(event, usize::MAX)
            .into_iter()
            .filter(|topic| *topic != Topic::Games)
            .chain(rounds),
    );
    let name = |topic| {
        if let Topic::Pairings(round) = topic {
            lang.round_name(event, round)
        } else {
            lang.topic(event, topic)
        }
    };
    let sections =
        Vec::from_iter(topics.into_iter().map(|topic| (name(topic), topic.listing(event, lang))));
    document(lang, lang.event_name(event), &byline(event, lang), &sections)
}

/// Each section comes with the words of its link.
pub fn document(lang: Lang, name: &str, byline: &str, sections: &[(String, Listing)]) -> String {
    let links = String::from_iter(
        sections
            .iter()
            .enumerate()
            .map(|(place, (link, _))| format!("<a href=#t{place}>{}</a>\n", escaped(link))),
    );
    let sections = String::from_iter(sections.iter().enumerate().map(|(place, (_, listing))| {
        format!("<section id=t{place}>{}</section>\n", section(listing))
    }));
    let (code, name, byline, style) =
        (lang.code(), escaped(name), escaped(byline), include_str!("page.css"));
    format!(
        "<!doctype html>\n<html lang={code}><head><meta charset=utf-8>\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\
         <title>{name}</title>\n<style>\n{style}</style></head>\n\
         <body><main><h1>{name}</h1><p>{byline}</p><nav>{links}</nav>\n{sections}</main></body></html>\n"
    )
}

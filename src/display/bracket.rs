//! A cup, a section to a page.

use super::{Medium, Pager, page};
use crate::formats::export::html::escaped;
use crate::listing::bracket::{self, Line, Section};
use crate::tournament::systems::cup::{Slot, Tie};

pub fn pages(pager: &Pager, title: &str) -> Vec<String> {
    let ties = pager.event.cup().map(|cup| cup.ties).unwrap_or_default();
    let slots: Vec<Slot> = ties.iter().map(|tie| tie.slot).collect();
    let sections = bracket::sections(pager.event, &slots, 3, pager.lang);
    let draw = |(place, (root, part)): (usize, &Section)| {
        let headings = bracket::headings(&slots, &sections, *root, pager.lang);
        let headings = String::from_iter(
            headings.iter().map(|name| format!("<span class=label>{name}</span>")),
        );
        let head = pager.head(if part.is_empty() { title } else { part }, place, sections.len());
        let body = format!(
            "{head}<div class=bracket><div class=columns>{headings}</div>{}</div>",
            branch(pager, &ties, &sections, *root)
        );
        page(if pager.medium == Medium::Paper { "wide" } else { "" }, &body)
    };
    sections.iter().enumerate().map(draw).collect()
}

fn branch(pager: &Pager, ties: &[Tie], sections: &[Section], place: usize) -> String {
    let tie = &ties[place];
    let feeders =
        tie.slot.sources.into_iter().filter_map(|source| bracket::feeder(source, sections));
    let feeders = String::from_iter(feeders.map(|feeder| branch(pager, ties, sections, feeder)));
    let feeders =
        if feeders.is_empty() { feeders } else { format!("<div class=feeders>{feeders}</div>") };
    let sides = tie.seats.iter().zip(bracket::origins(tie.slot, sections)).map(|(seat, origin)| {
        let Line { player, score, class, .. } = Line::new(pager.event, tie, seat.player(), pager.lang);
        let (seed, name) = player.map_or((String::new(), origin), |(seed, name)| (seed.to_string(), name));
        format!("<span class=\"{class}\"><span class=seed>{seed}</span><span class=name>{}</span><b>{score}</b></span>", escaped(&name))
    });
    format!("<div class=branch>{feeders}<div class=tie>{}</div></div>", String::from_iter(sides))
}

//! A cup, as many sections to a page as fit.

use std::ops::Range;

use super::{Layout, Medium, Pages, measure, page, paper};
use crate::report::bracket::{self, Line, Section};
use crate::report::html::escaped;
use crate::tournament::systems::Shape;
use crate::tournament::systems::cup::{Slot, Tie};

/// The widest name that takes one line in a tie on paper, in hundredths of an em.
const ONE_LINE: usize = 900;

pub fn pages(layout: &Layout, wanted: Range<usize>) -> Pages {
    let title = layout.lang.bracket();
    let ties = match layout.event.shape() {
        Shape::Bracket(bracket) => bracket.cup(layout.event).map_or(Vec::new(), |cup| cup.ties),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => Vec::new(),
    };
    let slots: Vec<Slot> = ties.iter().map(|tie| tie.slot).collect();
    let sections = bracket::sections(layout.event, &slots, 3, layout.lang);
    let is_compact =
        layout.event.players.iter().all(|player| measure::width(player.name()) <= ONE_LINE);
    let mut pages: Vec<Vec<&Section>> = Vec::new();
    let room = match layout.medium {
        Medium::Paper => 100 - (100 * paper::trimmings_height(layout)).div_ceil(paper::PAGE_HEIGHT),
        Medium::Projector => 100,
    };
    let mut used = 0;
    for section in &sections {
        let share = share(&slots, &sections, section.0, layout.medium, is_compact);
        used += share;
        match pages.last_mut() {
            Some(page) if used <= room => page.push(section),
            _ => {
                pages.push(vec![section]);
                used = share;
            }
        }
    }
    let draw_section = |(root, part): &Section, is_alone: bool| {
        let headings = bracket::headings(&slots, &sections, *root, layout.lang);
        let headings = String::from_iter(
            headings.iter().map(|name| format!("<span class=label>{name}</span>")),
        );
        let part = if is_alone || part.is_empty() {
            String::new()
        } else {
            format!("<h3>{}</h3>", escaped(part))
        };
        let ties = branch(layout, &ties, &slots, &sections, *root);
        let is_wide = bracket::columns(&slots, &sections, *root) > 3;
        let class = if is_wide { "bracket four-rounds" } else { "bracket" };
        let titled = if part.is_empty() { "" } else { " titled" };
        format!(
            "<div class=\"{class}{titled}\">{part}<div class=columns>{headings}</div>{ties}</div>"
        )
    };
    let draw = |index: usize| {
        let own = &pages[index];
        let title = match own[..] {
            [(_, part)] if !part.is_empty() => part,
            _ => title,
        };
        let body =
            String::from_iter(own.iter().map(|section| draw_section(section, own.len() == 1)));
        page(
            if is_compact { "compact" } else { "" },
            &(layout.head(title, Some((index, pages.len()))) + &body + &layout.foot()),
        )
    };
    Pages::drawn(pages.len(), wanted, draw)
}

/// How many hundredths of a page's height a section takes, with its headings.
fn share(
    slots: &[Slot],
    sections: &[Section],
    root: usize,
    medium: Medium,
    is_compact: bool,
) -> usize {
    let tie = match medium {
        Medium::Paper if is_compact => 6,
        Medium::Paper => 10,
        // Where there are few columns, the type is larger.
        Medium::Projector if bracket::columns(slots, sections, root) < 4 => 21,
        Medium::Projector => 12,
    };
    8 + tie * height(slots, sections, root)
}

/// The height of the branch that ends in a tie, counted in ties.
fn height(slots: &[Slot], sections: &[Section], index: usize) -> usize {
    let feeders =
        slots[index].sources.into_iter().filter_map(|source| bracket::feeder(source, sections));
    feeders.map(|feeder| height(slots, sections, feeder)).sum::<usize>().max(1)
}

fn branch(
    layout: &Layout,
    ties: &[Tie],
    slots: &[Slot],
    sections: &[Section],
    index: usize,
) -> String {
    let tie = &ties[index];
    let feeders =
        tie.slot.sources.into_iter().filter_map(|source| bracket::feeder(source, sections));
    let feeders =
        String::from_iter(feeders.map(|feeder| branch(layout, ties, slots, sections, feeder)));
    let feeders =
        if feeders.is_empty() { feeders } else { format!("<div class=feeders>{feeders}</div>") };
    let sides = tie.seats.iter().zip(bracket::origins(slots, sections, index, layout.lang)).map(|(seat, origin)| {
        let Line { player, score, class, .. } = Line::new(layout.event, tie, seat.player(), layout.lang);
        let (seed, name) = player.map_or((String::new(), origin), |(seed, name)| (seed.to_string(), name));
        format!("<span class=\"{class}\"><span class=seed>{seed}</span><span class=name>{}</span><b>{score}</b></span>", escaped(&name))
    });
    let number =
        bracket::number(slots, index).map(|own| format!("<span class=tie-number>{own}</span>"));
    let number = number.unwrap_or_default();
    format!(
        "<div class=branch>{feeders}{number}<div class=tie>{}</div></div>",
        String::from_iter(sides)
    )
}

//! The table of clubs over all the sections of an event, as at a school day with age groups.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::congress::Congress;
use crate::model::{Points, Rank};
use crate::report::{Cell, Column, Report, Role, Topic, columns};
use crate::sorting::Sort;
use crate::standings::Standings;
use crate::standings::clubs::Clubs;
use crate::text::{Heading, Lang, words};
use crate::tournament::Stage;

/// A club's name, and its total in each section where it has a place.
type Line = (String, Vec<Option<Points>>);

fn total((_, scores): &Line) -> Points {
    scores.iter().flatten().copied().sum()
}

/// There is none unless two sections have clubs. A play-off adds nothing, as its players have scored already.
pub fn clubs_in_all(event: &Congress, lang: Lang) -> Option<Report> {
    let sections = Vec::from_iter(event.sections().iter().filter(|section| {
        section.qualifying.is_none()
            && section.event.has_started()
            && Topic::side_lists(&section.event).contains(&Topic::Clubs)
    }));
    if sections.len() < 2 {
        return None;
    }
    let mut clubs = BTreeMap::<String, Line>::new();
    for (index, section) in sections.iter().enumerate() {
        for club in Clubs::of(&section.event, &Standings::of(&section.event)).ranked {
            let blank = (club.club.clone(), vec![None; sections.len()]);
            clubs.entry(club.club.to_lowercase()).or_insert(blank).1[index] = Some(club.points);
        }
    }
    let mut lines = Vec::from_iter(clubs.into_values());
    lines.order_by_key(|line| Reverse(total(line)));
    let mut rows = Vec::new();
    for level in lines.chunk_by(|a, b| total(a) == total(b)) {
        let place = Cell::place(Some(Rank::shared(rows.len(), level.len())));
        for line @ (name, scores) in level {
            let mut row = vec![place.clone(), Cell::name(name), Cell::Points(total(line))];
            row.extend(scores.iter().map(|score| score.map_or(Cell::Empty, Cell::Points)));
            rows.push(row);
        }
    }
    let headings = [
        (Heading::Place, Role::Lead),
        (Heading::Club, Role::Name),
        (Heading::Points, Role::Points),
    ];
    let mut columns = columns(lang, headings);
    columns.extend(sections.iter().map(|section| Column::new(&section.name, Role::Figure)));
    let is_over = sections.iter().all(|section| section.event.stage() == Stage::Finished);
    let title = words::title_clubs_in_all(lang, is_over);
    Some(Report::new(title, columns, rows, lang).noting([words::clubs_in_all(lang).to_owned()]))
}

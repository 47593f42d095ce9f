//! The table of clubs over all the sections of an event.

use super::clubs::Deciders;
use crate::congress::clubs::{ClubTotals, terms};
use crate::report::{Cell, Column, Report, Role, columns};
use crate::standings::clubs::ClubScore;
use crate::text::{Heading, Lang, words};

pub fn clubs_in_all(totals: &ClubTotals, lang: Lang) -> Report {
    let deciders = Deciders::new(&totals.ranked, &totals.tiebreaks, lang);
    let headings = [
        (Heading::Place, Role::Lead),
        (Heading::Club, Role::Name),
        (Heading::Points, Role::Points),
    ];
    let mut columns = columns(lang, headings);
    columns.extend(deciders.columns());
    columns.extend(totals.sections.iter().map(|section| Column::new(&section.name, Role::Figure)));
    let row = |(at, club): (usize, &ClubScore)| {
        let mut row =
            vec![Cell::place(Some(club.rank)), Cell::name(&club.club), Cell::Points(club.points)];
        row.extend(deciders.cells(at));
        let parts = totals.parts(club).iter().map(Option::as_ref);
        row.extend(parts.map(|part| part.map_or(Cell::Empty, |part| Cell::Points(part.points))));
        row
    };
    let title = words::title_clubs_in_all(lang, totals.is_over());
    Report::new(title, columns, totals.ranked.iter().enumerate().map(row), lang)
        .noting([words::clubs_in_all(lang).to_owned()])
        .noting(deciders.notes(&|club, index| terms(totals.parts(club), index)))
}

//! The table of a series, and the sums behind its figures.

use super::club::person;
use super::{Cell, Column, Report, Role, columns};
use crate::club::Archive;
use crate::club::series::{Line, Placing, Series, Table};
use crate::model::ranking::Category;
use crate::text::{Heading, Lang, isolated, words};

/// A result that is dropped is a text, so that a spreadsheet's sum of the row is the total.
fn points(result: &Placing, lang: Lang) -> Cell {
    if result.counts {
        Cell::Points(result.points)
    } else {
        format!("[{}]", lang.decimal(result.points)).into()
    }
}

/// Its rows are the table's lines. Each event has a numbered column, which the legend names.
pub fn standings(
    series: &Series,
    category: Option<&Category>,
    table: &Table,
    archive: &Archive,
    lang: Lang,
) -> Report {
    let event = |index: usize| &archive.events()[index].event;
    let mut headings = columns(
        lang,
        [(Heading::Place, Role::Lead), (Heading::Name, Role::Name), (Heading::Club, Role::Aside)],
    );
    headings.extend((1..).zip(&table.events).map(|(number, &index): (usize, _)| {
        let (name, day) =
            (isolated(lang.congress_name(event(index))), lang.date(event(index).day()));
        Column::new(number, Role::Detail).meaning(format!("{name} ({day})"))
    }));
    headings.push(Column::new(words::series_total(lang), Role::Points));
    headings.extend(
        series.applied_tiebreaks().map(|own| Column::new(lang.series_tiebreak(own), Role::Figure)),
    );
    let row = |line: &Line| {
        let short = table.least.filter(|_| line.rank.is_none());
        let name = person(&line.profile)
            .marked(short.map(|least| words::series_too_few(lang, line.attended(), least)));
        let mut row = vec![Cell::place(line.rank), name, line.profile.club.as_str().into()];
        row.extend(
            line.results.iter().map(|own| own.map_or(Cell::Empty, |own| points(&own, lang))),
        );
        row.extend([line.total].iter().chain(&line.tiebreaks).copied().map(Cell::Points));
        row
    };
    let method = match series.places.split_last() {
        Some((&rest, _)) if series.by_place => {
            words::series_by_place(lang, &lang.place_points(series.places.iter().copied()), rest)
        }
        _ => words::series_by_points(lang).into(),
    };
    let title = words::title_standings(lang);
    let title = category.map_or(title.into(), |own| format!("{title} · {}", isolated(&own.name)));
    Report::new(title, headings, table.lines.iter().map(row), lang)
        .noting(table.absent.iter().map(|absent| lang.absence(absent)))
        .noting(
            table
                .unfinished
                .iter()
                .map(|&index| words::series_unfinished(lang, lang.congress_name(event(index)))),
        )
        .noting(
            table
                .events
                .iter()
                .map(|&index| event(index))
                .filter(|own| archive.has_other_versions(own))
                .map(|own| words::series_has_versions(lang, lang.congress_name(own))),
        )
        .noting([method])
        .noting(series.best.map(|best| words::series_best(lang, best)))
        .noting(series.least.map(|least| words::series_least(lang, least)))
}

/// How a player's total and tie-breaks come about: a row for each event played, and their sums.
pub fn working(
    series: &Series,
    table: &Table,
    line: &Line,
    archive: &Archive,
    lang: Lang,
) -> Report {
    let mut headings = vec![
        Column::new(words::club_heading_event(lang), Role::Name),
        Column::new(lang.heading(Heading::Note), Role::Remark),
        Column::new(lang.heading(Heading::Place), Role::Figure),
        Column::new(lang.heading(Heading::Points), Role::Figure),
        Column::new(words::series_heading_points(lang), Role::Points),
    ];
    headings.extend(
        series.applied_tiebreaks().map(|own| Column::new(lang.series_tiebreak(own), Role::Figure)),
    );
    let row = |(&index, result): (&usize, &Option<Placing>)| {
        let result = result.as_ref()?;
        let section = &archive.events()[index].event.sections()[result.section];
        let shared = result.rank.filter(|rank| series.by_place && rank.is_shared());
        let shared = shared.map(|rank| {
            words::series_shared(
                lang,
                &lang.place_points(series.for_places(rank)),
                &rank.to_string(),
            )
        });
        let mut row = vec![
            Cell::name(lang.event_name(&section.event))
                .marked((!result.counts).then(|| words::series_dropped(lang))),
            shared.unwrap_or_default().into(),
            Cell::place(result.rank),
            Cell::Points(result.game_points),
            points(result, lang),
        ];
        let is_last = table.events.last() == Some(&index);
        row.extend(series.applied_tiebreaks().map(|own| Cell::Points(own.term(result, is_last))));
        Some(row)
    };
    let mut sums =
        vec![Cell::name(words::series_total(lang)), Cell::Empty, Cell::Empty, Cell::Empty];
    sums.extend([line.total].iter().chain(&line.tiebreaks).copied().map(Cell::Points));
    let rows = table.events.iter().zip(&line.results).filter_map(row).chain([sums]);
    Report::new(line.profile.name.clone(), headings, rows, lang)
}

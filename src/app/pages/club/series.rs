//! The list of series, and the table of one.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;
use quadrille::club::Archive;
use quadrille::club::series::{Series, Table};
use quadrille::formats::export::club::Subject;
use quadrille::report::{Cell, Column, Report, Role, series as tables};

use super::books::Books;
use super::output::Output;
use super::table::{linked, table};
use super::text::{self, lang};
use crate::app::pages::dead_end;
use crate::app::platform;
use crate::app::route::{self, Club, Route, Tab};
use crate::app::store::club;
use crate::app::widgets::{dialog, form, icon, keyed, notes, pager, report, row, set_title, some};

/// So many events have a column at first. More would push the total off the screen.
const LATEST: usize = 12;

pub fn list(books: Books) -> AnyView {
    set_title(text::all_series());
    let add = || {
        let id = platform::new_seed().0;
        if club::edit(|club| club.series.push(Series::new(id))).is_some() {
            route::go(&Route::Club(Club::SeriesSettings(id)));
        }
    };
    let lines = |all: Vec<Series>| {
        let lines = all.iter().rev().map(|series| {
            let (name, size) = (lang().series_name(series).to_owned(), text::event_count(series.events.len()));
            let href = Route::Club(Club::Series(series.id)).href();
            view! { <li><a href=href><strong>{name}</strong> <span class="hint">{size}</span></a></li> }
        });
        let about = all.is_empty().then(|| view! { <p class="narrow">{text::series_about()}</p> });
        view! { {about} <ul class="events">{lines.collect_view()}</ul> }.into_any()
    };
    view! {
        <div class="toolbar spread club-head"><h1>{text::all_series()}</h1> {form::button("primary", text::new_series(), add)}</div>
        {keyed(move || books.club.read().series.clone(), lines)}
    }
    .into_any()
}

/// A series' table with all that it was made from.
#[derive(PartialEq)]
pub struct Shown {
    series: Series,
    archive: Arc<Archive>,
    pub table: Table,
    pub report: Report,
}

impl Shown {
    pub fn of(books: Books, id: u64, category: Option<usize>) -> Option<Shown> {
        let (club, archive) = (books.club.get(), books.archive.get());
        let series = club.series(id)?.clone();
        let category = category.and_then(|index| series.categories.get(index));
        let table = Table::of(&series, category, &club, &archive);
        let report = tables::standings(&series, category, &table, &archive, lang());
        Some(Shown { series, archive, table, report })
    }
}

pub fn page(books: Books, id: u64) -> AnyView {
    let category = RwSignal::new(None);
    let shown = Memo::new(move |_| Shown::of(books, id, category.get()).map(Arc::new));
    keyed(
        move || shown.read().is_some(),
        move |_| match shown.get() {
            Some(first) => view(
                books,
                category,
                Memo::new(move |_| shown.get().unwrap_or_else(|| first.clone())),
            ),
            None => dead_end(text::no_such_series(), ()),
        },
    )
}

fn view(books: Books, category: RwSignal<Option<usize>>, shown: Memo<Arc<Shown>>) -> AnyView {
    let (id, at, opened) =
        (shown.read_untracked().series.id, RwSignal::new(0), RwSignal::new(None));
    let name = move || lang().series_name(&shown.read().series).to_owned();
    Effect::new(move || set_title(&name()));
    let output = Output::new(books, move || {
        (Subject::Series(id, category.get()), name(), shown.read().report.clone())
    });
    let categories = move || {
        let names =
            shown.read().series.categories.iter().map(|own| own.name.clone()).collect::<Vec<_>>();
        Some(names).filter(|names| !names.is_empty())
    };
    let choice = move |names: Vec<String>| {
        let options =
            [(None, text::everyone().to_owned())].into_iter().chain((0..).map(Some).zip(names));
        row(
            "unlabelled",
            form::select(text::series_category().into(), options.collect(), category.into()),
        )
    };
    let length = move || shown.read().table.lines.len();
    let shows_all = RwSignal::new(false);
    let many_events = move || Some(shown.read().table.events.len()).filter(|&count| count > LATEST);
    let widening = move |count: usize| form::check(text::show_all_events(count), shows_all.into());
    let rows = move |(shown, page, shows_all): (Arc<Shown>, Range<usize>, bool)| {
        if shown.table.events.is_empty() {
            return view! { <p class="hint">{text::series_is_empty()}</p> }.into_any();
        }
        let report =
            if shows_all { shown.report.clone() } else { with_latest_events(&shown.report) };
        let rows = table(&report, page, |line, cell, text| match cell {
            Cell::Points(_) | Cell::Text(_) => {
                form::button("sum", text, move || opened.set(Some(line)))
            }
            _ => linked(
                cell,
                text,
                shown.table.lines[line].member.map(|id| Route::Club(Club::Member(id))),
            ),
        });
        let notes = shown.report.notes[shown.table.absent.len()..].to_vec();
        (row("series-table", rows), legend(&shown), report::notes(notes)).into_any()
    };
    let working = move |line: usize, _| {
        let Shown { series, archive, table: whole, .. } = &**shown.read_untracked();
        let Some(line) = whole.lines.get(line) else { return (String::new(), ().into_any()) };
        let sum = tables::working(series, whole, line, archive, lang());
        (
            sum.title.clone(),
            row("series-sum", table(&sum, 0..sum.rows.len(), |_, _, text| text.into_any())),
        )
    };
    view! {
        <div class="toolbar spread club-head">
            <h1>{name}</h1>
            <div class="actions">
                <a class="button" href=Route::Club(Club::Projector(id)).href() target="_blank">{text::projector()}</a>
                <a class="button" href=Route::Club(Club::SeriesSettings(id)).href()>{icon::icon(icon::SETTINGS)} {text::settings()}</a>
            </div>
        </div>
        {keyed(move || shown.read().table.absent.iter().map(|own| lang().absence(own)).collect(), notes)}
        <div class="toolbar spread">
            {some(categories, choice)}
            {some(many_events, widening)}
            {keyed(length, move |length| pager::pager(length, at))}
            {row("actions", output.buttons())}
        </div>
        {keyed(move || (shown.get(), pager::page(at.get(), length()), shows_all.get()), rows)}
        {dialog::wide("large", opened, working)}
        {output.view()}
    }
    .into_any()
}

fn with_latest_events(whole: &Report) -> Report {
    let is_event = |column: &Column| column.role == Role::Detail;
    let first = whole.columns.iter().position(is_event).unwrap_or(0);
    let count = whole.columns.iter().filter(|own| is_event(own)).count().saturating_sub(LATEST);
    let mut report = whole.clone();
    report.columns.drain(first..first + count);
    report.rows.iter_mut().for_each(|row| _ = row.drain(first..first + count));
    report
}

/// The events that the numbered columns stand for.
fn legend(shown: &Shown) -> AnyView {
    let events = shown.table.events.iter().map(|&index| {
        let stored = &shown.archive.events()[index];
        let (href, name) = (
            Route::event(&stored.id, Tab::Standings).href(),
            lang().congress_name(&stored.event).to_owned(),
        );
        view! { <li><a href=href>{name}</a> " " {lang().date(stored.event.day())}</li> }
    });
    view! { <ol class="hint series-events" aria-label=text::member_events()>{events.collect_view()}</ol> }.into_any()
}

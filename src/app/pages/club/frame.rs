//! The tabs of the club, and which screen an address shows.

use leptos::prelude::*;
use quadrille::report::{Cell, Report, Row};

use super::books::Books;
use super::text::{self, lang};
use super::{member, members, output, ratings, series, series_settings};
use crate::app::pages::dead_end;
use crate::app::platform::{self, files};
use crate::app::route::{self, Club, Route};
use crate::app::store::Gap;
use crate::app::store::club::{self, State};
use crate::app::widgets::{form, icon, keyed, nothing, report, translated, when};

pub fn page(first: Club) -> AnyView {
    let books = Books::open();
    // While the page is being left, its views may still ask for the address.
    let here = Memo::new(move |last: Option<&Club>| match route::current() {
        Route::Club(place) if Route::Club(place).page() == Route::Club(first) => place,
        _ => *last.unwrap_or(&first),
    });
    let trouble = || {
        Some(club::state())
            .filter(|state| matches!(state, State::Unreadable(..) | State::OutOfReach(_)))
    };
    let body = move |(trouble, place)| match (trouble, place) {
        (Some(State::Unreadable(error, stored)), _) => {
            unreadable(lang().read_error(&error), stored)
        }
        (Some(State::OutOfReach(why)), _) => {
            dead_end(text::club_out_of_reach(), view! { <p>{text::mirror_trouble(why)}</p> })
        }
        (_, Club::Projector(id)) => output::projector(books, id),
        (_, place) => {
            platform::scroll_to_top();
            (
                tabs(place),
                form::fault(move || books.gap.read().as_ref().map(Gap::words)),
                screen(books, place),
            )
                .into_any()
        }
    };
    when(
        move || books.are_read(),
        move || translated(move || keyed(move || (trouble(), here.get()), body)),
    )
}

fn screen(books: Books, place: Club) -> AnyView {
    match place {
        Club::Members => members::page(books),
        Club::Member(id) => member::page(books, id),
        Club::Ratings => ratings::page(books),
        Club::AllSeries => series::list(books),
        Club::Series(id) => series::page(books, id),
        Club::SeriesSettings(id) => series_settings::page(books, id),
        Club::Projector(_) => nothing(),
    }
}

fn tabs(here: Club) -> AnyView {
    let tab = match here {
        Club::Members | Club::Member(_) => Club::Members,
        Club::Ratings => Club::Ratings,
        Club::AllSeries | Club::Series(_) | Club::SeriesSettings(_) | Club::Projector(_) => {
            Club::AllSeries
        }
    };
    let tabs = [
        (Club::Members, text::members()),
        (Club::Ratings, text::club_rating()),
        (Club::AllSeries, text::all_series()),
    ];
    let links = tabs.map(|(place, name)| view! { <a href=Route::Club(place).href() aria-current=(place == tab).then_some("page")>{name}</a> });
    view! { <nav class="tabs" aria-label=text::members_and_series()>{links}</nav> }.into_any()
}

fn unreadable(why: String, stored: String) -> AnyView {
    let download = move || files::download(text::members_and_series(), "json", &stored);
    let body = view! {
        <p class="notice fault" role="alert">{why}</p>
        <p>{text::left_untouched()}</p>
        <div class="actions">{form::labelled_icon(icon::DOWNLOAD, text::download_data(), download)}</div>
    };
    dead_end(text::club_unreadable(), body)
}

/// Draws the report's `rows`. `content` is given a row's index in the report, one of its cells and
/// that cell's text, so that it can make a link or a button of it.
pub fn table(
    whole: &Report,
    rows: impl Iterator<Item = usize>,
    content: impl Fn(usize, &Cell, String) -> AnyView,
) -> AnyView {
    let indexes = Vec::from_iter(rows);
    let rows = Vec::from_iter(indexes.iter().map(|&index| &whole.rows[index]));
    let index =
        |row: &Row| rows.iter().position(|own| std::ptr::eq(*own, row)).map_or(0, |at| indexes[at]);
    report::table(whole, &rows, |_| false, |row, cell, text| content(index(row), cell, text))
}

/// The text of a cell, which is a link if the cell is a name and there is somewhere to go.
pub fn linked(cell: &Cell, text: String, route: Option<Route>) -> AnyView {
    match route.filter(|_| cell.as_name().is_some()) {
        Some(route) => view! { <a href=route.href()>{text}</a> }.into_any(),
        None => text.into_any(),
    }
}

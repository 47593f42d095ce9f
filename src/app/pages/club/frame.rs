//! The tabs of the club, and which screen an address shows.

use leptos::prelude::*;

use super::books::Books;
use super::{member, members, output, ratings, series, series_settings, text};
use crate::app::pages::{dead_end, unreadable};
use crate::app::platform;
use crate::app::route::{self, Club, Route};
use crate::app::store::Gap;
use crate::app::store::club::{self, State};
use crate::app::widgets::{form, keyed, nothing, translated, when};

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
            let body = unreadable::explanation(&error, text::members_and_series(), stored);
            dead_end(text::club_unreadable(), body)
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
    let links = tabs.map(|(place, name)| {
        let current = (place == tab).then_some("page");
        view! { <a href=Route::Club(place).href() aria-current=current>{name}</a> }
    });
    view! { <nav class="tabs" aria-label=text::members_and_series()>{links}</nav> }.into_any()
}

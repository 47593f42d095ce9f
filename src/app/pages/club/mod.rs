//! A club's members, ratings and series. This file has the doors to them, and is all that the other
//! pages download.

mod books;
mod chart;
mod enrolling;
mod evenings;
mod frame;
mod member;
mod member_details;
mod members;
mod output;
mod picker;
mod ratings;
mod series;
mod series_settings;
mod table;
mod text;

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::text::Volume;
use wasm_split_helpers::wasm_split;

use crate::app::route;
use crate::app::store::{Session, club};
use crate::app::widgets::lazy::{self, Drawing, Loaded, NotLoaded};
use crate::app::widgets::nothing;

pub struct Doors {
    pub page: fn(route::Club) -> AnyView,
    picker: fn(Session) -> AnyView,
    next_evening: fn(Congress),
    open_example: fn(Vec<Congress>),
}

/// Fetches the club's code and words, unless they are here already.
pub async fn load() -> Loaded<Doors> {
    #[wasm_split(more, fallible)]
    fn load_club() -> Loaded<Doors> {
        Ok(Doors {
            page: frame::page,
            picker: picker::view,
            next_evening: evenings::next,
            open_example: evenings::open_example,
        })
    }
    crate::app::platform::scripts::prefetch("more");
    crate::app::text::fetch(&[Volume::Club]).await.ok_or(NotLoaded)?;
    load_club().await
}

/// The way to enter members in an event. It is nothing to anyone who keeps no list.
pub fn picker(session: Session) -> AnyView {
    if !club::exists() {
        return nothing();
    }
    lazy::view(move || async move {
        let picker = load().await?.picker;
        Ok(Box::new(move || picker(session)) as Drawing)
    })
}

/// The next evening of a Keizer is its next round, and no new event.
pub fn has_next_evening(event: &Congress) -> bool {
    event.events().any(|own| own.has_started() && !own.is_open_ended())
}

/// Makes the event that follows this one, and goes to it.
pub fn next_evening(event: Congress) {
    lazy::act(load(), move |doors| (doors.next_evening)(event));
}

/// Stores the evenings of the example with a series over them, and goes to that.
pub fn open_example(events: Vec<Congress>) {
    lazy::act(load(), move |doors| (doors.open_example)(events));
}

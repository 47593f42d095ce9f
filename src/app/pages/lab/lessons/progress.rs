//! The ticks on finished steps, which stay in this browser.

use leptos::prelude::*;
use quadrille::lab::playlist::Screen;

use super::place::Place;
use crate::app::pages::lab::lessons::text;
use crate::app::platform::local;
use crate::app::{route, toast};

/// It holds names such as `euler.2`, with spaces between them.
const KEY: &str = "lessons.done";

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// The store is read each time, so that one tab does not undo the ticks of another.
fn ticks() -> String {
    CHANGED.with(Track::track);
    local::get(KEY).unwrap_or_default()
}

fn store(ticks: &str) {
    _ = local::set(KEY, ticks);
    CHANGED.with(Notify::notify);
}

fn name(place: Place) -> Option<String> {
    match place.screen() {
        Screen::Step(slug, step) => Some(format!("{slug}.{}", step + 1)),
        Screen::Puzzle(_) => None,
    }
}

pub fn is_ticked(place: Place) -> bool {
    name(place).is_some_and(|name| ticks().split(' ').any(|tick| tick == name))
}

pub fn has_ticks() -> bool {
    !ticks().is_empty()
}

pub fn tick(place: Place) {
    untrack(|| {
        if let Some(name) = name(place).filter(|_| !is_ticked(place)) {
            store(format!("{} {name}", ticks()).trim_start());
        }
    });
}

/// Takes away the ticks of these places and the work on them, which would bring the ticks back.
pub fn clear(places: &[Place]) {
    let before = ticks();
    let names = Vec::from_iter(places.iter().copied().filter_map(name));
    let left = before.split(' ').filter(|tick| !names.iter().any(|name| name == tick));
    store(&Vec::from_iter(left).join(" "));
    let work = Vec::from_iter(places.iter().map(|place| place.kept().forget()));
    let undo = move || {
        store(&before);
        work.iter().for_each(|work| work.restore());
    };
    // A step that is opened afterwards starts new work, which the old could not replace.
    let page = route::current();
    let words = text::progress_cleared().into();
    toast::offer_while(move || route::current() == page, words, text::undo(), undo);
}

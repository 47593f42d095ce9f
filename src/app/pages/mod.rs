//! One module for each address.

pub mod club;
pub mod event;
pub mod guide;
mod importing;
pub mod lab;
pub mod live;
pub mod projector;
mod saved_events;
pub mod schedule;
pub mod shared;
mod showpiece;
pub mod start;
mod unreadable;

use leptos::ev;
use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::text::Naming;
use quadrille::tournament::{Refusal, Stage, Tournament};
use wasm_split_helpers::wasm_split;

use super::platform::{mirror, on_window, scripts};
use super::route::{self, Route, Tab};
use super::widgets::lazy::{self, Loaded};
use super::widgets::set_title;
use super::{store, text};
use crate::app::toast;

/// A page that has nothing to show but why, and the way home.
pub fn dead_end(heading: &'static str, body: impl IntoAny) -> AnyView {
    set_title(heading);
    view! {
        <section class="dead-end stack">
            <h1>{heading}</h1>
            {body.into_any()}
            <p><a href=Route::Start.href()>{text::to_start_page()}</a></p>
        </section>
    }
    .into_any()
}

fn no_such_event() -> AnyView {
    match mirror::trouble() {
        Some(trouble) => {
            dead_end(text::event_out_of_reach(), view! { <p>{text::mirror_trouble(trouble)}</p> })
        }
        None => dead_end(text::no_such_event(), view! { <p>{text::events_stay_here()}</p> }),
    }
}

/// Stores a new event and goes to it.
fn open_new(event: Result<Congress, Refusal>, tab: Tab) {
    #[wasm_split(event, fallible)]
    fn load_store() -> Loaded<fn(&Congress) -> String> {
        Ok(store::create)
    }
    match event {
        Ok(event) => lazy::act(load_store(), move |create| {
            route::go(&Route::event(&create(&event), tab));
        }),
        Err(refusal) => toast::warn(text::lang().refusal(&refusal)),
    }
}

/// Fetches the pages of an event at the first sign of use, on a page that leads to one.
fn expect_event() {
    on_window(ev::pointermove, |_| scripts::prefetch("event"));
    on_window(ev::focusin, |_| scripts::prefetch("event"));
}

/// "Round robin · 10 players · round 4 of 9".
fn summary(event: &Tournament) -> String {
    let system = text::lang().system(event.system.kind());
    let stage = match (event.stage(), Naming::of(event)) {
        (Stage::Playing(round), Naming::Sittings(_)) => text::lang().round_name(event, round),
        (Stage::Playing(round), _) if event.is_open_ended() => text::progress_in_round(round),
        (Stage::Pairing(next), _) if event.is_open_ended() => text::progress_before_round(next),
        (Stage::Playing(_), _) => {
            text::progress_playing(event.current_round(), event.planned_rounds())
        }
        (stage, Naming::Rounds | Naming::Legs | Naming::Sittings(_)) => {
            text::stage(stage, event.planned_rounds())
        }
    };
    format!("{system} · {} · {stage}", text::player_count(field_size(event)))
}

/// The same, or "3 sections · 70 players".
fn summary_of_all(event: &Congress) -> String {
    if !event.is_divided() {
        return summary(event.first());
    }
    // The players of a later stage have been counted where they came from.
    let entered = event.sections().iter().filter(|own| own.qualifying.is_none());
    let players = entered.map(|own| field_size(&own.event)).sum::<usize>();
    format!("{} · {}", text::section_count(event.sections().len()), text::player_count(players))
}

/// Once an event has started, those who never came are not counted.
fn field_size(event: &Tournament) -> usize {
    event.players.len() - if event.has_started() { event.no_shows().len() } else { 0 }
}

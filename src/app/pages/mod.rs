//! One module for each address.

pub mod event;
pub mod guide;
mod importing;
pub mod lab;
pub mod projector;
mod saved_events;
pub mod schedule;
pub mod shared;
pub mod start;
mod unreadable;

use leptos::prelude::*;
use quadrille::tournament::{Refusal, Stage, Tournament};

use super::platform::mirror;
use super::route::{self, Route, Tab};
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
fn open_new(event: Result<Tournament, Refusal>, tab: Tab) {
    match event {
        Ok(event) => route::go(&Route::Event { id: store::create(&event), tab }),
        Err(refusal) => toast::warn(text::lang().refusal(&refusal)),
    }
}

/// "Round robin · 10 players · round 4 of 9".
fn summary(event: &Tournament) -> String {
    let system = text::lang().system(event.system.kind());
    let stage = match event.stage() {
        Stage::Playing(round) if event.system.ties().is_some() => {
            text::lang().round_name(event, round)
        }
        stage => text::stage(stage, event.planned_rounds()),
    };
    format!(
        "{system} · {} · {stage}",
        text::player_count(
            event.players.len() - if event.has_started() { event.no_shows().len() } else { 0 }
        )
    )
}

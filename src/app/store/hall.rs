//! What an event's projector shows. It is no fact of the event, so it is kept and sent beside it.

use leptos::prelude::*;
use quadrille::page_layout::Document;
use quadrille::report::Topic;
use quadrille::tournament::Tournament;
use serde::{Deserialize, Serialize};

use crate::app::binding::Binding;
use crate::app::platform::channel::{self, News};
use crate::app::platform::local;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Shown {
    #[default]
    ByBoard,
    ByName,
    Standings,
    Bracket,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hall {
    pub shown: Shown,
    /// None follows the play.
    pub round: Option<usize>,
    pub message: String,
    /// When the round starts, in milliseconds since 1970.
    pub start: Option<u64>,
}

impl Hall {
    /// What the projector turns through.
    pub fn documents(&self, event: &Tournament) -> Vec<Document> {
        let rules = event.system.rules();
        let chosen = self.round.filter(|round| *round < event.rounds.len());
        let round = chosen.unwrap_or(event.public_round());
        let topics = match self.shown {
            _ if event.rounds.is_empty() => vec![Topic::Players],
            Shown::Bracket if rules.has_bracket() => return vec![Document::Bracket],
            Shown::ByBoard if rules.is_one_tie() => vec![Topic::Games],
            Shown::ByBoard => {
                // Between rounds the hall wants the last results as much as the next pairings.
                let last = event.round_just_finished().filter(|_| chosen.is_none());
                last.into_iter().chain([round]).map(Topic::Pairings).collect()
            }
            Shown::ByName => vec![Topic::ByName(round)],
            Shown::Standings | Shown::Bracket => vec![Topic::Standings],
        };
        topics.into_iter().map(Document::Report).collect()
    }
}

fn key(id: &str) -> String {
    format!("hall.{id}")
}

pub(super) fn forget(id: &str) {
    local::remove(&key(id));
}

/// The same in every window, for as long as the current view lives.
pub fn shared(id: String) -> Binding<Hall> {
    let read = |text: &str| serde_json::from_str::<Hall>(text).unwrap_or_default();
    let (hall, own) = (RwSignal::new(read(&local::get(&key(&id)).unwrap_or_default())), id.clone());
    channel::listen(move |about, news| match news {
        News::Hall(text) if about == own => hall.set(read(text)),
        _ => {}
    });
    let set = move |new: Hall| {
        let text = serde_json::to_string(&new).unwrap_or_default();
        // Without storage, the windows that are open still hear of it.
        let _ = local::set(&key(&id), &text);
        channel::send(&id, News::Hall(text));
        hall.set(new);
    };
    Binding::new(move || hall.get(), set)
}

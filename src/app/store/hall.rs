//! What an event's projector shows. It is no fact of the event, so it is kept and sent beside it.

use leptos::prelude::*;
use quadrille::congress::SectionId;
use quadrille::model::RoundIndex;
use quadrille::page_layout::Shown;
use serde::{Deserialize, Serialize};

use crate::app::binding::Binding;
use crate::app::platform::channel::{self, News};
use crate::app::platform::local;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hall {
    /// None leaves it to [`Shown::usual`].
    pub shown: Option<Shown>,
    /// None follows the play.
    pub round: Option<RoundIndex>,
    /// The sections that are not shown.
    #[serde(default)]
    pub left_out: Vec<SectionId>,
    pub message: String,
    /// When the round starts, in milliseconds since 1970.
    pub start: Option<u64>,
}

fn key(id: &str) -> String {
    format!("hall.{id}")
}

pub(super) fn forget(id: &str) {
    local::remove(&key(id));
}

/// The settings, kept the same in every window, for as long as the current view lives.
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

//! Live mode. Its code and words are two parts of their own, which only those who use it download:
//! one for the laptops and one for the phones.

mod desk;
mod line;
mod phone;
mod status;
mod text;

use leptos::prelude::*;
use quadrille::formats::snapshot::LinkError;
use quadrille::text::Volume;
use wasm_split_helpers::wasm_split;

use super::dead_end;
use crate::app::platform::scripts;
use crate::app::route::Guest;
use crate::app::store::Session;
use crate::app::widgets::lazy::{self, Drawing, Loaded, NotLoaded};
use crate::app::widgets::{translated, when};

#[derive(Clone, Copy)]
enum Screen {
    Badge,
    Tab,
}

/// The state of live mode beside an event's name. Showing it also keeps the event live.
pub fn badge(session: Session) -> AnyView {
    when(move || session.is_live.get(), move || at_desk(session, Screen::Badge))
}

pub fn tab(session: Session) -> AnyView {
    at_desk(session, Screen::Tab)
}

fn at_desk(session: Session, screen: Screen) -> AnyView {
    #[wasm_split(live_desk, fallible)]
    fn load_desk(session: Session, screen: Screen) -> Loaded<Drawing> {
        Ok(Box::new(move || match screen {
            Screen::Badge => desk::badge(session),
            Screen::Tab => desk::tab(session),
        }))
    }
    lazy::view(move || async move {
        text::fetch(&[Volume::Live]).await.ok_or(NotLoaded)?;
        load_desk(session, screen).await
    })
}

/// The page that a link opens on another device.
pub async fn page(guest: Guest, data: String) -> Loaded<Drawing> {
    #[wasm_split(live_desk, fallible)]
    fn load_standby(data: String) -> Loaded<Drawing> {
        Ok(drawing(desk::join, data))
    }
    #[wasm_split(live, fallible)]
    fn load_phone(guest: Guest, data: String) -> Loaded<Drawing> {
        Ok(match guest {
            Guest::Deputy => drawing(phone::deputy, data),
            Guest::Projector => drawing(phone::projector, data),
            Guest::Viewer | Guest::Standby => drawing(phone::viewer, data),
        })
    }
    scripts::prefetch(if guest == Guest::Standby { "live_desk" } else { "live" });
    text::fetch(&[Volume::Live]).await.ok_or(NotLoaded)?;
    if guest == Guest::Standby { load_standby(data).await } else { load_phone(guest, data).await }
}

fn drawing(page: fn(&str) -> Result<AnyView, LinkError>, data: String) -> Drawing {
    Box::new(move || {
        page(&data).unwrap_or_else(|error| {
            translated(move || {
                let why = match error {
                    LinkError::Newer => text::link_newer(),
                    LinkError::Damaged | LinkError::TooLarge => text::live_link_damaged(),
                };
                let why = view! { <p class="notice fault" role="alert">{why}</p> };
                dead_end(text::link_does_not_open(), why)
            })
        })
    })
}

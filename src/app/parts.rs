//! Which part of the download holds each page's code. Whatever can be reached only through one of
//! the marked functions is moved into the part that it names.

use leptos::prelude::*;
use quadrille::text::Volume;
use wasm_split_helpers::wasm_split;

use super::platform::scripts;
use super::route::{Lab, Route};
use super::widgets::lazy::{Drawing, Loaded, NotLoaded};
use super::widgets::translated;
use super::{pages, text};

/// Fetches the code of a page, unless it is here already.
pub async fn page(route: Route) -> Loaded<Drawing> {
    fn with<T: Clone + Send + Sync + 'static>(page: fn(T) -> AnyView, argument: T) -> Drawing {
        Box::new(move || page(argument.clone()))
    }
    Ok(match route {
        Route::Start => {
            let page = start().await?;
            Box::new(move || translated(page))
        }
        Route::Schedule(_) => Box::new(schedule().await?),
        Route::Schiller(_) => {
            text::fetch(&[Volume::Teams]).await.ok_or(NotLoaded)?;
            let page = schiller().await?;
            Box::new(move || translated(page))
        }
        Route::Groups(_) => {
            text::fetch(&[Volume::Sections]).await.ok_or(NotLoaded)?;
            let page = groups().await?;
            Box::new(move || translated(page))
        }
        Route::Shared(data) => with(shared().await?, data),
        Route::Live(guest, data) => pages::live::page(guest, data).await?,
        Route::Event { id, .. } => with(event().await?, id),
        Route::Projector(id) => with(projector().await?, id),
        Route::Lab(place @ (Lab::Workbench(_) | Lab::Task(_))) => {
            scripts::prefetch("lab");
            text::fetch(&[Volume::Lab, Volume::Squares]).await.ok_or(NotLoaded)?;
            with(lab().await?, place)
        }
        Route::Lab(place) => {
            scripts::prefetch("lessons");
            text::fetch(&[Volume::Lab, Volume::Squares, Volume::Lessons]).await.ok_or(NotLoaded)?;
            with(lessons().await?, place)
        }
        Route::Club(place) => with(pages::club::load().await?.page, place),
        Route::Guide(place) => with(pages::guide::page, place),
        Route::Unknown => Box::new(|| translated(|| pages::dead_end(text::no_such_page(), ()))),
    })
}

#[wasm_split(start, fallible)]
fn start() -> Loaded<fn() -> AnyView> {
    Ok(pages::start::page)
}

#[wasm_split(schedule, fallible)]
fn schedule() -> Loaded<fn() -> AnyView> {
    Ok(pages::schedule::page)
}

#[wasm_split(more, fallible)]
fn schiller() -> Loaded<fn() -> AnyView> {
    Ok(pages::event::teams::schiller::page)
}

#[wasm_split(more, fallible)]
fn groups() -> Loaded<fn() -> AnyView> {
    Ok(pages::event::sections::groups::page)
}

#[wasm_split(shared, fallible)]
fn shared() -> Loaded<fn(String) -> AnyView> {
    Ok(pages::shared::page)
}

#[wasm_split(event, fallible)]
fn event() -> Loaded<fn(String) -> AnyView> {
    Ok(pages::event::page)
}

#[wasm_split(more, fallible)]
fn projector() -> Loaded<fn(String) -> AnyView> {
    Ok(pages::projector::page)
}

#[wasm_split(lab, fallible)]
fn lab() -> Loaded<fn(Lab) -> AnyView> {
    Ok(pages::lab::page)
}

#[wasm_split(lessons, fallible)]
fn lessons() -> Loaded<fn(Lab) -> AnyView> {
    Ok(pages::lab::lessons::page)
}

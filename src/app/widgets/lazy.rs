//! A view whose code or content is downloaded when it is first shown.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{form, keyed};
use crate::app::text;

pub type Drawing = Box<dyn Fn() -> AnyView + Send + Sync>;
pub type Loaded<T> = Result<T, NotLoaded>;

pub struct NotLoaded;

impl From<SplitLoaderError> for NotLoaded {
    fn from(_: SplitLoaderError) -> NotLoaded {
        NotLoaded
    }
}

type Loading = Pin<Box<dyn Future<Output = Loaded<Drawing>>>>;

/// Shows what `load` gives. If that is here already, it is drawn at once, with no frame between.
pub fn view<F>(load: impl Fn() -> F + Send + Sync + 'static) -> AnyView
where
    F: Future<Output = Loaded<Drawing>> + 'static,
{
    retried(Box::new(move || Box::pin(load())))
}

fn retried(load: Box<dyn Fn() -> Loading + Send + Sync>) -> AnyView {
    let tries = RwSignal::new(0);
    let draw = move |loaded: &Loaded<Drawing>| match loaded {
        Ok(drawing) => drawing(),
        Err(NotLoaded) => failure(move || *tries.write() += 1),
    };
    let attempt = move |_| {
        let mut loading = load();
        if let Poll::Ready(loaded) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return draw(&loaded);
        }
        let loaded = RwSignal::new(None);
        spawn_local(async move { _ = loaded.try_set(Some(loading.await)) });
        keyed(
            move || loaded.read().is_some(),
            move |_| loaded.read_untracked().as_ref().map_or_else(waiting, draw),
        )
    };
    keyed(move || tries.get(), attempt)
}

fn waiting() -> AnyView {
    view! { <div class="working"><progress aria-label=text::loading()></progress> <span class="hint">{text::loading()}</span></div> }.into_any()
}

fn failure(try_again: impl Fn() + 'static) -> AnyView {
    let button = form::button("", text::try_again(), try_again);
    view! { <div class="notice fault" role="alert"><p>{text::part_not_loaded()}</p> {button}</div> }
        .into_any()
}

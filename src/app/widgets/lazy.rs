//! Views and actions whose code or content is downloaded when it is first needed.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{form, keyed, when};
use crate::app::{route, text, toast};

pub type Drawing = Box<dyn Fn() -> AnyView + Send + Sync>;
pub type Loaded<T> = Result<T, NotLoaded>;

pub struct NotLoaded;

impl From<SplitLoaderError> for NotLoaded {
    fn from(_: SplitLoaderError) -> NotLoaded {
        NotLoaded
    }
}

type Loading<T> = Pin<Box<dyn Future<Output = Loaded<T>>>>;

thread_local! {
    static IS_ACTION_WAITING: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

fn if_ready<T>(loading: &mut Loading<T>) -> Poll<Loaded<T>> {
    loading.as_mut().poll(&mut Context::from_waker(Waker::noop()))
}

/// Does `action` with what `load` gives: at once if that is here already, and otherwise when it
/// comes, unless the user has left the page. Only one action waits, so an impatient second click
/// does nothing.
pub fn act<T: 'static>(
    load: impl Future<Output = Loaded<T>> + 'static,
    action: impl FnOnce(T) + 'static,
) {
    let is_waiting = IS_ACTION_WAITING.with(Clone::clone);
    if is_waiting.get_untracked() {
        return;
    }
    let (mut loading, page): (Loading<T>, _) = (Box::pin(load), untrack(route::current).page());
    let finish = move |loaded| match loaded {
        _ if untrack(route::current).page() != page => {}
        Ok(code) => action(code),
        Err(NotLoaded) => toast::warn(text::part_not_loaded()),
    };
    if let Poll::Ready(loaded) = if_ready(&mut loading) {
        return finish(loaded);
    }
    is_waiting.set(true);
    spawn_local(async move {
        let loaded = loading.await;
        is_waiting.set(false);
        finish(loaded);
    });
}

/// Shows that an action waits for its download.
pub fn progress() -> AnyView {
    when(|| IS_ACTION_WAITING.with(Get::get), || super::row("afloat", waiting()))
}

/// Shows what `load` gives. If that is here already, it is drawn at once, with no frame between.
pub fn view<F>(load: impl Fn() -> F + Send + Sync + 'static) -> AnyView
where
    F: Future<Output = Loaded<Drawing>> + 'static,
{
    retried(Box::new(move || Box::pin(load())))
}

fn retried(load: Box<dyn Fn() -> Loading<Drawing> + Send + Sync>) -> AnyView {
    let tries = RwSignal::new(0);
    let draw = move |loaded: &Loaded<Drawing>| match loaded {
        Ok(drawing) => drawing(),
        Err(NotLoaded) => failure(move || *tries.write() += 1),
    };
    let attempt = move |_| {
        let mut loading = load();
        if let Poll::Ready(loaded) = if_ready(&mut loading) {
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

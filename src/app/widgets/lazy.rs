//! Views and actions whose code or content is downloaded when it is first needed.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{form, keyed, row, when};
use crate::app::platform::scripts;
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
    /// Stands for the action that waits for its download, if one does.
    static WAITING: ArcRwSignal<Option<Arc<()>>> = ArcRwSignal::new(None);
}

fn if_ready<T>(loading: &mut Loading<T>) -> Poll<Loaded<T>> {
    loading.as_mut().poll(&mut Context::from_waker(Waker::noop()))
}

/// Does `action` with what `load` gives: at once if that is here already, and otherwise when it
/// comes. A later action takes its place, and leaving the page drops it.
pub fn act<T: 'static>(
    load: impl Future<Output = Loaded<T>> + 'static,
    action: impl FnOnce(T) + 'static,
) {
    let finish = move |loaded| match loaded {
        Ok(code) => action(code),
        Err(NotLoaded) => toast::warn(text::part_not_loaded()),
    };
    let mut loading: Loading<T> = Box::pin(load);
    if let Poll::Ready(loaded) = if_ready(&mut loading) {
        drop_action();
        return finish(loaded);
    }
    let (waiting, own) = (WAITING.with(Clone::clone), Arc::new(()));
    waiting.set(Some(Arc::clone(&own)));
    spawn_local(async move {
        let loaded = loading.await;
        if waiting.get_untracked().is_some_and(|latest| Arc::ptr_eq(&latest, &own)) {
            drop_action();
            finish(loaded);
        }
    });
}

fn drop_action() {
    WAITING.with(|waiting| waiting.set(None));
}

/// Shows that an action waits for its download, and lets the user give it up.
pub fn progress() -> AnyView {
    let page = Memo::new(|_| route::current().page());
    Effect::watch(move || page.get(), |_, _, _| drop_action(), false);
    let cancel = || {
        drop_action();
        scripts::abandon_downloads();
    };
    when(
        || WAITING.with(|waiting| waiting.read().is_some()),
        move || row("afloat", waiting(Some(form::button("", text::cancel(), cancel)))),
    )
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
            move |_| loaded.read_untracked().as_ref().map_or_else(|| waiting(None), draw),
        )
    };
    keyed(move || tries.get(), attempt)
}

fn waiting(cancel: Option<AnyView>) -> AnyView {
    view! {
        <div class="working">
            <progress aria-label=text::loading()></progress>
            <span class="hint">{text::loading()}</span>
            {cancel}
        </div>
    }
    .into_any()
}

fn failure(try_again: impl Fn() + 'static) -> AnyView {
    let button = form::button("", text::try_again(), try_again);
    view! { <div class="notice fault" role="alert"><p>{text::part_not_loaded()}</p> {button}</div> }
        .into_any()
}

//! A modal dialog, open for as long as its view exists.

use leptos::html::Dialog;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{form, icon};
use crate::app::platform::is_second_click;
use crate::app::text;

/// Closes a dialog the browser's way, which gives the focus back to where it came from.
#[derive(Clone, Copy)]
pub struct Closer(NodeRef<Dialog>);

impl Closer {
    pub fn close(self) {
        if let Some(dialog) = self.0.try_get_untracked().flatten() {
            dialog.close();
        }
    }
}

/// A dialog about whatever `subject` holds. Closing it empties `subject`.
pub fn about<T>(
    subject: RwSignal<Option<T>>,
    content: impl Fn(T, Closer) -> (String, AnyView) + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    wide("", subject, content)
}

/// Like `about`, with more room. The `width` is `medium`, `large` or `widest`.
pub fn wide<T>(
    width: &'static str,
    subject: RwSignal<Option<T>>,
    content: impl Fn(T, Closer) -> (String, AnyView) + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    super::some(
        move || subject.get(),
        move |about| {
            let closer = Closer(NodeRef::new());
            let (title, body) = content(about, closer);
            frame(width, title, body, closer, Box::new(move || _ = subject.try_set(None)))
        },
    )
}

fn frame(
    width: &'static str,
    title: String,
    body: AnyView,
    closer: Closer,
    closed: Box<dyn Fn()>,
) -> AnyView {
    Effect::new(move || _ = closer.0.get().map(|dialog| dialog.show_modal()));
    // A double click that opened the dialog must not also answer it.
    let has_own_press = StoredValue::new(false);
    let swallow = move |click: MouseEvent| {
        if is_second_click(&click) && has_own_press.try_get_value() == Some(false) {
            click.stop_propagation();
            click.prevent_default();
        }
    };
    let pressed = move |event: MouseEvent| {
        if is_second_click(&event) {
            return swallow(event);
        }
        has_own_press.set_value(true);
        if event.target() == event.current_target() {
            closer.close();
        }
    };
    view! {
        <dialog
            class=width
            node_ref=closer.0
            aria-label=title.clone()
            on:close=move |_: web_sys::Event| closed()
            on:mousedown=pressed
            on:click:capture=swallow
        >
            <div class="stack">
                <h2>{title.clone()}</h2>
                {body}
                {form::icon_button(icon::CLOSE, text::close(), move || closer.close())}
            </div>
        </dialog>
    }
    .into_any()
}

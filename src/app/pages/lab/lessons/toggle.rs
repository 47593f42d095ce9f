//! A button that stays pressed while its choice holds.

use leptos::prelude::*;

use crate::app::widgets::aria;

pub fn toggle(
    content: AnyView,
    is_pressed: impl Fn() -> bool + Send + Sync + 'static,
    press: impl Fn() + 'static,
) -> AnyView {
    button(content, Signal::derive(is_pressed), Box::new(press))
}

/// This is not generic, so that the page has one copy of the view.
fn button(content: AnyView, is_pressed: Signal<bool>, press: Box<dyn Fn()>) -> AnyView {
    let pressed = move || aria(is_pressed.get());
    view! { <button type="button" class="toggle" aria-pressed=pressed on:click=move |_| press()>{content}</button> }
        .into_any()
}

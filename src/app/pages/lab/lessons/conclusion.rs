//! When a step's conclusion shows.
//!
//! A pupil who works alone sees it on finishing the task. In a presentation only the teacher brings
//! it up, with a key of its own, so that the clicker's two main buttons always move one stop.

use leptos::ev::keydown;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::super::bench::is_conclusion_key;
use super::prose::prose;
use super::tour::is_free;
use crate::app::pages::lab::lessons::text;
use crate::app::platform::{self, on_window};
use crate::app::widgets::{aria, icon, when};

/// The fields in which a letter or a full stop is part of what is typed.
const FOR_WORDS: &str = "input[type=text]:not([inputmode]), textarea, select";

#[derive(Clone, Copy)]
pub struct Conclusion {
    presenting: Signal<bool>,
    is_done: Signal<bool>,
    is_revealed: RwSignal<bool>,
}

impl Conclusion {
    pub fn new(presenting: Signal<bool>, is_done: Signal<bool>) -> Conclusion {
        let conclusion = Conclusion { presenting, is_done, is_revealed: RwSignal::new(false) };
        Effect::new(move || {
            presenting.track();
            conclusion.is_revealed.set(false);
        });
        on_window(keydown, move |key| conclusion.take(&key));
        conclusion
    }

    /// This is for the capture phase too, or the clicker would write in the square's chosen cell.
    pub fn take(self, key: &KeyboardEvent) {
        if is_conclusion_key(key) && is_free(key) && platform::target(key, FOR_WORDS).is_none() {
            key.prevent_default();
            key.stop_propagation();
            if !key.repeat() {
                self.toggle();
            }
        }
    }

    fn toggle(self) {
        self.is_revealed.set(!self.is_revealed.get());
    }

    pub fn is_shown(self) -> bool {
        if self.presenting.get() { self.is_revealed.get() } else { self.is_done.get() }
    }

    /// The teacher's button. It lights up once the task is done.
    pub fn button(self) -> AnyView {
        let label =
            move || if self.is_shown() { text::hide_conclusion() } else { text::show_conclusion() };
        let button = move || {
            view! {
                <button
                    type="button"
                    class="reveal"
                    class:primary=move || self.is_done.get() && !self.is_shown()
                    aria-keyshortcuts=". B"
                    title=text::conclusion_keys()
                    on:click=move |_| self.toggle()
                >
                    {label} <kbd aria-hidden="true">"B"</kbd>
                </button>
            }
            .into_any()
        };
        when(move || self.presenting.get(), button)
    }

    /// On a phone it lies over the foot of the screen, so it can be folded out of the way.
    pub fn view(self, moral: &'static str) -> AnyView {
        let panel = move || {
            let is_open = RwSignal::new(true);
            view! {
                <div class="conclusion" class:folded=move || !is_open.get()>
                    <button
                        type="button"
                        class="quiet fold"
                        aria-expanded=move || aria(is_open.get())
                        on:click=move |_| is_open.set(!is_open.get())
                    >
                        {text::conclusion_heading()} {icon::icon(icon::DOWN)}
                    </button>
                    <p class="moral">{prose(moral)}</p>
                </div>
            }
            .into_any()
        };
        view! { <div aria-live="polite">{when(move || self.is_shown(), panel)}</div> }.into_any()
    }
}

//! The state of an activity that is not a square, with its undo and reset.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Activity;
use super::kept::Kept;
use super::prose::prose;
use crate::app::pages::lab::lessons::text;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed};

/// Every state that an activity has been in. It is never empty.
pub struct Trail<T: 'static>(RwSignal<Vec<T>>);

impl<T> Copy for Trail<T> {}

impl<T> Clone for Trail<T> {
    fn clone(&self) -> Trail<T> {
        *self
    }
}

impl<T: Clone + PartialEq + Send + Sync> Trail<T> {
    pub fn new(kept: Kept, first: impl FnOnce() -> T) -> Trail<T>
    where
        T: Serialize + DeserializeOwned,
    {
        let states = kept.signal(Vec::new);
        if states.read_untracked().is_empty() {
            states.set(vec![first()]);
        }
        Trail(states)
    }

    pub fn now(self) -> T {
        self.0.with(|states| states[states.len() - 1].clone())
    }

    pub fn all(self) -> Vec<T> {
        self.0.get()
    }

    pub fn change(self, change: impl FnOnce(&mut T)) {
        let mut next = self.now();
        change(&mut next);
        if next != self.now() {
            self.0.write().push(next);
        }
    }

    /// A copy that follows the trail, for a drag to change before its end is recorded.
    pub fn draft(self) -> RwSignal<T> {
        let draft = RwSignal::new(untrack(|| self.now()));
        Effect::new(move || draft.set(self.now()));
        draft
    }

    pub fn binding(self) -> Binding<T> {
        Binding::new(move || self.now(), move |next| self.change(|state| *state = next))
    }

    pub fn activity(
        self,
        stage: impl IntoAny,
        aside: impl IntoAny,
        is_done: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Activity {
        let keep = move |count: fn(usize) -> usize| {
            move || self.0.update(|states| states.truncate(count(states.len()).max(1)))
        };
        let aside = view! {
            {aside.into_any()}
            <div class="actions">
                {form::labelled_icon(icon::UNDO, text::undo(), keep(|all| all - 1))}
                {form::labelled_icon(icon::RESET, text::reset(), keep(|_| 1))}
            </div>
        };
        Activity {
            stage: stage.into_any(),
            aside: aside.into_any(),
            is_done: Signal::derive(is_done),
        }
    }
}

/// A sentence about how things stand.
pub fn situation(words: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    let words = keyed(words, |words| prose(&words));
    view! { <div class="status remark" role="status"><p class="situation">{words}</p></div> }
        .into_any()
}

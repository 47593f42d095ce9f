//! What ties a control to the value that it edits.

use leptos::prelude::*;

pub struct Binding<T: Send + Sync + 'static> {
    pub value: Signal<T>,
    set: Callback<T>,
}

impl<T: Send + Sync> Clone for Binding<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Binding<T> {}

impl<T: Clone + Send + Sync> Binding<T> {
    pub fn new(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Binding<T> {
        Binding { value: Signal::derive(get), set: Callback::new(set) }
    }

    pub fn set(self, value: T) {
        self.set.try_run(value);
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        if let Some(mut value) = self.value.try_get_untracked() {
            change(&mut value);
            self.set(value);
        }
    }

    /// A part of the value.
    pub fn part<P: Clone + Send + Sync>(
        self,
        part: impl Fn(&mut T) -> &mut P + Copy + Send + Sync + 'static,
    ) -> Binding<P> {
        Binding::new(
            move || part(&mut self.value.get()).clone(),
            move |new| self.update(|all| *part(all) = new),
        )
    }
}

impl<T: Clone + Send + Sync> From<RwSignal<T>> for Binding<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Binding::new(move || signal.get(), move |value| signal.set(value))
    }
}

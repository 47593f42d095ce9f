//! A step's memory, so that a class can turn back, or reload, and find its work.
//!
//! It lasts until the tab is closed, so the next class starts afresh.

use std::any::{Any, type_name};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Once;

use leptos::prelude::*;
use quadrille::lab::{Board, link};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::pages::lab::lessons::text;
use crate::app::platform;

const PREFIX: &str = "quadrille.lesson.";

thread_local! {
    static SIGNALS: RefCell<BTreeMap<String, Box<dyn Any>>> = RefCell::default();
    static OPEN: Cell<Option<Kept>> = const { Cell::new(None) };
}

/// Holds one value of each type.
#[derive(Clone, Copy)]
pub struct Kept {
    slug: &'static str,
    step: usize,
}

impl Kept {
    pub fn new(slug: &'static str, step: usize) -> Kept {
        Kept { slug, step }
    }

    pub fn at_step(self, step: usize) -> Kept {
        Kept { step, ..self }
    }

    /// Marks the step as the one on the screen. A value stored by another release may have the
    /// right type and yet make no sense. If it stops the page it is dropped, so a reload recovers.
    pub fn opened(self) -> Kept {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                OPEN.get().inspect(|kept| _ = remove_stored(&kept.key("")));
                report(panic);
            }));
        });
        OPEN.set(Some(self));
        self
    }

    fn key(self, slot: &str) -> String {
        format!("{PREFIX}{}.{}.{slot}", self.slug, self.step + 1)
    }

    fn read(self, slot: &str) -> Option<String> {
        platform::tab_memory()?.get_item(&self.key(slot)).ok()?
    }

    fn write(self, slot: &str, value: &str) {
        platform::tab_memory().inspect(|memory| _ = memory.set_item(&self.key(slot), value));
    }

    pub fn forget(self) -> Forgotten {
        let prefix = self.key("");
        SIGNALS.with_borrow_mut(|signals| signals.retain(|key, _| !key.starts_with(&prefix)));
        remove_stored(&prefix)
    }

    /// The step's last board.
    pub fn board(self) -> Option<Board> {
        Some(link::open(&self.read("board")?, text::lang()).ok()?.board)
    }

    pub fn keep_board(self, board: &Board) {
        self.write("board", &link::address(board));
    }

    /// A value that outlives a reload. A stored one that cannot be read gives way to `first`.
    pub fn signal<T>(self, first: impl FnOnce() -> T) -> RwSignal<T>
    where
        T: Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        let slot = type_name::<T>();
        let stored = || serde_json::from_str(&self.read(slot)?).ok();
        let signal = self.until_reload(|| stored().unwrap_or_else(first));
        let written = Box::new(move || serde_json::to_string(&*signal.read()).ok());
        self.follow(slot, written);
        signal
    }

    /// This is not generic, so that the page has one copy of the effect.
    fn follow(self, slot: &'static str, written: Box<dyn Fn() -> Option<String>>) {
        Effect::new(move || _ = written().inspect(|json| self.write(slot, json)));
    }

    /// A value that is too large to store.
    pub fn until_reload<T: Send + Sync + 'static>(self, first: impl FnOnce() -> T) -> RwSignal<T> {
        let key = self.key(type_name::<T>());
        let known = SIGNALS.with_borrow(|signals| signals.get(&key)?.downcast_ref().cloned());
        let signal = known.unwrap_or_else(|| ArcRwSignal::new(first()));
        SIGNALS.with_borrow_mut(|signals| signals.insert(key, Box::new(signal.clone())));
        signal.into()
    }
}

/// The keys and values that were taken out of the store.
#[derive(Default)]
pub struct Forgotten(Vec<(String, String)>);

impl Forgotten {
    pub fn restore(&self) {
        for (key, value) in &self.0 {
            platform::tab_memory().inspect(|memory| _ = memory.set_item(key, value));
        }
    }
}

fn remove_stored(prefix: &str) -> Forgotten {
    let Some(memory) = platform::tab_memory() else { return Forgotten::default() };
    let keys = (0..memory.length().unwrap_or(0)).filter_map(|index| memory.key(index).ok()?);
    let mut removed = Vec::new();
    for key in Vec::from_iter(keys.filter(|key| key.starts_with(prefix))) {
        let value = memory.get_item(&key).ok().flatten();
        _ = memory.remove_item(&key);
        removed.extend(value.map(|value| (key, value)));
    }
    Forgotten(removed)
}

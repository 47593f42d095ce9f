//! A step that is worked on a bench.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use leptos::prelude::*;
use quadrille::lab::{Board, link};

use super::super::bench::{Bench, History, Setup, Tool};
use super::{Activity, Place};
use crate::app::pages::lab::text;
use crate::app::platform;
use crate::app::route::Lab;
use crate::app::widgets::form::{self, Binding};

thread_local! {
    static KEPT: RefCell<BTreeMap<(Place, TypeId), Box<dyn Any>>> = RefCell::default();
}

/// A step's memory, so that a class can turn back and find its work. It holds one value of each
/// type, until the page is closed or reloaded.
#[derive(Clone, Copy)]
pub struct Kept(pub(super) Place);

impl Kept {
    pub fn at_step(self, step: usize) -> Kept {
        Kept(Place { step, ..self.0 })
    }

    fn key(self) -> String {
        format!("quadrille.lesson.{}.{}", self.0.lesson, self.0.step)
    }

    /// The step's last board, which outlives a reload too.
    pub fn board(self) -> Option<Board> {
        let address = platform::tab_memory()?.get_item(&self.key()).ok()??;
        Some(link::open(&address, text::lang()).ok()?.board)
    }

    fn keep_board(self, board: &Board) {
        platform::tab_memory()
            .inspect(|memory| _ = memory.set_item(&self.key(), &link::address(board)));
    }

    pub fn signal<T: Send + Sync + 'static>(self, first: impl FnOnce() -> T) -> RwSignal<T> {
        let key = (self.0, TypeId::of::<T>());
        let known = KEPT.with_borrow(|kept| kept.get(&key)?.downcast_ref().cloned());
        let signal = known.unwrap_or_else(|| ArcRwSignal::new(first()));
        KEPT.with_borrow_mut(|kept| kept.insert(key, Box::new(signal.clone())));
        signal.into()
    }
}

pub struct Exercise {
    pub bench: Bench,
    tools: &'static [Tool],
    extras: Vec<AnyView>,
}

impl Exercise {
    pub fn new(kept: Kept, start: Board, setup: Setup, tools: &'static [Tool]) -> Exercise {
        let history = kept.signal(|| {
            let mut history = History::new(start);
            kept.board().into_iter().for_each(|board| history.push(board));
            history
        });
        let bench = Bench::new(history, setup);
        Effect::new(move || kept.keep_board(&bench.board.read()));
        Exercise { bench, tools, extras: Vec::new() }
    }

    pub fn with(mut self, extra: impl FnOnce(Bench) -> AnyView) -> Exercise {
        self.extras.push(extra(self.bench));
        self
    }

    /// Lets the class choose the order. `resized` starts the bench afresh.
    pub fn in_orders(self, orders: RangeInclusive<usize>, resized: fn(Bench, usize)) -> Exercise {
        self.with(|bench| {
            let order = Binding::new(
                move || bench.board.read().order(),
                move |order| resized(bench, order),
            );
            view! { <div class="toolbar">{form::stepper(text::order(), orders, order)}</div> }
                .into_any()
        })
    }

    pub fn until(self, goal: fn(&Board) -> bool) -> Activity {
        let board = self.bench.board;
        self.done_when(Signal::derive(move || goal(&board.read())))
    }

    pub fn until_used(self, tool: Tool) -> Activity {
        let history = self.bench.history;
        self.done_when(Signal::derive(move || history.read().has_used(tool)))
    }

    pub fn done_when(self, is_done: Signal<bool>) -> Activity {
        let Exercise { bench, tools, extras } = self;
        let aside = view! {
            {bench.tools(tools)}
            {extras}
            {bench.status()}
            <p class="on-screen"><a href=move || Lab::showing(&bench.board.read()).href()>{text::to_workbench()}</a></p>
        };
        Activity { stage: bench.table(), aside: aside.into_any(), is_done }
    }
}

//! A step that is worked on a bench.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use quadrille::lab::Board;
use serde::{Deserialize, Serialize};

use super::super::bench::{Bench, History, Setup, Tool};
use super::Activity;
use super::kept::Kept;
use crate::app::pages::lab::lessons::text;
use crate::app::pages::lab::task;
use crate::app::route::Lab;
use crate::app::widgets::form::{self, Binding};

pub struct Exercise {
    pub bench: Bench,
    kept: Kept,
    tools: &'static [Tool],
    extras: Vec<AnyView>,
}

impl Exercise {
    pub fn new(kept: Kept, start: Board, setup: Setup, tools: &'static [Tool]) -> Exercise {
        let history = kept.until_reload(|| {
            let mut history = History::new(start);
            kept.board().into_iter().for_each(|board| history.push(board));
            history
        });
        let bench = Bench::new(history, setup);
        Effect::new(move || kept.keep_board(&bench.board.read()));
        Exercise { bench, kept, tools, extras: Vec::new() }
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
        #[derive(Serialize, Deserialize)]
        struct Used(bool);
        // The history is not stored, so after a reload it is told of the tool again.
        let (history, used) = (self.bench.history, self.kept.signal(|| Used(false)));
        if used.read_untracked().0 {
            history.write().note(tool);
        }
        Effect::new(move || used.set(Used(history.read().has_used(tool))));
        self.done_when(Signal::derive(move || history.read().has_used(tool)))
    }

    pub fn done_when(self, is_done: Signal<bool>) -> Activity {
        let Exercise { bench, tools, extras, .. } = self;
        let aside = view! {
            {bench.tools(tools)}
            {extras}
            {bench.status()}
            <div class="hand-on">
                <a class="on-screen" href=move || Lab::showing(&bench.board.read()).href()>{text::to_workbench()}</a>
                {task::button(bench.board)}
            </div>
        };
        Activity { stage: bench.table(), aside: aside.into_any(), is_done }
    }
}

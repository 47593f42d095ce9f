//! The pupil's page. It has no solver, and no link that carries the board to the workbench.

use leptos::prelude::*;
use quadrille::lab::link;
use quadrille::lab::task::{Goal, Task};

use super::super::bench::{Bench, History, Setup};
use super::{goal_sentence, hints};
use crate::app::pages::dead_end;
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::{form, icon, set_title, translated, when};

pub fn page(address: &str) -> AnyView {
    let Some(task) = Task::open(address) else {
        return translated(|| {
            dead_end(text::link_does_not_open(), view! { <p>{text::task_damaged()}</p> })
        });
    };
    let setup = match task.goal {
        Goal::Complete => Setup::FIRST,
        Goal::Transversal => Setup::PICKS,
        Goal::Mate => Setup::SECOND,
        Goal::Shade => Setup::FIXED,
    };
    let (history, hints_used) = progress(&task);
    let bench = Bench::new(history, setup);
    translated(move || body(task.clone(), bench, hints_used))
}

/// The work and the count of hints are kept with the tab, so that a reload loses nothing and the
/// next pupil on a shared tablet starts afresh.
fn progress(task: &Task) -> (RwSignal<History>, RwSignal<usize>) {
    let key = format!("quadrille.task.{}", task.address());
    let stored = || {
        let stored = platform::tab_memory()?.get_item(&key).ok()??;
        let (hints, address) = stored.split_once(' ')?;
        let board = link::open(address, lang()).ok()?.board;
        Some((hints.parse::<usize>().ok()?, task.admits(&board).then_some(board)?))
    };
    let (hints, board) = stored().unzip();
    let mut history = History::new(task.board().with_clues_locked());
    board.into_iter().for_each(|board| history.push(board));
    let (history, hints) = (RwSignal::new(history), RwSignal::new(hints.unwrap_or(0)));
    Effect::new(move || {
        let stored = format!("{} {}", hints.get(), link::address(history.read().now()));
        platform::tab_memory().inspect(|memory| _ = memory.set_item(&key, &stored));
    });
    (history, hints)
}

fn body(task: Task, bench: Bench, hints_used: RwSignal<usize>) -> AnyView {
    set_title(text::task_title());
    let (sentence, allows_hints) = (goal_sentence(&task), task.allows_hints);
    let task = StoredValue::new(task);
    let is_solved = Memo::new(move |_| task.read_value().is_solved_by(&bench.board.read()));
    let sign = RwSignal::new(None);
    Effect::new(move || sign.set(is_solved.get().then_some(())));
    let sign_again =
        move || form::button("primary", text::task_show_sign(), move || sign.set(Some(())));
    let hint = move || hints::button(task, bench, hints_used);
    view! {
        <article class="pupil-task stack">
            <h1 class="task" class:done=is_solved>{sentence}</h1>
            <div class="lab">
                {bench.table()}
                <div class="stack aside">
                    {bench.status()}
                    {when(move || is_solved.get(), sign_again)}
                    {when(move || allows_hints && !is_solved.get(), hint)}
                </div>
            </div>
        </article>
        {dialog::wide("whole-screen solved", sign, move |(), closer| success(hints_used.get(), closer))}
    }
    .into_any()
}

fn success(hints_used: usize, closer: Closer) -> (String, AnyView) {
    // The focus goes to the words, so that the key that solved the task cannot also close its sign.
    let body = view! {
        <svg class="tick" viewBox="2 4 20 16" aria-hidden="true"><path d=icon::CHECK></path></svg>
        <p tabindex="-1" autofocus>{text::task_show_teacher()}</p>
        {(hints_used > 0).then(|| view! { <p>{text::task_hints_used(hints_used)}</p> })}
        {form::button("", text::task_see_answer(), move || closer.close())}
    };
    (text::task_solved().into(), body.into_any())
}

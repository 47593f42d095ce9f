//! The pupil's hint. The first press says where to look, and the second what to do there.

use leptos::prelude::*;
use quadrille::jobs::FindHint;
use quadrille::lab::task::{Goal, Hint, Task};
use quadrille::lab::{Board, Layer};
use quadrille::latin::Spot;

use super::super::bench::{Bench, Tool};
use crate::app::pages::lab::text::{self, lang};
use crate::app::widgets::work::Work;

pub fn button(task: StoredValue<Task>, bench: Bench, used: RwSignal<usize>) -> AnyView {
    let (work, goal) = (Work::new(), task.read_value().goal);
    // The hint that has been nudged towards. It lapses with the board that it is about.
    let pending = RwSignal::new(None::<(Board, Hint)>);
    Effect::new(move || {
        bench.history.track();
        work.cancel();
    });
    let current = move || pending.get().filter(|(board, _)| *board == *bench.board.read());
    let give = move |hint: Hint, is_nudge: bool| {
        let board = bench.board.get_untracked();
        let (words, cells) = match (goal, hint) {
            // The bench has both stages of this one, with the reason why the cell is forced.
            (Goal::Complete, Hint::Add(_)) => return bench.use_tool(Tool::Hint),
            _ if is_nudge => nudge(goal, hint, &board),
            _ => tell(goal, hint, &board),
        };
        bench.point_at(words, cells);
    };
    let pressed = move |_| {
        if let Some((_, hint)) = untrack(current) {
            pending.set(None);
            return untrack(|| give(hint, false));
        }
        let board = bench.board.get_untracked();
        work.start(&FindHint { task: task.get_value(), board: board.clone() }, move |found| {
            let Some(hint) = found else {
                return bench.tell(text::task_no_hint().into(), Vec::new());
            };
            *used.write() += 1;
            pending.set(Some((board.clone(), hint)));
            untrack(|| give(hint, true));
        });
    };
    let label = move || if current().is_some() { text::task_tell() } else { text::tool_hint() };
    view! {
        <button type="button" class="ask-hint" on:click=pressed>{label}</button>
        {work.view(text::searching())}
    }
    .into_any()
}

fn nudge(goal: Goal, hint: Hint, board: &Board) -> (String, Vec<Spot>) {
    let (row, column) = hint.spot();
    let words = match (hint, goal) {
        (Hint::Remove(_), _) => text::task_nudge_remove(row + 1),
        (_, Goal::Transversal) => text::task_nudge_transversal(row + 1),
        (_, Goal::Shade) => text::task_nudge_shade(row + 1),
        (_, Goal::Mate | Goal::Complete) => {
            return (text::task_nudge_mate(row + 1, column + 1), vec![(row, column)]);
        }
    };
    (words, (0..board.order()).map(|column| (row, column)).collect())
}

fn tell(goal: Goal, hint: Hint, board: &Board) -> (String, Vec<Spot>) {
    let (row, column) = (hint.spot().0 + 1, hint.spot().1 + 1);
    let words = match (hint, goal) {
        (Hint::Remove(_), _) => text::task_tell_remove(row, column),
        (_, Goal::Transversal) => text::task_tell_choose(row, column),
        (_, Goal::Shade) => text::task_tell_shade(row, column),
        (Hint::Add([.., symbol]), Goal::Mate | Goal::Complete) => {
            text::task_tell_write(&board.symbols(Layer::Second).name(symbol, lang()), row, column)
        }
    };
    (words, vec![hint.spot()])
}

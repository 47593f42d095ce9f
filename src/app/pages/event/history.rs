//! The History tab: the edits made in this tab, and a way back to any of them.

use leptos::prelude::*;

use super::editable;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{form, keyed};

pub fn tab(session: Session) -> AnyView {
    let lines = move || {
        let history = session.history.read();
        let lines = history.done().iter().chain(history.undone()).map(|step| lang().step(step));
        (lines.collect::<Vec<_>>(), history.done().len())
    };
    let list = move |(lines, done): (Vec<String>, usize)| {
        let rows = lines.into_iter().enumerate().rev().map(|(at, line)| {
            let (label, target) =
                if at < done { (text::undo_to_here(), at) } else { (text::redo_to_here(), at + 1) };
            view! {
                <li class:undone={at >= done}>
                    <span class="number">{at + 1}</span>
                    <span>{line}</span>
                    {form::button("quiet", label, move || _ = session.travel(target))}
                </li>
            }
        });
        view! { <ol class="history">{rows.collect_view()}</ol> }.into_any()
    };
    editable(
        session,
        "stack narrow",
        view! { <p class="hint">{text::history_about()}</p> {keyed(lines, list)} },
    )
}

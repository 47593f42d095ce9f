//! A board from pasted text.

use leptos::prelude::*;
use quadrille::lab::typed;

use super::Bench;
use crate::app::pages::lab::text::{self, lang};
use crate::app::widgets::dialog::Closer;
use crate::app::widgets::form;

pub fn form(bench: Bench, closer: Closer) -> AnyView {
    let (pasted, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move || match typed::read(&pasted.read()) {
        Ok(board) => {
            bench.replace(board.unlocked());
            closer.close();
        }
        Err(why) => fault.set(Some(lang().unreadable(&why))),
    };
    let changed = move |event| pasted.set(event_target_value(&event));
    view! {
        <label class="field">
            <span class="label">{text::paste_help()}</span>
            <textarea class="figures" rows="8" spellcheck="false" autofocus placeholder="1 2 3\n2 . 1\n3 1 ." on:input=changed></textarea>
        </label>
        {form::fault(move || fault.get())}
        <div class="actions">{form::button("primary", text::open_square(), open)}</div>
    }
    .into_any()
}

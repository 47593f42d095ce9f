//! From a shaded square to a Scheveningen match.

use leptos::prelude::*;
use quadrille::formats::entry_list;
use quadrille::model::Side;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{Scheveningen, System};
use wasm_split_helpers::wasm_split;

use super::{Bench, canvas};
use crate::app::pages::lab::text::{self, lang};
use crate::app::pages::open_new;
use crate::app::platform;
use crate::app::route::Tab;
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::{form, notice};

/// It reads names and makes an event, so its code comes with the pages of an event.
pub fn form(bench: Bench) -> AnyView {
    #[wasm_split(event, fallible)]
    fn load_form(bench: Bench) -> Loaded<Drawing> {
        Ok(Box::new(move || teams(bench)))
    }
    lazy::view(move || load_form(bench))
}

fn teams(bench: Bench) -> AnyView {
    let board = bench.board.get();
    let [rows, columns] = canvas::headings(bench, board.order());
    let typed = [("A", rows), ("B", columns)].map(|(team, headings)| {
        let team = if bench.setup.named { "" } else { team };
        RwSignal::new(
            Vec::from_iter(headings.iter().map(|name| format!("{team}{name}"))).join("\n"),
        )
    });
    let rules = Scheveningen { square: board.schedule().ok(), ..Scheveningen::default() };
    let fault = RwSignal::new(None);
    let event = move || {
        let lists =
            typed.iter().map(|list| entry_list::read(&list.read()).map(|list| list.profiles));
        let lists = lists.collect::<Result<_, _>>().map_err(|why| lang().list_error(&why))?;
        let event = Tournament::with_entries(
            platform::new_seed(),
            System::Scheveningen(rules.clone()),
            lists,
        );
        event.and_then(|event| event.started()).map_err(|why| lang().refusal(&why))
    };
    let start = move || match event() {
        Ok(event) => open_new(Ok(event.into()), Tab::Rounds(None)),
        Err(why) => fault.set(Some(why)),
    };
    let boxes = Side::BOTH.into_iter().zip(typed).map(|(team, list)| {
        view! {
            <label class="field">
                <span class="label">{lang().unnamed_team(team)}</span>
                <textarea rows="8" spellcheck="false" prop:value=list on:input=move |event| list.set(event_target_value(&event))></textarea>
            </label>
        }
    });
    view! {
        <p>{text::run_help()}</p>
        {board.dark.is_empty().then(|| notice(text::nothing_shaded()))}
        <div class="two-lists">{boxes.collect_view()}</div>
        {form::fault(move || fault.get())}
        <div class="actions">{form::button("primary", text::start_match(), start)}</div>
    }
    .into_any()
}

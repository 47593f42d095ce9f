//! A snapshot from a link, for a player with a phone. Nothing of it is stored.

use leptos::prelude::*;
use quadrille::formats::snapshot::{LinkError, Snapshot};
use quadrille::report::html;

use super::dead_end;
use crate::app::text;
use crate::app::widgets::{picker, set_title, translated};

pub fn page(data: String) -> AnyView {
    translated(move || match Snapshot::of_data(&data) {
        Ok(snapshot) => view(snapshot),
        Err(error) => {
            let why = match error {
                LinkError::Damaged => text::link_damaged(),
                LinkError::TooLarge => text::link_too_large(),
                LinkError::Newer => text::link_newer(),
            };
            dead_end(
                text::link_does_not_open(),
                view! { <p class="notice fault" role="alert">{why}</p> },
            )
        }
    })
}

fn view(Snapshot { name, byline, time, score, reports }: Snapshot) -> AnyView {
    set_title(&name);
    let typed = RwSignal::new(String::new());
    let tables = Memo::new(move |_| {
        let found = reports
            .iter()
            .map(|report| report.about(&typed.read()))
            .filter(|report| !report.rows.is_empty());
        String::from_iter(found.map(|report| html::section(&report)))
    });
    view! {
        <div class="stack narrow">
            <div class="snapshot-head"><h1>{name}</h1> <p class="hint">{byline}</p> <p class="hint">{text::snapshot_of(time)}</p></div>
            {score.map(|score| view! { <div class="snapshot-score" inner_html=score.html()></div> })}
            {picker::search(text::find_your_name(), typed, || ())}
            <p class="hint" role="status">{move || tables.read().is_empty().then(text::nobody_found)}</p>
            <div class="snapshot stacked" inner_html=move || tables.get()></div>
        </div>
    }
    .into_any()
}

//! A snapshot from a link, for a player with a phone. Nothing of it is stored.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::formats::snapshot::{self, Snapshot};
use quadrille::report::html;

use super::dead_end;
use crate::app::platform::scripts;
use crate::app::text;
use crate::app::widgets::{notice, picker, set_title, some};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Damaged,
    TooLarge,
    Newer,
}

async fn read(data: &str) -> Result<Snapshot, Fault> {
    let (version, packed) = data.split_once('.').ok_or(Fault::Damaged)?;
    if version.parse::<u32>().map_err(|_| Fault::Damaged)? > snapshot::VERSION {
        return Err(Fault::Newer);
    }
    if data.len() > snapshot::MAX_LINK {
        return Err(Fault::TooLarge);
    }
    // A sentence may have left its full stop or bracket on the link.
    let packed = packed.trim_end_matches(['.', ',', ')', '!']);
    let text = scripts::settled(scripts::inflate(packed, snapshot::MAX_TEXT))
        .await
        .ok_or(Fault::Damaged)?;
    Snapshot::read(&text.as_string().ok_or(Fault::TooLarge)?).ok_or(Fault::Damaged)
}

pub fn page(data: String) -> AnyView {
    let found = RwSignal::new(None);
    spawn_local(async move { drop(found.try_set(Some(read(&data).await))) });
    some(
        move || Some((found.get()?, text::watch_language())),
        |(found, _)| match found {
            Ok(snapshot) => view(snapshot),
            Err(fault) => {
                let why = [text::link_damaged(), text::link_too_large(), text::link_newer()]
                    [fault as usize];
                dead_end(
                    text::link_does_not_open(),
                    view! { <p class="notice fault" role="alert">{why}</p> },
                )
            }
        },
    )
}

fn view(Snapshot { name, byline, time, reports }: Snapshot) -> AnyView {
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
            <div><h1>{name}</h1> <p class="hint">{byline}</p></div>
            {notice(text::snapshot_of(time))}
            {picker::search(text::find_your_name(), typed, || ())}
            <p class="hint" role="status">{move || tables.read().is_empty().then(text::nobody_found)}</p>
            <div class="snapshot" inner_html=move || tables.get()></div>
        </div>
    }
    .into_any()
}

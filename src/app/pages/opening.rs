//! Opening an event from a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::formats::{self, saved};
use quadrille::jobs::{Job, Reply};
use web_sys::HtmlInputElement;

use super::open_reply;
use crate::app::platform::files;
use crate::app::route::Tab;
use crate::app::text::{self, lang};
use crate::app::widgets::form;
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::work::Work;

/// The button, and the place where progress or a fault shows.
pub fn control() -> (AnyView, AnyView) {
    let (work, fault) = (Work::new(), RwSignal::new(None));
    let button = view! {
        <label class="button">
            {icon(icon::OPEN)}
            {text::open_file()}
            <input type="file" class="unseen" on:change=move |event| open(&event_target(&event), work, fault) />
        </label>
    };
    let outcome = (work.view(text::working_it_out()), form::fault(move || fault.get()));
    (button.into_any(), outcome.into_any())
}

fn open(input: &HtmlInputElement, work: Work, fault: RwSignal<Option<String>>) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Or choosing the same file again would be no change.
    input.set_value("");
    let name = file.name();
    let refuse = move |why| drop(fault.try_set(Some(format!("{name}: {why}"))));
    let done = move |reply| open_reply(reply, Tab::Rounds(None), &refuse);
    spawn_local(async move {
        match files::read(file).await {
            _ if fault.is_disposed() => {}
            None => done(Reply::Refused(text::file_unreadable().to_owned())),
            Some(Err(error)) => done(Reply::Refused(lang().text_error(error))),
            // A backup must open even when the worker cannot be fetched.
            Some(Ok(bytes)) => match formats::decode(&bytes) {
                Ok(file) if saved::is_saved(&file) => {
                    done(Reply::Event { file, notes: Vec::new() })
                }
                _ => work.start(&Job::open(&bytes, lang()), done),
            },
        }
    });
}

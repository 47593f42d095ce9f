//! Files that the worker writes.

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::formats::export::{self, Export};
use quadrille::jobs::{Write, WriteInAscii};
use quadrille::report::Topic;
use quadrille::tournament::Tournament;
use web_sys::Blob;

use super::form::{self, Binding};
use super::work::{Failure, Work};
use super::{icon, keyed, row, some};
use crate::app::platform::{self, files};
use crate::app::text::{self, lang};
use crate::app::toast;

#[derive(Clone, Copy)]
pub struct Exporter {
    event: Signal<Congress>,
    work: Work,
    /// A text that the clipboard would not take.
    to_copy: RwSignal<Option<String>>,
}

impl Exporter {
    pub fn new(event: Memo<Tournament>) -> Exporter {
        Exporter::of_sections(Signal::derive(move || event.get().into()))
    }

    pub fn of_sections(event: Signal<Congress>) -> Exporter {
        Exporter { event, work: Work::lasting(), to_copy: RwSignal::new(None) }
    }

    pub fn button(self, label: &'static str, export: impl Fn() -> Export + 'static) -> AnyView {
        form::labelled_icon(icon::DOWNLOAD, label, move || self.send(export(), false))
    }

    /// The same for a file that the user may want in plain Latin letters.
    pub fn respelling_button(
        self,
        label: &'static str,
        export: Export,
        in_ascii: RwSignal<bool>,
    ) -> AnyView {
        form::labelled_icon(icon::DOWNLOAD, label, move || self.send(export, in_ascii.get()))
    }

    fn send(self, export: Export, in_ascii: bool) {
        let event = self.event.get_untracked();
        let part = match export {
            Export::Csv(topic) | Export::Xlsx(Some(topic)) => lang().topic(event.first(), topic),
            Export::Pgn(Some(round)) => lang().round_name(event.first(), round),
            _ => String::new(),
        };
        let (title, extension) =
            (format!("{} {part}", lang().congress_name(&event)), export.extension_of(&event));
        let done = move |reply, file| deliver(&title, extension, reply, file);
        let job = Write { event, export };
        if in_ascii {
            self.work.add(&WriteInAscii(job), None, done)
        } else {
            self.work.add(&job, None, done)
        }
    }

    pub fn copy(self, text: String) {
        platform::copy(&text.clone(), move |is_copied| {
            if is_copied {
                toast::tell(text::copied())
            } else {
                _ = self.to_copy.try_set(Some(text))
            }
        });
    }

    /// A choice among those of the event's tables that are `offered`.
    pub fn tables(
        self,
        offered: impl Fn(&Tournament) -> Vec<Topic> + Send + Sync + 'static,
    ) -> AnyView {
        let index = RwSignal::new(0);
        let topics = Memo::new(move |_| offered(self.event.read().first()));
        let topic = move || topics.read().get(index.get()).copied().unwrap_or(Topic::Players);
        let select = move |topics: Vec<Topic>| {
            let names =
                topics.into_iter().map(|topic| lang().topic(self.event.read().first(), topic));
            form::select(text::table().into(), names.enumerate().collect(), Binding::from(index))
        };
        let buttons = (
            self.button("XLSX", move || Export::Xlsx(Some(topic()))),
            self.button("CSV", move || Export::Csv(topic())),
            // Safari lets only the click itself write to the clipboard, so this cannot wait for the worker.
            form::labelled_icon(icon::COPY, text::copy_as_text(), move || {
                self.copy(export::text(self.event.read_untracked().first(), untrack(topic), lang()))
            }),
        );
        row("toolbar", (keyed(move || topics.get(), select), row("actions", buttons)))
    }

    /// Progress, and a text to copy by hand.
    pub fn view(self) -> AnyView {
        let by_hand = |text: String| {
            platform::focus_soon(".to-copy");
            let select_all = |event: web_sys::FocusEvent| {
                event_target::<web_sys::HtmlTextAreaElement>(&event).select()
            };
            view! {
                <label class="field">
                    <span class="label">{text::copy_from_here()}</span>
                    <textarea class="to-copy" rows="6" readonly on:focus=select_all>{text}</textarea>
                </label>
            }
            .into_any()
        };
        (
            row("afloat", self.work.view(text::working_it_out())),
            some(move || self.to_copy.get(), by_hand),
        )
            .into_any()
    }
}

/// Downloads the file that the worker has written, or says why there is none.
pub fn deliver(title: &str, extension: &str, reply: Result<(), Failure>, file: Option<Blob>) {
    match (reply, file) {
        (Ok(()), Some(file)) => files::download_file(title, extension, &file),
        (Ok(()), None) => toast::warn(text::nothing_to_export()),
        (Err(failure), _) => toast::warn(failure.words()),
    }
}

//! The one way in for files: picked, dropped or pasted, then previewed in a dialog.

mod doubts;
mod encodings;
mod opening;
mod previews;

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::formats::{self, pgn, saved, trf};
use quadrille::jobs::{Found, Import, ReadFile};
use quadrille::model::Profile;
use wasm_split_helpers::wasm_split;
use web_sys::{Blob, DataTransfer, Event, File};

use crate::app::platform::on_window;
use crate::app::platform::{self, files};
use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::work::{Failure, Work};
use crate::app::widgets::{dialog, row, some, when};

#[derive(Clone, Copy)]
pub struct Importer {
    /// The event on the screen.
    session: Option<Session>,
    /// On the page of the members, what takes the people of a list.
    enrol: Option<fn(Vec<Profile>)>,
    work: Work,
    /// The name of the file, while the dialog is open.
    name: RwSignal<Option<String>>,
    /// The user's file or, once a rating list has been read, its records as they will be stored.
    file: StoredValue<Option<Blob>, LocalStorage>,
    found: RwSignal<Option<Result<Found, String>>>,
    /// The encoding of a file that is not Unicode. It outlives a refusal, so that another can be tried.
    encoding: RwSignal<Option<String>>,
}

thread_local! {
    /// A change of language may build the page anew while a file waits for the code that reads it.
    static LATEST: Cell<Option<Importer>> = const { Cell::new(None) };
}

impl Importer {
    /// Takes what is dropped or pasted on the page, for as long as its view lives.
    pub fn new(session: Option<Session>) -> Importer {
        Importer::listening(session, None)
    }

    pub fn for_members(enrol: fn(Vec<Profile>)) -> Importer {
        Importer::listening(None, Some(enrol))
    }

    fn listening(session: Option<Session>, enrol: Option<fn(Vec<Profile>)>) -> Importer {
        let importer = Importer {
            session,
            enrol,
            work: Work::new(),
            name: RwSignal::new(None),
            file: StoredValue::new_local(None),
            found: RwSignal::new(None),
            encoding: RwSignal::new(None),
        };
        LATEST.set(Some(importer));
        let first_file = |data: Option<DataTransfer>| data?.files()?.get(0);
        on_window(leptos::ev::dragover, |drag| {
            if drag.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
                drag.prevent_default();
            }
        });
        on_window(leptos::ev::drop, move |drag| {
            if let Some(file) = first_file(drag.data_transfer()) {
                drag.prevent_default();
                importer.take_file(file);
            }
        });
        on_window(leptos::ev::paste, move |paste| {
            let text = paste
                .clipboard_data()
                .and_then(|data| data.get_data("text/plain").ok())
                .unwrap_or_default();
            let is_event =
                text.trim_start().starts_with('{') || trf::is_report(&text) || pgn::is_pgn(&text);
            match first_file(paste.clipboard_data()) {
                // Copied cells come with a picture of themselves.
                Some(file) if text.is_empty() || text == file.name() => importer.take_file(file),
                _ if text.trim().is_empty() => return,
                _ if !platform::is_typing(&paste)
                    || (is_event && platform::target(&paste, ".adding").is_some()) =>
                {
                    importer.take(text::pasted_text().into(), files::of_text(&text))
                }
                _ => return,
            }
            paste.prevent_default();
        });
        importer
    }

    fn take_file(self, file: File) {
        self.take(file.name(), Some(file.into()));
    }

    fn take(self, name: String, file: Option<Blob>) {
        #[wasm_split(more, fallible)]
        fn load_reader() -> Loaded<fn(Importer, String, Option<Blob>)> {
            Ok(Importer::open)
        }
        lazy::act(load_reader(), move |open| {
            if let Some(importer) = LATEST.get().filter(|latest| !latest.name.is_disposed()) {
                open(importer, name, file);
            }
        });
    }

    fn open(self, name: String, file: Option<Blob>) {
        self.file.set_value(file.clone());
        self.found.set(None);
        self.encoding.set(None);
        self.name.set(Some(name));
        spawn_local(async move {
            let own = if let Some(file) = file { own_files(&file).await } else { None };
            match own {
                _ if self.name.try_get_untracked().flatten().is_none() => {}
                Some(import) => self.found.set(Some(Ok(Found::Import(import)))),
                None => self.read(),
            }
        });
    }

    fn read(self) {
        let job = ReadFile {
            encoding: self.encoding.get_untracked(),
            event: self.session.map(Session::now),
        };
        self.work.cancel();
        self.work.add(&job, self.file.get_value(), move |reply, records| {
            match &reply {
                Ok(Found::Import(import)) => self.encoding.set(import.encoding.clone()),
                Ok(Found::RatingList(_)) => self.file.set_value(records),
                Err(_) => {}
            }
            self.found.set(Some(match reply {
                Ok(Found::RatingList(list)) if list.players == 0 => {
                    Err(text::names_nobody().into())
                }
                other => other.map_err(Failure::words),
            }));
        });
    }

    pub fn button(self, label: &'static str) -> AnyView {
        let picked = move |event: Event| {
            if let Some(file) = files::picked(&event) {
                self.take_file(file);
            }
        };
        view! { <label class="button">{icon(icon::OPEN)} {label} <input type="file" class="unseen" on:change=picked /></label> }.into_any()
    }

    fn encoding_choice(self) -> AnyView {
        let choose = move |name| {
            self.encoding.set(Some(name));
            self.read();
        };
        let chosen = Binding::new(move || self.encoding.get().unwrap_or_default(), choose);
        when(move || self.encoding.read().is_some(), move || encodings::choice(chosen))
    }

    /// Its code comes with the first file.
    pub fn dialog(self) -> AnyView {
        #[wasm_split(more, fallible)]
        fn load_dialog(importer: Importer) -> Loaded<Drawing> {
            Ok(Box::new(move || importer.previewing()))
        }
        let has_had_file = Memo::new(move |had| had == Some(&true) || self.name.read().is_some());
        when(move || has_had_file.get(), move || lazy::view(move || load_dialog(self)))
    }

    fn previewing(self) -> AnyView {
        dialog::wide("large", self.name, move |name, closer| {
            on_cleanup(move || self.work.cancel());
            let title = name.clone();
            let body = move |found| match found {
                Err(why) => form::fault(move || Some(String::clone(&why))),
                Ok(Found::Import(import)) => self.preview(import, closer),
                Ok(Found::RatingList(list)) => self.rating_list(name.clone(), list, closer),
            };
            (
                title,
                row(
                    "stack importing",
                    (
                        self.work.view_then(text::reading_file(), move || closer.close()),
                        self.encoding_choice(),
                        some(move || self.found.get(), body),
                    ),
                ),
            )
        })
    }
}

/// Quadrille's own files must open even when the worker cannot be fetched.
async fn own_files(file: &Blob) -> Option<Import> {
    let start = files::text(file, 0..22).await.filter(|start| start.contains("\"format\""))?;
    formats::check_size(start.as_bytes(), file.size() as u64).ok()?;
    saved::read_all(&files::text(file, 0..file.size() as usize).await?).ok().map(Import::from)
}

//! The events on this device: search, open, rename, duplicate and delete.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::congress::{Congress, Edit, Origin};
use quadrille::formats::saved::Stamp;
use quadrille::store::{Found, choose, was_set_aside};
use quadrille::tournament::MAX_NAME;

use wasm_split_helpers::wasm_split;

use super::importing::Importer;
use super::{club, summary_of_all};
use crate::app::platform::{self, channel, mirror};
use crate::app::route::{Club, Route, Tab};
use crate::app::store::{self, Gap};
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::icon;
use crate::app::widgets::lazy::{self, Loaded};
use crate::app::widgets::{self, dialog, form, keyed, some, when};

/// One event of the list. A save in another tab redraws its line alone, so that a result costs the
/// same however many events there are.
#[derive(Clone, PartialEq)]
struct Entry {
    id: String,
    is_in_bin: bool,
    found: ArcRwSignal<Found>,
}

impl Entry {
    fn new(id: String, found: Found) -> Entry {
        Entry { id, is_in_bin: is_in_bin(&found), found: ArcRwSignal::new(found) }
    }
}

fn is_in_bin(found: &Found) -> bool {
    matches!(found, Found::Event { stamp, .. } if stamp.deleted)
}

#[derive(Clone, Copy)]
struct List {
    events: RwSignal<Option<Vec<Entry>>>,
    gap: RwSignal<Option<Gap>>,
    /// What is in the search field.
    typed: RwSignal<String>,
    /// The id and the name of the event that is being renamed.
    renaming: RwSignal<Option<(String, String)>>,
    erasing: RwSignal<Option<(String, String)>>,
}

/// The heading, with the buttons for files.
pub fn heading(importer: Importer, back_up: AnyView) -> AnyView {
    let buttons = widgets::row("actions", (back_up, importer.button(text::open_file())));
    view! { <div class="toolbar spread"><h2>{text::your_events()}</h2> {buttons}</div> }.into_any()
}

pub fn list(importer: Importer) -> AnyView {
    let list = List {
        events: RwSignal::new(None),
        gap: RwSignal::new(None),
        typed: RwSignal::new(String::new()),
        renaming: RwSignal::new(None),
        erasing: RwSignal::new(None),
    };
    Effect::new(move || {
        store::CHANGES.with(Track::track);
        list.after(async {});
    });
    channel::listen(move |id, news| match news {
        channel::News::Saved(text) => {
            list.take_in(id, choose(Some(text.clone()), None).with_origin(id))
        }
        channel::News::Erased => list.take_in(id, Found::Missing),
        _ => {}
    });
    platform::on_window(mirror::changed(), move |_| list.after(async {}));
    let has_events = move || list.events.read().iter().flatten().any(|entry| !entry.is_in_bin);
    let back_up = || {
        form::labelled_icon(icon::DOWNLOAD, text::back_up_all(), || {
            lazy::act(load_backup(), |back_up| back_up())
        })
    };
    (
        heading(importer, when(has_events, back_up)),
        club_link(),
        form::fault(move || list.gap.read().as_ref().map(Gap::words)),
        when(has_events, move || search(list.typed)),
        some(
            move || list.events.get().zip(Some(list.typed.get())),
            move |(events, typed)| list.rows(events, &typed),
        ),
        list.rename_dialog(),
        list.erase_dialog(),
    )
        .into_any()
}

pub fn club_link() -> AnyView {
    view! { <p><a href=Route::Club(Club::Members).href()>{text::members_and_series()}</a></p> }
        .into_any()
}

/// The events to which the header of the open one can switch.
pub fn others(open: String) -> AnyView {
    let (events, typed) = (RwSignal::new(None), RwSignal::new(String::new()));
    spawn_local(async move {
        let mut all = store::list().await.events;
        all.retain(|(id, found)| *id != open && !is_in_bin(found) && !is_blank(found));
        events.try_set(Some(all));
    });
    let lines = move || {
        let (events, typed) = (events.read(), typed.read());
        let lines = events.as_ref()?.iter().filter_map(|(id, found)| match found {
            Found::Event { event, stamp } if is_match(found, &typed) => {
                Some([id.clone(), lang().congress_name(event).to_owned(), about(event, stamp)])
            }
            Found::Event { .. } | Found::Unreadable { .. } | Found::Missing => None,
        });
        Some(Vec::from_iter(lines))
    };
    let list = |lines: Vec<[String; 3]>| {
        if lines.is_empty() {
            return view! { <p class="hint">{text::no_other_event()}</p> }.into_any();
        }
        let rows =
            lines.into_iter().map(|[id, name, about]| row(&id, &name, about, widgets::nothing()));
        view! { <ul class="events">{rows.collect_view()}</ul> }.into_any()
    };
    view! { {search(typed)} {some(lines, list)} <p><a href=Route::Start.href()>{text::to_start_page()}</a></p> }.into_any()
}

fn search(typed: RwSignal<String>) -> AnyView {
    view! {
        <input
            type="text"
            role="searchbox"
            autocomplete="off"
            aria-label=text::search_events()
            placeholder=text::search_events()
            prop:value=typed
            on:input=move |event| typed.set(event_target_value(&event))
        />
    }
    .into_any()
}

/// Whether every typed word is in the event's name or in the line under it.
fn is_match(found: &Found, typed: &str) -> bool {
    let Found::Event { event, stamp } = found else { return typed.trim().is_empty() };
    let known = format!("{} {}", lang().congress_name(event), about(event, stamp)).to_lowercase();
    typed.to_lowercase().split_whitespace().all(|word| known.contains(word))
}

/// Whether this is an event that "Run a tournament" made and in which nothing was entered.
fn is_blank(found: &Found) -> bool {
    let Found::Event { event, .. } = found else { return false };
    event.name().is_empty() && !event.is_divided() && event.first().players.is_empty()
}

impl List {
    /// Reads the list again once `work` is done.
    fn after(self, work: impl Future<Output = ()> + 'static) {
        const DAY: u64 = 24 * 60 * 60;
        spawn_local(async move {
            work.await;
            let listing = store::list().await;
            let (blank, events): (Vec<_>, Vec<_>) =
                listing.events.into_iter().partition(|(_, found)| is_blank(found));
            let events = events.into_iter().filter(|(_, found)| *found != Found::Missing);
            self.events.try_set(Some(events.map(|(id, found)| Entry::new(id, found)).collect()));
            self.gap.try_set(listing.gap.clone());
            // The mirror may hold a later version of an event that looks blank without it.
            if listing.gap.is_some() {
                return;
            }
            for (id, found) in blank {
                if matches!(found, Found::Event { stamp, .. } if stamp.time + DAY < platform::seconds())
                {
                    store::erase(&id).await;
                }
            }
        });
    }

    fn set_deleted(self, id: String, deleted: bool) {
        self.after(async move { store::amend(&id, |_, stamp| stamp.deleted = deleted).await });
    }

    /// Follows a save in another tab, without reading any store.
    fn take_in(self, id: &str, found: Found) {
        let is_listed = found != Found::Missing && !is_blank(&found);
        let known =
            self.events.read_untracked().iter().flatten().find(|entry| entry.id == id).cloned();
        match known {
            Some(entry) if is_listed && entry.is_in_bin == is_in_bin(&found) => {
                entry.found.set(found)
            }
            None if !is_listed => {}
            _ => self.events.update(|events| {
                let events = events.get_or_insert_default();
                events.retain(|entry| entry.id != id);
                events.splice(..0, is_listed.then(|| Entry::new(id.to_owned(), found)));
            }),
        }
    }

    fn line(self, Entry { id, found, .. }: Entry) -> AnyView {
        keyed(
            move || found.get(),
            move |found| match found {
                Found::Event { event, stamp } if stamp.deleted => {
                    self.deleted_row(id.clone(), &event, &stamp)
                }
                Found::Event { event, stamp } => self.event_row(id.clone(), event, &stamp),
                Found::Unreadable { error, .. } => {
                    let erase = self.erase_button(&id, text::unreadable_event());
                    row(&id, text::unreadable_event(), lang().read_error(&error), erase)
                }
                Found::Missing => widgets::nothing(),
            },
        )
    }

    fn rows(self, mut events: Vec<Entry>, typed: &str) -> AnyView {
        events.retain(|entry| is_match(&entry.found.read_untracked(), typed));
        let remark =
            if typed.trim().is_empty() { text::no_events() } else { text::no_event_found() };
        let (bin, rows): (Vec<Entry>, Vec<Entry>) =
            events.into_iter().partition(|entry| entry.is_in_bin);
        let [bin, rows] = [bin, rows]
            .map(|entries| Vec::from_iter(entries.into_iter().map(|entry| self.line(entry))));
        let bin = (!bin.is_empty()).then(|| {
            let label = text::bin(bin.len());
            view! { <details><summary>{label}</summary><ul class="events">{bin}</ul></details> }
        });
        let is_empty = rows.is_empty();
        let none = when(
            move || is_empty && self.gap.read().is_none(),
            move || view! { <p class="hint">{remark}</p> }.into_any(),
        );
        view! { {none} <ul class="events">{rows}</ul> {bin} }.into_any()
    }

    fn event_row(self, id: String, event: Congress, stamp: &Stamp) -> AnyView {
        let name = lang().congress_name(&event).to_owned();
        let mut about = about(&event, stamp);
        if was_set_aside(&id) {
            about = format!("{} · {about}", text::set_aside());
        }
        let subject = StoredValue::new((id.clone(), name.clone()));
        let next = club::has_next_evening(&event).then(|| {
            let event = event.clone();
            form::icon_button(icon::REPEAT, text::next_evening_of(&name), move || {
                club::next_evening(event.clone())
            })
        });
        let duplicate = move || {
            let name = text::copy_of(&subject.get_value().1).chars().take(MAX_NAME).collect();
            let mut copy = event.apply(&Edit::Rename(name)).unwrap_or_else(|_| event.clone());
            copy.origin = Origin::default();
            store::create(&copy);
            self.after(async {});
        };
        let delete = move || {
            let (id, name) = subject.get_value();
            self.set_deleted(id.clone(), true);
            toast::offer_undo(text::deleted(&name), move || self.set_deleted(id.clone(), false));
        };
        let actions = (
            next,
            form::icon_button(icon::EDIT, text::rename(&name), move || {
                self.renaming.set(Some(subject.get_value()))
            }),
            form::icon_button(icon::COPY, text::duplicate(&name), duplicate),
            form::icon_button(icon::TRASH, text::delete(&name), delete),
        );
        row(&id, &name, about, actions.into_any())
    }

    fn deleted_row(self, id: String, event: &Congress, stamp: &Stamp) -> AnyView {
        let (name, own_id) = (lang().congress_name(event), id.clone());
        let restore =
            form::button("", text::restore(), move || self.set_deleted(own_id.clone(), false));
        row(&id, name, about(event, stamp), (restore, self.erase_button(&id, name)).into_any())
    }

    fn erase_button(self, id: &str, name: &str) -> AnyView {
        let subject = (id.to_owned(), name.to_owned());
        form::icon_button(icon::TRASH, text::erase_for_good(), move || {
            self.erasing.set(Some(subject.clone()))
        })
    }

    fn rename_dialog(self) -> AnyView {
        dialog::about(self.renaming, move |(id, old), dialog| {
            let name = RwSignal::new(old);
            let submit = move |event: web_sys::SubmitEvent| {
                event.prevent_default();
                let (id, command) = (id.clone(), Edit::Rename(name.get_untracked()));
                self.after(async move {
                    let rename = |event: &mut Congress, _: &mut Stamp| match event.apply(&command) {
                        Ok(renamed) => *event = renamed,
                        Err(refusal) => toast::warn(lang().refusal(&refusal)),
                    };
                    store::amend(&id, rename).await;
                });
                dialog.close();
            };
            let body = view! {
                <form class="stack" on:submit=submit>
                    {form::field("", text::event_name(), name.into())}
                    <div class="actions"><button class="primary">{text::save()}</button></div>
                </form>
            };
            (text::rename_heading().to_owned(), body.into_any())
        })
    }

    /// Erasing cannot be undone, so it asks first.
    fn erase_dialog(self) -> AnyView {
        dialog::about(self.erasing, move |(id, name), dialog| {
            let erase = move || {
                let id = id.clone();
                self.after(async move { store::erase(&id).await });
                dialog.close();
            };
            let body = view! {
                <p>{text::erase_warning()}</p>
                <div class="actions">
                    {form::button("", text::cancel(), move || dialog.close())}
                    {form::button("primary", text::erase_for_good(), erase)}
                </div>
            };
            (name, body.into_any())
        })
    }
}

fn about(event: &Congress, stamp: &Stamp) -> String {
    format!("{} · {}", summary_of_all(event), text::date_and_time(stamp.time))
}

fn row(id: &str, name: &str, about: String, actions: AnyView) -> AnyView {
    view! {
        <li>
            <a href=Route::event(id, Tab::Rounds(None)).href()>
                <strong>{name.to_owned()}</strong>
                <span class="hint">{about}</span>
            </a>
            {actions}
        </li>
    }
    .into_any()
}

#[wasm_split(more, fallible)]
fn load_backup() -> Loaded<fn()> {
    Ok(|| spawn_local(store::backup::download_all()))
}

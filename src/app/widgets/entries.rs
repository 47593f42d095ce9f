//! How an entry list was understood, and the ways to correct that, before anything is added.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::formats::DateOrder;
use quadrille::formats::entry_list::{self, Choices, Column, EntryList, ListError, Reading};
use quadrille::model::{Profile, Title};

use super::form::{self, Binding};
use super::{keyed, notes, nothing, row, when};
use crate::app::text::{self, lang};

#[derive(Clone, Copy)]
pub struct Entries {
    choices: RwSignal<Choices>,
    list: Memo<Result<EntryList, ListError>>,
    /// For each player of the list, whether the name is already in it or in the event.
    repeats: Memo<Vec<bool>>,
    drops_repeats: RwSignal<bool>,
}

impl Entries {
    /// `known` gives the name keys of those who are entered already.
    pub fn new(
        text: Signal<String>,
        known: impl Fn() -> BTreeSet<String> + Send + Sync + 'static,
    ) -> Entries {
        let choices = RwSignal::new(Choices::default());
        let list = Memo::new(move |_| entry_list::read_as(&text.read(), &choices.read()));
        let repeats = Memo::new(move |_| {
            let list = list.read();
            let Some(list) = list.as_ref().ok().filter(|list| !list.profiles.is_empty()) else {
                return Vec::new();
            };
            let mut known = known();
            list.profiles.iter().map(|profile| !known.insert(profile.name_key())).collect()
        });
        Entries { choices, list, repeats, drops_repeats: RwSignal::new(false) }
    }

    pub fn profiles(self) -> Vec<Profile> {
        let all = self.list.get().unwrap_or_default().profiles.into_iter().zip(self.repeats.get());
        all.filter(|(_, is_repeat)| !(*is_repeat && self.drops_repeats.get()))
            .map(|(profile, _)| profile)
            .collect()
    }

    pub fn forget_choices(self) {
        self.choices.set(Choices::default());
    }

    pub fn view(self) -> AnyView {
        let of_list =
            move |part: fn(&EntryList) -> bool| move || self.list.read().as_ref().is_ok_and(part);
        let columns = move || {
            Vec::from_iter(
                self.list
                    .read()
                    .iter()
                    .flat_map(|list| &list.columns)
                    .map(|reading| (reading.place, reading.sample.clone())),
            )
        };
        let date_order = move || {
            let orders = vec![
                (Some(DateOrder::DayFirst), text::day_first().into()),
                (Some(DateOrder::MonthFirst), text::month_first().into()),
            ];
            form::choice(
                text::date_question(),
                orders,
                Binding::from(self.choices).part(|choices| &mut choices.date_order),
            )
        };
        let remarks = move || {
            Vec::from_iter(
                self.list
                    .read()
                    .iter()
                    .flat_map(|list| &list.notes)
                    .map(|note| lang().list_note(note)),
            )
        };
        let repeated = move || self.repeats.read().iter().filter(|&&is_repeat| is_repeat).count();
        let repeats = move |count| {
            if count == 0 {
                nothing()
            } else {
                row(
                    "toolbar",
                    (
                        view! { <span class="tag">{text::repeated_names(count)}</span> },
                        form::check(text::drop_repeats(), self.drops_repeats.into()),
                    ),
                )
            }
        };
        (
            form::fault(move || {
                self.list.read().as_ref().err().map(|error| lang().list_error(error))
            }),
            keyed(columns, move |columns| self.columns(columns)),
            when(of_list(|list| list.asks_date_order), date_order),
            keyed(move || self.profiles(), |profiles| sample(&profiles)),
            keyed(remarks, notes),
            keyed(repeated, repeats),
        )
            .into_any()
    }

    fn columns(self, columns: Vec<(usize, String)>) -> AnyView {
        let select = |(place, sample): (usize, String)| {
            let is_it = move |reading: &&Reading| reading.place == place;
            let chosen = Binding::new(
                move || {
                    self.list
                        .read()
                        .iter()
                        .flat_map(|list| &list.columns)
                        .find(is_it)
                        .map_or(Column::Ignored, |reading| reading.column)
                },
                move |column| self.choices.update(|choices| choices.columns.push((place, column))),
            );
            form::select(
                sample,
                Column::ALL.map(|column| (column, lang().column(column).into())).into(),
                chosen,
            )
        };
        if columns.is_empty() {
            nothing()
        } else {
            row("columns-read", Vec::from_iter(columns.into_iter().map(select)))
        }
    }
}

/// Everything that is kept of a player besides the name.
pub fn particulars(profile: &Profile) -> String {
    let born = profile
        .birth_date()
        .map(|date| date.to_string())
        .or(profile.born.map(|year| year.to_string()));
    let parts = [
        profile.title.map(Title::code).map(String::from),
        Some(profile.club.clone()),
        Some(profile.federation.clone()),
        born,
        profile.fide_id.map(|id| format!("ID {id}")),
        Some(profile.labels.clone()),
    ];
    Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty())).join(" · ")
}

fn sample(profiles: &[Profile]) -> AnyView {
    preview(profiles.iter().map(|profile| {
        [
            profile.name.clone(),
            profile.rating.map(|rating| rating.to_string()).unwrap_or_default(),
            particulars(profile),
        ]
    }))
}

/// The first rows, each a name, a figure and a remark.
pub fn preview(rows: impl ExactSizeIterator<Item = [String; 3]>) -> AnyView {
    const SHOWN: usize = 200;
    let more = rows
        .len()
        .checked_sub(SHOWN + 1)
        .map(|more| [text::and_more(more + 1), String::new(), String::new()]);
    erased(rows.take(SHOWN).chain(more).collect())
}

fn erased(rows: Vec<[String; 3]>) -> AnyView {
    let rows = rows.into_iter().map(|[name, figure, remark]| view! { <li><strong>{name}</strong> <span>{figure}</span> <span class="hint">{remark}</span></li> });
    view! { <ul class="preview" tabindex="0" aria-label=text::preview()>{rows.collect_view()}</ul> }
        .into_any()
}

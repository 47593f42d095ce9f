//! How an entry list was understood, and the ways to correct that, before anything is added.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::formats::DateOrder;
use quadrille::formats::entry_list::{
    self, Choices, Column, EntryList, ListError, Reading, Sheet, Sides,
};
use quadrille::formats::meaning::{self, Mend};
use quadrille::model::{Profile, Side, Title};
use quadrille::tournament::{Command, Tournament};

use super::form::{self, Binding};
use super::{keyed, notes, nothing, row, some, when};
use crate::app::text::{self, lang};

#[derive(Clone, Copy)]
pub struct Entries {
    /// The merges and omissions that the user has chosen.
    pub mends: RwSignal<Vec<Mend>>,
    choices: RwSignal<Choices>,
    list: Memo<Result<EntryList, ListError>>,
    /// For each player of the list, whether the name is already in it or in the event.
    repeats: Memo<Vec<bool>>,
    drops_repeats: RwSignal<bool>,
    /// The event that the players will join.
    event: Option<Signal<Tournament>>,
    /// The team of those for whom the list names none.
    side: Side,
}

impl Entries {
    /// `known` gives the name keys of those who are entered already.
    pub fn new(
        sheet: Signal<Sheet>,
        known: impl Fn() -> BTreeSet<String> + Send + Sync + 'static,
    ) -> Entries {
        let choices = RwSignal::new(Choices::with_extras());
        let list = Memo::new(move |_| entry_list::read_sheet(&sheet.read(), &choices.read()));
        let repeats = Memo::new(move |_| {
            let list = list.read();
            let Some(list) = list.as_ref().ok().filter(|list| !list.profiles.is_empty()) else {
                return Vec::new();
            };
            let mut known = known();
            list.profiles.iter().map(|profile| !known.insert(profile.name_key())).collect()
        });
        Entries {
            mends: RwSignal::new(Vec::new()),
            choices,
            list,
            repeats,
            drops_repeats: RwSignal::new(false),
            event: None,
            side: Side::First,
        }
    }

    /// In a two-team event the list then goes by its Team column, or else joins `team`.
    pub fn for_event(self, event: Option<Signal<Tournament>>, side: Side) -> Entries {
        Entries { event, side, ..self }
    }

    /// The players as listed, before any merge or omission.
    pub fn listed(self) -> Vec<Profile> {
        self.unmended().into_iter().map(|(profile, _)| profile).collect()
    }

    /// Each player with the name of the team that the list gives.
    fn rows(self) -> Vec<(Profile, String)> {
        meaning::mend_list(self.unmended(), &self.mends.read())
    }

    fn unmended(self) -> Vec<(Profile, String)> {
        let list = self.list.get().unwrap_or_default();
        let all = list.profiles.into_iter().zip(list.teams).zip(self.repeats.get());
        all.filter(|(_, is_repeat)| !(*is_repeat && self.drops_repeats.get()))
            .map(|(row, _)| row)
            .collect()
    }

    fn sides(self) -> Option<Sides> {
        let rows = self.rows();
        // An empty box need not follow the event.
        rows.first()?;
        Sides::of(&self.event?.read(), &rows, self.side)
    }

    /// Those who will be entered.
    pub fn profiles(self) -> Vec<Profile> {
        match self.sides() {
            Some(sides) => sides.players.concat(),
            None => self.rows().into_iter().map(|(profile, _)| profile).collect(),
        }
    }

    pub fn command(self, event: &Tournament, with_halves: bool) -> Command {
        match self.sides() {
            Some(sides) => sides.command(),
            None => event.entering(self.profiles(), self.side, with_halves),
        }
    }

    /// Whether an error or a note already says why there may be nobody to enter.
    pub fn explains_itself(self) -> bool {
        self.sides().is_some()
            || self
                .list
                .read()
                .as_ref()
                .map_or(true, |list| !list.profiles.is_empty() || !list.hidden.is_empty())
    }

    pub fn forget_choices(self) {
        self.choices.set(Choices::with_extras());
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
                    .map(|reading| (reading.index, reading.sample.clone())),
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
            let (sides, list) = (self.sides(), self.list.read());
            let of_teams = sides.iter().flat_map(|sides| &sides.notes);
            let all = of_teams.chain(list.iter().flat_map(|list| &list.notes));
            Vec::from_iter(all.map(|note| lang().list_note(note)))
        };
        let hidden = move || {
            let drops = Binding::from(self.choices).part(|choices| &mut choices.drops_hidden);
            form::check(text::drop_hidden(), drops)
        };
        let division = move || {
            let (sides, event) = (self.sides()?, self.event?.read());
            let describe = |side: Side| {
                let name = Some(&*sides.names[side as usize]).filter(|name| !name.is_empty());
                let name = name.unwrap_or(lang().team(&event, side));
                text::joining_team(name, sides.players[side as usize].len())
            };
            Some(Side::BOTH.map(describe).join(" · "))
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
            some(division, |line| view! { <p class="hint">{line}</p> }.into_any()),
            keyed(remarks, notes),
            when(of_list(|list| !list.hidden.is_empty()), hidden),
            keyed(repeated, repeats),
        )
            .into_any()
    }

    fn columns(self, columns: Vec<(usize, String)>) -> AnyView {
        let select = |(index, sample): (usize, String)| {
            let is_it = move |reading: &&Reading| reading.index == index;
            let chosen = Binding::new(
                move || {
                    self.list
                        .read()
                        .iter()
                        .flat_map(|list| &list.columns)
                        .find(is_it)
                        .map_or(Column::Ignored, |reading| reading.column)
                },
                move |column| self.choices.update(|choices| choices.columns.push((index, column))),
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
    let born = profile.birth_date().map(text::date).or(profile.born.map(|year| year.to_string()));
    let parts = [
        profile.title.map(Title::code).map(String::from),
        Some(profile.club.clone()),
        Some(profile.federation.clone()),
        born,
        profile.fide_id.map(|id| text::fide_id_is(&id.to_string())),
        profile.national_rating.map(text::list_national_rating_is),
        Some(profile.national_id.clone()),
        profile.age.map(text::list_age_is),
        Some(profile.section.clone()),
        Some(profile.labels.clone()),
        profile.has_paid.then(|| text::list_paid().into()),
        (!profile.requested_byes.is_empty()).then(|| {
            text::list_byes_are(profile.requested_byes.len(), &lang().list(&profile.requested_byes))
        }),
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
    let rows = rows.into_iter().map(|[name, figure, remark]| {
        view! { <li><strong>{name}</strong> <span>{figure}</span> <span class="hint">{remark}</span></li> }
    });
    view! { <ul class="preview" tabindex="0" aria-label=text::preview()>{rows.collect_view()}</ul> }
        .into_any()
}

//! One list of players with its controls. A match between teams has two.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::model::{PlayerId, Side};
use quadrille::tournament::Tournament;
use quadrille::tournament::listing::{Filter, Order};
use quadrille::tournament::systems::Competitors;

use super::columns::Columns;
use super::{adding, substitutions};
use crate::app::pages::event::{desk, setup};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{aria, keyed, nothing, notice, pager, picker, row, when};

/// A list of up to this many is taken in at a glance, so its filters wait until they are asked for.
const SHORT: usize = 20;

#[derive(Clone, Copy)]
pub struct Roster {
    pub session: Session,
    pub side: Side,
    pub editing: RwSignal<Option<PlayerId>>,
    pub columns: Columns,
    /// The index of a row among those found. The page that holds it is the one shown.
    pub at: RwSignal<usize>,
    pub order: RwSignal<Order>,
    /// The rows that pass the filters, each as its index in the squad and its player.
    pub found: Memo<Vec<(usize, PlayerId)>>,
    pub is_selecting: RwSignal<bool>,
    /// It outlasts a change of filter, so that players can be sought and ticked one by one.
    pub ticked: RwSignal<BTreeSet<PlayerId>>,
    sought: RwSignal<String>,
    filter: RwSignal<Filter>,
}

impl Roster {
    pub fn new(
        session: Session,
        side: Side,
        editing: RwSignal<Option<PlayerId>>,
        columns: Columns,
    ) -> Roster {
        let (sought, filter) = (RwSignal::new(String::new()), RwSignal::new(Filter::Everyone));
        let order = RwSignal::new(Order::default());
        let found = Memo::new(move |_| {
            session.event.read().listed(side, &sought.read(), &filter.read(), order.get())
        });
        Roster {
            session,
            side,
            editing,
            columns,
            at: RwSignal::new(0),
            order,
            found,
            is_selecting: RwSignal::new(false),
            ticked: RwSignal::default(),
            sought,
            filter,
        }
    }

    pub fn view(self, typed: RwSignal<String>) -> AnyView {
        let (session, event) = (self.session, self.session.now());
        let label = match (event.has_started(), event.competitors()) {
            (false, _) => Some(text::paste_names()),
            (true, Competitors::Sides(_)) => Some(text::add_reserve()),
            // The box for latecomers stands beside the list.
            (true, Competitors::Individuals | Competitors::Teams(_)) => None,
        };
        let list = move || {
            let count = move || self.found.read().len();
            view! {
                {self.controls()}
                {when(move || self.is_selecting.get(), move || self.actions())}
                {self.table()}
                {when(move || count() == 0, || notice(text::list_nobody_matches()))}
                {keyed(count, move |count| pager::onward(count, self.at))}
            }
            .into_any()
        };
        view! {
            <section class="stack roster">
                {self.team_name(&event)}
                {label.map(|label| adding::view(session, self.side, label.to_owned(), typed))}
                {when(move || self.length() != 0, list)}
                {substitutions::list(session, self.side)}
            </section>
        }
        .into_any()
    }

    fn length(self) -> usize {
        self.session.event.read().squad(self.side).count()
    }

    fn controls(self) -> AnyView {
        let (event, is_choosing) = (self.session.event, RwSignal::new(false));
        // A filter that is in force always stays in sight.
        let has_filters = move || {
            self.length() > SHORT
                || self.is_selecting.get()
                || !self.sought.read().is_empty()
                || *self.filter.read() != Filter::Everyone
        };
        let fields = move || event.read().filled_fields(self.side);
        let count = move || match (self.found.read().len(), self.length()) {
            (found, all) if found < all => text::list_shown_of(found, all),
            (_, all) => lang().player_count(all),
        };
        let has_one_list = event.read_untracked().competitors().lists().len() == 1;
        view! {
            {when(has_filters, move || self.filters())}
            <div class="list-tools">
                <p class="hint">{count}</p>
                {has_one_list.then(|| desk::attendance::remove_no_shows(self.session))}
                {toggle(text::list_select(), self.is_selecting)}
                {when(move || !fields().is_empty(), move || toggle(text::list_columns(), is_choosing))}
            </div>
            {when(move || is_choosing.get(), move || keyed(fields, move |fields| self.columns.chooser(fields)))}
        }
        .into_any()
    }

    fn filters(self) -> AnyView {
        let offered = move || {
            let mut filters = self.session.event.read().filters();
            // The last player that the chosen filter stood for may have gone.
            filters.extend(Some(self.filter.get()).filter(|chosen| !filters.contains(chosen)));
            filters
        };
        let choice = move |filters: Vec<Filter>| {
            if filters.len() == 1 {
                return nothing();
            }
            let options = filters.into_iter().map(|filter| (filter.clone(), name(filter)));
            form::select(text::list_show().into(), options.collect(), self.filter.into())
        };
        let search = picker::search(text::find_player(), self.sought, || ());
        let pages =
            keyed(move || self.found.read().len(), move |found| pager::pager(found, self.at));
        row("toolbar filters", (search, keyed(offered, choice), pages))
    }

    fn team_name(self, event: &Tournament) -> Option<AnyView> {
        event.competitors().squads()?;
        let (system, side) = (setup::system(self.session), self.side as usize);
        let name = Binding::new(
            move || {
                system
                    .value
                    .read()
                    .rules()
                    .competitors()
                    .squads()
                    .map(|squads| squads.names[side].clone())
                    .unwrap_or_default()
            },
            move |name: String| {
                system.update(|system| {
                    system
                        .squads_mut()
                        .into_iter()
                        .for_each(|squads| squads.names[side] = name.clone())
                })
            },
        );
        let unnamed = lang().unnamed_team(self.side);
        let input = form::input("title team", text::name_of(unnamed), unnamed.into(), name);
        Some(row(["roster-name marked side-0", "roster-name marked side-1"][side], input))
    }
}

fn toggle(label: &'static str, is_on: RwSignal<bool>) -> AnyView {
    view! {
        <button type="button" class="quiet" aria-pressed=move || aria(is_on.get()) on:click=move |_| is_on.set(!is_on.get())>
            {label}
        </button>
    }
    .into_any()
}

fn name(filter: Filter) -> String {
    match filter {
        Filter::Everyone => text::list_everyone().into(),
        Filter::NotCheckedIn => text::list_not_checked_in().into(),
        Filter::Paid(true) => text::list_paid().into(),
        Filter::Paid(false) => text::list_not_paid().into(),
        Filter::Section(section) => text::list_in_section(&section),
        Filter::Label(label) => text::list_with_label(&label),
    }
}

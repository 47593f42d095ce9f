//! The Players tab: the entry list, and beside it the set-up until the event starts.

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::model::{Player, PlayerId, Side};
use quadrille::page_layout::Document;
use quadrille::report::Topic;
use quadrille::tournament::systems::{Competitors, Numbering, Shape};
use quadrille::tournament::{Command, Status, Tournament};

use super::{adding, desk, editable, player, rating_list, setup, substitutions};
use crate::app::pages::importing::Importer;
use crate::app::platform::focus_soon;
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, notice, pager, paper, picker, report, row, some, when};

#[derive(Clone, Copy)]
struct Roster {
    session: Session,
    side: Side,
    editing: RwSignal<Option<PlayerId>>,
    /// The index of a player in the list. The page that holds it is the one shown.
    at: RwSignal<usize>,
}

/// A Swiss has a second view of its players.
pub fn switch(session: Session, shown: Tab) -> AnyView {
    let switch = move || {
        let views = vec![
            (Tab::Players, text::entry_list().into()),
            (Tab::Attendance, text::attendance().into()),
        ];
        let chosen = Binding::new(move || shown, move |tab| route::go(&session.route(tab)));
        view! { <div class="unlabelled">{form::choice(text::view(), views, chosen)}</div> }
            .into_any()
    };
    let has_attendance = move || match session.event.read().shape() {
        Shape::RoundByRound(_) => true,
        Shape::Fixed(_) | Shape::Bracket(_) => false,
    };
    when(has_attendance, switch)
}

pub fn tab(session: Session, typed: [RwSignal<String>; 2], importer: Importer) -> AnyView {
    let event = session.now();
    if event.players.is_empty() {
        focus_soon(".adding textarea");
    }
    paper::print_document(session.event, || Some(Document::Report(Topic::Players)));
    let editing = RwSignal::new(None);
    let lists = keyed(
        move || session.event.read().competitors().lists(),
        move |sides| {
            let lists = sides.iter().map(|&side| {
                Roster { session, side, editing, at: RwSignal::new(0) }.view(typed[side as usize])
            });
            view! { <div class="rosters">{lists.collect_view()}</div> }.into_any()
        },
    );
    let namesakes = move || {
        let event = session.event.read();
        let flagged =
            event.players.iter().zip(event.namesakes()).filter(|(_, is_namesake)| *is_namesake);
        let names = BTreeSet::from_iter(flagged.map(|(player, _)| player.name()));
        (!names.is_empty()).then(|| text::namesakes(&lang().list(names)))
    };
    let is_typing = move || {
        let boxes = session.event.read().competitors().lists().len();
        typed[..boxes].iter().any(|typed| !typed.read().trim().is_empty())
    };
    let has_two_lists = event.competitors().lists().len() > 1;
    let content = view! {
        <div class="stack" class:both-teams=has_two_lists>{some(namesakes, notice)} {desk::latecomer(session)} {rating_list::view(session, importer)} {lists}</div>
        {(!event.has_started()).then(|| setup::panel(session, is_typing))}
    };
    (editable(session, "beside", content), player::dialog(session, editing)).into_any()
}

impl Roster {
    fn view(self, typed: RwSignal<String>) -> AnyView {
        let (session, event) = (self.session, self.session.now());

        let label = match (event.has_started(), event.competitors()) {
            (false, _) => Some(text::paste_names()),
            (true, Competitors::Sides(_)) => Some(text::add_reserve()),
            (true, Competitors::Individuals) => event.takes_entries().then(text::add_latecomer),
        };
        let (at, sought) = (self.at, RwSignal::new(String::new()));
        let shown = move || {
            let event = session.event.read();
            (
                event.players.clone(),
                !event.has_started() && event.system.rules().numbering() == Numbering::Hand,
            )
        };
        let table = move |(_, is_by_hand)| {
            let length = session.now().squad(self.side).count();
            let found = Memo::new(move |_| self.found(&session.now(), &sought.read(), length));
            let rows =
                move || found.with(|found| found[pager::page(at.get(), found.len())].to_vec());
            let count = move || found.read().len();
            let search = pager::with_search(length, count, at, || {
                picker::search(text::find_player(), sought, || ())
            });
            let table =
                move |rows: Vec<usize>| self.table(&session.now(), &rows, is_by_hand).into_any();
            let nobody = when(move || length > 0 && count() == 0, || notice(text::nobody_found()));
            (
                search,
                keyed(rows, table),
                nobody,
                keyed(count, move |count| pager::onward(count, at)),
            )
                .into_any()
        };
        view! {
            <section class="stack">
                {self.team_name(&event)}
                {label.map(|label| adding::view(session, self.side, label.to_owned(), typed))}
                {keyed(shown, table)}
                {substitutions::list(session, self.side)}
            </section>
        }
        .into_any()
    }

    /// The indexes in the squad of the players who match the typed search.
    fn found(self, event: &Tournament, typed: &str, length: usize) -> Vec<usize> {
        if typed.trim().is_empty() || !pager::has_pages(length) {
            return (0..length).collect();
        }
        let found = BTreeSet::from_iter(event.search(typed));
        let squad = event.squad(self.side).enumerate();
        squad.filter(|(_, player)| found.contains(&player.id)).map(|(at, _)| at).collect()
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
        Some(form::input("title team", text::name_of(unnamed), unnamed.into(), name))
    }

    fn table(self, event: &Tournament, indexes: &[usize], is_by_hand: bool) -> Option<AnyView> {
        let squad: Vec<&Player> = event.squad(self.side).collect();
        let ids = StoredValue::new(Vec::from_iter(squad.iter().map(|player| player.id)));
        let (namesakes, statuses) = (event.namesakes(), event.statuses());

        let has_ratings = squad.iter().any(|player| player.profile.rating.is_some());
        let rows = indexes.iter().filter_map(|&at| Some((at, squad.get(at)?))).map(|(at, player)| {
            let (id, name) = (player.id, player.name().to_owned());
            let is_reserve = event.is_reserve(player);
            let index = event.index_of(id).unwrap_or_default();
            let mut tags = Vec::from_iter(namesakes[index].then(|| text::same_name().to_owned()));
            tags.extend(lang().player_marks(event, player, statuses[index]));
            let number = if is_by_hand && !is_reserve { self.number(ids, at, &name) } else { (at + 1).into_any() };
            view! {
                <tr data-player=id.0 class:muted=matches!(statuses[index], Status::NotCheckedIn | Status::Withdrawn)>
                    <td class="number">{number}</td>
                    <th scope="row">
                        {player.profile.title.map(|title| view! { <span class="fide-title">{title.code()}</span> })}
                        <span class="name">{name.clone()}</span>
                        {report::tags(&tags)}
                        <span class="club">{Some(player.profile.origin().to_owned()).filter(|club| club != lang().team(event, self.side))}</span>
                    </th>
                    {has_ratings.then(|| view! { <td class="figure">{player.profile.rating}</td> })}
                    <td class="act">{form::icon_button(icon::EDIT, text::edit(&name), move || self.editing.set(Some(id)))}</td>
                </tr>
            }
        });
        let table = view! {
            <table class="list players">
                <thead>
                    <tr>
                        <th scope="col" class="number">{text::number_short()}</th>
                        <th scope="col">{text::name()}</th>
                        {has_ratings.then(|| view! { <th scope="col" class="figure">{text::rating()}</th> })}
                        <td></td>
                    </tr>
                </thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        };
        (!squad.is_empty()).then(|| row("scrolls", table))
    }

    /// A new number is an exchange with its holder, so numbers already given stay where they are.
    fn number(self, ids: StoredValue<Vec<PlayerId>>, at: usize, name: &str) -> AnyView {
        let exchange = move |number: usize, then_focus: &str| {
            let Some(ids) = ids.try_get_value() else { return };
            if let Some(other) = number.checked_sub(1).and_then(|other| ids.get(other)) {
                self.session.edit(Command::SwapNumbers(ids[at], *other));
                self.at.set(number - 1);
                focus_soon(format!("[data-player='{}'] {then_focus}", ids[at].0));
            }
        };
        let number = Binding::new(move || at + 1, move |number| exchange(number, "input"));
        view! {
            <div class="by-hand">
                {form::input("number", text::number_of(name), String::new(), form::digits(1..=ids.read_value().len(), number))}
                {form::icon_button(icon::UP, text::move_up(name), move || exchange(at, "button"))}
                {form::icon_button(icon::DOWN, text::move_down(name), move || exchange(at + 2, "button + button"))}
            </div>
        }
        .into_any()
    }
}

//! The Players tab: the entry list, and beside it the set-up until the event starts.

mod adding;
mod columns;
pub mod editing;
mod rating_list;
mod roster;
mod selection;
mod substitutions;
mod table;

use std::collections::BTreeSet;

use leptos::prelude::*;
use quadrille::model::Side;
use quadrille::page_layout::Document;
use quadrille::report::Topic;

use self::columns::Columns;
pub use self::columns::heading;
use self::roster::Roster;
use super::{desk, editable, setup};
use crate::app::pages::club;
use crate::app::pages::importing::Importer;
use crate::app::platform::focus_soon;
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, notice, paper, row, some};

/// A Swiss has its attendance as a further view of the entries, and a team event its teams.
pub fn switch(session: Session, shown: Tab) -> AnyView {
    let views = move || {
        let event = session.event.read();
        let views = [
            Some((Tab::Players, text::entry_list())),
            event.teams().map(|_| (Tab::Teams, text::tab_teams())),
            desk::of(event.competition()).map(|_| (Tab::Attendance, text::attendance())),
        ];
        let views = views.into_iter().flatten().map(|(tab, name)| (tab, name.to_owned()));
        Some(Vec::from_iter(views)).filter(|views| views.len() > 1)
    };
    some(views, move |views| {
        let chosen = Binding::new(move || shown, move |tab| route::go(&session.route(tab)));
        row("unlabelled", form::choice(text::view(), views, chosen))
    })
}

pub fn tab(session: Session, typed: [RwSignal<String>; 2], importer: Importer) -> AnyView {
    let event = session.now();
    if event.players.is_empty() {
        focus_soon(".adding textarea");
    }
    paper::print_document(session.event, || Some(Document::Report(Topic::Players)));
    let (editing, columns) = (RwSignal::new(None), Columns::remembered());
    let lists = keyed(
        move || session.event.read().competitors().lists(),
        move |sides| {
            let lists = sides.iter().map(|&side| {
                Roster::new(session, side, editing, columns).view(typed[side as usize])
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
    let has_two_lists = move || session.event.read().competitors().lists().len() > 1;
    let mixed = move || session.event.read().clubs_in_mixed_teams().map(text::list_mixed_teams);
    // Once a single list has started it is read more than added to, so the ways in move to its side.
    let has_side_column = event.has_started() && event.competitors().lists().len() == 1;
    let side_column = has_side_column.then(|| {
        let late = || adding::view(session, Side::First, text::add_latecomer().into(), typed[0]);
        let ways = (
            club::picker(session),
            rating_list::view(session, importer),
            event.takes_entries().then(late),
        );
        row("stack ways-in", ways)
    });
    let content = view! {
        {side_column}
        <div class="stack" class:both-teams=has_two_lists>
            {some(namesakes, notice)}
            {some(mixed, notice)}
            {desk::latecomer(session)}
            {(!has_side_column).then(|| (club::picker(session), rating_list::view(session, importer)))}
            {lists}
        </div>
        {(!event.has_started()).then(|| setup::panel(session, is_typing))}
    };
    (editable(session, "beside", content), editing::dialog(session, editing)).into_any()
}

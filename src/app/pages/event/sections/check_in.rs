//! One search and one check-in for all the sections.

use leptos::prelude::*;
use quadrille::congress::{Edit, Found, SectionId};

use super::super::editable;
use super::text::{self, lang};
use crate::app::platform::focus_soon;
use crate::app::route::{Route, Tab};
use crate::app::store::Session;
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, pager, person, picker, row, when};

pub fn tab(session: Session) -> AnyView {
    let (event, typed, at) = (session.congress, RwSignal::new(String::new()), RwSignal::new(0));
    let found = Memo::new(move |_| event.read().search(&typed.read()));
    let enter = move || {
        if !typed.read_untracked().trim().is_empty() && check_in(session, &found.get_untracked()) {
            typed.set(String::new());
        }
    };
    let open = move || {
        session.whole().opening_check_in().map(|edit| session.change_aloud(edit));
        focus_soon(".search input");
    };
    let tally = move || {
        let (present, all) = event.read().attendance();
        (all > 0).then(|| text::present_of(present, all))
    };
    let tools = view! {
        {picker::field(text::find_or_check_in(), text::name_or_board(), typed, Box::new(enter))}
        {when(move || event.read().opening_check_in().is_some(), move || form::button("", text::open_check_in(), open))}
        <p class="tally" aria-live="polite">{tally}</p>
    };
    // A tick changes no row, so the box keeps the focus.
    let page = move || {
        let found = found.read();
        let rows = found[pager::page(at.get(), found.len())].iter();
        let rows = rows.map(|own| Found { is_present: own.is_present.map(|_| true), ..*own });
        (
            Vec::from_iter(rows),
            Vec::from_iter(event.read().sections().iter().map(|own| own.name.clone())),
        )
    };
    let content = (
        row("toolbar", tools),
        keyed(move || found.read().len(), move |length| pager::pager(length, at)),
        keyed(page, move |(rows, _)| table(session, rows)),
        keyed(move || found.read().len(), move |length| pager::onward(length, at)),
    );
    editable(session, "stack", content)
}

fn mark(session: Session, found: Found, is_present: bool) -> bool {
    let session = session.of(found.section);
    session.edit(session.now().checking_in(found.player, is_present))
}

/// If the letters fit several players, they mean the one who is still expected.
fn check_in(session: Session, found: &[Found]) -> bool {
    let expected = Vec::from_iter(found.iter().filter(|own| own.is_present == Some(false)));
    let only = match (found, &expected[..]) {
        ([only], _) | (_, &[only]) => *only,
        ([], _) => return false,
        _ => {
            toast::warn(text::several_found());
            return false;
        }
    };
    let is_in = only.is_present.is_some() && mark(session, only, true);
    if let Some(section) = session.whole().section(only.section).filter(|_| is_in) {
        let told = text::checked_in(section.event.name_of(only.player), section.event.next_round());
        toast::tell(lang().in_section(&section.name, &told));
    }
    is_in
}

fn table(session: Session, rows: Vec<Found>) -> AnyView {
    if rows.is_empty() {
        return view! { <p class="hint">{text::nobody_found()}</p> }.into_any();
    }
    let headings = [text::present_heading(), text::name(), text::section_heading()];
    view! {
        <div class="scrolls" tabindex="0" role="group" aria-label=text::players()>
            <table class="list standings arrivals">
                <thead><tr>{headings.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{rows.into_iter().filter_map(|found| line(session, found)).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn line(session: Session, found: Found) -> Option<AnyView> {
    let whole = session.congress.read_untracked();
    let Found { section: id, player, .. } = found;
    let event = &whole.section(id)?.event;
    let profile = &event.player(player)?.profile;
    let seat = found.seat.map(|(round, table, colour)| {
        let href =
            Route::Event { id: session.id(), section: Some(id), tab: Tab::Rounds(Some(round)) }
                .href();
        let round = lang().round_name(event, round);
        view! { <a class="pairing" href=href>{round} " · " {text::board(table)} " · " {lang().colour(colour)}</a> }
    });
    let is_present = move || {
        let whole = session.congress.read();
        let event = whole.section(id).map(|section| &section.event);
        event.and_then(|own| Some(own.player(player)?.absence(own.next_round()).is_none()))
            == Some(true)
    };
    let present = found.is_present.map(|_| {
        let ticked =
            Binding::new(is_present, move |is_present| _ = mark(session, found, is_present));
        row("bare", form::check(text::is_present(&profile.name), ticked))
    });
    let sections = whole.sections().iter().filter(|own| own.id == id || own.event.takes_entries());
    let sections = Vec::from_iter(sections.map(|own| (own.id, own.name.clone())));
    let section = if !event.may_remove(player) {
        whole.section(id)?.name.clone().into_any()
    } else {
        // A move that is refused leaves the list as it was.
        let tries = RwSignal::new(0);
        let change = move |to: SectionId| {
            if !session.change_aloud(Edit::Move { players: vec![player], from: id, to }) {
                *tries.write() += 1;
            }
        };
        let (label, chosen) = (text::section_of(&profile.name), Binding::new(move || id, change));
        keyed(
            move || tries.get(),
            move |_| row("unlabelled", form::select(label.clone(), sections.clone(), chosen)),
        )
    };
    let line = view! {
        <tr>
            <td>{present}</td>
            <th scope="row">
                {person::title(event, player)} <span class="name">{profile.name.clone()}</span> " "
                <span class="club">{event.rating(profile)} " " <bdi>{profile.club.clone()}</bdi></span>
                {seat}
            </th>
            <td>{section}</td>
        </tr>
    };
    Some(line.into_any())
}

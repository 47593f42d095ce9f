//! A member's page: ratings, events, games and head-to-head scores.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;
use quadrille::club::{Appearance, Archive, Career, Club, Tally};
use quadrille::model::{MemberId, Profile, RoundIndex};
use quadrille::report::club as tables;

use super::books::Books;
use super::table::{linked, table};
use super::text::{self, lang};
use super::{chart, member_details};
use crate::app::pages::dead_end;
use crate::app::route::{self, Route, Tab};
use crate::app::widgets::{entries, form, keyed, pager, report, row, set_title};

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Events,
    Games,
    Opponents,
}

pub fn page(books: Books, id: MemberId) -> AnyView {
    let index = move || {
        let club = books.club.read();
        club.index_of(id).filter(|&at| !club.members[at].is_anonymous)
    };
    keyed(index, move |index| match index {
        Some(index) => view(books, index),
        None => dead_end(text::no_such_member(), ()),
    })
}

fn view(books: Books, index: usize) -> AnyView {
    // While a member is being removed, the views may still ask for him or her.
    let first = (
        books.club.get_untracked().members[index].clone(),
        Arc::new(books.ledger.get_untracked().0[index].clone()),
    );
    let id = first.0.id;
    let own = Memo::new(move |_| {
        let club = books.club.read();
        let now = club
            .index_of(id)
            .map(|at| (club.members[at].clone(), Arc::new(books.ledger.read().0[at].clone())));
        now.unwrap_or_else(|| first.clone())
    });
    let (member, career) =
        (Memo::new(move |_| own.read().0.clone()), Memo::new(move |_| own.read().1.clone()));
    Effect::new(move || set_title(member.read().name()));
    let record = move || {
        let Tally { wins, draws, losses } = Tally::of(&career.read().games);
        let parts = [
            about(&member.read().profile),
            text::event_count(career.read().events.len()),
            text::member_record(wins, draws, losses),
        ];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
    };
    let shown = RwSignal::new(Shown::Events);
    let views = [
        (Shown::Events, text::member_events()),
        (Shown::Games, text::games()),
        (Shown::Opponents, text::head_to_head()),
    ];
    let tables =
        move |(shown, career, club, archive): (Shown, Arc<Career>, Arc<Club>, Arc<Archive>)| {
            let length = match shown {
                Shown::Events => career.events.len(),
                Shown::Games => career.games.len(),
                Shown::Opponents => career.head_to_head(&archive).len(),
            };
            if length == 0 {
                return view! { <p class="hint">{text::member_has_not_played()}</p> }.into_any();
            }
            let at = RwSignal::new(0);
            let rows = keyed(
                move || pager::page(at.get(), length),
                move |page| rows(shown, page, &career, &club, &archive),
            );
            (pager::pager(length, at), rows, pager::onward(length, at)).into_any()
        };
    view! {
        <div class="toolbar spread club-head">
            <div>
                <h1>{move || report::title(member.read().profile.title)} {move || member.read().name().to_owned()}</h1>
                <p class="hint">{record}</p>
            </div>
            {member_details::button(books, member)}
        </div>
        {keyed(move || career.get(), chart::view)}
        {row("unlabelled", form::choice(text::view(), views.map(|(own, name)| (own, name.into())).into(), shown.into()))}
        {keyed(move || (shown.get(), career.get(), books.club.get(), books.archive.get()), tables)}
    }
    .into_any()
}

/// What tells a member from a namesake. A bare year would pass for a rating.
pub fn about(profile: &Profile) -> String {
    let rest = entries::particulars(&Profile { title: None, born: None, ..profile.clone() });
    let (rating, born) =
        (profile.rating.map(text::member_rated), profile.born.map(text::member_born));
    Vec::from_iter(rating.into_iter().chain(born).chain([rest]).filter(|part| !part.is_empty()))
        .join(" · ")
}

/// Where a member's part in an event is to be seen.
fn route_to(place: Appearance, archive: &Archive, round: Option<RoundIndex>) -> Route {
    let stored = &archive.events()[place.event];
    let section = stored.event.is_divided().then(|| place.section(archive).id);
    Route::Event {
        id: stored.id.clone(),
        section,
        tab: round.map_or(Tab::Standings, |round| Tab::Rounds(Some(round))),
    }
}

/// One page of a table, in which the latest event or game comes first.
fn rows(
    shown: Shown,
    page: Range<usize>,
    career: &Career,
    club: &Club,
    archive: &Archive,
) -> AnyView {
    fn latest<T: Copy>(all: &[T], page: Range<usize>) -> Vec<T> {
        all.iter().rev().skip(page.start).take(page.len()).copied().collect()
    }
    let (report, routes): (_, Vec<Option<Route>>) = match shown {
        Shown::Events => {
            let events = latest(&career.events, page);
            (
                tables::events(&events, archive, lang()),
                events.iter().map(|&own| Some(route_to(own, archive, None))).collect(),
            )
        }
        Shown::Games => {
            let games = latest(&career.games, page);
            let routes =
                games.iter().map(|game| Some(route_to(game.opponent, archive, Some(game.round))));
            (tables::games(&games, club, archive, lang()), routes.collect())
        }
        Shown::Opponents => {
            let opponents = &career.head_to_head(archive)[page];
            let members = opponents
                .iter()
                .map(|games| Some(&club.members[games[0].member?]).filter(|own| !own.is_anonymous));
            let routes = members.map(|member| Some(Route::Club(route::Club::Member(member?.id))));
            (tables::head_to_head(opponents, club, archive, lang()), routes.collect())
        }
    };
    let table = table(&report, 0..report.rows.len(), |row, cell, text| {
        linked(cell, text, routes[row].clone())
    });
    (table, report::notes(report.footnotes())).into_any()
}

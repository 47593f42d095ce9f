//! The club's own rating: its lists, and the rules by which it is kept.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::club::{Archive, RatingRules, Stored};
use quadrille::formats::export::club::Subject;
use quadrille::model::{Pace, Profile};
use quadrille::report::club::{self as tables, Indexed};

use super::books::Books;
use super::members::of_members;
use super::output::Output;
use super::text::{self, lang};
use crate::app::store::club;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, pager, row, section, set_title};

pub fn page(books: Books) -> AnyView {
    set_title(text::club_rating());
    let rules = Binding::new(
        move || books.club.read().rating.clone(),
        |rules| _ = club::edit(|club| club.rating = rules),
    );
    let is_on = rules.part(|rules| &mut rules.is_on);
    let body = move |is_on| {
        if is_on {
            (lists(books), settings(books, rules)).into_any()
        } else {
            view! { <p class="narrow">{text::club_rating_about()}</p> }.into_any()
        }
    };
    view! {
        <div class="toolbar spread club-head"><h1>{text::club_rating()}</h1> {form::check(text::keep_club_rating(), is_on)}</div>
        {keyed(move || is_on.value.get(), body)}
    }
    .into_any()
}

fn paces() -> Vec<(Pace, String)> {
    Pace::ALL.map(|pace| (pace, lang().pace(pace).to_owned())).into()
}

fn lists(books: Books) -> AnyView {
    let games = |pace: Pace| {
        books
            .ledger
            .read_untracked()
            .0
            .iter()
            .map(|own| own.ratings[pace as usize].games)
            .sum::<usize>()
    };
    let busiest = Pace::ALL.into_iter().rev().max_by_key(|&pace| games(pace)).unwrap_or_default();
    let (pace, at) = (RwSignal::new(busiest), RwSignal::new(0));
    let listed = Memo::new(move |_| {
        Arc::new(tables::ratings(&books.club.read(), &books.ledger.read(), pace.get(), lang()))
    });
    let length = move || listed.read().indexes.len();
    let output = Output::new(books, move || {
        (Subject::Ratings(pace.get()), text::members().to_owned(), listed.read().report.clone())
    });
    let rows = move |(listed, page): (Arc<Indexed>, _)| {
        if listed.indexes.is_empty() {
            return view! { <p class="hint">{text::no_rated_games()}</p> }.into_any();
        }
        of_members(books, &listed, page)
    };
    (
        row(
            "toolbar spread",
            (
                row("unlabelled", form::choice(text::pace(), paces(), pace.into())),
                row("actions", output.buttons()),
            ),
        ),
        keyed(length, move |length| pager::pager(length, at)),
        keyed(move || (listed.get(), pager::page(at.get(), length())), rows),
        output.view(),
    )
        .into_any()
}

fn settings(books: Books, rules: Binding<RatingRules>) -> AnyView {
    let number = move |part: fn(&mut RatingRules) -> &mut u16| {
        let own = rules.part(part);
        Binding::new(move || usize::from(own.value.get()), move |new| own.set(new as u16))
    };
    let figures = (
        form::field(
            "number",
            text::rating_start(),
            form::digits(100..=Profile::MAX_RATING.into(), number(|own| &mut own.start)),
        ),
        form::field(
            "number",
            "K",
            form::digits(1..=RatingRules::MAX_K.into(), number(|own| &mut own.k)),
        ),
    );
    let at = RwSignal::new(0);
    let events = move |(archive, page): (Arc<Archive>, std::ops::Range<usize>)| {
        let events = archive.events().iter().rev().skip(page.start).take(page.len());
        view! { <ul class="club-events">{events.map(|stored| event(stored, rules)).collect_view()}</ul> }.into_any()
    };
    let length = move || books.archive.read().events().len();
    let list = (
        form::choice(text::usual_pace(), paces(), rules.part(|own| &mut own.usual_pace)),
        keyed(length, move |length| pager::backwards(length, at)),
        keyed(move || (books.archive.get(), pager::page(at.get(), length())), events),
    );
    row(
        "",
        (
            section(text::rating_rules(), text::rating_rules_about(), row("toolbar", figures)),
            section(text::rated_events(), text::rated_events_about(), list),
        ),
    )
}

fn event(Stored { event, .. }: &Stored, rules: Binding<RatingRules>) -> AnyView {
    let (key, name) =
        (StoredValue::new(event.origin.key.clone()), lang().congress_name(event).to_owned());
    let chosen = Binding::new(
        move || rules.value.read().paces.get(&*key.read_value()).copied(),
        move |pace: Option<Option<Pace>>| {
            rules.update(|rules| {
                rules.paces.remove(&*key.read_value());
                rules.paces.extend(pace.map(|pace| (key.get_value(), pace)));
            })
        },
    );
    let mut by_clock = Vec::from_iter(
        event.events().filter_map(|own| Pace::of(&own.details.rate)).map(|pace| lang().pace(pace)),
    );
    by_clock.dedup();
    let usual = if by_clock.is_empty() {
        text::pace_as_usual().into()
    } else {
        text::pace_by_clock(&lang().list(by_clock))
    };
    let paces = paces().into_iter().map(|(pace, name)| (Some(Some(pace)), name));
    let options = [(None, usual)]
        .into_iter()
        .chain(paces)
        .chain([(Some(None), text::rating_left_out().to_owned())]);
    let select = form::select(text::pace_of(&name), options.collect(), chosen);
    view! { <li><span>{name} " " <span class="hint">{lang().date(event.day())}</span></span> {row("unlabelled", select)}</li> }.into_any()
}

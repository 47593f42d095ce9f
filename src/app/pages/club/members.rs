//! The list of members.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::formats::export::club::{Format, Subject};
use quadrille::model::MemberId;
use quadrille::report::club::{self as tables, Indexed};
use quadrille::tournament::Search;

use super::books::Books;
use super::output::Output;
use super::table::{linked, table};
use super::text::{self, lang};
use super::{enrolling, member};
use crate::app::pages::importing::Importer;
use crate::app::route::{Club, Route};
use crate::app::store::club;
use crate::app::widgets::{form, keyed, pager, picker, row, set_title, some};

pub fn page(books: Books) -> AnyView {
    set_title(text::members());
    let importer = Importer::for_members(enrolling::from_list);
    let count = Memo::new(move |_| {
        books.club.read().members.iter().filter(|own| !own.is_anonymous).count()
    });
    let ways = row(
        "actions",
        (
            enrolling::by_typing(),
            enrolling::from_events(books),
            importer.button(text::members_from_file()),
        ),
    );
    let body = move |is_empty| {
        if is_empty {
            view! { <p class="narrow">{text::members_about()}</p> }.into_any()
        } else {
            list(books)
        }
    };
    view! {
        <div class="toolbar spread club-head">
            <h1>{text::members()} " " <span class="hint">{move || Some(count.get()).filter(|&count| count > 0)}</span></h1>
            {ways}
        </div>
        {some(move || books.club.read().duplicates().first().copied(), move |pair| duplicate(books, pair))}
        {keyed(move || count.get() == 0, body)}
        {importer.dialog()}
    }
    .into_any()
}

fn list(books: Books) -> AnyView {
    let (typed, at) = (RwSignal::new(String::new()), RwSignal::new(0));
    let listed = Memo::new(move |_| {
        Arc::new(tables::members(&books.club.read(), &books.ledger.read(), lang()))
    });
    let found = Memo::new(move |_| {
        let (search, club, listed) = (Search::new(&typed.read()), books.club.read(), listed.read());
        Vec::from_iter(
            (0..listed.indexes.len())
                .filter(|&row| search.finds(club.members[listed.indexes[row]].name())),
        )
    });
    let shown = move || {
        (listed.get(), found.with(|found| found[pager::page(at.get(), found.len())].to_vec()))
    };
    let rows = move |(listed, rows): (Arc<Indexed>, Vec<usize>)| {
        if rows.is_empty() {
            return view! { <p class="hint">{text::nobody_found()}</p> }.into_any();
        }
        of_members(books, &listed, rows.into_iter())
    };
    let output = Output::new(books, move || {
        (Subject::Members, text::members().to_owned(), listed.read().report.clone())
    });
    let tools = (
        picker::by_name(text::find_member(), typed, || ()),
        keyed(move || found.read().len(), move |length| pager::pager(length, at)),
        row(
            "actions",
            (output.print(), output.file("XLSX", Format::Xlsx), output.file("CSV", Format::Csv)),
        ),
    );
    let onward = keyed(move || found.read().len(), move |length| pager::onward(length, at));
    (row("toolbar spread", tools), keyed(shown, rows), onward, output.view()).into_any()
}

/// A table whose names lead to the members' pages.
pub fn of_members(books: Books, listed: &Indexed, rows: impl Iterator<Item = usize>) -> AnyView {
    let club = books.club.get_untracked();
    table(&listed.report, rows, |row, cell, text| {
        let member = club.members.get(listed.indexes[row]);
        linked(cell, text, member.map(|member| Route::Club(Club::Member(member.id))))
    })
}

/// Asks about one pair at a time, so that a list with many is no wall of questions.
fn duplicate(books: Books, pair: [MemberId; 2]) -> AnyView {
    let club = books.club.get_untracked();
    let choice = |[kept, other]: [MemberId; 2]| {
        let profile = &club.members[club.index_of(kept)?].profile;
        let about = member::about(profile);
        let keep = form::button("", text::merge_as(&profile.name), move || merge(kept, other));
        let name =
            view! { <a href=Route::Club(Club::Member(kept)).href()>{profile.name.clone()}</a> };
        Some(view! { <li><span>{name} " " <span class="hint">{about}</span></span> {keep}</li> })
    };
    view! {
        <section class="card stack duplicate" aria-label=text::same_person()>
            <div class="toolbar spread">
                <strong>{text::same_person()}</strong>
                {form::button("", text::different_people(), move || _ = club::edit(|club| club.tell_apart(pair)))}
            </div>
            <ul>{choice(pair)} {choice([pair[1], pair[0]])}</ul>
        </section>
    }
    .into_any()
}

pub fn merge(kept: MemberId, other: MemberId) {
    club::edit_aloud(|club| {
        let [name, old] =
            [kept, other].map(|id| club.index_of(id).map_or("", |at| club.members[at].name()));
        let told = text::merged(old, name);
        club.merge(kept, other);
        told
    });
}

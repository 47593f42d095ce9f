//! Editing a member, and the three ways to take one off the list.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::club::Member;
use quadrille::formats::entry_list::{self, Column, field};
use quadrille::model::{MemberId, Profile};
use quadrille::store::Found;
use quadrille::tournament::Search;

use super::books::Books;
use super::members::merge;
use super::text::{self, lang};
use crate::app::platform::mirror;
use crate::app::route::{self, Club, Route};
use crate::app::store::{self, club};
use crate::app::toast;
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, person, picker, row};

const OFFERED: usize = 6;

pub fn button(books: Books, member: Memo<Member>) -> AnyView {
    let (open, asking) = (RwSignal::new(None), RwSignal::new(None));
    let id = member.read_untracked().id;
    let form = move |(), dialog: Closer| {
        let remove = move || {
            dialog.close();
            let told = text::member_removed(member.read_untracked().name());
            route::go(&Route::Club(Club::Members));
            club::edit_aloud(|club| {
                club.remove(id);
                told
            });
        };
        let ways = (
            form::button("", text::remove_member(), remove),
            form::button("", format!("{}…", text::make_anonymous()), move || {
                asking.set(Some(()))
            }),
        );
        let body = (
            fields(books, member),
            row("ruled", ()),
            merging(books, id),
            row("ruled", ()),
            row("actions", ways),
        );
        (text::edit_member().to_owned(), body.into_any())
    };
    // This cannot be undone, so it asks first.
    let question = move |(), dialog: Closer| {
        let buttons = (
            form::button("", text::cancel(), move || dialog.close()),
            form::button("primary", text::make_anonymous(), move || spawn_local(anonymise(id))),
        );
        let body = (view! { <p>{text::anonymous_warning()}</p> }, row("actions", buttons));
        (member.read_untracked().name().to_owned(), body.into_any())
    };
    let button = form::labelled_icon(icon::EDIT, text::edit_member(), move || open.set(Some(())));
    (button, dialog::wide("medium", open, form), dialog::about(asking, question)).into_any()
}

/// Each field is saved as it is left.
fn fields(books: Books, member: Memo<Member>) -> AnyView {
    let id = member.read_untracked().id;
    let edit = move |change: &dyn Fn(&mut Member)| {
        club::edit(|club| club.members.iter_mut().filter(|own| own.id == id).for_each(change));
    };
    let profile = Binding::new(
        move || member.read().profile.clone(),
        move |new: Profile| edit(&|own| own.set_profile(new.clone())),
    );
    let start = Binding::new(move || member.read().start, move |new| edit(&|own| own.start = new));
    let typed = move |part: fn(&mut Profile) -> &mut String| {
        let text = profile.part(part);
        Binding::new(
            move || text.value.get(),
            move |new: String| text.set(field::without_contacts(new.trim()).trim().to_owned()),
        )
    };
    let born = Binding::new(
        move || profile.value.with(person::born),
        move |typed: String| {
            let mut new = profile.value.get_untracked();
            if entry_list::type_birth(&mut new, &typed) {
                profile.set(new)
            } else {
                toast::warn(text::not_a_birth_date(&typed))
            }
        },
    );
    let fide_id = Binding::new(
        move || profile.value.read().fide_id.map(|id| id.to_string()).unwrap_or_default(),
        move |typed: String| match field::fide_id(typed.trim()) {
            None if !typed.trim().is_empty() => toast::warn(text::not_a_number(&typed)),
            read => profile.update(|own| own.fide_id = read),
        },
    );
    let identity = (
        form::field("", text::name(), typed(|own| &mut own.name)),
        form::field("", text::club(), typed(|own| &mut own.club)),
    );
    let ratings = (
        form::select(text::title().into(), person::titles(), profile.part(|own| &mut own.title)),
        form::optional(text::rating(), profile.part(|own| &mut own.rating)),
        form::optional(
            lang().column(Column::NationalRating),
            profile.part(|own| &mut own.national_rating),
        ),
        books
            .club
            .read_untracked()
            .rating
            .is_on
            .then(|| form::optional(text::first_club_rating(), start)),
    );
    let numbers = (
        form::field("short", text::fide_id(), fide_id),
        form::field("short", lang().column(Column::NationalId), typed(|own| &mut own.national_id)),
        form::field("code", text::federation(), typed(|own| &mut own.federation)),
    );
    let categories = (
        form::field("short", text::born(), born),
        form::choice(text::sex(), person::sexes(), profile.part(|own| &mut own.sex)),
        form::field("", text::labels(), typed(|own| &mut own.labels)),
    );
    (
        row("toolbar", identity),
        row("toolbar", ratings),
        row("toolbar", numbers),
        row("toolbar", categories),
    )
        .into_any()
}

/// For a duplicate whose name is too different to have been noticed.
fn merging(books: Books, kept: MemberId) -> AnyView {
    let typed = RwSignal::new(String::new());
    let offered = move || {
        let (club, typed) = (books.club.read(), typed.read());
        let search = Some(Search::new(&typed)).filter(|_| !typed.trim().is_empty());
        let others = club.members.iter().filter(|own| own.id != kept && !own.is_anonymous);
        let found =
            others.filter(|own| search.as_ref().is_some_and(|search| search.finds(own.name())));
        Vec::from_iter(found.take(OFFERED).map(|own| (own.id, own.name().to_owned())))
    };
    let buttons = move |offered: Vec<(MemberId, String)>| {
        let button = |(other, name): (MemberId, String)| {
            form::button("", text::merge_in(&name), move || merge(kept, other))
        };
        row("offers", Vec::from_iter(offered.into_iter().map(button)))
    };
    (picker::by_name(text::merge_with(), typed, || ()), keyed(offered, buttons)).into_any()
}

/// Renames the member in every stored event, those in the bin too, and then in the list. If an event
/// may be out of reach, nothing is changed, since the name could not be found there afterwards.
async fn anonymise(id: MemberId) {
    let (listing, club) = (store::list().await, untrack(club::current));
    if let Some(gap) = listing.gap {
        return toast::warn(gap.words());
    }
    let name = text::former_member(club.members.iter().filter(|own| own.is_anonymous).count() + 1);
    for (stored, found) in listing.events {
        if matches!(&found, Found::Event { event, .. } if club.anonymising(id, &name, event).is_some())
        {
            store::amend(&stored, |event, _| {
                let renamed =
                    club.anonymising(id, &name, event).and_then(|edit| event.apply(&edit).ok());
                renamed.into_iter().for_each(|renamed| *event = renamed);
            })
            .await;
            mirror::erase_points(&stored).await;
        }
    }
    route::go(&Route::Club(Club::Members));
    if club::edit(|club| club.anonymise(id, &name)).is_some() {
        toast::tell(text::now_anonymous(&name));
    }
    store::CHANGES.with(Notify::notify);
}

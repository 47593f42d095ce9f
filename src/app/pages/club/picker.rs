//! Entering members in an event: by a few letters, or by ticking those who came.

use leptos::prelude::*;
use quadrille::club::Seat;
use quadrille::congress::Edit;
use quadrille::model::spelling;
use quadrille::model::{MemberId, SeedBy, Side};
use quadrille::sorting::Sort;
use quadrille::tournament::{Command, Search};

use super::books::Books;
use super::member;
use super::text::{self, lang};
use crate::app::store::Session;
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{dialog, keyed, pager, picker, row, when};

const OFFERED: usize = 6;

#[derive(Clone, Copy)]
struct Picker {
    session: Session,
    books: Books,
    /// Each member's seat in the event, in the order of the members.
    seats: Memo<Vec<Option<Seat>>>,
}

pub fn view(session: Session) -> AnyView {
    let books = Books::open();
    let seats = Memo::new(move |_| books.club.read().seats(&session.congress.read()));
    let picker = Picker { session, books, seats };
    let is_of_use = move || {
        books.are_read()
            && !books.club.read().members.is_empty()
            && session.event.read().takes_entries()
    };
    when(is_of_use, move || {
        let (typed, ticking) = (RwSignal::new(String::new()), RwSignal::new(None));
        let offered = Memo::new(move |_| {
            let found = if typed.read().trim().is_empty() {
                Vec::new()
            } else {
                picker.find(&typed.read())
            };
            Vec::from_iter(found.into_iter().filter(|(id, _)| !picker.is_here(*id)).take(OFFERED))
        });
        let pick = move |id| {
            picker.set(id, true);
            typed.set(String::new());
        };
        let buttons = move |(offered, has_letters): (Vec<(MemberId, String)>, bool)| {
            let none = (offered.is_empty() && has_letters).then(text::no_member_left);
            let buttons =
                offered.into_iter().map(|(id, name)| form::button("", name, move || pick(id)));
            view! { <div class="offers hint">{buttons.collect_view()} {none}</div> }.into_any()
        };
        let enter =
            move || offered.get_untracked().first().into_iter().for_each(|(id, _)| pick(*id));
        let tools = (
            picker::by_name(text::add_member(), typed, enter),
            form::button("", text::tick_who_came(), move || ticking.set(Some(()))),
            picker.seeding(),
        );
        let register =
            move |(), closer| (text::tick_who_came().to_owned(), picker.register(closer));
        let offers = keyed(move || (offered.get(), !typed.read().trim().is_empty()), buttons);
        row(
            "stack card from-members",
            (row("toolbar", tools), offers, dialog::wide("large", ticking, register)),
        )
    })
}

impl Picker {
    /// The members whom the letters can mean, in alphabetical order. Namesakes are told apart.
    fn find(self, typed: &str) -> Vec<(MemberId, String)> {
        let (search, club) = (Search::new(typed), self.books.club.read());
        let mut found = Vec::from_iter(
            club.members.iter().filter(|own| !own.is_anonymous && search.finds(own.name())),
        );
        found.order_by_key(|own| spelling::words(own.name()));
        let groups = found.chunk_by(|a, b| a.name() == b.name());
        let named = groups.flat_map(|group| {
            (1..).zip(group).map(move |(number, own)| {
                let name = match member::about(&own.profile) {
                    _ if group.len() == 1 => own.name().to_owned(),
                    about if about.is_empty() => format!("{} ({number})", own.name()),
                    about => format!("{} ({about})", own.name()),
                };
                (own.id, name)
            })
        });
        named.collect()
    }

    fn seat(self, id: MemberId) -> Option<Seat> {
        *self.seats.read().get(self.books.club.read().index_of(id)?)?
    }

    fn is_here(self, id: MemberId) -> bool {
        self.seat(id)
            .is_some_and(|seat| seat.is_present && Some(seat.section) == self.session.section)
    }

    /// A member who is in the list already is marked as present or absent, and any other is entered.
    fn set(self, id: MemberId, has_come: bool) {
        let (event, club) = (self.session.whole(), self.books.club.get_untracked());
        let (Some(index), Some(section)) =
            (club.index_of(id), self.session.section.and_then(|own| event.section(own)))
        else {
            return;
        };
        let command = match untrack(|| self.seat(id)) {
            Some(seat) if seat.section != section.id => {
                let other = event.section(seat.section).map_or("", |own| &own.name);
                return toast::warn(text::is_in_section(club.members[index].name(), other));
            }
            Some(seat) => section.event.checking_in(seat.player, has_come),
            None => {
                let ledger = club.rating.is_on.then(|| self.books.ledger.get_untracked());
                let rating = ledger
                    .and_then(|ledger| club.rating_in(index, &event.origin.key, section, &ledger));
                section.event.entering(vec![club.members[index].entry(rating)], Side::First, false)
            }
        };
        self.session.edit(command);
    }

    fn register(self, closer: dialog::Closer) -> AnyView {
        let (typed, at) = (RwSignal::new(String::new()), RwSignal::new(0));
        let found = Memo::new(move |_| self.find(&typed.read()));
        let enter = move || {
            if let [(only, _)] = found.get_untracked()[..] {
                self.set(only, true);
                typed.set(String::new());
            }
        };
        let boxes = move |page: Vec<(MemberId, String)>| {
            let tick = |(id, name)| {
                form::check(
                    name,
                    Binding::new(move || self.is_here(id), move |has_come| self.set(id, has_come)),
                )
            };
            row("checklist in-columns", Vec::from_iter(page.into_iter().map(tick)))
        };
        let present = move || {
            let event = self.session.event.read();
            lang().player_count(
                event
                    .players
                    .iter()
                    .filter(|own| own.absence(event.next_round()).is_none())
                    .count(),
            )
        };
        view! {
            <div class="toolbar spread">
                {picker::by_name(text::find_member(), typed, enter)}
                <p class="tally" aria-live="polite">{present}</p>
                {form::button("primary", text::ticking_done(), move || closer.close())}
            </div>
            {keyed(move || found.read().len(), move |length| pager::pager(length, at))}
            {keyed(move || found.with(|all| all[pager::page(at.get(), all.len())].to_vec()), boxes)}
        }
        .into_any()
    }

    /// Until the start, the event can be seeded by club ratings, and these can be brought up to date.
    fn seeding(self) -> AnyView {
        let Picker { session, books, .. } = self;
        let refreshing = move || {
            let event = session.congress.read();
            books.club.read().refreshing(
                &event.origin.key,
                event.section(session.section?)?,
                &books.ledger.read(),
            )
        };
        let set = move |is_on: bool| {
            let by = Command::SetSeedBy(if is_on { SeedBy::Club } else { SeedBy::default() });
            let commands = untrack(refreshing).filter(|_| is_on).into_iter().chain([by]);
            session.change(Edit::Several(
                commands.filter_map(|own| Some((session.section?, own))).collect(),
            ));
        };
        let is_on = Binding::new(move || session.event.read().seed_by == SeedBy::Club, set);
        let refresh = move || {
            form::button("", text::update_club_ratings(), move || {
                _ = untrack(refreshing).map(|own| session.edit_aloud(own))
            })
        };
        when(
            move || books.club.read().rating.is_on && !session.event.read().has_started(),
            move || {
                (
                    form::check(text::seed_by_club_rating(), is_on),
                    when(move || is_on.value.get() && refreshing().is_some(), refresh),
                )
                    .into_any()
            },
        )
    }
}

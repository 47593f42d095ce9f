//! One player's dialog: details, withdrawal, and for a team-mate without a seat, taking one.

use leptos::prelude::*;
use quadrille::formats::entry_list::{self, Column, field};
use quadrille::model::{Player, PlayerId, Profile, Side};
use quadrille::tournament::listing::Field;
use quadrille::tournament::systems::{Competitors, Fixed, Shape};
use quadrille::tournament::{Command, Tournament};
use wasm_split_helpers::wasm_split;

use super::substitutions::Booking;
use crate::app::pages::event::desk;
use crate::app::platform::focus_soon;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::{nothing, person, when};

/// It opens once its code is here, so that the focus goes to its first field.
pub fn dialog(session: Session, editing: RwSignal<Option<PlayerId>>) -> AnyView {
    #[wasm_split(more, fallible)]
    fn load_player(session: Session, editing: RwSignal<Option<PlayerId>>) -> Loaded<Drawing> {
        Ok(Box::new(move || opened(session, editing)))
    }
    when(
        move || editing.read().is_some(),
        move || lazy::view(move || load_player(session, editing)),
    )
}

fn opened(session: Session, editing: RwSignal<Option<PlayerId>>) -> AnyView {
    dialog::wide("medium", editing, move |id, dialog| {
        let event = session.now();
        let Some(player) = event.player(id) else { return (String::new(), nothing()) };
        let team_part = match (event.competitors(), event.shape()) {
            (Competitors::Teams(_), _) => nothing(),
            (Competitors::Sides(_), _) if event.has_started() => nothing(),
            (Competitors::Sides(_), _) => team(session, &event, id),
            (Competitors::Individuals, Shape::RoundByRound(_)) => {
                view! { <div class="toolbar ruled">{desk::fixed_table(session, id)}</div> }
                    .into_any()
            }
            (Competitors::Individuals, Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_)) => {
                nothing()
            }
        };
        let (form, save) = details(session, player, dialog);
        let body = (form, team_part, leaving(session, &event, player, save, dialog));
        (player.name().to_owned(), body.into_any())
    })
}

/// The form, and a way to save it that says whether it could.
fn details(session: Session, player: &Player, dialog: Closer) -> (AnyView, Callback<(), bool>) {
    let (id, event) = (player.id, session.now());
    let booking = Booking::new(&event, player);
    let profile = Binding::from(RwSignal::new(player.profile.clone()));
    let [rating, national_rating, fide_id, age, byes] =
        [Field::Rating, Field::NationalRating, Field::FideId, Field::Age, Field::Byes]
            .map(|field| RwSignal::new(field.text(player)));
    let old_byes = StoredValue::new(Vec::from_iter(player.requested_byes()));
    let born = RwSignal::new(person::born(&player.profile));
    let has_team = event.teams().is_some() || !player.profile.team.is_empty();
    let team = Binding::new(
        move || profile.value.read().team_name().to_owned(),
        move |name: String| profile.update(|profile| profile.team = name.trim().to_owned()),
    );
    let fault = RwSignal::new(None);
    let save = move || {
        let age = match age.get().trim() {
            "" => None,
            typed => Some(entry_list::age(typed).ok_or_else(|| text::not_an_age(typed))?),
        };
        let rounds =
            entry_list::rounds(&byes.get()).ok_or_else(|| text::not_rounds(&byes.get()))?;
        let old = profile.value.get_untracked();
        let fide_id = match fide_id.get().trim() {
            "" => None,
            typed => Some(field::fide_id(typed).ok_or_else(|| text::not_a_number(typed))?),
        };
        let mut profile = Profile {
            fide_id,
            federation: old.federation.trim().to_uppercase(),
            name: old.name.trim().to_owned(),
            club: old.club.trim().to_owned(),
            section: old.section.trim().to_owned(),
            national_id: old.national_id.trim().to_owned(),
            rating: typed_rating(&rating.get())?,
            national_rating: typed_rating(&national_rating.get())?,
            age,
            ..old
        };
        if !entry_list::type_birth(&mut profile, &born.get()) {
            return Err(text::not_a_birth_date(&born.get()));
        }
        session.attempt(session.now().editing_player(id, profile))?;
        if rounds != old_byes.get_value() {
            session.attempt(Command::RequestByes { id, rounds })?;
        }
        booking.and_then(Booking::command).map_or(Ok(()), |command| session.attempt(command))
    };
    let save = Callback::new(move |()| save().map_err(|reason| fault.set(Some(reason))).is_ok());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if save.run(()) {
            dialog.close();
            focus_soon(format!("[data-player='{}'] .act button", id.0));
        }
    };
    let has_extras = [
        Field::NationalRating,
        Field::NationalId,
        Field::Age,
        Field::Section,
        Field::Byes,
        Field::Paid,
    ]
    .iter()
    .any(|extra| event.players.iter().any(|player| !extra.text(player).is_empty()));
    // Only a Swiss has byes to ask for, and an event that has not started may yet become one.
    let takes_byes = event.takes_entries();
    let column = |column| lang().column(column);
    let form = view! {
        <form class="stack player" on:submit=submit>
            <div class="toolbar identity">
                {form::field("", text::name(), profile.part(|profile| &mut profile.name))}
                {form::field("number", text::rating(), rating.into())}
                {form::field("", text::club(), profile.part(|profile| &mut profile.club))}
            </div>
            {form::choice(text::title(), person::titles(), profile.part(|profile| &mut profile.title))}
            <div class="toolbar">
                {form::field("short", text::born(), born.into())}
                {form::optional("K", profile.part(|profile| &mut profile.k))}
                {form::choice(text::sex(), person::sexes(), profile.part(|profile| &mut profile.sex))}
            </div>
            <div class="toolbar">
                {form::field("code", text::federation(), profile.part(|profile| &mut profile.federation))}
                {form::field("short", text::fide_id(), fide_id.into())}
                {form::field("", text::labels(), profile.part(|profile| &mut profile.labels))}
                {has_team.then(|| form::field("", text::team(), team))}
            </div>
            <details open=has_extras>
                <summary>{text::sign_up_details()}</summary>
                <div class="toolbar sign-up">
                    {form::field("", column(Column::Section), profile.part(|profile| &mut profile.section))}
                    {form::field("", column(Column::NationalId), profile.part(|profile| &mut profile.national_id))}
                    {form::field("", column(Column::NationalRating), national_rating.into())}
                    {form::field("", column(Column::Age), age.into())}
                    {takes_byes.then(|| form::field("", column(Column::Byes), byes.into()))}
                    {form::check(column(Column::Paid), profile.part(|profile| &mut profile.has_paid))}
                </div>
            </details>
            {booking.map(|booking| booking.view(&event, player.side))}
            {form::fault(move || fault.get())}
            <div class="actions"><button class="primary">{text::save()}</button></div>
        </form>
    };
    (form.into_any(), save)
}

fn typed_rating(typed: &str) -> Result<Option<u16>, String> {
    match typed.trim() {
        "" | "0" => Ok(None),
        typed => typed.parse().map(Some).map_err(|_| text::not_a_rating(typed)),
    }
}

fn team(session: Session, event: &Tournament, id: PlayerId) -> AnyView {
    let seat = Binding::new(
        move || {
            session
                .event
                .read()
                .player(id)
                .map(|player| (player.side, player.reserve))
                .unwrap_or_default()
        },
        move |(side, reserve)| _ = session.edit(Command::SetTeam { id, side, reserve }),
    );
    let teams = Side::BOTH.map(|side| (side, lang().team(event, side).to_owned()));
    view! {
        <div class="toolbar ruled">
            {form::choice(text::team(), teams.into(), seat.part(|seat| &mut seat.0))}
            {form::check(text::is_reserve(), seat.part(|seat| &mut seat.1))}
        </div>
    }
    .into_any()
}

/// Whatever was typed in the dialog is saved first, so that these buttons lose nothing.
fn leaving(
    session: Session,
    event: &Tournament,
    player: &Player,
    save: Callback<(), bool>,
    dialog: Closer,
) -> AnyView {
    let id = player.id;
    let withdrawal_means = match event.shape() {
        Shape::Fixed(Fixed::RoundRobin(_)) => text::fifty_percent_rule(),
        Shape::Matches(_) => text::reserve_moves_up(),
        Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_)) => text::rest_is_forfeited(),
        Shape::RoundByRound(_) => text::no_longer_paired(),
        Shape::Bracket(_) => text::opponent_walks_over(),
    };
    let removal = Command::RemovePlayers(vec![id]);
    let (label, command, effect) = match player.withdrawn {
        _ if event.apply(&removal).is_ok() => (text::remove(), removal, ""),
        Some(_) => (text::bring_back(), Command::Return(id), ""),
        None => (text::withdraw(), Command::Withdraw(id), withdrawal_means),
    };
    let button = move |label, command: Command| {
        form::button("", label, move || {
            if matches!(command, Command::RemovePlayers(_)) || save.run(()) {
                dialog.close();
                session.edit_aloud(command.clone());
            }
        })
    };
    let check_in =
        event.no_shows().contains(&id).then(|| button(text::check_in_now(), Command::Return(id)));
    view! { <div class="toolbar ruled">{check_in} {button(label, command)} <p class="hint">{effect}</p></div> }.into_any()
}

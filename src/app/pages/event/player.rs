//! One player's dialog: details, withdrawal, and for a team-mate without a seat, taking one.

use leptos::prelude::*;
use quadrille::formats::entry_list::{self, field};
use quadrille::model::{Player, PlayerId, Profile, Sex, Side, Title};
use quadrille::tournament::systems::{Competitors, Fixed, Shape};
use quadrille::tournament::{Command, Tournament};

use super::substitutions::Booking;
use crate::app::platform::focus_soon;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::nothing;

pub fn dialog(session: Session, editing: RwSignal<Option<PlayerId>>) -> AnyView {
    dialog::about(editing, move |id, dialog| {
        let event = session.now();
        let Some(player) = event.player(id) else { return (String::new(), nothing()) };
        let team_part = match (event.competitors(), event.shape()) {
            (Competitors::Sides(_), _) if event.has_started() => nothing(),
            (Competitors::Sides(_), _) => team(session, &event, id),
            (Competitors::Individuals, Shape::RoundByRound(_)) => {
                view! { <div class="toolbar ruled">{super::desk::fixed_table(session, id)}</div> }
                    .into_any()
            }
            (Competitors::Individuals, Shape::Fixed(_) | Shape::Bracket(_)) => nothing(),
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
    let rating =
        RwSignal::new(player.profile.rating.map(|rating| rating.to_string()).unwrap_or_default());
    let titles = Title::CODES.map(|(title, code)| (Some(title), code.to_owned()));
    let titles = Vec::from_iter([(None, "–".to_owned())].into_iter().chain(titles));
    let sexes = vec![
        (None, "–".into()),
        (Some(Sex::Female), text::women().into()),
        (Some(Sex::Male), text::men().into()),
    ];
    let fide_id =
        RwSignal::new(player.profile.fide_id.map(|id| id.to_string()).unwrap_or_default());
    let year = player.profile.born.map(|year| year.to_string());
    let born = RwSignal::new(
        player.profile.birth_date().map(|date| date.to_string()).or(year).unwrap_or_default(),
    );
    let fault = RwSignal::new(None);
    let save = move || {
        let typed = rating.get_untracked();
        let rating = match typed.trim() {
            "" | "0" => None,
            typed => Some(typed.parse().map_err(|_| text::not_a_rating(typed))?),
        };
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
            rating,
            ..old
        };
        if !entry_list::type_birth(&mut profile, &born.get()) {
            return Err(text::not_a_birth_date(&born.get()));
        }
        session.attempt(Command::EditPlayer { id, profile })?;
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
    let form = view! {
        <form class="stack" on:submit=submit>
            {form::field("", text::name(), profile.part(|profile| &mut profile.name))}
            <div class="toolbar">
                {form::field("number", text::rating(), rating.into())}
                {form::field("", text::club(), profile.part(|profile| &mut profile.club))}
            </div>
            {form::choice(text::title(), titles, profile.part(|profile| &mut profile.title))}
            <div class="toolbar">
                {form::field("short", text::born(), born.into())}
                {form::optional("K", profile.part(|profile| &mut profile.k))}
                {form::choice(text::sex(), sexes, profile.part(|profile| &mut profile.sex))}
            </div>
            <div class="toolbar">
                {form::field("code", text::federation(), profile.part(|profile| &mut profile.federation))}
                {form::field("", text::fide_id(), fide_id.into())}
            </div>
            {form::field("", text::labels(), profile.part(|profile| &mut profile.labels))}
            {booking.map(|booking| booking.view(&event, player.side))}
            {form::fault(move || fault.get())}
            <div class="actions"><button class="primary">{text::save()}</button></div>
        </form>
    };
    (form.into_any(), save)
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

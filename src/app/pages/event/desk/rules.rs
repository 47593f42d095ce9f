//! The settings that only a Swiss has.

use crate::app::platform::focus_soon;
use crate::app::widgets::options::settings;
use leptos::prelude::*;
use quadrille::model::{Colour, PlayerId};
use quadrille::pairing::swiss::Method;
use quadrille::tournament::systems::swiss::Forbidden;
use quadrille::tournament::systems::{Swiss, System};

use crate::app::pages::event::setup;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, picker, row, some, when};

fn binding(session: Session) -> Option<Binding<Swiss>> {
    let last = super::of(&session.now())?.rules.clone();
    Some(settings!(setup::system(session), System::Swiss, last))
}

/// The pairing rules that are announced before round 1 and cannot change afterwards.
pub fn announced(session: Session) -> Option<AnyView> {
    let rules = binding(session)?;
    let dutch = move || {
        let colours = [None, Some(Colour::White), Some(Colour::Black)];
        let colours = colours.map(|colour| {
            (colour, colour.map_or(text::by_lot(), |colour| lang().colour(colour)).to_owned())
        });
        view! {
            {form::choice(text::initial_colour(), colours.into(), rules.part(|rules| &mut rules.initial_colour))}
            {when(move || !rules.value.read().two_games, move || form::check(text::baku(), rules.part(|rules| &mut rules.baku)))}
        }
        .into_any()
    };
    let view = view! {
        <fieldset class="toolbar" disabled=move || !session.event.read().rounds.is_empty()>
            {when(move || !matches!(rules.value.read().method, Method::Lot | Method::Keizer), dutch)}
        </fieldset>
    };
    Some(view.into_any())
}

/// A Keizer has as many rounds as the club plays, and its standings are final once that is said.
pub fn end_of_season(session: Session) -> Option<AnyView> {
    let rules = binding(session).filter(|_| session.now().keizer().is_some())?;
    let step = move |is_open: bool| {
        let (label, rounds) = match is_open {
            true => (text::end_season(), session.now().rounds.len()),
            false => (text::go_on_with_season(), Swiss::MAX_ROUNDS),
        };
        let set = move || rules.update(|rules| rules.rounds = rounds);
        row("actions", form::button("", label, set))
    };
    session.now().rounds.first()?;
    Some(keyed(move || rules.value.read().is_open_ended(), step))
}

fn club_mates(rules: Binding<Swiss>) -> AnyView {
    // To keep them apart up to the last round is to do so however many rounds there come to be.
    let last = Binding::new(
        move || rules.value.with(|rules| rules.apart_rounds.min(rules.rounds).max(1)),
        move |last| {
            rules.update(|rules| {
                rules.apart_rounds = if last < rules.rounds { last } else { Swiss::MAX_ROUNDS }
            })
        },
    );
    let never = Binding::new(
        move || rules.value.read().clubs_apart,
        move |is_on| {
            rules.update(|rules| {
                (rules.clubs_apart, rules.apart_rounds) = (is_on, Swiss::MAX_ROUNDS)
            })
        },
    );
    let up_to = move || rules.value.with(|rules| rules.clubs_apart.then_some(rules.rounds));
    let may_meet = move || {
        rules.value.with(|rules| {
            rules.method == Method::Dutch
                && !(rules.clubs_apart && rules.apart_rounds >= rules.rounds)
        })
    };
    let where_possible = move || {
        form::check(
            text::clubs_apart_where_possible(),
            rules.part(|rules| &mut rules.clubs_apart_where_possible),
        )
    };
    view! {
        {form::check(text::clubs_never_meet(), never)}
        {some(up_to, move |rounds| row("toolbar", form::stepper(text::up_to_round(), 1..=rounds, last)))}
        {when(may_meet, where_possible)}
    }
    .into_any()
}

pub fn kept_apart(session: Session) -> Option<AnyView> {
    let rules = binding(session)?;
    let first = RwSignal::new(None::<PlayerId>);
    let pick = move |id| match first.get_untracked() {
        None => first.set(Some(id)),
        Some(other) => {
            first.set(None);
            rules.update(|rules| {
                rules
                    .forbidden
                    .push(Forbidden { players: vec![other, id], rounds: 0..Swiss::MAX_ROUNDS })
            });
        }
    };
    let picker = move |chosen: Option<PlayerId>| {
        let event = session.now();
        let label = match chosen {
            Some(_) => text::and_whom(),
            None if event.team_scores.is_some() => text::keep_teams_apart(),
            None => text::keep_apart(),
        };
        let chosen_name =
            chosen.map(|id| view! { <strong>{event.name_of(id).to_owned()}</strong> });
        chosen.inspect(|_| focus_soon(".search input"));
        (chosen_name, picker::player(label, event, Vec::new(), chosen, pick)).into_any()
    };
    let sets = move |sets: Vec<Forbidden>| {
        let event = session.now();
        let rows = sets.iter().enumerate().map(|(at, set)| {
            let names = lang().list(set.players.iter().map(|id| event.name_of(*id)));
            let allow = form::icon_button(icon::CLOSE, text::allow(&names), move || {
                rules.update(|rules| _ = rules.forbidden.remove(at))
            });
            view! { <li>{names.clone()} {allow}</li> }
        });
        view! { <ul class="apart">{rows.collect_view()}</ul> }.into_any()
    };
    let view = view! {
        {session.now().team_scores.is_none().then(|| club_mates(rules))}
        {keyed(move || rules.value.read().forbidden.clone(), sets)}
        {keyed(move || first.get(), picker)}
    };
    Some(view.into_any())
}

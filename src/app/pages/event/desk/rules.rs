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
use crate::app::widgets::{icon, keyed, picker, when};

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
            {form::check(text::baku(), rules.part(|rules| &mut rules.baku))}
        }
        .into_any()
    };
    let view = view! {
        <fieldset class="toolbar" disabled=move || !session.event.read().rounds.is_empty()>
            {when(move || rules.value.read().method == Method::Dutch, dutch)}
        </fieldset>
    };
    Some(view.into_any())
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
        let label = if chosen.is_some() { text::and_whom() } else { text::keep_apart() };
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
        {form::check(text::clubs_never_meet(), rules.part(|rules| &mut rules.clubs_apart))}
        {keyed(move || rules.value.read().forbidden.clone(), sets)}
        {keyed(move || first.get(), picker)}
    };
    Some(view.into_any())
}

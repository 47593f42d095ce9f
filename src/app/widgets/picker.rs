//! Choosing a player by a few letters or a number.

use leptos::prelude::*;
use quadrille::model::PlayerId;
use quadrille::tournament::Tournament;
use web_sys::KeyboardEvent;

use super::{form, keyed};
use crate::app::text;

const OFFERED: usize = 6;

/// A search field that updates `typed` at every keystroke, and calls `enter` on the Enter key.
pub fn search(label: &'static str, typed: RwSignal<String>, enter: impl Fn() + 'static) -> AnyView {
    field(label, text::few_letters(), typed, Box::new(enter))
}

/// The same where people have no numbers.
pub fn by_name(
    label: &'static str,
    typed: RwSignal<String>,
    enter: impl Fn() + 'static,
) -> AnyView {
    field(label, text::name(), typed, Box::new(enter))
}

pub fn field(
    label: &'static str,
    placeholder: &'static str,
    typed: RwSignal<String>,
    enter: Box<dyn Fn()>,
) -> AnyView {
    let pressed = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            key.prevent_default();
            enter();
        }
    };
    view! {
        <label class="field search">
            <span class="label">{label}</span>
            <input
                type="text"
                autocomplete="off"
                spellcheck="false"
                placeholder=placeholder
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
                on:keydown=pressed
            />
        </label>
    }
    .into_any()
}

/// Before anything is typed, it offers the `likely` ones. Enter picks the first on offer.
pub fn player(
    label: &'static str,
    event: Tournament,
    likely: Vec<PlayerId>,
    except: Option<PlayerId>,
    pick: impl Fn(PlayerId) + Copy + Send + Sync + 'static,
) -> AnyView {
    let typed = RwSignal::new(String::new());
    let offered = Memo::new(move |_| {
        let found = if typed.read().trim().is_empty() {
            likely.clone()
        } else {
            event.search(&typed.read())
        };
        let found = found.into_iter().filter(|id| Some(*id) != except).take(OFFERED);
        Vec::from_iter(found.map(|id| {
            (id, format!("{}. {}", event.number(id), quadrille::text::isolated(event.name_of(id))))
        }))
    });
    let pick = move |id| {
        typed.set(String::new());
        pick(id);
    };
    let buttons = move |offered: Vec<(PlayerId, String)>| {
        let none = (offered.is_empty() && !typed.read().is_empty()).then(text::nobody_found);
        let buttons =
            offered.into_iter().map(|(id, name)| form::button("", name, move || pick(id)));
        view! { <div class="offers hint">{buttons.collect_view()} {none}</div> }.into_any()
    };
    let enter = move || offered.get_untracked().first().into_iter().for_each(|(id, _)| pick(*id));
    (search(label, typed, enter), keyed(move || offered.get(), buttons)).into_any()
}

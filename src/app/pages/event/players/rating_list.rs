//! Players from a file, and from FIDE's rating list.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::formats::rating_list::Pace;
use quadrille::model::{PlayerId, Profile, Side};
use quadrille::tournament::Command;
use wasm_split_helpers::wasm_split;

use crate::app::pages::importing::Importer;
use crate::app::store::{Session, ratings};
use crate::app::text;
use crate::app::toast;
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::{dialog, entries, form, keyed, picker, row, some, when};

const OFFERED: usize = 8;

type Changes = Vec<(PlayerId, Profile)>;

pub fn view(session: Session, importer: Importer) -> AnyView {
    spawn_local(ratings::load());
    let hint = view! { <span class="hint">{move || ratings::about().is_none().then(text::import_hint)}</span> };
    (
        row("toolbar from-file", (importer.button(text::import_file()), hint)),
        when(|| ratings::about().is_some(), move || lazy::view(move || load_tools(session))),
    )
        .into_any()
}

/// Most organisers never load a rating list.
#[wasm_split(more, fallible)]
fn load_tools(session: Session) -> Loaded<Drawing> {
    Ok(Box::new(move || tools(session)))
}

fn tools(session: Session) -> AnyView {
    let (pace, changes) = (RwSignal::new(Pace::Standard), RwSignal::new(None));
    let refresh = move || {
        let (event, pace) = (session.now(), pace.get());
        spawn_local(async move {
            let Some(list) = ratings::kept() else { return };
            match list.changes(&event, pace).await {
                found if found.is_empty() => toast::tell(text::nothing_to_refresh()),
                found => drop(changes.try_set(Some(found))),
            }
        });
    };
    let card = move |(name, players): (String, usize)| {
        let paces = [
            (Pace::Standard, text::standard()),
            (Pace::Rapid, text::rapid()),
            (Pace::Blitz, text::blitz()),
        ];
        let controls = (
            form::choice(
                text::rating(),
                paces.map(|(pace, name)| (pace, name.into())).into(),
                pace.into(),
            ),
            form::button("", text::refresh_ratings(), refresh),
        );
        let about = view! { <span class="hint">{text::rating_list_about(&name, players)}</span> };
        row(
            "stack card rating-list",
            (
                finder(session, pace, controls.into_any()),
                row(
                    "toolbar spread",
                    (
                        about,
                        form::button("quiet", text::remove_list(), || {
                            spawn_local(ratings::forget())
                        }),
                    ),
                ),
            ),
        )
    };
    (some(ratings::about, card), changes_dialog(session, changes)).into_any()
}

fn finder(session: Session, pace: RwSignal<Pace>, controls: AnyView) -> AnyView {
    let typed = RwSignal::new(String::new());
    // The answer is kept with what was typed, so that Enter never takes one to an older question.
    let found = RwSignal::new((String::new(), Vec::<Profile>::new()));
    Effect::new(move || {
        let (asked, pace) = (typed.get(), pace.get());
        spawn_local(async move {
            let Some(list) = ratings::kept() else { return };
            let profiles = list.search(&asked, pace, OFFERED).await;
            if typed.try_get_untracked().as_ref() == Some(&asked) {
                found.set((asked, profiles));
            }
        });
    });
    let add = move |profile: &Profile| {
        if session.edit_aloud(session.now().entering(vec![profile.clone()], Side::First, false)) {
            typed.set(String::new());
            crate::app::platform::focus_soon(".rating-list input");
        }
    };
    let offers = move |(asked, profiles): (String, Vec<Profile>)| {
        let none = (profiles.is_empty() && asked.trim().chars().count() > 2)
            .then(|| view! { <li class="hint">{text::not_in_list()}</li> });
        let offer = |profile: Profile| {
            let (name, rating, rest) =
                (profile.name.clone(), profile.rating, entries::particulars(&profile));
            view! {
                <li>
                    <button type="button" class="quiet" on:click=move |_| add(&profile)>
                        <strong>{name}</strong> <span>{rating}</span> <span class="hint">{rest}</span>
                    </button>
                </li>
            }
        };
        view! { <ul class="found">{profiles.into_iter().map(offer).collect_view()} {none}</ul> }
            .into_any()
    };
    let enter = move || {
        let (asked, profiles) = found.get();
        profiles.first().filter(|_| asked == typed.get()).inspect(|first| add(first));
    };
    (
        row("toolbar", (picker::search(text::find_in_list(), typed, enter), controls)),
        keyed(move || found.get(), offers),
    )
        .into_any()
}

fn changes_dialog(session: Session, changes: RwSignal<Option<Changes>>) -> AnyView {
    dialog::about(changes, move |changes, closer| {
        let event = session.now();
        let line = |(id, new): &(PlayerId, Profile)| {
            let old = event.player(*id).map_or(new, |player| &player.profile);
            let [from, to] = [old.rating, new.rating]
                .map(|rating| rating.map_or("–".into(), |rating| rating.to_string()));
            let details = entries::particulars(new);
            [
                new.name.clone(),
                format!("{from} → {to}"),
                if old.fide_id.is_none() { text::found_by_name(&details) } else { details },
            ]
        };
        let (preview, label) =
            (entries::preview(changes.iter().map(line)), text::update_players(changes.len()));
        let apply = move || {
            closer.close();
            session.edit_aloud(Command::Refresh(changes.clone()));
        };
        (
            text::refresh_ratings().into(),
            row(
                "stack importing",
                (preview, row("actions", form::button("primary", label, apply))),
            ),
        )
    })
}

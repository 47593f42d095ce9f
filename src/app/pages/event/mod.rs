//! An event: loading it, and the tab that its address names.

mod chosen;
mod desk;
mod details;
mod export;
mod hall;
mod header;
mod history;
mod insight;
mod match_score;
mod players;
mod print;
mod rounds;
pub mod sections;
mod settings;
mod setup;
mod sheet;
mod standings;
mod table;
mod tabs;
pub mod teams;
mod ties;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::congress::SectionId;
use quadrille::report::Topic;
use quadrille::store::Found;
use quadrille::tournament::systems::Shape;
use wasm_split_helpers::wasm_split;
use web_sys::KeyboardEvent;

use super::importing::Importer;
use super::{dead_end, live, no_such_event, unreadable};
use crate::app::platform::mirror;
use crate::app::platform::on_window;
use crate::app::route::{self, Route, Tab};
use crate::app::store::backup::Copies;
use crate::app::store::{self, Session};
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::{form, keyed, nothing, some, translated, when};
use crate::app::{platform, text};

pub fn page(id: String) -> AnyView {
    let found = RwSignal::new(None);
    let own_id = id.clone();
    let load = move || {
        let id = own_id.clone();
        spawn_local(async move { drop(found.try_set(Some(store::load(&id).await))) });
    };
    load();
    on_window(mirror::changed(), move |_| {
        if matches!(*found.read_untracked(), Some(Found::Missing)) {
            load();
        }
    });
    some(
        move || found.get(),
        move |now| match now {
            Found::Event { event, stamp } => {
                open(Session::open(id.clone(), event, stamp, move |lost| found.set(Some(lost))))
            }
            Found::Unreadable { error, text: stored, spare } => {
                translated(move || unreadable::page(&error, stored.clone(), spare.clone()))
            }
            Found::Missing => translated(no_such_event),
        },
    )
}

fn open(whole: Session) -> AnyView {
    let copies = Copies::new(whole);
    // An event in play must not depend on its host, and plain http has no service worker to see to that.
    let is_in_play = Memo::new(move |_| {
        whole.congress.read().events().flat_map(|own| &own.rounds).any(|round| round.has_results())
    });
    Effect::new(move || {
        if is_in_play.get() {
            // The result that has just been entered is drawn first.
            set_timeout(platform::scripts::prefetch_all, std::time::Duration::from_millis(50));
        }
    });
    let asked = Memo::new(move |last: Option<&Option<SectionId>>| match route::current() {
        Route::Event { section, .. } => section,
        _ => last.copied().flatten(),
    });
    let section = move || {
        let event = whole.congress.read();
        let known = asked.get().filter(|&id| event.section(id).is_some());
        (if event.is_divided() { known } else { event.ids().next() }, event.is_divided())
    };
    keyed(section, move |(section, _)| seen_from(section.map_or(whole, |id| whole.of(id)), copies))
}

/// The tabs of one section, or those of all the sections together.
fn seen_from(session: Session, copies: Copies) -> AnyView {
    on_window(leptos::ev::keydown, move |event| undo_keys(session, &event));
    let importer = Importer::new(session.section.map(|_| session));
    // Typed names outlive a change of tab, section, system or language.
    let typed = session.lasting(|| [(); 2].map(|()| RwSignal::new(String::new())));
    let tab = Memo::new(move |last: Option<&Tab>| match route::current() {
        Route::Event { tab, .. } if session.section.is_none() => tabs::of_all_sections(tab),
        Route::Event { tab: Tab::Rounds(None), .. } if !session.event.read().has_started() => {
            Tab::Players
        }
        Route::Event { tab, .. } => tab,
        _ => last.copied().unwrap_or(Tab::Players),
    });
    let body = move |shown: Tab, has_started: bool| {
        platform::scroll_to_top();
        let entry_list = || {
            (players::switch(session, Tab::Players), players::tab(session, typed, importer))
                .into_any()
        };
        let has_teams = session.now().teams().is_some();
        match shown {
            Tab::Players | Tab::Rounds(_) | Tab::Settings if session.section.is_none() => {
                sections::tab(session, shown, copies)
            }
            Tab::Teams if has_teams => {
                (players::switch(session, shown), teams::view(session, teams::Screen::Rosters))
                    .into_any()
            }
            Tab::Attendance => match session.now().competition().shape() {
                Shape::RoundByRound(_) => {
                    (players::switch(session, shown), desk::attendance::tab(session.competition()))
                        .into_any()
                }
                Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => entry_list(),
            },
            Tab::Players | Tab::Teams => entry_list(),
            Tab::Rounds(_) | Tab::Table(_) | Tab::Standings | Tab::Insight if !has_started => {
                not_started(session)
            }
            Tab::Rounds(_) if has_teams => teams::view(session, teams::Screen::Rounds(tab)),
            Tab::Table(_) if has_teams => teams::view(session, teams::Screen::Table),
            Tab::Standings | Tab::Insight if has_teams => {
                teams::view(session, teams::Screen::Standings)
            }
            Tab::Rounds(_) => rounds::tab(session, tab, None),
            Tab::Live => live::tab(session),
            Tab::Table(_)
            | Tab::Standings
            | Tab::Insight
            | Tab::History
            | Tab::Settings
            | Tab::Hall
            | Tab::Print
            | Tab::Export => lazy::view(move || load_tab(session, tab, copies, importer)),
        }
    };
    keyed(
        move || (text::watch_language(), session.is_deleted()),
        move |(_, is_deleted)| {
            if is_deleted {
                let restore = form::button("primary", text::restore(), move || session.restore());
                return dead_end(
                    text::event_in_bin(),
                    view! { <div class="actions">{restore}</div> },
                );
            }
            let shown = move || {
                let (event, tab) = (session.event.read(), tab.get().plain());
                // An undo can change the system under any tab. The entry list follows that by itself.
                let teams = event.teams().filter(|_| tab != Tab::Players).map(|teams| teams.kind());
                (tab, session.section.is_some() && event.has_started(), teams)
            };
            let is_about_play = move || {
                matches!(tab.get(), Tab::Players | Tab::Rounds(_) | Tab::Table(_) | Tab::Standings)
            };
            view! {
                {header::view(session, tab, copies)}
                {importer.dialog()}
                {when(is_about_play, move || sections::stage_notices(session))}
                {keyed(shown, move |(tab, has_started, _)| body(tab, has_started))}
            }
            .into_any()
        },
    )
}

/// Entering players and pairing a round need none of these tabs, so they are a part of their own.
#[wasm_split(more, fallible)]
fn load_tab(
    session: Session,
    tab: Memo<Tab>,
    copies: Copies,
    importer: Importer,
) -> Loaded<Drawing> {
    Ok(Box::new(move || match tab.try_get_untracked() {
        Some(Tab::Table(_)) => table::tab(session, tab),
        Some(Tab::Standings) => standings::tab(session, Topic::Standings),
        Some(Tab::Insight) => insight::tab(session),
        Some(Tab::History) => history::tab(session),
        Some(Tab::Settings) => settings::tab(session, copies),
        Some(Tab::Hall) => hall::tab(session),
        Some(Tab::Print) => print::tab(session),
        Some(Tab::Export) => export::tab(session, importer),
        // The user has gone on to another tab while this one was on its way.
        Some(Tab::Players | Tab::Teams | Tab::Attendance | Tab::Rounds(_) | Tab::Live) | None => {
            nothing()
        }
    }))
}

fn undo_keys(session: Session, event: &KeyboardEvent) {
    if !(event.ctrl_key() || event.meta_key()) || platform::is_typing(event) {
        return;
    }
    let steps = match platform::latin_key(event).to_lowercase().as_str() {
        "z" if !event.shift_key() => -1,
        "z" | "y" => 1,
        _ => return,
    };
    event.prevent_default();
    session.step_by(steps);
}

fn not_started(session: Session) -> AnyView {
    view! {
        <section class="dead-end stack">
            <p>{text::nothing_before_start()}</p>
            <p><a href=session.route(Tab::Players).href()>{text::to_players()}</a></p>
        </section>
    }
    .into_any()
}

/// Controls that a tab which only follows the event cannot use.
fn editable(session: Session, class: &'static str, content: impl IntoAny) -> AnyView {
    view! { <fieldset class=class disabled=move || session.is_read_only()>{content.into_any()}</fieldset> }.into_any()
}

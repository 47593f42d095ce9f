//! An event's sections: making them, and the tabs that are about all of them. An event with one
//! list downloads only this file's code.

mod arranging;
mod check_in;
pub mod groups;
mod overview;
mod split;
mod stage;
mod text;

use leptos::prelude::*;
use quadrille::congress::{Edit, Own};
use quadrille::text::Volume;
use wasm_split_helpers::wasm_split;

use crate::app::route::{Route, Tab};
use crate::app::store::Session;
use crate::app::store::backup::Copies;
use crate::app::text as app_text;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::lazy::{self, Drawing, Loaded, NotLoaded};
use crate::app::widgets::{dialog, nothing, section, some, when};

async fn with_words(code: impl Future<Output = Loaded<Drawing>>) -> Loaded<Drawing> {
    app_text::fetch(&[Volume::Sections]).await.ok_or(NotLoaded)?;
    code.await
}

/// The overview, the players or the settings of all the sections.
pub fn tab(session: Session, tab: Tab, copies: Copies) -> AnyView {
    #[wasm_split(more, fallible)]
    fn load_sections_tab(session: Session, tab: Tab, copies: Copies) -> Loaded<Drawing> {
        Ok(Box::new(move || match tab {
            Tab::Players => check_in::tab(session),
            Tab::Settings => arranging::tab(session, copies),
            _ => overview::tab(session),
        }))
    }
    lazy::view(move || with_words(load_sections_tab(session, tab, copies)))
}

/// The dialog that splits a list, and the buttons that open it.
#[derive(Clone, Copy)]
pub struct Splitter {
    session: Session,
    /// It is open, and for groups with a play-off or not.
    open: RwSignal<Option<bool>>,
}

impl Splitter {
    pub fn new(session: Session) -> Splitter {
        Splitter { session, open: RwSignal::new(None) }
    }

    pub fn button(self) -> AnyView {
        form::button("", format!("{}…", app_text::split_into_sections()), move || {
            self.open.set(Some(false))
        })
    }

    pub fn offer_groups(self) {
        self.open.set(Some(true));
    }

    pub fn dialog(self) -> AnyView {
        #[wasm_split(more, fallible)]
        fn load_split(session: Session, wants_groups: bool) -> Loaded<Drawing> {
            Ok(Box::new(move || split::form(session, wants_groups)))
        }
        dialog::wide("medium", self.open, move |wants_groups, _| {
            let form = lazy::view(move || with_words(load_split(self.session, wants_groups)));
            (
                if wants_groups {
                    app_text::groups_and_play_off()
                } else {
                    app_text::split_into_sections()
                }
                .to_owned(),
                form,
            )
        })
    }
}

/// In a section's settings: which of them it does not share with the others.
pub fn own_settings(session: Session) -> AnyView {
    let Some(id) = session.section.filter(|_| session.whole().is_divided()) else {
        return nothing();
    };
    let own = Binding::new(
        move || session.congress.read().section(id).map(|section| section.own).unwrap_or_default(),
        move |own: Own| _ = session.change(Edit::SetOwn(id, own)),
    );
    let body = (
        form::check(app_text::own_tiebreaks(), own.part(|own| &mut own.tiebreaks)),
        form::check(app_text::own_timetable(), own.part(|own| &mut own.timetable)),
        view! { <p><a href=Route::event(&session.id(), Tab::Settings).href()>{app_text::arrange_sections()}</a></p> },
    );
    section(app_text::this_section(), app_text::this_section_about(), body)
}

/// What a later stage needs from the arbiter, if the event has one.
pub fn stage_notices(session: Session) -> AnyView {
    #[wasm_split(more, fallible)]
    fn load_stage_notices(session: Session) -> Loaded<Drawing> {
        Ok(Box::new(move || super::editable(session, "", stage::notices(session))))
    }
    let has_stage =
        move || session.congress.read().sections().iter().any(|own| own.qualifying.is_some());
    when(has_stage, move || lazy::view(move || with_words(load_stage_notices(session))))
}

/// In the settings: the way to let the best players go on to a new stage.
pub fn next_stage(session: Session) -> AnyView {
    let drawing = move || -> Loaded<Drawing> { Ok(Box::new(move || stage::adding(session))) };
    lazy::view(move || with_words(async move { drawing() }))
}

/// The notice that two sections have a board number in common, with the way out.
pub fn clash(session: Session) -> AnyView {
    let words = move || {
        let event = session.congress.read();
        event.table_clash().map(|[a, b]| app_text::boards_clash(&a.name, &b.name))
    };
    some(words, move |words| {
        let renumber = move || _ = session.change_aloud(Edit::Renumber);
        let button = form::button("", app_text::renumber_boards(), renumber);
        view! { <div class="notice"><p>{words}</p> {button}</div> }.into_any()
    })
}

//! The screens of an event of many teams. They are fetched when the first of them is shown.

mod line_ups;
mod penalties;
mod rosters;
mod round;
mod rules;
pub mod schiller;
mod tables;
mod text;

use leptos::prelude::*;
use quadrille::text::Volume;
use quadrille::tournament::systems::teams::{TeamAct, TeamRules};
use wasm_split_helpers::wasm_split;

pub use self::tables::{drawn, page};
use super::rounds;
use crate::app::route::Tab;
use crate::app::store::Session;
use crate::app::widgets::form::Binding;
use crate::app::widgets::lazy::{self, Drawing, Loaded, NotLoaded};

#[derive(Clone, Copy)]
pub enum Screen {
    /// The settings that everyone has to look at before the start.
    Setup,
    /// The other rules of play.
    Rules,
    Settings,
    Rosters,
    Rounds(Memo<Tab>),
    Table,
    Standings,
}

pub fn view(session: Session, screen: Screen) -> AnyView {
    lazy::view(move || async move {
        text::fetch(&[Volume::Teams]).await.ok_or(NotLoaded)?;
        load(session, screen).await
    })
}

#[wasm_split(more, fallible)]
fn load(session: Session, screen: Screen) -> Loaded<Drawing> {
    Ok(Box::new(move || match screen {
        Screen::Setup => rules::setup(session),
        Screen::Rules => rules::of_play(session),
        Screen::Settings => rules::settings(session),
        Screen::Rosters => rosters::tab(session),
        Screen::Rounds(tab) => rounds::tab(session, tab, Some(round::matches)),
        Screen::Table => tables::table(session),
        Screen::Standings => tables::standings(session),
    }))
}

fn team_rules(session: Session) -> Binding<TeamRules> {
    let now = Memo::new(move |_| {
        session.event.read().teams().map(|teams| teams.rules.clone()).unwrap_or_default()
    });
    Binding::new(move || now.get(), move |rules| _ = session.edit(TeamAct::SetRules(rules).into()))
}

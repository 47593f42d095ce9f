//! A team event's standings, crosstable and bracket, and the page of one team.

use leptos::prelude::*;
use quadrille::model::TeamId;
use quadrille::page_layout::Document;
use quadrille::report::{self, Report, Topic, html};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Kind;
use web_sys::MouseEvent;

use super::text::{self, lang};
use crate::app::pages::event::standings;
use crate::app::pages::event::ties::Ties;
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::widgets::bracket::{self, Buttons};
use crate::app::widgets::{form, keyed, nothing, paper, row};

/// Reports as they stand in a shared link.
pub fn drawn(reports: &[Report]) -> AnyView {
    view! { <div class="snapshot team-tables" inner_html=String::from_iter(reports.iter().map(html::section))></div> }.into_any()
}

pub fn page(event: &Tournament, team: TeamId) -> AnyView {
    event
        .teams()
        .map_or_else(nothing, |teams| drawn(&report::team_page(event, teams, team, lang())))
}

pub fn standings(session: Session) -> AnyView {
    let is_of_teams = RwSignal::new(true);
    let views = vec![(true, text::tab_teams().into()), (false, text::boards_and_players().into())];
    // In a Schiller everyone plays on every board.
    let first = if session.now().system.kind() == Kind::Schiller {
        Topic::Standings
    } else {
        Topic::BoardPrizes
    };
    let body = move |is_of_teams| match is_of_teams {
        true => standings::tab(session.competition(), Topic::Standings),
        false => standings::tab(session, first),
    };
    (
        row("unlabelled", form::choice(text::view(), views, is_of_teams.into())),
        keyed(move || is_of_teams.get(), body),
    )
        .into_any()
}

pub fn table(session: Session) -> AnyView {
    if session.now().system.kind() == Kind::TeamKnockout {
        return cup(session);
    }
    let topic = RwSignal::new(Topic::TeamCrosstable);
    paper::print_document(session.event, move || Some(Document::Report(topic.get())));
    let topics =
        [Topic::TeamCrosstable, Topic::Matches].map(|own| (own, lang().topic(&session.now(), own)));
    let report = move || topic.get().report(&session.event.read(), lang());
    (
        row("unlabelled", form::choice(text::view(), topics.into(), topic.into())),
        keyed(report, |report| drawn(&[report])),
    )
        .into_any()
}

/// A tie leads to the round in which its boards are entered.
fn cup(session: Session) -> AnyView {
    paper::print_document(session.event, || Some(Document::Bracket));
    let competition = session.competition();
    let clicked = move |click: MouseEvent| {
        let cup = bracket::cup(&competition.now());
        let first_game = bracket::target(&click)
            .zip(cup)
            .and_then(|((tie, _), cup)| cup.addresses(cup.ties.get(tie)?).pop());
        first_game
            .into_iter()
            .for_each(|(round, _)| route::go(&session.route(Tab::Rounds(Some(round)))));
    };
    let ties = Ties::new(competition);
    view! {
        {ties.notices()}
        {ties.champion()}
        <div on:click=clicked>{bracket::view(competition.event, Buttons::Ties)}</div>
        {ties.dialog()}
    }
    .into_any()
}

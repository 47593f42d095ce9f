//! The Export tab: what goes out to others, and what comes in from them.

use leptos::prelude::*;
use quadrille::formats::export::Export;
use quadrille::formats::trf::Edition;
use quadrille::jobs::{Losses, Review};
use quadrille::model::RoundIndex;
use quadrille::report::Topic;
use quadrille::tournament::Tournament;

use crate::app::pages::importing::Importer;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::exports::Exporter;
use crate::app::widgets::follow::Follower;
use crate::app::widgets::form;
use crate::app::widgets::{keyed, notes, row, section, some};

pub fn tab(session: Session, importer: Importer) -> AnyView {
    let (exporter, event) = (Exporter::new(session.event), session.now());
    let (round, rounds) = round_choice(session);
    let whole = (
        exporter.button(text::web_page(), || Export::Html),
        exporter.button(text::all_tables(), || Export::Xlsx(None)),
    );
    let games = (!event.rounds.is_empty()).then(|| {
        let buttons = (
            exporter.button(text::tags_of_round(), move || Export::Pgn(Some(round.get()))),
            exporter.button(text::all_rounds(), || Export::Pgn(None)),
            importer.button(text::results_from_pgn()),
        );
        section(
            "PGN",
            text::pgn_about(),
            (row("actions", buttons), losses(session, vec![Export::Pgn(None)])),
        )
    });
    row(
        "",
        (
            section(
                text::tables(),
                text::tables_about(),
                (
                    rounds,
                    exporter.tables(move |event| Topic::all(event, round.get())),
                    exporter.view(),
                ),
            ),
            section(text::whole_event(), text::whole_event_about(), row("actions", whole)),
            games,
            section(text::rating_report(), text::rating_report_about(), report(session, exporter)),
        ),
    )
}

pub fn round_names(event: &Tournament) -> Vec<(RoundIndex, String)> {
    event.round_indexes().map(|round| (round, lang().round_name(event, round))).collect()
}

/// A published round: at first the one in play.
pub fn round_choice(session: Session) -> (RwSignal<RoundIndex>, Option<AnyView>) {
    let event = session.now();
    let round = RwSignal::new(event.public_round());
    let names = round_names(&event);
    (
        round,
        (names.len() > 1).then(|| form::select(text::round_heading().into(), names, round.into())),
    )
}

/// What these files cannot hold of the event.
fn losses(session: Session, exports: Vec<Export>) -> AnyView {
    let sentences = RwSignal::new(Vec::new());
    let follower = Follower::new(
        move || session.event.get(),
        move |event| Losses { event: event.clone(), exports: exports.clone() },
        move |reply, _| sentences.set(reply),
    );
    (follower.view(), keyed(move || sentences.get(), notes)).into_any()
}

fn report(session: Session, exporter: Exporter) -> AnyView {
    let (flaws, ascii) = (RwSignal::new(None), RwSignal::new(false));
    let follower = Follower::new(
        move || session.event.get(),
        |event| Review(event.clone()),
        move |reply, _| flaws.set(Some(reply)),
    );
    let verdict = |flaws: Vec<String>| {
        let heading =
            if flaws.is_empty() { text::report_is_sound() } else { text::report_has_flaws() };
        row("stack review", (view! { <p><strong>{heading}</strong></p> }, notes(flaws)))
    };
    let editions = [Edition::Trf26, Edition::Trf16];
    let download = |label, edition| exporter.respelling_button(label, Export::Trf(edition), ascii);
    let buttons =
        row("actions", (download("TRF26", Edition::Trf26), download("TRF16", Edition::Trf16)));
    (
        follower.view(),
        some(move || flaws.get(), verdict),
        row("toolbar", (buttons, form::check(text::only_ascii(), ascii.into()))),
        losses(session, editions.map(Export::Trf).into()),
    )
        .into_any()
}

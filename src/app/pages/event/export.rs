//! The Export tab: what goes out to others, and what comes in from them.

use leptos::prelude::*;
use quadrille::formats::export::Export;
use quadrille::formats::trf::Edition;
use quadrille::jobs::{Losses, Review};
use quadrille::report::Topic;

use super::chosen::{Chosen, round_choice};
use crate::app::pages::importing::Importer;
use crate::app::store::Session;
use crate::app::text;
use crate::app::widgets::exports::Exporter;
use crate::app::widgets::follow::Follower;
use crate::app::widgets::form;
use crate::app::widgets::{keyed, notes, row, section, some, when};

pub fn tab(session: Session, importer: Importer) -> AnyView {
    let chosen = Chosen::new(session);
    let exporter = Exporter::of_sections(chosen.event.into());
    if session.section.is_none() {
        return of_sections(chosen, exporter);
    }
    let event = session.now();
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
            (row("actions", buttons), losses(chosen, vec![Export::Pgn(None)])),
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
            section(text::rating_report(), text::rating_report_about(), report(chosen, exporter)),
        ),
    )
}

fn of_sections(chosen: Chosen, exporter: Exporter) -> AnyView {
    let has_prizes = move || {
        chosen
            .event
            .read()
            .events()
            .any(|own| Topic::all(own, own.public_round()).contains(&Topic::Prizes))
    };
    let files = (
        exporter.button(text::web_page(), || Export::Html),
        exporter.button(text::all_tables(), || Export::Xlsx(None)),
        when(has_prizes, move || {
            exporter.button(text::prize_lists(), || Export::Xlsx(Some(Topic::Prizes)))
        }),
        exporter.button("PGN", || Export::Pgn(None)),
        exporter.button(text::file_of_sections(), || Export::Saved),
    );
    let parts = (
        chosen.view(),
        section(
            text::whole_event(),
            text::sections_export_about(),
            (row("actions", files), exporter.view()),
        ),
        section(text::rating_report(), text::rating_reports_about(), report(chosen, exporter)),
    );
    row("", parts)
}

/// What these files cannot hold of the event.
fn losses(chosen: Chosen, exports: Vec<Export>) -> AnyView {
    let sentences = RwSignal::new(Vec::new());
    let follower = Follower::new(
        move || chosen.event.get(),
        move |event| Losses { event: event.clone(), exports: exports.clone() },
        move |reply, _| sentences.set(reply),
    );
    (follower.view(), keyed(move || sentences.get(), notes)).into_any()
}

fn report(chosen: Chosen, exporter: Exporter) -> AnyView {
    let (flaws, ascii) = (RwSignal::new(None), RwSignal::new(false));
    let follower = Follower::new(
        move || chosen.event.get(),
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
        losses(chosen, editions.map(Export::Trf).into()),
    )
        .into_any()
}

//! The Print & display tab: the projector, a link for the players' phones, and paper.

use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::jobs::{Share, Shared};
use quadrille::model::RoundIndex;
use quadrille::tournament::systems::{Bracket, Shape};

use super::chosen::{self, Chosen, round_choice, round_names};
use super::details;
use crate::app::pages::projector;
use crate::app::platform::{self, files};
use crate::app::route::{Route, Tab};
use crate::app::store::{Session, hall};
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::exports::Exporter;
use crate::app::widgets::follow::Follower;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::icon::{self, icon};
use crate::app::widgets::{keyed, notice, poster, row, section, some, when};

pub fn tab(session: Session) -> AnyView {
    let paper = view! { <a class="button" href=session.route(Tab::Print).href()>{icon(icon::PRINT)} {text::choose_and_print()}</a> };
    let label =
        move || if session.is_live.get() { text::manage_live() } else { text::set_up_live() };
    let live = view! { <a class="button" href=session.route(Tab::Live).href()>{label}</a> };
    row(
        "",
        (
            section(
                text::paper(),
                text::paper_about(),
                row("actions", (paper, details::columns(session))),
            ),
            section(text::projector(), text::projector_about(), controls(session)),
            section(text::phones(), text::phones_about(), sharing(session)),
            section(text::live(), text::live_in_brief(), row("actions", live)),
        ),
    )
}

fn controls(session: Session) -> AnyView {
    let (hall, minutes) = (hall::shared(session.id()), RwSignal::new(10));
    let href = Route::Projector(session.id()).href();
    let open = move || {
        if !matches!(
            window().open_with_url_and_target_and_features(
                &href,
                &session.id(),
                "popup,width=1024,height=768"
            ),
            Ok(Some(_))
        ) {
            toast::warn(text::window_blocked());
        }
    };
    let start = hall.part(|hall| &mut hall.start);
    let left = projector::countdown(hall, platform::clock());
    let event = session.now();
    let rounds = round_names(&event).into_iter().map(|(round, name)| (Some(round), name));
    let rounds =
        Vec::from_iter([(None, text::round_in_play().to_owned())].into_iter().chain(rounds));
    let shows_one_round = match event.shape() {
        Shape::Fixed(_)
        | Shape::Matches(_)
        | Shape::RoundByRound(_)
        | Shape::Bracket(Bracket::Knockout(_)) => true,
        Shape::Bracket(Bracket::Match(_)) => false,
    };
    let round = (rounds.len() > 2 && shows_one_round && !session.whole().is_divided()).then(|| {
        form::select(text::projected_round().into(), rounds, hall.part(|hall| &mut hall.round))
    });
    let is_cut = move || hall.value.read().message.chars().count() > projector::MAX_MESSAGE;
    let countdown = move |is_running| match is_running {
        true => form::button("", text::stop_countdown(), move || start.set(None)),
        false => form::button("", text::start_countdown(), move || {
            start.set(Some(platform::milliseconds() + 60_000 * minutes.get() as u64))
        }),
    };
    (
        chosen::boxes(session, hall.part(|hall| &mut hall.left_out)),
        row("toolbar", (projector::choice(hall, &session.whole()), round)),
        form::field("", text::hall_message(), hall.part(|hall| &mut hall.message)),
        when(is_cut, || notice(text::message_is_cut(projector::MAX_MESSAGE))),
        row(
            "toolbar",
            (
                form::button("primary", text::open_projector(), open),
                form::stepper(text::minutes_to_round(), 1..=600, minutes.into()),
                keyed(move || left.read().is_some(), countdown),
                view! { <p class="tally" role="timer">{left}</p> },
            ),
        ),
    )
        .into_any()
}

fn sharing(session: Session) -> AnyView {
    let ((round, rounds), is_whole) = (round_choice(session), RwSignal::new(false));
    let chosen = Chosen::new(session);
    let (shared, file) = (RwSignal::new(None::<Shared>), StoredValue::new_local(None));
    let site = platform::own_site();
    let is_local = platform::is_loopback(&location().hostname().unwrap_or_default());
    let job = move |(event, round, is_whole): &(Congress, RoundIndex, bool)| {
        let (time, address) =
            (platform::seconds(), site.clone() + &Route::Shared(String::new()).href());
        let (event, notice) = (event.clone(), text::snapshot_of(time));
        Share { event, round: *round, is_whole: *is_whole, time, address, notice }
    };
    let follower = Follower::new(
        move || (chosen.event.get(), round.get(), is_whole.get()),
        job,
        move |reply, page| {
            file.set_value(page);
            shared.set(Some(reply));
        },
    );
    poster::print_instead();
    let exporter = Exporter::new(session.event);
    let ways = move |Shared { link, qr_code }| {
        let shortfall = match (&link, &qr_code) {
            (None, _) => Some(text::too_large_for_link()),
            (_, None) => Some(text::too_large_for_qr()),
            _ => is_local.then(text::link_is_local),
        };
        let print = qr_code
            .is_some()
            .then(|| form::labelled_icon(icon::PRINT, text::print_qr(), platform::print));
        let qr_code = qr_code.map(|code| {
            let event = chosen.event.get_untracked();
            let has_round = !event.is_divided() && !event.first().rounds.is_empty();
            let round = has_round.then(|| lang().round_name(event.first(), round.get_untracked()));
            let lines = [round.unwrap_or_default(), text::scan_to_find().to_owned()];
            poster::view(lang().congress_name(&event).to_owned(), lines, code)
        });
        let link = link.map(|link| {
            let href = link.clone();
            (
                form::labelled_icon(icon::COPY, text::copy_link(), move || {
                    exporter.copy(link.clone())
                }),
                view! { <a class="button" href=href target="_blank">{text::open_link()}</a> },
            )
        });
        let download = move || {
            _ = file.get_value().inspect(|file| {
                files::download_file(
                    lang().congress_name(&chosen.event.get_untracked()),
                    "html",
                    file,
                )
            })
        };
        (
            row(
                "actions",
                (link, form::labelled_icon(icon::DOWNLOAD, text::as_page(), download), print),
            ),
            shortfall.map(notice),
            qr_code,
        )
            .into_any()
    };
    let scopes = vec![(false, text::one_round().into()), (true, text::whole_event().into())];
    let scope = chosen
        .event
        .get_untracked()
        .events()
        .any(|own| !own.rounds.is_empty())
        .then(|| form::choice(text::share(), scopes, Binding::from(is_whole)));
    (
        chosen.view(),
        row("toolbar", (scope, rounds)),
        follower.view(),
        some(move || shared.get(), ways),
        exporter.view(),
    )
        .into_any()
}

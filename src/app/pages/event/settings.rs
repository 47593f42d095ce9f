//! The Settings tab.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::model::{Measure, Points, Scoring};
use quadrille::tournament::Command;
use quadrille::tournament::systems::{Shape, Teams};

use super::{desk, editable, sections, setup, teams};
use crate::app::pages::club;
use crate::app::platform::{self, scripts};
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::store::backup::Copies;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, options, row, section, when};

pub fn tab(session: Session, copies: Copies) -> AnyView {
    let event = session.now();
    let in_brief = text::system_in_brief(event.system.kind());
    let (is_frozen, about_system) = match event.shape() {
        Shape::Fixed(_) if event.has_started() => (true, text::schedule_is_fixed()),
        Shape::Bracket(_) if event.has_started() => (false, text::tie_may_change()),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) | Shape::Bracket(_) => {
            (false, in_brief)
        }
    };
    let system = view! {
        <fieldset class="toolbar" class:started=event.has_started() disabled=is_frozen>{options::shape(setup::system(session))}</fieldset>
        {setup::rounds_warning(session)}
        {desk::rules::announced(session)}
        {desk::rules::end_of_season(session)}
    };
    // Of the team events only a Schiller ranks its players against each other.
    let ranks_players =
        event.teams().map_or(event.ranks_by_points() && event.keizer().is_none(), |teams| {
            teams.rules.is_schiller
        });
    let reset = move || {
        if session.edit_aloud(Command::Reset) {
            route::go(&session.route(Tab::Players));
        }
    };
    let start_over = || {
        let button = form::button("", text::back_to_entries(), reset);
        section(text::start_over(), text::start_over_about(), row("actions", button))
    };

    let edits = view! {
        {match event.teams() {
            Some(_) => teams::view(session, teams::Screen::Settings),
            None => section(lang().system(event.system.kind()), about_system, system.into_any()),
        }}
        {sections::own_settings(session)}
        {super::details::settings(session)}
        {desk::rules::kept_apart(session).map(|body| section(text::kept_apart(), text::kept_apart_about(), body))}
        {ranks_players.then(|| section(text::tiebreaks(), text::tiebreaks_about(), super::standings::tiebreak_rules(session)))}
        {section(text::prize_rules(), text::prize_rules_about(), super::standings::prize_rules(session))}
        {event.keizer().is_none().then(|| section(text::scoring(), text::scoring_about(), scoring(session)))}
        {(!event.system.kind().has_teams()).then(|| sections::next_stage(session))}
        {section(text::lots(), text::lots_about(), lots(session))}
        {event.has_started().then(start_over)}
    };
    view! { <div>{editable(session, "", edits)} {of_whole_event(session, copies)}</div> }.into_any()
}

/// What is about the event as a whole, whichever section is open.
pub fn of_whole_event(session: Session, copies: Copies) -> AnyView {
    let next = form::labelled_icon(icon::REPEAT, text::next_evening(), move || {
        club::next_evening(session.whole())
    });
    (
        club::has_next_evening(&session.whole()).then(|| {
            section(text::next_evening(), text::next_evening_about(), row("actions", next))
        }),
        section(text::file(), text::file_about(), safety(copies)),
    )
        .into_any()
}

fn safety(copies: Copies) -> AnyView {
    let is_protected = RwSignal::new(None);
    spawn_local(async move {
        _ = is_protected
            .try_set(scripts::settled(scripts::persisted()).await.map(|answer| answer.is_truthy()))
    });
    let automatic = move |file: Option<(String, bool)>| match file {
        _ if !scripts::can_autosave() => {
            view! { <span class="hint">{text::no_autosave()}</span> }.into_any()
        }
        None => form::button("", text::autosave_to(), move || copies.choose_file()),
        Some((name, works)) => {
            let state = if works { text::autosaving(&name) } else { text::autosave_paused(&name) };
            (
                view! { <span>{state}</span> },
                form::button("", text::stop_autosave(), move || copies.stop()),
            )
                .into_any()
        }
    };
    let storage = move || {
        is_protected
            .get()
            .map(|is| if is { text::storage_protected() } else { text::storage_unprotected() })
    };
    let download =
        form::labelled_icon(icon::DOWNLOAD, text::save_to_file(), move || copies.download());
    (
        row("toolbar from-file", (download, keyed(move || copies.automatic.get(), automatic))),
        view! { <p class="hint">{storage}</p> },
    )
        .into_any()
}

pub fn scoring(session: Session) -> AnyView {
    let scoring = Binding::new(
        move || session.event.read().scoring,
        move |scoring| _ = session.edit(Command::SetScoring(scoring)),
    );
    let (label, presets) = match session.now().team_scores {
        None => (text::win_draw_loss(), [Scoring::CLASSICAL, Scoring::FOOTBALL]),
        Some(_) => (
            lang().measure(Measure::MatchPoints),
            [Teams::MATCH_POINTS, Scoring { bye: Points::ONE, ..Scoring::FOOTBALL }],
        ),
    };
    let wants_custom = RwSignal::new(false);
    let preset = Binding::new(
        move || {
            Some(scoring.value.get()).filter(|now| presets.contains(now) && !wants_custom.get())
        },
        move |preset: Option<Scoring>| {
            wants_custom.set(preset.is_none());
            preset.into_iter().for_each(|preset| scoring.set(preset));
        },
    );
    let mut options =
        Vec::from(presets.map(|s| (Some(s), format!("{}–{}–{}", s.win, s.draw, s.loss))));
    options.push((None, text::custom().to_owned()));
    let custom = move || {
        // A bye that is worth a win stays worth a win.
        let win = Binding::new(
            move || scoring.value.get().win,
            move |win| {
                scoring.update(|s| (s.win, s.bye) = (win, if s.bye == s.win { win } else { s.bye }))
            },
        );
        let has_byes = move || match session.event.read().shape() {
            Shape::RoundByRound(_) => true,
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => false,
        };
        view! {
            <div class="toolbar">
                {points(text::win(), win)}
                {points(text::draw(), scoring.part(|s| &mut s.draw))}
                {points(text::loss(), scoring.part(|s| &mut s.loss))}
                {points(text::forfeit(), scoring.part(|s| &mut s.absence))}
                {when(has_byes, move || points(text::bye(), scoring.part(|s| &mut s.bye)))}
            </div>
        }
        .into_any()
    };
    view! {
        <div class="stack">
            {form::choice(label, options, preset)}
            {when(move || preset.value.get().is_none(), custom)}
        </div>
    }
    .into_any()
}

pub fn points(label: &'static str, points: Binding<Points>) -> AnyView {
    let set = move |typed: String| match Points::parse(&typed) {
        Some(parsed) => points.set(parsed),
        None => toast::warn(text::not_points(&typed)),
    };
    form::field("number", label, Binding::new(move || points.value.get().to_string(), set))
}

fn lots(session: Session) -> AnyView {
    let set = move |typed: String| match typed.trim().parse() {
        Ok(seed) => drop(session.edit(Command::SetSeed(seed))),
        Err(_) => toast::warn(text::not_a_seed()),
    };
    let seed = Binding::new(move || session.event.read().seed.to_string(), set);
    let is_drawn = session.event.with_untracked(|event| match event.shape() {
        Shape::RoundByRound(_) => false,
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => event.has_started(),
    });
    view! {
        <fieldset class="toolbar" disabled=is_drawn>
            {form::field("seed", text::lot_number(), seed)}
            {form::button("", text::new_lot(), move || _ = session.edit(Command::SetSeed(platform::new_seed())))}
        </fieldset>
    }
    .into_any()
}

//! Which system to play: two questions, one suggestion, and all the others a click away.

use leptos::prelude::*;
use quadrille::model::Points;
use quadrille::tournament::systems::Kind;
use quadrille::tournament::{Command, Tournament};

use crate::app::pages::event::sections::Splitter;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::icon::icon;
use crate::app::widgets::{aria, keyed, row, some};

const GROUPS: &str = "M2 3h7v7H2zM2 14h7v7H2zM9 6.5h6v11H9M15 12h7";

fn picture(kind: Kind) -> &'static str {
    match kind {
        Kind::RoundRobin => "M12 3l9 6.5-3.4 10.5H6.4L3 9.5zM12 3l5.6 17L3 9.5h18L6.4 20z",
        Kind::Swiss | Kind::TeamSwiss => {
            "M2 12h4l5-5h3l5-4h3M14 7l5 5h3M6 12l5 5h3l5 4h3M14 17l5-5"
        }
        Kind::Knockout | Kind::TeamKnockout => "M3 3h6v6H3M3 15h6v6H3M9 6h6v12H9M15 12h6",
        Kind::DoubleElimination => {
            "M2 2h7v5H2M9 4.5h7v15H9M2 17h7v5H2M16 12h6M5.5 9.5v5M3.5 12.5l2 2 2-2"
        }
        Kind::Keizer => "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
        Kind::Match => {
            "M7 12a2.5 2.5 0 10-5 0 2.5 2.5 0 005 0M22 12a2.5 2.5 0 10-5 0 2.5 2.5 0 005 0M10 8h4M10 12h4M10 16h4"
        }
        Kind::Scheveningen => "M4 4h16L4 12h16L4 20h16L4 4l16 8M4 12l16 8M4 20L20 4",
        Kind::TeamMatch => "M3 4v16M21 4v16M7 6h10M7 12h10M7 18h10",
        Kind::League => "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18M3 3l18 18",
        Kind::Schiller => "M12 3l10 18H2zM12 10l4.5 8h-9z",
    }
}

/// The time that the organiser has. It serves only the choice, and is not stored.
#[derive(Clone, Copy)]
struct Time {
    hours: RwSignal<Option<Points>>,
    /// The length of a round, with its break.
    minutes: RwSignal<usize>,
}

impl Time {
    fn rounds(self) -> Option<usize> {
        Some(self.hours.get()?.hundredths() as usize * 60 / 100 / self.minutes.get())
    }

    /// `5 rounds, 50 games, about 2½ hours`.
    fn cost(self, event: &Tournament) -> Option<String> {
        let hours = event.games_in_a_row().map(|games| {
            let halves = (games * self.minutes.get()).div_ceil(30);
            text::about_hours(Points::HALF.times(halves))
        });
        (event.players.len() > 1).then(|| match event.readiness() {
            Err(_) => text::not_for_this_list().into(),
            Ok(()) if event.is_open_ended() => text::any_number_of_rounds().into(),
            Ok(()) => {
                Vec::from_iter([text::cost(event.cost())].into_iter().chain(hours)).join(", ")
            }
        })
    }
}

#[derive(Clone, Copy)]
struct Chooser {
    session: Session,
    time: Time,
}

pub fn view(session: Session, splitter: Splitter) -> AnyView {
    let time = session.lasting(|| Time { hours: RwSignal::new(None), minutes: RwSignal::new(30) });
    let (chooser, event, open) = (Chooser { session, time }, session.event, RwSignal::new(None));
    let kind = Memo::new(move |_| event.read().system.kind());
    let has_teams =
        Binding::new(move || kind.get().has_teams(), move |has_teams| chooser.follow(has_teams));
    let who = vec![(false, text::individuals().into()), (true, text::tab_teams().into())];
    let chosen = move |kind: Kind| {
        let cost = Signal::derive(move || time.cost(&event.read()));
        view! { <div class="system chosen" aria-live="polite">{chooser.face(kind, cost)}</div> }
            .into_any()
    };
    let all = dialog::wide("large", open, move |(), closer| {
        (text::choose_a_system().into(), chooser.all(closer, splitter))
    });
    view! {
        <div class="toolbar spread unlabelled">
            {form::choice(text::who_competes(), who, has_teams)}
            {form::button("", text::other_systems(), move || open.set(Some(())))}
        </div>
        {keyed(move || kind.get(), chosen)}
        <details>
            <summary>{text::how_much_time()}</summary>
            {chooser.time_fields()}
        </details>
        {all}
    }
    .into_any()
}

impl Chooser {
    /// Takes the system that suits the answers.
    fn follow(self, has_teams: bool) {
        let system = self.session.now().suggested_within(has_teams, untrack(|| self.time.rounds()));
        self.session.edit(Command::SetSystem(system));
    }

    fn is_suggested(self, kind: Kind) -> bool {
        let (event, rounds) = (self.session.event.read(), self.time.rounds());
        let has_teams = event.system.kind().has_teams();
        event.players.len() > 1 && event.suggested_within(has_teams, rounds).kind() == kind
    }

    fn time_fields(self) -> AnyView {
        let Time { hours, minutes } = self.time;
        let refit = move || {
            if hours.get_untracked().is_some() {
                self.follow(self.session.now().system.kind().has_teams());
            }
        };
        let set_hours = move |typed: String| match Points::parse(&typed) {
            None if !typed.trim().is_empty() => toast::warn(text::not_hours(&typed)),
            parsed => {
                hours.set(parsed);
                refit();
            }
        };
        let set_minutes = move |new| {
            minutes.set(new);
            refit();
        };
        let hours = Binding::new(
            move || hours.get().map(|own| lang().decimal(own)).unwrap_or_default(),
            set_hours,
        );
        let minutes = form::digits(1..=600, Binding::new(move || minutes.get(), set_minutes));
        row(
            "toolbar",
            (
                form::field("number", text::hours_in_all(), hours),
                form::field("number", text::minutes_a_round(), minutes),
            ),
        )
    }

    fn face(self, kind: Kind, cost: Signal<Option<String>>) -> AnyView {
        let tag = some(
            move || self.is_suggested(kind).then_some(()),
            |()| view! { <span class="tag">{text::suggested()}</span> }.into_any(),
        );
        face(
            picture(kind),
            (lang().system(kind), " ", tag).into_any(),
            cost,
            text::system_in_brief(kind),
        )
    }

    fn all(self, closer: Closer, splitter: Splitter) -> AnyView {
        let event = self.session.now();
        let offer = |kind: Kind| {
            let is_chosen = event.system.kind() == kind;
            let system =
                if is_chosen { event.system.clone() } else { kind.for_field(event.players.len()) };
            let command = Command::SetSystem(system);
            let cost =
                event.apply(&command).ok().and_then(|under| untrack(|| self.time.cost(&under)));
            let choose = move |_| {
                closer.close();
                self.session.edit(command.clone());
            };
            let face = self.face(kind, Signal::stored(cost));
            view! { <button type="button" class="system" aria-pressed=aria(is_chosen) on:click=choose>{face}</button> }
        };
        let make_groups = move |_| {
            closer.close();
            splitter.offer_groups();
        };
        let group = |has_teams: bool| {
            let kinds = Kind::FOR_ANY_LIST.into_iter().chain(Kind::FOR_MANY_TEAMS);
            let offers =
                Vec::from_iter(kinds.filter(|kind| kind.has_teams() == has_teams).map(offer));
            let groups = (!has_teams).then(|| {
                let face = face(
                    GROUPS,
                    text::groups_and_play_off().into_any(),
                    Signal::stored(None),
                    text::groups_in_brief(),
                );
                view! { <button type="button" class="system" on:click=make_groups>{face}</button> }
            });
            let name = if has_teams { text::tab_teams() } else { text::individuals() };
            view! { <h3>{name}</h3> <div class="systems" role="group" aria-label=name>{offers} {groups}</div> }
        };
        let has_teams = event.system.kind().has_teams();
        [has_teams, !has_teams].map(group).into_any()
    }
}

fn face(
    picture: &'static str,
    name: AnyView,
    cost: Signal<Option<String>>,
    about: &'static str,
) -> AnyView {
    view! { {icon(picture)} <strong>{name}</strong> " " <span class="cost">{cost}</span> " " <span class="hint">{about}</span> }.into_any()
}

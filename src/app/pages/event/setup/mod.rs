//! Choosing the system and starting.

mod chooser;

use leptos::prelude::*;
use quadrille::model::{Profile, RoundIndex, SeedBy};
use quadrille::tournament::systems::swiss::TooManyRounds;
use quadrille::tournament::systems::{Bracket, Numbering, Shape, Squads, System};
use quadrille::tournament::{Command, Tournament};

use super::sections::Splitter;
use super::{desk, settings, teams};
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::options::{self, settings};
use crate::app::widgets::{keyed, nothing, notice, row, some, when};

pub fn system(session: Session) -> Binding<System> {
    let system = Memo::new(move |_| session.event.read().system.clone());
    Binding::new(move || system.get(), move |system| _ = session.edit(Command::SetSystem(system)))
}

pub fn start_button(
    session: Session,
    is_typing: impl Fn() -> bool + Send + Sync + 'static,
) -> AnyView {
    let blocked = Signal::derive(move || match session.event.read().readiness() {
        _ if is_typing() => Some(text::add_names_first().to_owned()),
        readiness => readiness.err().map(|refusal| lang().refusal(&refusal)),
    });
    let start = move || {
        if session.edit_with(session.now().opening()) {
            let tab = match session.now().competition().shape() {
                Shape::Bracket(Bracket::Knockout(_)) => Tab::Table(None),
                Shape::Bracket(Bracket::Match(_))
                | Shape::Fixed(_)
                | Shape::Matches(_)
                | Shape::RoundByRound(_) => Tab::Rounds(Some(RoundIndex::FIRST)),
            };
            route::go(&session.route(tab));
        }
    };
    form::next_step(text::start_round_one().into(), blocked, start)
}

pub fn panel(session: Session, is_typing: impl Fn() -> bool + Send + Sync + 'static) -> AnyView {
    let system = system(session);
    let sizes = move || Squads::sizes(&session.event.read().entrants());
    let left_out = move || {
        let event = session.event.read();
        let no_shows =
            Some(event.no_shows()).filter(|_| event.entrants().len() < event.players.len())?;
        Some(text::left_out(&lang().list(no_shows.into_iter().map(|id| event.name_of(id)))))
    };
    let sections = move || {
        let names = lang().list(session.event.read().mixed_sections()?);
        (!session.congress.read().is_divided()).then(|| text::sections_are_mixed(&names))
    };
    let team_kind = move || session.event.read().teams().map(|teams| teams.kind());
    let splitter = Splitter::new(session);
    let offer_to_split = move |words| {
        view! { <div class="notice"><p>{words}</p> {splitter.button()}</div> }.into_any()
    };
    let unmet_byes = move || {
        let event = session.event.read();
        let names = Some(event.unmet_byes()).filter(|names| !names.is_empty())?;
        Some(text::byes_are_unmet(&lang().list(names)))
    };
    view! {
        <section class="setup card stack">
            <h2>{text::system()}</h2>
            {chooser::view(session, splitter)}
            {keyed(team_kind, move |kind| match kind {
                Some(_) => teams::view(session, teams::Screen::Setup),
                None => row("toolbar", (options::shape(system), numbering_choice(system), seed_by(session))),
            })}
            {rounds_warning(session)}
            {some(left_out, notice)}
            {some(sections, offer_to_split)}
            {some(unmet_byes, notice)}
            {options::two_a_side(system, sizes)}
            <details>
                <summary>{text::more()}</summary>
                <div class="stack">
                    <div class="actions">{splitter.button()}</div>
                    {some(team_kind, move |_| teams::view(session, teams::Screen::Rules))}
                    {when(move || session.event.read().keizer().is_none(), move || settings::scoring(session))}
                    {keyed(move || system.value.read().kind(), move |_| desk::rules::announced(session).into_any())}
                </div>
            </details>
            {start_button(session, is_typing)}
        </section>
        {splitter.dialog()}
    }
    .into_any()
}

pub fn numbering(system: Binding<System>) -> Binding<Numbering> {
    Binding::new(
        move || system.value.read().rules().numbering(),
        move |numbering| system.update(|system| system.rules_mut().set_numbering(numbering)),
    )
}

fn numbering_choice(system: Binding<System>) -> AnyView {
    let numbering = numbering(system);
    let ways = move |ways: &[Numbering]| {
        let name =
            |way: Numbering| [text::by_lot(), text::by_rating(), text::by_hand()][way as usize];
        form::choice(
            text::numbers(),
            ways.iter().map(|way| (*way, name(*way).to_owned())).collect(),
            numbering,
        )
    };
    let clubs_apart = move |_| match system.value.get() {
        System::RoundRobin(last) if last.numbering == Numbering::Lot => {
            let rules = settings!(system, System::RoundRobin, last);
            form::check(text::clubs_apart(), rules.part(|rules| &mut rules.clubs_apart))
        }
        System::RoundRobin(_)
        | System::Swiss(_)
        | System::Knockout(_)
        | System::Match(_)
        | System::Scheveningen(_)
        | System::TeamMatch(_)
        | System::Teams(_) => nothing(),
    };
    view! {
        {keyed(move || system.value.read().rules().numberings(), ways)}
        {keyed(move || (system.value.read().kind(), numbering.value.get()), clubs_apart)}
    }
    .into_any()
}

/// The choice between ratings is offered only where somebody has a national or a club rating.
pub fn seed_by(session: Session) -> AnyView {
    let event = session.event;
    let matters = move || {
        let event = event.read();
        let has = |rating: fn(&Profile) -> Option<u16>| {
            event.players.iter().any(|own| rating(&own.profile).is_some())
        };
        let has_club_ratings = has(|own| own.club_rating) || event.seed_by == SeedBy::Club;
        let is_by_rating = event.competition().system.rules().numbering() == Numbering::Rating;
        (is_by_rating && (has_club_ratings || has(|own| own.national_rating)))
            .then_some(has_club_ratings)
    };
    some(matters, move |has_club_ratings| {
        let chosen = Binding::new(
            move || event.read().seed_by,
            move |by| _ = session.edit(Command::SetSeedBy(by)),
        );
        let ways = SeedBy::ALL.into_iter().filter(|&by| by != SeedBy::Club || has_club_ratings);
        let options = ways.map(|by| (by, lang().seed_by(by).to_owned()));
        form::select(text::seeding_rating().into(), options.collect(), chosen)
    })
}

/// Warns when a Swiss has too many rounds for its number of players.
pub fn rounds_warning(session: Session) -> AnyView {
    some(move || too_many_rounds(&session.event.read()), notice)
}

pub fn too_many_rounds(event: &Tournament) -> Option<String> {
    let (event, has_teams) = (event.competition(), event.teams().is_some());
    let players = event.players.len();
    Some(match desk::of(event)?.too_many_rounds()? {
        TooManyRounds::Impossible { most: sure } | TooManyRounds::Uncertain { sure }
            if has_teams =>
        {
            text::rounds_too_many_for_teams(players, sure)
        }
        TooManyRounds::Impossible { most } => text::rounds_impossible(players, most),
        TooManyRounds::Uncertain { sure } => text::rounds_uncertain(players, sure),
    })
}

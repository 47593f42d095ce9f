//! The settings of a team event.

use leptos::prelude::*;
use quadrille::model::{Colour, Measure, Points};
use quadrille::pairing::swiss::Method;
use quadrille::pairing::swiss::teams::{Colours, Preferences};
use quadrille::tournament::systems::cup::Extra;
use quadrille::tournament::systems::teams::{BoardOrder, Pattern, TeamRules};
use quadrille::tournament::systems::{Kind, Numbering, Swiss, System};

use super::text::{self, lang};
use super::{penalties, team_rules};
use crate::app::pages::event::{desk, settings, setup, standings};
use crate::app::route::Tab;
use crate::app::store::Session;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::options::settings;
use crate::app::widgets::{keyed, nothing, row, section, when};

/// The tolerance that a league is offered first when its boards go by rating.
const USUAL_TOLERANCE: u16 = 100;

pub fn setup(session: Session) -> AnyView {
    let summary = move || {
        let event = session.event.read();
        let teams = event.teams()?;
        let mates = teams.venue_mates().len();
        let shares = (teams.kind() == Kind::League && teams.rules.has_home && mates > 0)
            .then(|| text::venues_are_shared(mates));
        Some(view! {
            <a href=session.route(Tab::Teams).href()>{text::teams_in_list(teams.rosters.len())}</a> " " {shares}
        })
    };
    let rules = team_rules(session);
    let rosters = vec![
        (Numbering::Hand, text::as_listed().into()),
        (Numbering::Rating, text::by_rating().into()),
    ];
    let rosters =
        form::choice(text::roster_order(), rosters, rules.part(|rules| &mut rules.roster_order));
    view! {
        <p>{summary}</p>
        {row("toolbar", (size(session), schedule(session), rosters, numbers(session), setup::seed_by(session)))}
    }
    .into_any()
}

fn size(session: Session) -> AnyView {
    let rules = team_rules(session);
    let TeamRules { is_schiller, .. } = rules.value.get_untracked();
    let label = if is_schiller { text::players_a_team() } else { text::boards_a_match() };
    form::stepper(
        label,
        1..=rules.value.read_untracked().most_boards(),
        rules.part(|rules| &mut rules.boards),
    )
}

fn schedule(session: Session) -> AnyView {
    let system = setup::system(session.competition());
    match system.value.get_untracked() {
        System::RoundRobin(last) if session.now().system.kind() == Kind::League => {
            let cycles =
                settings!(system, System::RoundRobin, last).part(|rules| &mut rules.cycles);
            let options = vec![(1, text::meet_once().into()), (2, text::meet_twice().into())];
            form::choice(text::teams_meet(), options, cycles)
        }
        System::Swiss(last) => {
            let rounds = settings!(system, System::Swiss, last).part(|rules| &mut rules.rounds);
            form::stepper(text::round_count(), 1..=Swiss::MAX_ROUNDS, rounds)
        }
        System::Knockout(last) => {
            let extra = settings!(system, System::Knockout, last).part(|rules| &mut rules.extra);
            let has_third = Binding::new(
                move || extra.value.get() == Extra::ThirdPlace,
                move |has| extra.set(if has { Extra::ThirdPlace } else { Extra::None }),
            );
            form::check(text::match_for_third(), has_third)
        }
        _ => nothing(),
    }
}

fn numbers(session: Session) -> AnyView {
    let system = setup::system(session.competition());
    let name = |way: Numbering| {
        [text::by_lot(), text::by_rating(), text::as_listed()][way as usize].to_owned()
    };
    let ways = system
        .value
        .read_untracked()
        .rules()
        .numberings()
        .iter()
        .map(|&way| (way, name(way)))
        .collect();
    form::choice(text::team_numbers(), ways, setup::numbering(system))
}

pub fn of_play(session: Session) -> AnyView {
    let (rules, competition) = (team_rules(session), session.competition());
    let kind = session.now().system.kind();
    let scores = Measure::BOTH.map(|measure| (measure, lang().measure(measure).to_owned()));
    let ranking = (kind != Kind::TeamKnockout).then(|| {
        (
            form::choice(text::ranked_by(), scores.into(), rules.part(|rules| &mut rules.primary)),
            settings::scoring(competition),
        )
    });
    let seating = (kind != Kind::Schiller).then(|| {
        let home = form::check(text::first_is_at_home(), rules.part(|rules| &mut rules.has_home));
        (row("toolbar", (colours(rules, kind), board_order(rules))), home)
    });
    row("stack", (ranking, seating, (kind == Kind::TeamSwiss).then(|| swiss(session))))
}

fn colours(rules: Binding<TeamRules>, kind: Kind) -> AnyView {
    let names = [
        text::colours_odd_white(),
        text::colours_odd_black(),
        text::colours_in_pairs(),
        text::colours_all_white(),
    ];
    let mut options = Vec::from_iter(Pattern::usual().into_iter().zip(names.map(String::from)));
    // A Swiss gives White to a team, and means its first board.
    options.retain(|(pattern, _)| kind != Kind::TeamSwiss || pattern.colour(0) == Colour::White);
    let own = rules.value.get_untracked().pattern;
    if options.iter().all(|(pattern, _)| *pattern != own) {
        options.push((own.clone(), own.to_string()));
    }
    form::select(text::colours_of_first().into(), options, rules.part(|rules| &mut rules.pattern))
}

fn board_order(rules: Binding<TeamRules>) -> AnyView {
    let order = rules.part(|rules| &mut rules.board_order);
    let tolerance =
        move || if let BoardOrder::Rating(own) = order.value.get() { Some(own) } else { None };
    let chosen = Binding::new(
        move || tolerance().map_or(order.value.get(), |_| BoardOrder::Rating(USUAL_TOLERANCE)),
        move |new| order.set(new),
    );
    let options = [
        (BoardOrder::Roster, text::order_of_roster()),
        (BoardOrder::Rating(USUAL_TOLERANCE), text::order_by_rating()),
        (BoardOrder::Free, text::order_free()),
    ];
    let points = Binding::new(tolerance, move |own: Option<u16>| {
        order.set(BoardOrder::Rating(own.unwrap_or(0)))
    });
    (
        form::select(
            text::board_order().into(),
            options.map(|(own, name)| (own, name.into())).into(),
            chosen,
        ),
        when(
            move || tolerance().is_some(),
            move || form::optional(text::order_tolerance(), points),
        ),
    )
        .into_any()
}

/// The rules of FIDE's team Swiss that are announced before round 1.
fn swiss(session: Session) -> AnyView {
    let (rules, competition) = (team_rules(session), session.competition());
    let system = setup::system(competition);
    let System::Swiss(last) = system.value.get_untracked() else { return nothing() };
    let method = settings!(system, System::Swiss, last).part(|rules| &mut rules.method);
    let colours = Binding::new(
        move || {
            if let Method::Teams(colours) = method.value.get() { colours } else { Colours::USUAL }
        },
        move |colours| method.set(Method::Teams(colours)),
    );
    let types = [
        (Preferences::TypeA, text::preferences_a()),
        (Preferences::TypeB, text::preferences_b()),
        (Preferences::None, text::preferences_none()),
    ];
    let preferences = form::select(
        text::colour_preferences().into(),
        types.map(|(own, name)| (own, name.into())).into(),
        colours.part(|own| &mut own.preferences),
    );
    let bye = Binding::new(
        move || competition.event.read().team_scores.as_ref().map_or(Points::ZERO, |own| own.bye),
        move |points| rules.update(|rules| rules.bye = Some(points)),
    );
    view! {
        {row("toolbar", settings::points(text::bye_game_points(), bye))}
        <fieldset class="stack" disabled=move || !session.event.read().rounds.is_empty()>
            {row("toolbar", preferences)}
            {form::check(text::secondary_for_colours(), colours.part(|own| &mut own.uses_secondary))}
        </fieldset>
        {desk::rules::announced(competition)}
    }
    .into_any()
}

fn board_prizes(session: Session) -> AnyView {
    let prizes = team_rules(session).part(|rules| &mut rules.board_prizes);
    let ways = vec![(false, text::by_percentage().into()), (true, text::by_performance().into())];
    row(
        "toolbar",
        (
            form::choice(text::ranked_by(), ways, prizes.part(|own| &mut own.by_performance)),
            form::optional(text::least_games(), prizes.part(|own| &mut own.least_games)),
        ),
    )
}

/// The part of the Settings tab that is about the teams.
pub fn settings(session: Session) -> AnyView {
    let (event, competition) = (session.now(), session.competition());
    let kind = event.system.kind();
    let is_fixed = event.has_started() && matches!(kind, Kind::League | Kind::Schiller);
    let system = view! {
        <div class="toolbar">
            <fieldset disabled=event.has_started()>{size(session)}</fieldset>
            <fieldset disabled=is_fixed>{schedule(session)}</fieldset>
        </div>
        {setup::rounds_warning(session)}
        {of_play(session)}
    };
    let about_tiebreaks = if kind == Kind::TeamKnockout {
        text::level_match_about()
    } else {
        text::team_tiebreaks_about()
    };
    let teams = move || competition.event.read().players.clone();
    view! {
        {section(lang().system(kind), text::system_in_brief(kind), system)}
        {section(text::team_tiebreaks(), about_tiebreaks, standings::tiebreak_rules(competition))}
        {(event.has_started() && kind != Kind::TeamKnockout).then(|| {
            section(text::penalties(), text::penalties_about(), keyed(teams, move |_| penalties::view(session)))
        })}
        {section(text::board_prizes(), text::board_prizes_about(), board_prizes(session))}
        {desk::rules::kept_apart(competition).map(|body| section(text::kept_apart(), text::teams_apart_about(), body))}
    }
    .into_any()
}

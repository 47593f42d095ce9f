//! The settings of each system, for an event and for a bare schedule alike.

mod keizer;
pub mod ties;

use leptos::prelude::*;
use quadrille::Colour;
use quadrille::pairing::berger;
use quadrille::pairing::scheveningen::Style;
use quadrille::pairing::swiss::Method;
use quadrille::tournament::systems::{RoundRobin, Scheveningen, Swiss, System, TeamMatch};
use wasm_split_helpers::wasm_split;

use super::form::{self, Binding};
use super::lazy::{self, Drawing, Loaded};
use super::{keyed, nothing, when};
use crate::app::text;

/// The settings of one system. While another is chosen they keep their last value.
macro_rules! settings {
    ($system:expr, $variant:path, $last:expr) => {{
        let (system, last) = ($system, $last);
        Binding::new(
            move || match system.value.get() {
                $variant(rules) => rules,
                _ => last.clone(),
            },
            move |rules| system.set($variant(rules)),
        )
    }};
}
pub(in crate::app) use settings;

/// The settings that shape the schedule.
pub fn shape(system: Binding<System>) -> AnyView {
    keyed(
        move || system.value.read().kind(),
        move |_| match system.value.get() {
            System::RoundRobin(last) => round_robin(settings!(system, System::RoundRobin, last)),
            System::Scheveningen(last) => {
                scheveningen(settings!(system, System::Scheveningen, last))
            }
            System::Knockout(_) | System::Match(_) => lazy::view(move || load_settings(system)),
            System::TeamMatch(last) => team_match(settings!(system, System::TeamMatch, last)),
            // The settings of a team event are edits of its own, and have their own panel.
            System::Teams(_) => nothing(),
            System::Swiss(last) if last.is_keizer() => lazy::view(move || load_settings(system)),
            System::Swiss(last) => swiss(settings!(system, System::Swiss, last)),
        },
    )
}

/// These systems need their part of the download as soon as they start, so their settings come with it.
#[wasm_split(more, fallible)]
fn load_settings(system: Binding<System>) -> Loaded<Drawing> {
    Ok(Box::new(move || match system.value.try_get_untracked() {
        Some(System::Knockout(last)) => ties::knockout(settings!(system, System::Knockout, last)),
        Some(System::Match(last)) => ties::singles(settings!(system, System::Match, last)),
        Some(System::Swiss(last)) => {
            keizer::view(settings!(system, System::Swiss, last).part(|rules| &mut rules.keizer))
        }
        _ => nothing(),
    }))
}

/// Single or double, and a number for the few events that go beyond that.
fn cycles(most: usize, cycles: Binding<usize>) -> AnyView {
    const MANY: usize = 3;
    let names = [text::single_cycle(), text::double_cycle(), text::more_cycles()];
    let options = (1..=most).zip(names.map(String::from)).collect();
    let chosen = Binding::new(move || cycles.value.get().min(MANY), move |count| cycles.set(count));
    let number = move || form::stepper(text::cycles(), MANY..=most, cycles);
    (
        form::choice(text::games_per_opponent(), options, chosen),
        when(move || most >= MANY && cycles.value.get() >= MANY, number),
    )
        .into_any()
}

fn round_robin(rules: Binding<RoundRobin>) -> AnyView {
    let swap = move || form::check(text::swap_rounds(), rules.part(|rules| &mut rules.swap));
    // Two games at once take the place of a second cycle.
    let games = Binding::new(
        move || rules.value.with(|rules| rules.cycles * rules.repeats),
        move |games| rules.update(|rules| (rules.cycles, rules.repeats) = (games, 1)),
    );
    let at_once = Binding::new(
        move || rules.value.read().repeats == 2,
        move |is_on| {
            rules
                .update(|rules| (rules.cycles, rules.repeats) = if is_on { (1, 2) } else { (2, 1) })
        },
    );
    view! {
        {cycles(berger::MAX_CYCLES, games)}
        {when(move || games.value.get() == 2, move || form::check(text::both_games_at_once(), at_once))}
        {when(move || rules.value.read().cycles == 2, swap)}
    }
    .into_any()
}

fn scheveningen(rules: Binding<Scheveningen>) -> AnyView {
    let styles = vec![(Style::Fair, text::fair().into()), (Style::Simple, text::simple().into())];
    let colours = move |has_square: bool| {
        if !has_square {
            let style = rules.part(|rules| &mut rules.style);
            let top_last = rules.part(|rules| &mut rules.top_boards_last);
            let colours = form::choice(text::colours(), styles.clone(), style);
            return (colours, form::check(text::top_boards_last(), top_last)).into_any();
        }
        let give_up = move || rules.update(|rules| rules.square = None);
        view! { <p>{text::own_square()}</p> {form::button("", text::use_usual_schedule(), give_up)} }.into_any()
    };
    view! {
        {cycles(Scheveningen::MAX_CYCLES, rules.part(|rules| &mut rules.cycles))}
        {keyed(move || rules.value.read().square.is_some(), colours)}
    }
    .into_any()
}

fn team_match(rules: Binding<TeamMatch>) -> AnyView {
    let colours = Colour::BOTH.map(|colour| (colour, text::lang().colour(colour).to_owned()));
    view! {
        {form::stepper(text::legs(), 1..=TeamMatch::MAX_LEGS, rules.part(|rules| &mut rules.legs))}
        {form::choice(text::board_one(), colours.into(), rules.part(|rules| &mut rules.first_colour))}
    }
    .into_any()
}

fn swiss(rules: Binding<Swiss>) -> AnyView {
    let method = Binding::new(
        move || rules.value.read().method,
        move |method| rules.update(|rules| rules.set_method(method)),
    );
    let methods = vec![(Method::Dutch, text::dutch().into()), (Method::Lot, text::by_lot().into())];
    let pairings = Binding::new(
        move || rules.value.with(|rules| rules.rounds / rules.games()),
        move |count| rules.update(|rules| rules.rounds = count * rules.games()),
    );
    let stepper = move |games: usize| {
        let label = if games == 1 { text::round_count() } else { text::double_rounds() };
        form::stepper(label, 1..=Swiss::MAX_ROUNDS / games, pairings)
    };
    let two_games = Binding::new(
        move || rules.value.read().two_games,
        move |is_on| rules.update(|rules| rules.set_two_games(is_on)),
    );
    view! {
        {keyed(move || rules.value.read().games(), stepper)}
        {form::choice(text::method(), methods, method)}
        {when(move || method.value.get() == Method::Dutch, move || form::check(text::two_games_a_round(), two_games))}
    }
    .into_any()
}

/// Teams of two cannot have a fair single cycle: says why, and offers the second one.
pub fn two_a_side(
    system: Binding<System>,
    sizes: impl Fn() -> [usize; 2] + Send + Sync + 'static,
) -> AnyView {
    let is_single =
        move || matches!(system.value.get(), System::Scheveningen(rules) if rules.cycles == 1);
    let play_twice = move || {
        system.update(|system| {
            if let System::Scheveningen(rules) = system {
                rules.cycles = 2;
            }
        });
    };
    when(
        move || is_single() && sizes() == [2, 2],
        move || {
            view! {
                <div class="notice">
                    <p>{text::two_cannot_be_fair()}</p>
                    {form::button("", text::play_two_cycles(), play_twice)}
                </div>
            }
            .into_any()
        },
    )
}

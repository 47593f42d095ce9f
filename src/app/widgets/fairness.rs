//! What the verifier finds in the games of a Scheveningen match, and each player's colours.

use leptos::prelude::*;
use quadrille::model::{Colour, Side};
use quadrille::pairing::fairness::{Fairness, Meeting};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{Scheveningen, System};

use super::cells::colour_class;
use super::grid::Source;
use super::icon::{self, icon};
use super::{keyed, light, person, some};
use crate::app::text::{self, lang};

#[derive(Clone, Copy)]
enum Verdict {
    Holds,
    /// An odd number of games cannot be halved.
    AsNearAsCanBe,
    Fails,
}

impl Verdict {
    fn of_imbalance(imbalance: usize) -> Verdict {
        [Verdict::Holds, Verdict::AsNearAsCanBe].get(imbalance).copied().unwrap_or(Verdict::Fails)
    }

    fn view(self, condition: &'static str, detail: String) -> AnyView {
        let (class, path, word) = match self {
            Verdict::Holds => ("holds", icon::CHECK, text::holds()),
            Verdict::AsNearAsCanBe => ("nearly", icon::NEARLY, text::nearly_holds()),
            Verdict::Fails => ("fails", icon::CLOSE, text::does_not_hold()),
        };
        view! {
            <li class=class>
                <span class="verdict" role="img" aria-label=word>{icon(path)}</span>
                <span>{condition} <small>{detail}</small></span>
            </li>
        }
        .into_any()
    }
}

/// Only a Scheveningen match has this panel.
pub fn panel(source: Source) -> AnyView {
    let rules = move || match &source.event.read().system {
        System::Scheveningen(rules) => Some(rules.clone()),
        System::RoundRobin(_)
        | System::Swiss(_)
        | System::Knockout(_)
        | System::Match(_)
        | System::TeamMatch(_)
        | System::Teams(_) => None,
    };
    some(rules, move |rules| verdicts(source, rules))
}

fn verdicts(source: Source, rules: Scheveningen) -> AnyView {
    let own_rules = rules.clone();
    let meetings = move || {
        let event = source.event.read();
        let seatings = own_rules.squads.seatings(&event).unwrap_or_default();
        (Vec::from_iter(seatings.iter().map(|seating| seating.meeting)), event.players.clone())
    };
    keyed(meetings, move |(meetings, _): (Vec<Meeting>, _)| {
        let fairness = Fairness::of(&meetings);
        let strips = source
            .event
            .with_untracked(|event| Side::BOTH.map(|side| strips(event, &rules, side, &fairness)));
        view! {
            <section class="fairness card stack" on:pointerover=|event| light::point(&event)>
                <h2>{if fairness.is_ideal() { text::ideal_schedule() } else { text::how_fair() }}</h2>
                {conditions(&fairness)}
                <div class="strips">{strips}</div>
            </section>
        }
        .into_any()
    })
}

pub fn conditions(fairness: &Fairness) -> AnyView {
    let balance = |condition, imbalance| {
        Verdict::of_imbalance(imbalance).view(condition, text::imbalance(imbalance))
    };
    let alternation = if fairness.repeats == 0 { Verdict::Holds } else { Verdict::Fails };
    view! {
        <ol class="conditions">
            {balance(text::condition_players(), fairness.player_imbalance)}
            {balance(text::condition_rounds(), fairness.round_imbalance)}
            {alternation.view(text::condition_alternation(), text::repeats(fairness.repeats, fairness.longest_run))}
        </ol>
        <p class="hint">{text::conditions_clash()}</p>
    }
    .into_any()
}

fn strips(event: &Tournament, rules: &Scheveningen, side: Side, fairness: &Fairness) -> AnyView {
    let seats = rules.squads.seats(event, side).into_iter().zip(&fairness.strips[side as usize]);
    let rows = seats.zip(1..).map(|((seat, colours), number)| {
        let keys = Vec::from_iter(seat.iter().copied().map(light::player_key)).join(" ");
        let names = Vec::from_iter(seat.iter().map(|id| event.name_of(*id))).join(" / ");
        let letters: String = colours
            .iter()
            .map(|colour| colour.map_or("–", |colour| lang().colour_letter(colour)))
            .collect();
        let squares = |side: Colour| {
            let rounds = (0..).zip(colours).filter(|(_, colour)| **colour == Some(side));
            let outline: String =
                rounds.map(|(round, _)| format!("M{} 1h8v8h-8z", 10 * round + 1)).collect();
            view! { <path class=colour_class(side) d=outline /> }
        };
        view! {
            <li data-key=keys.clone() data-lights=keys title=names.clone()>
                <span class="number">{number}</span>
                <svg
                    class="strip"
                    role="img"
                    aria-label=format!("{names}: {letters}")
                    viewBox=format!("0 0 {} 10", 10 * colours.len())
                    width=20 * colours.len()
                >
                    {Colour::BOTH.map(squares)}
                </svg>
            </li>
        }
    });
    view! {
        <div>
            <h3>{person::team(event, side)}</h3>
            <ol>{rows.collect_view()}</ol>
        </div>
    }
    .into_any()
}

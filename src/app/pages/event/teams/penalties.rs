//! Points that the organiser takes off a team, each time with a reason that the standings show.

use leptos::prelude::*;
use quadrille::model::{Measure, Penalty, Points, RoundIndex};

use super::team_rules;
use super::text::{self, lang};
use crate::app::store::Session;
use crate::app::toast;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{icon, keyed, nothing, row};

pub fn view(session: Session) -> AnyView {
    let (event, competition) = (session.now(), session.competition());
    let teams = Vec::from_iter(
        competition.now().players.iter().map(|team| (team.id, team.name().to_owned())),
    );
    let Some(&(first, _)) = teams.first() else { return nothing() };
    let penalties = team_rules(session).part(|rules| &mut rules.penalties);
    let blank = move |team| Penalty {
        team,
        round: session.now().public_round(),
        points: [Points::ZERO; 2],
        reason: String::new(),
    };
    let new = Binding::from(RwSignal::new(blank(first)));
    let round = Binding::new(
        move || new.value.read().round.number(),
        move |number| {
            new.update(|own| own.round = RoundIndex::from_number(number).unwrap_or_default())
        },
    );
    let amounts = Measure::BOTH.map(|measure| {
        let set = move |typed: String| match Points::parse_signed(&typed) {
            Some(points) => new.update(|own| own.points[measure as usize] = points),
            None => toast::warn(text::not_points(&typed)),
        };
        let label = [text::match_points_off(), text::game_points_off()][measure as usize];
        form::field(
            "short",
            label,
            Binding::new(move || new.value.read().points[measure as usize].to_string(), set),
        )
    });
    let add = move || {
        let penalty = new.value.get_untracked();
        if penalty.points == [Points::ZERO; 2] || penalty.reason.trim().is_empty() {
            return toast::warn(text::penalty_is_incomplete());
        }
        let count = penalties.value.read_untracked().len();
        penalties.update(|all| all.push(penalty.clone()));
        if penalties.value.read_untracked().len() > count {
            new.set(blank(penalty.team));
        }
    };
    let list = move |all: Vec<Penalty>| {
        let items = all.iter().enumerate().map(|(at, penalty)| {
            let line = lang().penalty(&competition.now(), penalty);
            let lift = form::icon_button(icon::TRASH, text::take_off(&line), move || {
                penalties.update(|all| _ = all.remove(at))
            });
            view! { <li>{line.clone()} {lift}</li> }
        });
        view! { <ul class="apart">{items.collect_view()}</ul> }.into_any()
    };
    let whose = form::select(text::team().into(), teams, new.part(|own| &mut own.team));
    let reason = form::field("", text::penalty_reason(), new.part(|own| &mut own.reason));
    view! {
        {keyed(move || penalties.value.get(), list)}
        {row("toolbar", (whose, form::stepper(text::round_column(), 1..=event.planned_rounds().max(1), round), amounts))}
        {row("toolbar", (reason, form::button("", text::add_penalty(), add)))}
    }
    .into_any()
}

//! One board's dialog: why this pairing, why not another, and changing it.

use leptos::prelude::*;
use quadrille::jobs::{Explain, Reason};
use quadrille::model::{PlayerId, RoundIndex};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::swiss::{Move, Question};
use wasm_split_helpers::wasm_split;

use super::Desk;
use crate::app::text;
use crate::app::widgets::board::At;
use crate::app::widgets::lazy::{self, Drawing, Loaded};
use crate::app::widgets::work::Work;
use crate::app::widgets::{dialog, form, icon, keyed, nothing, picker, some, when};

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Why,
    WhyNot,
    Change,
    /// A change that breaks a rule, and waits for the arbiter's word.
    Confirm(Move),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Inquiry {
    pub round: RoundIndex,
    pub player: PlayerId,
    pub topic: Topic,
}

/// The player and the opponent, White first; or the player alone.
pub fn at_the_board(event: &Tournament, round: RoundIndex, player: PlayerId) -> Vec<PlayerId> {
    let game = event
        .round_or_draft(round)
        .and_then(|round| round.games.iter().find(|game| game.has(player)));
    game.map_or(vec![player], |game| vec![game.players.white, game.players.black])
}

/// Lets the arbiter say which of a board's two players is meant.
pub fn subject(event: &Tournament, players: &[PlayerId], chosen: RwSignal<PlayerId>) -> AnyView {
    let options = Vec::from_iter(players.iter().map(|id| (*id, event.name_of(*id).to_owned())));
    let label = if event.team_scores.is_some() { text::team() } else { text::player() };
    if players.len() > 1 { form::choice(label, options, chosen.into()) } else { nothing() }
}

impl Desk {
    fn open(self, round: RoundIndex, player: PlayerId, topic: Topic) {
        self.inquiry.set(Some(Inquiry { round, player, topic }));
    }

    pub fn ask_about(self, (round, board): At) {
        let event = self.session.now();
        if let Some(game) = event.round_or_draft(round).and_then(|round| round.game(board)) {
            self.open(round, game.players.white, Topic::Why);
        }
    }

    pub fn why_button(self, at: At) -> AnyView {
        view! {
            <div role="gridcell" class="rare why">
                <button type="button" tabindex="-1" aria-label=text::why_this() title=text::why_this() on:click=move |_| self.ask_about(at)>
                    {icon::icon(icon::WHY)}
                </button>
            </div>
        }
        .into_any()
    }

    /// `was_paired`: the engine, and not the player, decided that there is no game.
    pub fn buttons(self, round: RoundIndex, player: PlayerId, was_paired: bool) -> AnyView {
        let why = was_paired.then(|| {
            form::button("quiet", text::why(), move || self.open(round, player, Topic::Why))
        });
        (
            why,
            form::button("quiet", text::change(), move || self.open(round, player, Topic::Change)),
        )
            .into_any()
    }

    /// Its code comes with that of the worker's explanations.
    pub fn dialog(self) -> AnyView {
        #[wasm_split(more, fallible)]
        fn load_inquiry(desk: Desk) -> Loaded<Drawing> {
            Ok(Box::new(move || desk.opened_inquiry()))
        }
        when(move || self.inquiry.read().is_some(), move || lazy::view(move || load_inquiry(self)))
    }

    fn opened_inquiry(self) -> AnyView {
        dialog::wide("medium", self.inquiry, move |Inquiry { round, player, topic }, dialog| {
            let event = self.session.now();
            let players = at_the_board(&event, round, player);
            let title = text::versus(players.iter().map(|id| event.name_of(*id)));
            let topic = RwSignal::new(topic);
            let topics = [
                (Topic::Why, text::why()),
                (Topic::WhyNot, text::why_not()),
                (Topic::Change, text::change()),
            ];
            let body = move |shown| match shown {
                Topic::Why => self.reasons(round, Question::Why(player)),
                Topic::WhyNot => self.why_not(round, &players),
                Topic::Change => self.changes(round, &players, topic, dialog),
                Topic::Confirm(change) => self.confirmation(round, change, dialog),
            };
            let body = view! {
                <div class="unlabelled">
                    {form::choice(text::view(), topics.map(|(topic, name)| (topic, name.into())).into(), topic.into())}
                </div>
                {keyed(move || topic.get(), body)}
            };
            (title, body.into_any())
        })
    }

    fn why_not(self, round: RoundIndex, players: &[PlayerId]) -> AnyView {
        let event = self.session.now();
        let (first, second) = (RwSignal::new(players[0]), RwSignal::new(None));
        let likely = Vec::from_iter(neighbours(&event, round, players[0]));
        let answer = move |(a, b): (PlayerId, PlayerId)| {
            let event = self.session.now();
            view! {
                <h3>{text::why_not_these(event.name_of(a), event.name_of(b))}</h3>
                {self.reasons(round, Question::WhyNot([a, b]))}
            }
            .into_any()
        };
        view! {
            {subject(&event, players, first)}
            {picker::player(text::against_whom(), event.clone(), likely, None, move |id| second.set(Some(id)))}
            {some(move || Some((first.get(), second.get().filter(|id| *id != first.get())?)), answer)}
        }
        .into_any()
    }

    fn reasons(self, round: RoundIndex, question: Question) -> AnyView {
        let (work, reasons) = (Work::new(), RwSignal::new(None));
        work.attempt(&Explain { event: self.session.outermost(), round, question }, move |reply| {
            let refusal = |words| vec![Reason { article: String::new(), words }];
            reasons.set(Some(reply.unwrap_or_else(refusal)));
        });
        let list = |lines: Vec<Reason>| {
            let lines = lines.into_iter().map(|Reason { article, words }| {
                view! { <li><span>{words}</span> <cite>{article}</cite></li> }
            });
            view! { <ul class="reasons">{lines.collect_view()}</ul> }.into_any()
        };
        view! { {work.view(text::working_it_out())} <div aria-live="polite">{some(move || reasons.get(), list)}</div> }.into_any()
    }
}

/// The players on the boards around a player's own.
fn neighbours(
    event: &Tournament,
    round: RoundIndex,
    player: PlayerId,
) -> impl Iterator<Item = PlayerId> {
    let games = event.round_or_draft(round).map_or(&[][..], |round| &round.games);
    let own = games.iter().position(|game| game.has(player)).unwrap_or(games.len());
    let near =
        games.iter().skip(own.saturating_sub(1)).take(3).filter(move |game| !game.has(player));
    near.flat_map(|game| [game.players.white, game.players.black])
}

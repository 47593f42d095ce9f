//! The next round before it is published.

use leptos::prelude::*;
use quadrille::model::{ByColour, Colour, PlayerId, RoundIndex};
use quadrille::tournament::Refusal;
use quadrille::tournament::systems::swiss::{Act, Move, Scope};
use web_sys::KeyboardEvent;

use super::{Desk, draft_of, tally};
use crate::app::pages::event::sheet::Sheet;
use crate::app::text::{self, lang};
use crate::app::widgets::{board, form, icon, keyed, when};

impl Desk {
    pub fn draft(self) -> AnyView {
        let event = self.session.event;
        let state = move || event.with(|event| (event.next_round(), draft_of(event).is_some()));
        keyed(
            state,
            move |(round, has_draft)| {
                if has_draft { self.boards(round) } else { self.blank(round) }
            },
        )
    }

    /// Before round 1 there is no earlier round to pair it from.
    fn blank(self, round: RoundIndex) -> AnyView {
        let present = move || self.session.event.with(tally);
        view! {
            <div class="toolbar spread">
                <div><h2>{lang().pairings_name(&self.session.now(), round)}</h2> <p class="hint">{present}</p></div>
                {self.pairing_step(round)}
            </div>
            {self.notices(round)}
            <div class="actions">{form::button("", text::pair_by_hand(), move || self.pair_by_hand())}</div>
        }
        .into_any()
    }

    fn boards(self, round: RoundIndex) -> AnyView {
        let (event, sheet) = (self.session.event, Sheet::new(self.session, round));
        let is_empty =
            move || draft_of(&event.read()).is_none_or(|draft| draft.round.games.is_empty());
        let blocked = Signal::derive(move || is_empty().then(|| lang().refusal(&Refusal::NoGames)));
        let publish = move || {
            if self.act(Act::Publish { round }) {
                self.show(round);
            }
        };
        let row = move |_, players: ByColour<PlayerId>| {
            let swap = move || self.propose(round, Move::SwapColours(players.white));
            let side =
                |colour| board::side(colour, sheet.person(players[colour]), Signal::stored(false));
            view! {
                {side(Colour::White)}
                <div role="gridcell" class="result">{form::icon_button(icon::SWAP, text::swap_colours(), swap)}</div>
                {side(Colour::Black)}
                <div role="gridcell" class="desk-buttons">{self.buttons(round, players.white, true)}</div>
            }
            .into_any()
        };
        let pressed = move |key: KeyboardEvent| {
            if key.key() == "?" {
                self.ask_about((round, sheet.active()));
            }
        };
        let start = move || {
            lang()
                .round_start(&self.session.event.read().details, round)
                .map(|start| (start, " · "))
        };
        let second = self.session.now().second_game_after(round);
        let label = second
            .map_or_else(|| text::publish_round(round), |own| text::publish_rounds(round, own));
        let discard = move || self.act_aloud(Act::Discard);
        view! {
            <div class="toolbar spread">
                <div>
                    <h2>{lang().pairings_name(&self.session.now(), round)} " " <span class="tag">{text::draft()}</span></h2>
                    <p class="hint">{start} {text::draft_about()}</p>
                </div>
                {form::next_step(label, blocked, publish)}
            </div>
            {self.notices(round)}
            <div class="stack draft" on:keydown=pressed>{when(move || !is_empty(), move || sheet.boards(row))}</div>
            {sheet.others(Some(self))}
            <div class="actions">
                {form::button("", text::pair_again(), move || self.pair(Scope::Everyone))}
                {form::button("", text::pair_by_hand(), move || self.pair_by_hand())}
                {form::button("quiet", text::discard_draft(), discard)}
            </div>
        }
        .into_any()
    }
}

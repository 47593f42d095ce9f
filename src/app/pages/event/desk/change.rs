//! Changing a round by hand. A change that breaks a rule or moves a result is made only after a warning.

use leptos::prelude::*;
use quadrille::model::{ByColour, PlayerId, RoundIndex};
use quadrille::tournament::Command;
use quadrille::tournament::systems::swiss::{Act, Move, NoSuchTable, typed_table};

use super::inquiry::{Inquiry, Topic, subject};
use super::{Desk, notices};
use crate::app::pages::event::sheet;
use crate::app::platform::focus_soon;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::dialog::Closer;
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, picker, some};

impl Desk {
    fn warnings(self, round: RoundIndex, change: Move) -> Vec<String> {
        let event = self.session.now();
        let warnings = super::of(&event).into_iter().flat_map(|desk| desk.warnings(round, change));
        warnings.map(|warning| lang().move_warning(&event, warning)).collect()
    }

    fn make(self, round: RoundIndex, change: Move) {
        self.session.edit_aloud(Command::Desk(Act::Move { round, change }));
        let event = self.session.now();
        match event.round_or_draft(round).and_then(|round| round.board_of(change.players()[0])) {
            Some(board) => focus_soon(sheet::selector(board)),
            None => focus_soon(".byes button"),
        }
    }

    pub(super) fn propose(self, round: RoundIndex, change: Move) {
        if self.warnings(round, change).is_empty() {
            self.make(round, change);
        } else {
            self.inquiry.set(Some(Inquiry {
                round,
                player: change.players()[0],
                topic: Topic::Confirm(change),
            }));
        }
    }

    pub(super) fn confirmation(self, round: RoundIndex, change: Move, dialog: Closer) -> AnyView {
        let insist = move || {
            dialog.close();
            self.make(round, change);
        };
        view! {
            <div role="alert">{notices::list("notice fault lines", self.warnings(round, change))}</div>
            <div class="actions">
                {form::button("", text::cancel(), move || dialog.close())}
                {form::button("primary", text::do_it_anyway(), insist)}
            </div>
        }
        .into_any()
    }

    pub(super) fn changes(
        self,
        round: RoundIndex,
        players: &[PlayerId],
        topic: RwSignal<Topic>,
        dialog: Closer,
    ) -> AnyView {
        let event = self.session.now();
        let button = move |label: String, change: Move| {
            form::button("", label, move || {
                if self.warnings(round, change).is_empty() {
                    dialog.close();
                    self.make(round, change);
                } else {
                    topic.set(Topic::Confirm(change));
                }
            })
        };
        let (first, second) = (RwSignal::new(players[0]), RwSignal::new(None));
        let free = Vec::from_iter(
            event
                .without_game(round)
                .into_iter()
                .map(|(id, _)| id)
                .filter(|id| !players.contains(id)),
        );
        let with_another = move |(a, b): (PlayerId, PlayerId)| {
            let event = self.session.now();
            let pair = |white, black| {
                button(
                    text::pair_these(event.name_of(white), event.name_of(black)),
                    Move::Pair(ByColour { white, black }),
                )
            };
            let swap =
                button(text::swap_seats(event.name_of(a), event.name_of(b)), Move::SwapSeats(a, b));
            view! { <div class="moves">{swap} {pair(a, b)} {pair(b, a)}</div> }.into_any()
        };
        let board = (players.len() > 1).then(|| {
            let swap = button(text::swap_colours().into(), Move::SwapColours(players[0]));
            view! { <div class="actions">{swap} {button(text::break_up().into(), Move::Unseat(players[0]))}</div> }
        });
        let has_tables = event.team_scores.is_none();
        let alone = move |id| {
            let table = has_tables.then(|| fixed_table(self.session, id));
            let give_bye = button(text::give_bye().into(), Move::GiveBye(id));
            view! { <div class="toolbar ruled">{table} {give_bye}</div> }.into_any()
        };
        view! {
            {board}
            {subject(&event, players, first)}
            {picker::player(text::with_whom(), event.clone(), free, None, move |id| second.set(Some(id)))}
            {some(move || Some((first.get(), second.get().filter(|id| *id != first.get())?)), with_another)}
            {keyed(move || first.get(), alone)}
        }
        .into_any()
    }
}

/// The field that pins a player to a table.
pub fn fixed_table(session: Session, player: PlayerId) -> AnyView {
    let shown = move || {
        session
            .event
            .read()
            .player(player)
            .and_then(|p| p.table)
            .map(|table| table.to_string())
            .unwrap_or_default()
    };
    let set = move |typed: String| match typed_table(&typed) {
        Ok(table) => _ = session.edit(Command::Desk(Act::Pin { player, table })),
        Err(NoSuchTable { last }) => toast::warn(text::number_between(1, last)),
    };
    form::field("number", text::fixed_table(), Binding::new(shown, set))
}

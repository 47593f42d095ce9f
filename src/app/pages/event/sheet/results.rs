//! A published round, and how its results are entered with the keys.

use leptos::prelude::*;
use quadrille::model::{BoardIndex, ByColour, Colour, Outcome, PlayerId, RoundIndex};
use web_sys::KeyboardEvent;

use super::{Matches, Sheet, selector};
use crate::app::pages::event::desk::Desk;
use crate::app::pages::event::ties::Ties;
use crate::app::platform::{self, focus_soon, on_window};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::board::{self, At, Entered, Scorer};
use crate::app::widgets::{nothing, pager};

pub fn published(
    session: Session,
    round: RoundIndex,
    desk: Option<Desk>,
    ties: Option<Ties>,
    matches: Option<Matches>,
    next_step: AnyView,
) -> AnyView {
    let sheet = Sheet::new(session, round);
    // The desk of a team event knows matches, and nothing of single boards.
    let of_boards = desk.filter(|_| matches.is_none());
    let scorer = Scorer::new(session, Session::edit, move |entered: Entered| {
        of_boards.inspect(|desk| desk.after_result(entered.at));
        sheet.move_on(entered);
    });
    if let Some(first) = sheet.first_pending(BoardIndex::FIRST).filter(|_| !session.is_read_only())
    {
        sheet.go(first);
    }
    let revisit = move |at: &Option<board::At>, _: Option<&_>, _: Option<()>| match *at {
        Some(at) if session.now().first_game_of(at.0) == round => sheet.go(sheet.row_of(at)),
        _ => {}
    };
    Effect::watch(move || session.revisited.get(), revisit, false);
    on_window(leptos::ev::keydown, move |key| sheet.press(&key, scorer, of_boards));
    let progress = move || {
        let event = session.event.read();
        let games = || {
            event.games_with(round).filter_map(|own| event.round(own)).flat_map(|own| &own.games)
        };
        text::results_in(games().filter(|game| !game.is_pending()).count(), games().count())
    };
    let start = move || lang().round_start(&session.event.read().details, round);
    let row = move |at: At, players: ByColour<PlayerId>| {
        let people = players.map(|id| sheet.person(id));
        if at.0 != round {
            return scorer.game_from(Colour::Black, at, people.reversed(), nothing());
        }
        let why = desk.map(|desk| desk.why_button(at));
        scorer.game(at, people, why.or(ties.map(|ties| ties.button(at))).unwrap_or_else(nothing))
    };
    let (list, keys) = match matches {
        Some(matches) => {
            (matches(sheet, scorer, desk), [text::key_left_wins(), text::key_right_wins()])
        }
        None => (
            (sheet.boards(row), sheet.others(desk)).into_any(),
            match sheet.games {
                1 => [text::key_white_wins(), text::key_black_wins()],
                _ => [text::key_left_wins(), text::key_right_wins()],
            },
        ),
    };
    view! {
        <div class="toolbar spread">
            <div>
                <h2>{move || lang().pairings_name(&session.event.read(), round)}</h2>
                <p class="hint facts"><span>{progress}</span><span>{start}</span></p>
            </div>
            {next_step}
        </div>
        {desk.map(|desk| desk.notices(round))}
        {list}
        {ties.map(|ties| ties.resting(round))}
        <div class="toolbar spread">
            {board::key_help(keys[0], keys[1])}
            {desk.map(|desk| desk.last_round_actions(round))}
        </div>
        {scorer.menu()}
    }
    .into_any()
}

impl Sheet {
    fn first_pending(self, from: BoardIndex) -> Option<BoardIndex> {
        let event = self.session.now();
        let is_open = |&row: &BoardIndex| {
            let (round, board) = self.at(row);
            event.game(round, board).is_some_and(|game| game.is_pending())
        };
        BoardIndex::first(untrack(|| self.length())).skip(from.index()).find(is_open)
    }

    fn move_on(self, Entered { at, is_pointed, is_correction }: Entered) {
        let board = self.row_of(at);
        match self.first_pending(board.next()).or_else(|| self.first_pending(BoardIndex::FIRST)) {
            None if !(is_pointed && is_correction) => focus_soon(".next-step button"),
            Some(next) if !is_pointed => self.go(next),
            next => {
                let length = untrack(|| self.length());
                let near = next.filter(|next| {
                    !is_correction && pager::page(board.index(), length).contains(&next.index())
                });
                self.active.set(near.unwrap_or(board).index());
                platform::focus_in_place(selector(near.unwrap_or(board)));
            }
        }
    }

    fn press(self, key: &KeyboardEvent, scorer: Scorer, desk: Option<Desk>) {
        let board = self.active();
        let at = self.at(board);
        let is_on_board = platform::target(key, ".boards").is_some();
        let is_empty = self.first_pending(board) == Some(board);
        match (board::outcome_of_key(key), key.key().as_str(), desk) {
            _ if platform::is_typing(key) || self.session.is_read_only() => return,
            // As in a text: where there is nothing to erase, go back.
            (Some(Outcome::Pending), ..) if is_empty => self.go(board.previous().unwrap_or(board)),
            // From elsewhere on the page a key fills the next board, but never changes a result.
            (Some(outcome), ..) if is_on_board || is_empty => {
                // The same player is named first in both games.
                scorer.enter(at, if at.0 == self.round { outcome } else { outcome.reversed() })
            }
            (_, "Enter", _) if is_on_board => scorer.open_menu(at),
            (_, "?", Some(desk)) if is_on_board => desk.ask_about((self.round, at.1)),
            (_, "ArrowUp", _) if platform::target(key, ".next-step").is_some() => self.go(board),
            _ => return,
        }
        key.prevent_default();
    }
}

//! The boards of a round or of a draft, a page at a time.

mod basis;
mod results;

use std::ops::Range;
use std::time::Duration;

pub use basis::Basis;
use leptos::prelude::*;
use quadrille::model::{
    BoardIndex, ByColour, ByeKind, Colour, PairingColumns, PlayerId, Points, RoundIndex,
};
use quadrille::sorting::Sort;
use quadrille::standings;
use quadrille::text::Mark;
use web_sys::KeyboardEvent;

pub use self::results::published;
use super::desk::Desk;
use crate::app::platform::{self, focus_soon};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::toast;
use crate::app::widgets::board::{At, Scorer};
use crate::app::widgets::{form, keyed, nothing, pager, person, picker, spot, when};

/// So many boards fill a window.
const TOP_ROWS: usize = 20;
/// How many players without a game are listed at first, and how many more at each press.
const FIRST_OTHERS: usize = 20;
const MORE_OTHERS: usize = 200;

/// A published round or a draft: who sits where, and with how many points.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub session: Session,
    pub round: RoundIndex,
    basis: Basis,
    /// How many rows a board has: two if its second game, which is of the next round, is played at once.
    games: usize,
    /// The row of the list that has the focus. Its page is the one shown.
    active: RwSignal<usize>,
    /// The scores before the round. They are there only where they made the pairing, which is in a
    /// Swiss from its second round.
    scores: Memo<Vec<Points>>,
    /// The columns that the organiser wants, less those that no player has anything for.
    columns: Memo<PairingColumns>,
}

/// Draws the matches of a team event's round in place of the plain list of boards.
pub type Matches = fn(Sheet, Scorer, Option<Desk>) -> AnyView;

/// Finds a board's row in the document.
pub fn selector(board: BoardIndex) -> String {
    format!("[data-board='{}']", board.index())
}

/// A figure about a player. A phone has no room for headings, and shows the label beside it.
fn cell(class: &'static str, label: &'static str, figure: String) -> AnyView {
    view! { <span class=class title=label>{figure}</span> }.into_any()
}

impl Sheet {
    pub fn new(session: Session, round: RoundIndex) -> Sheet {
        let basis = Basis::new(session, move |_| round);
        let scores = Memo::new(move |_| standings::pairing_scores(&basis.event(), round));
        let columns = Memo::new(move |_| {
            let event = session.event.read();
            let mut columns = event.details.columns;
            columns.rating &=
                event.players.iter().any(|player| event.rating(&player.profile).is_some());
            // The heading of a match names the teams, and their players need no numbers.
            columns.club &= event.teams().is_none();
            columns.number &= event.teams().is_none();
            columns
        });
        let event = session.now();
        let games = if event.is_published(round) { event.games_at_once() } else { 1 };
        Sheet { session, round, basis, games, active: RwSignal::new(0), scores, columns }
    }

    /// The game in a row of the list.
    fn at(self, row: BoardIndex) -> At {
        (
            RoundIndex::new(self.round.index() + row.index() % self.games),
            BoardIndex::new(row.index() / self.games),
        )
    }

    fn row_of(self, (round, board): At) -> BoardIndex {
        BoardIndex::new(board.index() * self.games + round.index() % self.games)
    }

    /// The row that has the focus.
    pub fn active(self) -> BoardIndex {
        BoardIndex::new(self.active.get_untracked())
    }

    /// A player's cells, in the order of [`Sheet::headings`].
    pub fn person(self, id: PlayerId) -> AnyView {
        let event = self.session.now();
        let Some(player) = event.player(id) else { return nothing() };
        let (columns, profile) = (self.columns.get_untracked(), &player.profile);
        let index = event.index_of(id);
        let score = move || {
            let score = lang().decimal(self.scores.read().get(index?).filter(|_| columns.score)?);
            Some(cell("score", text::points_short(), score))
        };
        let origin = if columns.club { profile.club.clone() } else { String::new() };
        let rating = event.rating(profile).map(|rating| rating.to_string()).unwrap_or_default();
        view! {
            {columns.number.then(|| cell("number", text::pairing_number(), event.number(id).to_string()))}
            {person::named(&event, id, columns.title, origin)}
            {event.is_withdrawn_in(id, self.round).then(|| view! { <span class="tag">{lang().mark(Mark::Withdrawn)}</span> })}
            {columns.rating.then(|| cell("rating", text::rating(), rating))}
            {score}
        }
        .into_any()
    }

    /// The line above the boards. A screen reader skips it, because every cell has its own label.
    fn headings(self) -> AnyView {
        let shown = move || (self.columns.get(), !self.scores.read().is_empty());
        let is_of_teams = self.session.now().team_scores.is_some();
        let table = if is_of_teams { text::pairing_match() } else { text::pairing_board() };
        keyed(shown, move |(columns, has_scores): (PairingColumns, bool)| {
            let side = |colour: Colour| {
                view! {
                    <div class=["side white", "side black"][colour as usize]>
                        <span class="piece"></span>
                        <span class="number" hidden=!columns.number>{text::pairing_number()}</span>
                        <span class="person">{lang().colour(colour)}</span>
                        <span class="rating" hidden=!columns.rating>{text::rating()}</span>
                        <span class="score" hidden=!(columns.score && has_scores)>{text::points_short()}</span>
                    </div>
                }
            };
            view! {
                <div class="board-headings" aria-hidden="true">
                    <div class="table-number">{table}</div>
                    {Colour::BOTH.map(side)}
                    <div class="result">{text::pairing_result()}</div>
                </div>
            }
            .into_any()
        })
    }

    /// The list of boards; `row` makes what follows a board's number, from the players of its first game.
    pub fn boards(
        self,
        row: impl Fn(At, ByColour<PlayerId>) -> AnyView + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let event = self.session.event;
        let seated = move || {
            let event = event.read();
            let games = event.round_or_draft(self.round).map_or(&[][..], |round| &round.games);
            let page = self.page();
            (
                Vec::from_iter(
                    page.map(BoardIndex::new)
                        .map(|row| (row, games[self.at(row).1.index()].players)),
                ),
                (event.players.clone(), self.columns.get(), event.first_table),
            )
        };
        let rows = move |seated: &[(BoardIndex, ByColour<PlayerId>)]| {
            let tables = event.read().tables(self.round);
            let rows = seated.iter().map(|&(own, players)| {
                let at @ (_, board) = self.at(own);
                self.row(
                    own,
                    tables.get(board.index()).unwrap_or(&board).number(),
                    row(at, players),
                )
            });
            rows.collect_view().into_any()
        };
        // A long round is shown and saved sooner if the rows below the window follow a moment later.
        let is_whole = RwSignal::new(!pager::has_pages(untrack(|| self.length())));
        set_timeout(move || _ = is_whole.try_set(true), Duration::from_millis(150));
        let page = move |(mut top, _): (Vec<_>, _)| {
            let rest = top.split_off(top.len().min(TOP_ROWS));
            let is_wanted = move || is_whole.get() || self.active.get() >= TOP_ROWS;
            (rows(&top), when(is_wanted, move || rows(&rest))).into_any()
        };
        let list = view! {
            {self.headings()}
            <div class="boards" class:two-games={self.games > 1} role="grid" aria-label=text::round(self.round)>{keyed(seated, page)}</div>
        };
        self.paged(list.into_any())
    }

    fn length(self) -> usize {
        self.games
            * self
                .session
                .event
                .read()
                .round_or_draft(self.round)
                .map_or(0, |round| round.games.len())
    }

    /// The indexes of the boards that are on show.
    pub fn page(self) -> Range<usize> {
        pager::page(self.active.get(), self.length())
    }

    /// What a row depends on besides its players.
    pub fn columns(self) -> PairingColumns {
        self.columns.get()
    }

    /// A board's row, led by the `number` that it is known by.
    pub fn row(self, board: BoardIndex, number: usize, content: AnyView) -> AnyView {
        view! {
            <div
                class="board"
                role="row"
                data-board=board.index()
                tabindex=move || if self.active.get() == board.index() { 0 } else { -1 }
                on:focusin=move |_| self.active.set(board.index())
            >
                <div class="table-number" role="rowheader">{number}</div>
                {content}
            </div>
        }
        .into_any()
    }

    /// Puts the search and the pages around a `list` of rows, and lets the arrow keys move through it.
    pub fn paged(self, list: AnyView) -> AnyView {
        let (length, active) = (Memo::new(move |_| self.length()), self.active);
        let pressed = move |key: KeyboardEvent| {
            let moved = spot::moved(&key, (active.get_untracked(), 0), (length.get_untracked(), 1));
            if let Some((board, _)) = moved.filter(|_| platform::target(&key, ".boards").is_some())
            {
                key.prevent_default();
                self.go(BoardIndex::new(board));
            }
        };
        view! {
            {keyed(move || length.get(), move |length| pager::with_search(length, move || length, active, || self.search()))}
            <div class="pairings" on:keydown=pressed>{list}</div>
            {keyed(move || length.get(), move |length| pager::onward(length, active))}
        }
        .into_any()
    }

    pub fn go(self, board: BoardIndex) {
        self.active.set(board.index());
        focus_soon(selector(board));
    }

    /// Those without a game, each with what the desk can do about it.
    pub fn others(self, desk: Option<Desk>) -> AnyView {
        let event = self.session.event;
        let line = move |(id, kind): (PlayerId, Option<ByeKind>)| {
            // The other byes have their worth in their names.
            let points = kind
                .filter(|kind| matches!(kind, ByeKind::Allocated | ByeKind::Absent))
                .map(|kind| self.session.now().scoring.for_bye(kind))
                .map(|points| points.times(self.session.now().games_at_once()))
                .filter(|points| *points > Points::ZERO && self.session.now().keizer().is_none());
            let name =
                kind.map_or(text::has_no_game(), |kind| lang().bye_in(&self.session.now(), kind));
            let label = points.map_or_else(|| name.into(), |points| text::bye_worth(name, points));
            view! {
                <li>
                    {self.person(id)}
                    <span class=if kind.is_some() { "hint" } else { "tag" }>{label}</span>
                    {desk.map(|desk| desk.buttons(self.round, id, kind == Some(ByeKind::Allocated)))}
                </li>
            }
        };
        let others = Memo::new(move |_| self.basis.event().without_game(self.round));
        let listed = RwSignal::new(FIRST_OTHERS);
        let list_more = move || {
            let first_new = listed.get_untracked() + 1;
            listed.update(|listed| *listed += MORE_OTHERS);
            focus_soon(format!(".byes li:nth-child({first_new}) button"));
        };
        let list =
            move |(mut others, listed, ..): (Vec<(PlayerId, Option<ByeKind>)>, usize, _, _)| {
                others
                    .order_by_key(|(_, kind)| (kind.is_some(), *kind != Some(ByeKind::Allocated)));
                let unlisted = others.len().saturating_sub(listed);
                let more = (unlisted > 0)
                    .then(|| form::button("quiet", text::and_more(unlisted), list_more));
                let lines = others.into_iter().take(listed).map(line).collect_view();
                view! { <ul class="byes">{lines} {more.map(|more| view! { <li>{more}</li> })}</ul> }
                    .into_any()
            };
        keyed(
            move || {
                event.with(|event| {
                    (
                        others.get(),
                        listed.get(),
                        event.players.clone(),
                        (event.scoring, self.columns.get()),
                    )
                })
            },
            list,
        )
    }

    /// A search field that goes to the board of the first player who matches.
    fn search(self) -> AnyView {
        let typed = RwSignal::new(String::new());
        let find = move || {
            let event = self.session.now();
            let board_of = |id| event.round_or_draft(self.round)?.board_of(id);
            match event.search(&typed.get_untracked()).into_iter().find_map(board_of) {
                Some(board) => self.go(self.row_of((self.round, board))),
                None => return toast::warn(text::nobody_found()),
            }
            typed.set(String::new());
        };
        picker::search(text::find_board(), typed, find)
    }
}

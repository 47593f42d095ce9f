//! A grid of games: one tab stop, arrows within it, and results by key or from a pad below it.

use leptos::prelude::*;
use quadrille::tables::{Cell, GameCell, Seat, Table};
use quadrille::tournament::Tournament;
use web_sys::{Event, KeyboardEvent};

use super::board::{self, Scorer};
use super::cells::{self, Face, round_chip};
use super::spot::{self, Spot};
use super::{keyed, light, pager, some};
use crate::IS_FRONT;
use crate::app::store::Session;
use crate::app::text;

/// Where a grid's names and results come from. Only an open event can be edited.
#[derive(Clone, Copy)]
pub struct Source {
    pub event: Memo<Tournament>,
    session: Option<Session>,
    /// Without names, the numbers say it all.
    pub has_names: bool,
}

impl Source {
    pub fn live(session: Session) -> Source {
        Source { event: session.event, session: Some(session), has_names: true }
    }

    pub fn fixed(event: Tournament, has_names: bool) -> Source {
        Source { event: Memo::new(move |_| event.clone()), session: None, has_names }
    }

    /// The front opens no event. Saying so lets the linker drop all that edits one.
    pub fn session(self) -> Option<Session> {
        self.session.filter(|_| !IS_FRONT)
    }
}

/// Columns after the games, such as the score.
pub struct Totals {
    pub headings: Vec<&'static str>,
    pub of_row: Callback<usize, AnyView>,
}

#[derive(Clone, Copy)]
struct Grid {
    source: Source,
    table: StoredValue<Table>,
    face: Face,
    /// The row and the column of the one cell in the tab order.
    row: RwSignal<usize>,
    column: RwSignal<usize>,
    /// Once a cell has been chosen, the pad stays in sight.
    is_in_use: RwSignal<bool>,
}

pub fn view(
    source: Source,
    table: Table,
    face: Face,
    label: &'static str,
    totals: Option<Totals>,
) -> AnyView {
    let (height, width) = (table.rows.len(), table.cells.first().map_or(0, Vec::len));
    let grid = Grid {
        source,
        table: StoredValue::new(table),
        face,
        row: RwSignal::new(0),
        column: RwSignal::new(0),
        is_in_use: RwSignal::new(false),
    };
    let is_game = |spot: &Spot| grid.game(*spot).is_some();
    let (row, column) =
        grid.next_open(None).or_else(|| grid.spots().find(is_game)).unwrap_or_default();
    grid.row.set(row);
    grid.column.set(column);
    let scorer = source.session().map(|session| {
        Scorer::new(session, move |_| {
            grid.go(grid.next_open(Some(grid.spot())).unwrap_or(grid.spot()))
        })
    });
    let (headings, of_row) = totals.map(|totals| (totals.headings, totals.of_row)).unzip();
    let rows = keyed(
        move || pager::page(grid.row.get(), height),
        move |page| page.map(|row| grid.row(row, of_row)).collect_view().into_any(),
    );
    spot::keep_in_tab_order(move || (grid.row.get(), grid.column.get()));
    let kind = ["square", "crosstable", "swiss"][face as usize];
    let size = match width {
        0..=8 => "few",
        9..=16 => "several",
        _ => "many",
    };
    view! {
        {pager::pager(height, grid.row)}
        <div class="frame snug">
            <table
                role="grid"
                class=format!("grid {kind} {size}")
                class:editable=scorer.is_some()
                aria-label=label
                on:keydown=move |event| grid.press(&event, scorer, (height, width))
                on:focusin=move |event| grid.arrive(&event)
                on:pointerover=|event| light::point(&event)
            >
                <thead>
                    <tr>
                        <td class="who"></td>
                        {grid.column_headings()}
                        {headings.into_iter().flatten().map(|name| view! { <th scope="col" class="total">{name}</th> }).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        {pager::onward(height, grid.row)}
        {scorer.map(|scorer| grid.pad(scorer))}
    }
    .into_any()
}

impl Grid {
    fn spot(self) -> Spot {
        (self.row.get_untracked(), self.column.get_untracked())
    }

    fn spots(self) -> impl Iterator<Item = Spot> {
        let table = self.table.read_value();
        let width = table.cells.first().map_or(0, Vec::len);
        (0..table.rows.len() * width).map(move |at| (at / width, at % width))
    }

    fn game(self, (row, column): Spot) -> Option<GameCell> {
        match self.table.read_value().cells.get(row)?.get(column)? {
            Cell::Game(game) => Some(*game),
            _ => None,
        }
    }

    /// The next game without a result, in reading order.
    fn next_open(self, after: Option<Spot>) -> Option<Spot> {
        let event = self.source.event.read_untracked();
        let is_open =
            |game: GameCell| event.game(game.round, game.board).is_some_and(|g| g.is_pending());
        self.spots().find(|spot| Some(*spot) > after && self.game(*spot).is_some_and(is_open))
    }

    fn go(self, spot: Spot) {
        self.row.set(spot.0);
        self.column.set(spot.1);
        spot::focus(spot);
    }

    fn arrive(self, event: &Event) {
        if let Some((row, column)) = spot::of(event) {
            self.row.set(row);
            self.column.set(column);
            self.is_in_use.set(true);
            light::point(event);
        }
    }

    fn press(self, event: &KeyboardEvent, scorer: Option<Scorer>, size: Spot) {
        let game = scorer.zip(self.game(self.spot()));
        if let Some(spot) = spot::moved(event, self.spot(), size) {
            self.go(spot);
        } else if let (Some((scorer, game)), Some(outcome)) = (game, board::outcome_of_key(event)) {
            scorer.enter((game.round, game.board), outcome.seen_by(game.colour));
        } else if let (Some((scorer, game)), "Enter") = (game, event.key().as_str()) {
            scorer.open_menu((game.round, game.board));
        } else {
            return;
        }
        event.prevent_default();
    }

    fn seat(self, seat: &Seat) -> (String, String) {
        let event = self.source.event.read_untracked();
        let names: Vec<&str> = seat.iter().map(|id| event.name_of(*id)).collect();
        (names.join(" / "), Vec::from_iter(seat.iter().copied().map(light::player_key)).join(" "))
    }

    fn column_headings(self) -> AnyView {
        let table = self.table.read_value();
        let width = table.cells.first().map_or(0, Vec::len);
        if table.columns.is_empty() {
            let heading = |round| view! { <th scope="col" data-key=light::round_key(round)>{text::round_short(round + 1)}</th> };
            return (0..width).map(heading).collect_view().into_any();
        }
        // In a round robin the rows already say who the numbers are.
        let are_strangers = self.source.has_names && table.columns != table.rows;
        let headings = table.columns.iter().enumerate().map(|(at, seat)| {
            let (name, keys) = self.seat(seat);
            let shown =
                are_strangers.then(|| view! { <span class="upright">{name.clone()}</span> });
            view! {
                <th scope="col" colspan=width / table.columns.len() title=name data-key=keys>
                    {shown}
                    <span class="number">{at + 1}</span>
                </th>
            }
        });
        headings.collect_view().into_any()
    }

    fn row(self, row: usize, totals: Option<Callback<usize, AnyView>>) -> AnyView {
        let table = self.table.read_value();
        let (name, keys) = self.seat(&table.rows[row]);
        // Rows by round can be sorted, and keep the numbers by which the cells name them.
        let player = table.rows[row].first().filter(|_| self.face == Face::Opponent);
        let number = player.map_or(row + 1, |&id| self.source.event.read_untracked().number(id));
        let marks = move || {
            let event = self.source.event.read();
            self.table.read_value().cells[row]
                .iter()
                .map(|&cell| cells::mark(&event, cell))
                .collect()
        };
        let heading = spot::row(row, marks, move |column, &mark| {
            let cell = self.table.read_value().cells[row][column];
            cells::html(&self.source.event.read_untracked(), cell, self.face, mark)
        });
        view! {
            <tr>
                <th node_ref=heading scope="row" class="who" title=name.clone() data-key=keys>
                    <span class="number">{number}</span>
                    {self.source.has_names.then(|| view! { <span class="name">{name.clone()}</span> })}
                </th>
                {totals.map(|of_row| of_row.run(row))}
            </tr>
        }
        .into_any()
    }

    /// The selected game with its buttons. It moves on by itself, so each result is one tap.
    fn pad(self, scorer: Scorer) -> AnyView {
        let game = move |game: GameCell| {
            let event = self.source.event.get_untracked();
            let players = quadrille::ByColour::with(game.colour, game.player, game.opponent);
            let names = players.map(|id| {
                view! { <span class="name">{event.name_of(id).to_owned()}</span> }.into_any()
            });
            view! {
                <div class="boards pad" class:pinned=self.is_in_use role="grid" aria-label=text::selected_game()>
                    <div class="board" role="row">
                        <div class="table-number" role="rowheader" title=text::round(game.round + 1)>{round_chip(game.round)}</div>
                        {scorer.game((game.round, game.board), names, super::nothing())}
                    </div>
                </div>
            }
            .into_any()
        };
        view! {
            {some(move || self.game((self.row.get(), self.column.get())), game)}
            {board::key_help(text::key_row_wins(), text::key_row_loses())}
            {scorer.menu()}
        }
        .into_any()
    }
}

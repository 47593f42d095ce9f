//! A grid of games: one tab stop, arrows within it, and results by key or from a pad below it.

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::game_grid::{GameGrid, GridCell, GridGame};
use quadrille::model::{PlayerId, RoundIndex, Side};
use quadrille::report::{Cell, Scoreboard};
use quadrille::standings::TeamScore;
use quadrille::tournament::Tournament;
use web_sys::{Event, KeyboardEvent};

use super::board::{self, Scorer};
use super::cells::{self, Face, round_chip};
use super::spot::{self, Spot};
use super::{keyed, light, pager, person, report, some};
use crate::app::store::Session;
use crate::app::text::{self, lang};

/// Where a grid's names and results come from. Only an open event can be edited.
#[derive(Clone, Copy)]
pub struct Source {
    pub event: Memo<Tournament>,
    /// The way to edit is held as a value, so that a page of fixed grids does not download the code
    /// that edits and saves.
    session: Option<(Session, board::Edit)>,
    /// Whether the players have names. If not, only their numbers are shown.
    pub has_names: bool,
}

impl Source {
    pub fn live(session: Session) -> Source {
        Source { event: session.event, session: Some((session, Session::edit)), has_names: true }
    }

    pub fn fixed(event: Tournament, has_names: bool) -> Source {
        Source { event: Memo::new(move |_| event.clone()), session: None, has_names }
    }

    pub fn session(self) -> Option<Session> {
        self.session.map(|(session, _)| session)
    }
}

#[derive(Clone, Copy)]
struct Grid {
    source: Source,
    table: StoredValue<GameGrid>,
    /// A bare schedule has no scores.
    scores: Option<Memo<Arc<Scoreboard>>>,
    face: Face,
    /// The row and the column of the one cell in the tab order.
    row: RwSignal<usize>,
    column: RwSignal<usize>,
    /// Whether a cell has been chosen. From then on the result buttons stay in sight.
    is_in_use: RwSignal<bool>,
}

pub fn view(source: Source, table: GameGrid, face: Face, label: &'static str) -> AnyView {
    let (height, width) = (table.rows.len(), table.cells.first().map_or(0, Vec::len));
    let grid = Grid {
        source,
        table: StoredValue::new(table),
        scores: source.session().map(|_| {
            Memo::new_with_compare(
                move |_| Arc::new(Scoreboard::of(&source.event.read(), lang())),
                |_, _| true,
            )
        }),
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
    let scorer = source.session.map(|(session, edit)| {
        Scorer::new(session, edit, move |_| {
            grid.go(grid.next_open(Some(grid.spot())).unwrap_or(grid.spot()))
        })
    });
    let headings = grid.scores.map(|_| {
        let place =
            grid.has_places().then(|| view! { <th scope="col" class="total">{text::place()}</th> });
        view! { <th scope="col" class="total last">{lang().score_heading(&source.event.read_untracked())}</th> {place} }
    });
    let notes = grid.scores.map(|scores| {
        keyed(
            move || scores.read().game_notes(),
            |notes| view! { <div>{report::notes(notes)}</div> }.into_any(),
        )
    });
    let rows = keyed(
        move || pager::page(grid.row.get(), height),
        move |page| page.map(|row| grid.row(row)).collect_view().into_any(),
    );
    spot::keep_in_tab_order(move || (grid.row.get(), grid.column.get()));
    let axis = grid.has_teams().then(|| {
        let team = grid.team(Side::Second);
        view! { <tr class="axis"><td class="who"></td> <th colspan=width>{team}</th></tr> }
    });
    let kind = ["square", "crosstable", "swiss"][face as usize];
    let size = cells::size_class(width);
    view! {
        {pager::pager(height, grid.row)}
        <div class="frame snug">
            <table
                role="grid"
                class=format!("grid {kind} {size}")
                class:nameless=!source.has_names
                class:editable=scorer.is_some()
                aria-label=label
                on:keydown=move |event| grid.press(&event, scorer, (height, width))
                on:focusin=move |event| grid.arrive(&event)
                on:pointerover=|event| light::point(&event)
            >
                <thead>
                    {axis}
                    <tr>
                        <td class="who">{grid.has_teams().then(|| grid.team(Side::First))}</td>
                        {grid.column_headings()}
                        {headings}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
                {grid.column_totals()}
            </table>
        </div>
        {pager::onward(height, grid.row)}
        {scorer.map(|scorer| grid.pad(scorer))}
        {notes}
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

    fn game(self, (row, column): Spot) -> Option<GridGame> {
        self.table.read_value().cells.get(row)?.get(column)?.game()
    }

    /// The next game without a result, in reading order.
    fn next_open(self, after: Option<Spot>) -> Option<Spot> {
        let event = self.source.event.read_untracked();
        let is_open =
            |game: GridGame| event.game(game.round, game.board).is_some_and(|g| g.is_pending());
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

    /// A square has points alone; a crosstable has places too.
    fn has_places(self) -> bool {
        self.face != Face::Round
    }

    /// Whether the rows are one team and the columns another.
    fn has_teams(self) -> bool {
        let table = self.table.read_value();
        !table.columns.is_empty() && table.columns != table.rows
    }

    fn team(self, side: Side) -> AnyView {
        person::team(&self.source.event.read_untracked(), side)
    }

    /// One cell of the scoreboard for a player, kept up to date.
    fn score(
        self,
        id: PlayerId,
        cell: fn(&Scoreboard, PlayerId) -> Cell,
    ) -> impl Fn() -> Option<String> + use<> {
        move || self.scores.map(|scores| cell(&scores.read(), id).text(lang()).into_owned())
    }

    fn column_headings(self) -> AnyView {
        let (table, event) = (self.table.read_value(), self.source.event.read_untracked());
        let width = table.cells.first().map_or(0, Vec::len);
        if table.columns.is_empty() {
            let heading = |round| view! { <th scope="col" data-key=light::round_key(round)>{lang().round_heading(&event, round)}</th> };
            return RoundIndex::first(width).map(heading).collect_view().into_any();
        }
        // In a round robin the rows already say who the numbers are.
        let are_strangers = self.source.has_names && self.has_teams();
        let (class, span) = (self.has_teams().then_some("side-1"), width / table.columns.len());
        let headings = table.columns.iter().map(|&id| {
            let name = event.name_of(id).to_owned();
            let short = event
                .player(id)
                .filter(|_| are_strangers)
                .map(|player| player.profile.short_name().to_owned());
            let shown = short.map(|short| view! { <span class="upright">{short}</span> });
            view! {
                <th scope="col" class=class colspan=span title=name data-key=light::player_key(id)>
                    {shown}
                    <span class="number">{event.number(id)}</span>
                </th>
            }
        });
        headings.collect_view().into_any()
    }

    /// The points of the second team's players, and in the corner the totals of both teams.
    fn column_totals(self) -> Option<AnyView> {
        self.scores.filter(|_| self.has_teams())?;
        let table = self.table.read_value();
        let points = table.columns.iter().map(
            |&id| view! { <td class="points side-1">{self.score(id, Scoreboard::points)}</td> },
        );
        let totals = Memo::new(move |_| TeamScore::of(&self.source.event.read()).total());
        let total = |side: Side| {
            let team = lang().team(&self.source.event.read_untracked(), side).to_owned();
            view! { <b class=person::mark(side) title=team>{move || lang().decimal(totals.get()[side as usize])}</b> }
        };
        let foot = view! {
            <tfoot>
                <tr>
                    <th scope="row" class="who">{text::points_short()}</th>
                    {points.collect_view()}
                    <td class="last team-totals">{Side::BOTH.map(total)}</td>
                </tr>
            </tfoot>
        };
        Some(foot.into_any())
    }

    fn row(self, row: usize) -> AnyView {
        let (id, event) = (self.table.read_value().rows[row], self.source.event.read_untracked());
        let name = event.name_of(id).to_owned();
        // Rows by round have the numbers by which the cells name them.
        let number = if self.face == Face::Opponent {
            event.label(id)
        } else {
            event.number(id).to_string()
        };
        let marks = move || {
            let (table, scores) = (self.table.read_value(), self.scores.map(|scores| scores.get()));
            let mark = |cell: &GridCell| Some(scores.as_ref()?.result(cell.game()?));
            table.cells[row].iter().map(|cell| mark(cell).unwrap_or_default()).collect()
        };
        let heading = spot::row(row, marks, move |column, &mark| {
            let cell = self.table.read_value().cells[row][column];
            cells::html(&self.source.event.read_untracked(), cell, self.face, mark)
        });
        let tags = self.scores.map(|scores| {
            keyed(move || scores.read().lasting_marks(id), |marks| report::tags(&marks))
        });
        let totals = self.scores.map(|_| {
            let place = self.has_places().then(|| view! { <td class="total">{self.score(id, Scoreboard::place)}</td> });
            view! { <td class="total last points">{self.score(id, Scoreboard::points)}</td> {place} }
        });
        let side = person::side(&event, id);
        let title = event.details.columns.title.then(|| person::title(&event, id));
        let shown_name =
            self.source.has_names.then(|| view! { <span class="name">{name.clone()}</span> });
        // A square has no room to spare.
        let rating = event.player(id).filter(|_| self.has_places() && event.details.columns.rating);
        let rating = rating.and_then(|player| event.rating(&player.profile));
        let rating = rating.map(|rating| view! { <span class="rating wide-only">{rating}</span> });
        view! {
            <tr class=side.map(|side| ["side-0", "side-1"][side as usize])>
                <th node_ref=heading scope="row" class="who" title=name.clone() data-key=light::player_key(id)>
                    <div>
                        <span class="number">{number}</span>
                        <span class:marked={side.is_some() && self.source.has_names}>{title}{shown_name} {tags}</span>
                        {rating}
                    </div>
                </th>
                {totals}
            </tr>
        }
        .into_any()
    }

    /// The selected game with its buttons. It moves on by itself, so each result is one tap.
    fn pad(self, scorer: Scorer) -> AnyView {
        let game = move |game: GridGame| {
            let event = self.source.event.get_untracked();
            let players = quadrille::ByColour::with(game.colour, game.player, game.opponent);
            let names = players
                .map(|id| person::named(&event, id, event.details.columns.title, String::new()));
            view! {
                <div class="boards pad" class:pinned=self.is_in_use role="grid" aria-label=text::selected_game()>
                    <div class="board" role="row">
                        <div class="table-number" role="rowheader" title=text::round(game.round)>{round_chip(game.round)}</div>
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

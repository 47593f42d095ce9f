//! The matches of a round, where results are entered. Each team keeps its side of the screen, as on
//! a match card.

use leptos::prelude::*;
use quadrille::model::{BoardIndex, ByColour, ByeKind, Colour, GameId, Outcome};
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::Teams;
use quadrille::tournament::systems::teams::{Board, Card, Fixture};

use super::line_ups;
use super::text::{self, lang};
use crate::app::pages::event::desk::Desk;
use crate::app::pages::event::sheet::Sheet;
use crate::app::widgets::board::{self, Scorer};
use crate::app::widgets::{form, keyed, nothing, notice, row};

pub fn matches(sheet: Sheet, scorer: Scorer, desk: Option<Desk>) -> AnyView {
    let (session, open) = (sheet.session, RwSignal::new(None));
    // A result changes none of this, so a key redraws only its own board and score.
    let seating = move || {
        let event = session.event.read();
        let fixtures = event.teams().into_iter().flat_map(|teams| on_page(teams, sheet));
        let without_results = |fixture: Fixture| {
            let mut card = fixture.card.clone();
            card.boards.iter_mut().for_each(|board| board.outcome = Outcome::Pending);
            (card, fixture.games)
        };
        let order = event.teams().map(|teams| (teams.rosters.clone(), teams.rules.board_order));
        (
            Vec::from_iter(fixtures.map(without_results)),
            order,
            event.players.clone(),
            sheet.columns(),
        )
    };
    let list = move |_| {
        let event = session.now();
        let Some(teams) = event.teams() else { return nothing() };
        let one = |fixture: Fixture| {
            let card = fixture.card;
            let is_played = !Colour::BOTH.iter().any(|&side| card.is_forfeited_by(side));
            let boards = card.boards.iter().zip(&fixture.games).zip(1..).filter(|_| is_played);
            let boards =
                boards.map(|((board, &game), number)| line(sheet, scorer, board, game, number));
            view! {
                <section class="match" aria-label=lang().match_name(teams, card)>
                    {heading(sheet, desk, teams, &fixture, open)}
                    {misorders(&event, teams, card)}
                    <div class="boards" role="grid" aria-label=lang().match_name(teams, card) hidden=!is_played>
                        {boards.collect_view()}
                    </div>
                </section>
            }
        };
        row("matches", on_page(teams, sheet).into_iter().map(one).collect_view())
    };
    view! { {sheet.paged(keyed(seating, list))} {without_match(sheet, desk)} {line_ups::dialog(session, open)} }.into_any()
}

/// The matches that have a game on the sheet's page. One without games stands with the next game.
fn on_page(teams: &Teams, sheet: Sheet) -> Vec<Fixture<'_>> {
    let (page, mut fixtures, mut first) = (sheet.page(), teams.fixtures(sheet.round), 0);
    let games = fixtures.iter().flat_map(|own| own.games.iter().flatten()).count();
    fixtures.retain(|fixture| {
        let own = first..first + fixture.games.iter().flatten().count();
        first = own.end;
        (own.start < page.end || page.end == games) && own.end.max(own.start + 1) > page.start
    });
    fixtures
}

fn heading(
    sheet: Sheet,
    desk: Option<Desk>,
    teams: &Teams,
    fixture: &Fixture,
    open: RwSignal<Option<GameId>>,
) -> AnyView {
    let (card, table, event) = (fixture.card, fixture.table, sheet.session.event);
    let state = Memo::new(move |_| {
        let event = event.read();
        let teams = event.teams()?;
        let fixture = teams.fixtures(sheet.round).into_iter().nth(table.index())?;
        let remark = lang().match_state(&event, teams, &fixture).filter(|_| fixture.is_over());
        Some((lang().match_points(&event, &fixture, Colour::White), fixture.is_over(), remark))
    });
    let score = move || {
        state.get().map(|(score, ..)| score).filter(|score| !score.is_empty()).unwrap_or("–".into())
    };
    let is_over = move || state.get().is_some_and(|own| own.1);
    let remark = move || Some(view! { <span class="tag">{state.get()?.2?}</span> });
    let [first, second] = Colour::BOTH.map(|side| teams.name(card.teams[side]).to_owned());
    let (id, first_named) = (card.id, card.teams.white);
    view! {
        <header>
            <span class="table-number">{table.number()}</span>
            <h3><bdi>{first}</bdi> " " <span class="match-total" class:over=is_over>{score}</span> " " <bdi>{second}</bdi></h3>
            <div class="actions">
                {remark}
                {card.day.map(|day| view! { <span class="tag">{lang().date(day)}</span> })}
                {form::button("quiet", text::line_ups_and_date(), move || open.set(Some(id)))}
                {desk.map(|desk| desk.buttons(sheet.round, first_named, true))}
            </div>
        </header>
    }
    .into_any()
}

/// A warning for each team that sits in the wrong order.
pub fn misorders(event: &Tournament, teams: &Teams, card: &Card) -> AnyView {
    let warning = |side| {
        let [above, below] = teams.out_of_order(event, card, side)?.map(|id| event.name_of(id));
        Some(notice(text::wrong_board_order(teams.name(card.teams[side]), above, below)))
    };
    Colour::BOTH.map(warning).into_any()
}

fn line(
    sheet: Sheet,
    scorer: Scorer,
    board: &Board,
    game: Option<BoardIndex>,
    number: usize,
) -> AnyView {
    let person = |side: Colour| match board.seats[side] {
        Some(id) => sheet.person(id),
        None => view! { <span class="hint">{lang().empty_board()}</span> }.into_any(),
    };
    let Some(game) = game else {
        let result = board.result();
        let [first, second] = [(Colour::White, board.colour), (Colour::Black, !board.colour)].map(
            |(side, colour)| {
                board::side(colour, person(side), Signal::stored(result.mark(side) == "+"))
            },
        );
        return view! {
            <div class="board" role="row">
                <div class="table-number" role="rowheader">{number}</div>
                {first} <div role="gridcell" class="result">{result.to_string()}</div> {second}
            </div>
        }
        .into_any();
    };
    let players = ByColour::with(board.colour, person(Colour::White), person(Colour::Black));
    sheet.row(game, number, scorer.game_from(board.colour, (sheet.round, game), players, nothing()))
}

/// The teams that rest, have a bye or are away.
fn without_match(sheet: Sheet, desk: Option<Desk>) -> AnyView {
    let competition = sheet.session.competition();
    let others = move || {
        competition.event.with(|event| (event.without_game(sheet.round), event.players.clone()))
    };
    keyed(others, move |(others, _)| {
        let event = competition.now();
        let items = others.into_iter().map(|(team, kind): (_, Option<ByeKind>)| {
            view! {
                <li>
                    <span class="name">{event.name_of(team).to_owned()}</span>
                    <span class="hint">{kind.map(|kind| lang().bye(kind))}</span>
                    {desk.map(|desk| desk.buttons(sheet.round, team, kind == Some(ByeKind::Allocated)))}
                </li>
            }
        });
        view! { <ul class="byes">{items.collect_view()}</ul> }.into_any()
    })
}

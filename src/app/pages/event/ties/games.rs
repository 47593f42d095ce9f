//! The games of one tie, where their results are entered.

use leptos::prelude::*;
use quadrille::model::{PlayerId, RoundIndex};
use quadrille::rng::Lots;
use quadrille::tournament::Command;
use quadrille::tournament::systems::cup::{Means, Phase, Tie, TieGame, Verdict};
use web_sys::KeyboardEvent;

use super::super::sheet::Sheet;
use super::Ties;
use crate::app::platform::{self, focus_soon};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::board::{self, At, Scorer};
use crate::app::widgets::{bracket, form, icon, keyed, some, spot};

/// A game's place in its tie and in the event, and its players.
type Row = (Phase, usize, At, [PlayerId; 2]);

pub fn view(ties: Ties, index: usize) -> AnyView {
    let session = ties.session;
    let rows = Memo::new(move |_| {
        let Some((tie, cup)) = ties.tie(index).zip(ties.cup.get()) else { return Vec::new() };
        let games = tie.games.iter().zip(cup.addresses(&tie));
        Vec::<Row>::from_iter(games.map(|(own, at)| {
            (own.phase, own.number, at, [own.game.players.white, own.game.players.black])
        }))
    });
    let go = |row: usize| focus_soon(format!("[data-game='{row}']"));
    let next = move || ties.tie(index)?.games.iter().position(|own| own.game.is_pending());
    // When the tie is over the focus leaves its games, so that a spare key changes nothing.
    let scorer = Scorer::new(session, Session::edit, move |_| {
        next().map_or_else(|| focus_soon(".outcome"), go)
    });
    if let Some(row) = next().or(ties.open.get().and(rows.read().len().checked_sub(1))) {
        go(row);
    }
    let pressed = move |key: KeyboardEvent| {
        let row = platform::target(&key, "[data-game]")
            .and_then(|row| row.get_attribute("data-game")?.parse().ok());
        let Some((row, at)) = row.and_then(|row: usize| Some((row, rows.read().get(row)?.2)))
        else {
            return;
        };
        match (board::outcome_of_key(&key), spot::moved(&key, (row, 0), (rows.read().len(), 1))) {
            _ if session.is_read_only() => return,
            (Some(outcome), _) => scorer.enter(at, outcome),
            (_, Some((row, _))) => go(row),
            _ if key.key() == "Enter" && platform::target(&key, "button").is_none() => {
                scorer.open_menu(at)
            }
            _ => return,
        }
        key.prevent_default();
    };
    let list = move |(rows, _): (Vec<Row>, _)| {
        let (event, sheet, has_phases) = (
            session.now(),
            Sheet::new(session, RoundIndex::FIRST),
            rows.iter().any(|row| row.0 != Phase::Main),
        );
        let row = |(row, (phase, number, at @ (round, board), [white, black])): (usize, Row)| {
            let heading = bracket::rules(&event)
                .filter(|_| has_phases && number == 0)
                .map(|rules| lang().phase(rules.format(), phase));
            let can_swap = move || {
                ties.tie(index)
                    .is_some_and(|tie| tie.games.get(row).is_some_and(TieGame::may_swap_colours))
            };
            let swap = move || {
                can_swap().then(|| {
                    form::icon_button(icon::SWAP, text::swap_colours(), move || {
                        _ = session.edit(Command::SwapColours { round, board })
                    })
                })
            };
            let swap = view! { <div role="gridcell" class="rare why">{swap}</div> }.into_any();
            let players = quadrille::ByColour { white, black }.map(|id| sheet.person(id));
            view! {
                {heading.map(|heading| view! { <div role="row" class="phase label"><span role="columnheader">{heading}</span></div> })}
                <div class="board" role="row" tabindex="0" data-game=row>
                    <div class="table-number" role="rowheader">{number + 1}</div>
                    {scorer.game(at, players, swap)}
                </div>
            }
        };
        let rows = rows.into_iter().enumerate().map(row).collect_view();
        view! { <div class="boards tie-games" role="grid" aria-label=text::games() on:keydown=pressed>{rows}</div> }.into_any()
    };
    // The games of a match between teams are entered in its round.
    let has_games = session.now().team_scores.is_none();
    view! {
        {has_games.then(|| keyed(move || (rows.get(), session.event.read().players.clone()), list))}
        <p class="outcome" tabindex="-1" role="status">{move || lang().tie_verdict(&session.event.read(), &ties.tie(index)?)}</p>
        {some(move || ties.tie(index).map(|tie| Tie { games: Vec::new(), ..tie }), move |tie| rulings(ties, &tie))}
        {scorer.menu()}
    }
    .into_any()
}

/// The buttons that decide a tie without play, by lot or by walkover.
fn rulings(ties: Ties, tie: &Tie) -> AnyView {
    let (session, event) = (ties.session, ties.session.now());
    let players = Vec::from_iter(tie.players());
    let award = move |lot| _ = session.edit(Command::Award(lot));
    let lot = match (tie.verdict, &players[..]) {
        (Verdict::AwaitsLot | Verdict::Won(_, Means::Lot), &[a, b]) => {
            let draw = move || award([[a, b], [b, a]][Lots::new(platform::new_seed(), 0).below(2)]);
            let by_hand = [[a, b], [b, a]].map(|lot| {
                form::button("", text::won_the_lot(event.name_of(lot[0])), move || award(lot))
            });
            let draw = (tie.verdict == Verdict::AwaitsLot)
                .then(|| form::button("primary", text::draw_the_lot(), draw));
            Some(view! { <div class="actions">{draw} {by_hand}</div> })
        }
        _ => None,
    };
    let (level, is_over) = (tie.slot.level, tie.is_over());
    let leaving = players.into_iter().map(|id| {
        let since = move || session.event.read().player(id).and_then(|player| player.withdrawn);
        let name = event.name_of(id).to_owned();
        keyed(since, move |since| match since {
            Some(since) if since.index() <= level => {
                form::button("quiet", text::is_back(&name), move || {
                    _ = session.edit_aloud(Command::Return(id))
                })
            }
            None if !is_over => form::button("quiet", text::withdraws(&name), move || {
                _ = session.edit_aloud(Command::Withdraw(id))
            }),
            _ => ().into_any(),
        })
    });
    view! { {lot} <div class="actions">{leaving.collect_view()}</div> }.into_any()
}

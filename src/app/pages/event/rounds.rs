//! The Rounds tab: one round's boards, where results are entered, and the next step.

use leptos::prelude::*;
use quadrille::model::{ByColour, Bye, Outcome, PlayerId, Points};
use quadrille::standings;
use quadrille::tournament::systems::System;
use quadrille::tournament::{Command, Refusal, Tournament};

use super::editable;
use crate::app::platform::{self, focus_soon};
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::board::{self, Scorer};
use crate::app::widgets::{form, grid, keyed, notice, on_window, pager, some, when};

pub fn tab(session: Session, tab: Memo<Tab>) -> AnyView {
    let event = session.event;
    // The round stays put under the arbiter's last result; only a following tab moves on alone.
    let round = Memo::new(move |shown: Option<&usize>| {
        let event = event.read();
        let round = match (tab.get(), shown) {
            (Tab::Rounds(Some(round)), _) => round,
            (_, Some(shown)) if !session.is_read_only() => *shown,
            _ => event.current_round(),
        };
        round.min(event.rounds.len().saturating_sub(1))
    });
    let seating = move || {
        let event = event.read();
        let facts = event.rounds.get(round.get())?;
        let boards = Vec::from_iter(facts.games.iter().map(|game| game.players));
        Some((round.get(), boards, facts.byes.clone(), event.players.clone()))
    };
    view! {
        {keyed(move || event.read().rounds.len(), move |count| round_links(session, count, round))}
        {some(move || late_clashes(&event.read()), notice)}
        {some(seating, move |(round, boards, byes, _)| sheet(session, round, boards, &byes))}
    }
    .into_any()
}

fn round_links(session: Session, count: usize, shown: Memo<usize>) -> AnyView {
    let links = (0..count).map(|round| {
        let is_finished =
            move || session.event.read().rounds.get(round).is_some_and(|round| round.is_finished());
        view! {
            <a
                href=session.route(Tab::Rounds(Some(round))).href()
                aria-label=text::round(round + 1)
                aria-current=move || (shown.get() == round).then_some("page")
                class:finished=is_finished
            >
                {round + 1}
            </a>
        }
    });
    view! { <nav class="round-links" aria-label=text::rounds()>{links.collect_view()}</nav> }
        .into_any()
}

fn late_clashes(event: &Tournament) -> Option<String> {
    let System::RoundRobin(rules) = &event.system else { return None };
    let clashes = rules.late_clashes(event);
    let games = clashes.iter().filter(|(_, game)| game.is_pending()).map(|(round, game)| {
        let names = game.players.map(|id| event.name_of(id));
        text::clash(names.white, names.black, round + 1)
    });
    Some(lang().list(games))
        .filter(|list| !list.is_empty())
        .map(|list| text::clubs_not_apart(&list))
}

fn sheet(session: Session, round: usize, boards: Vec<ByColour<PlayerId>>, byes: &[Bye]) -> AnyView {
    let (event, length) = (session.now(), boards.len());
    let first_pending =
        move |from: usize| session.now().rounds.get(round)?.pending().find(|board| *board >= from);
    let active = RwSignal::new(first_pending(0).unwrap_or(0));
    let go = move |board: usize| {
        active.set(board);
        focus_soon(format!("[data-board='{board}']"));
    };
    let move_on = move |board: usize| match first_pending(board + 1).or_else(|| first_pending(0)) {
        Some(next) => go(next),
        None => focus_soon(".next-step button"),
    };
    let scorer = Scorer::new(session, move |(_, board)| move_on(board));
    if !session.is_read_only() && first_pending(0).is_some() {
        go(active.get_untracked());
    }
    let revisit = move |at: &Option<(usize, usize)>, _: Option<&_>, _: Option<()>| match *at {
        Some((there, board)) if there == round => go(board),
        _ => {}
    };
    Effect::watch(move || session.revisited.get(), revisit, false);
    on_window(leptos::ev::keydown, move |key| {
        let board = active.get_untracked();
        let is_on_board = platform::target(&key, ".boards").is_some();
        let is_empty = first_pending(board) == Some(board);
        match (grid::moved(&key, (board, 0), (length, 1)), board::outcome_of_key(&key)) {
            _ if platform::is_typing(&key) || session.is_read_only() => return,
            (Some((next, _)), _) if is_on_board => go(next),
            (Some(_), _)
                if key.key() == "ArrowUp" && platform::target(&key, ".next-step").is_some() =>
            {
                go(board)
            }
            // As in a text: where there is nothing to erase, go back.
            (_, Some(Outcome::Pending)) if is_empty => go(board.saturating_sub(1)),
            // From elsewhere on the page a key fills the next board, but never changes a result.
            (_, Some(outcome)) if is_on_board || is_empty => scorer.enter((round, board), outcome),
            _ if is_on_board && key.key() == "Enter" => scorer.open_menu((round, board)),
            _ => return,
        }
        key.prevent_default();
    });
    let scores = Memo::new(move |_| scores_before(&session.event.read(), round));
    let rows = move |page: std::ops::Range<usize>| {
        let rows = page.map(|board| {
            let players = boards[board].map(|id| person(session, id, scores));
            view! {
                <div
                    class="board"
                    role="row"
                    data-board=board
                    tabindex=move || if active.get() == board { 0 } else { -1 }
                    on:focusin=move |_| active.set(board)
                >
                    <div class="table-number" role="rowheader">{board + 1}</div>
                    {scorer.game((round, board), players)}
                </div>
            }
        });
        rows.collect_view().into_any()
    };
    let byes = byes.iter().map(|bye| {
        let points = Some(event.scoring.for_bye(bye.kind)).filter(|points| *points > Points::ZERO);
        let what = points.map(|points| format!(", {}", lang().points(points)));
        view! { <li>{person(session, bye.player, scores)} <span class="hint">{lang().bye(bye.kind)} {what}</span></li> }
    });
    let progress = move || {
        let pending =
            session.event.read().rounds.get(round).map_or(0, |round| round.pending().count());
        text::results_in(length - pending, length)
    };
    let content = view! {
        <div class="toolbar spread">
            <div><h2>{text::round(round + 1)}</h2> <p class="hint">{progress}</p></div>
            {next_step(session, round)}
        </div>
        {pager::pager(length, active)}
        <div class="boards" role="grid" aria-label=text::round(round + 1)>
            {keyed(move || pager::page(active.get(), length), rows)}
        </div>
        <ul class="byes">{byes.collect_view()}</ul>
        <div class="toolbar spread">
            {board::key_help(text::key_white_wins(), text::key_black_wins())}
            {take_back(session, round)}
        </div>
    };
    (editable(session, "stack", content), scorer.menu()).into_any()
}

/// Shown where they made the pairing: in a Swiss, from its second round.
fn scores_before(event: &Tournament, round: usize) -> Vec<Points> {
    if event.system.rules().is_fixed() || round == 0 {
        return Vec::new();
    }
    let records = standings::records(event).into_iter();
    records
        .map(|record| record.iter().take(round).map(|entry| entry.points(&event.scoring)).sum())
        .collect()
}

fn person(session: Session, id: PlayerId, scores: Memo<Vec<Points>>) -> AnyView {
    let event = session.now();
    let place = event.place(id);
    let score =
        move || Some(view! { <span class="score">{scores.read().get(place?)?.to_string()}</span> });
    let team =
        event.player(id).filter(|_| event.system.rules().has_teams()).map(|player| player.team);
    let number = match team {
        Some(team) => format!("{}·{}", ["I", "II"][team as usize], event.number(id)),
        None => event.number(id).to_string(),
    };
    view! {
        <span class="name">{event.name_of(id).to_owned()}</span>
        <span class="number">{number}</span>
        {score}
    }
    .into_any()
}

fn take_back(session: Session, round: usize) -> AnyView {
    let is_last =
        move || session.event.with(|e| !e.system.rules().is_fixed() && e.rounds.len() == round + 1);
    let take_back = move || {
        if session.edit_aloud(Command::TakeBackRound) {
            route::go(&session.route(
                round.checked_sub(1).map_or(Tab::Players, |round| Tab::Rounds(Some(round))),
            ));
        }
    };
    when(is_last, move || form::button("quiet", text::take_back_round(round + 1), take_back))
}

fn next_step(session: Session, round: usize) -> AnyView {
    let event = session.event;
    let go = move |tab| route::go(&session.route(tab));
    let ahead = move || {
        event.with(|event| (event.rounds.len() > round + 1, event.planned_rounds() > round + 1))
    };
    keyed(ahead, move |ahead| match ahead {
        (true, _) => {
            form::next_step(text::on_to_round(round + 2), Signal::stored(None), move || {
                go(Tab::Rounds(Some(round + 1)))
            })
        }
        (false, true) => pairing_step(session, round + 1),
        (false, false) => {
            form::next_step(text::see_standings().into(), Signal::stored(None), move || {
                go(Tab::Standings)
            })
        }
    })
}

fn pairing_step(session: Session, round: usize) -> AnyView {
    let blocked = Signal::derive(move || {
        let event = session.event.read();
        let System::Swiss(rules) = &event.system else { return None };
        rules.readiness(&event).err().map(|refusal| lang().refusal(&refusal))
    });
    // Stands until the event changes, which may open a way on.
    let stuck = RwSignal::new(None::<(Tournament, Refusal)>);
    let pair = move || {
        let event = session.now();
        let System::Swiss(rules) = &event.system else { return };
        match rules.next_round(&event) {
            Ok(command) if session.edit(command.clone()) => {
                route::go(&session.route(Tab::Rounds(Some(round))))
            }
            Ok(_) => {}
            Err(refusal) => stuck.set(Some((event.clone(), refusal))),
        }
    };
    let finish = move || {
        let mut system = session.now().system.clone();
        if let System::Swiss(rules) = &mut system {
            rules.rounds = round;
        }
        if session.edit(Command::SetSystem(system)) {
            route::go(&session.route(Tab::Standings));
        }
    };
    let why = move || {
        stuck
            .get()
            .filter(|(then, _)| *then == session.event.get())
            .map(|(_, refusal)| lang().refusal(&refusal))
    };
    let way_on = move |why: String| {
        platform::focus_soon(".stuck button");
        view! {
            <div class="notice fault stuck" role="alert">
                <p>{why}</p>
                {form::button("", text::finish_after(round), finish)}
            </div>
        }
        .into_any()
    };
    (form::next_step(text::pair_round(round + 1), blocked, pair), some(why, way_on)).into_any()
}

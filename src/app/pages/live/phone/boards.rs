//! The boards on a deputy's phone. A result takes two taps, and the second is under the players' names,
//! so a slip of the thumb cannot give it to another game.

use std::collections::BTreeMap;

use leptos::prelude::*;
use quadrille::live::programme::Board;
use quadrille::model::{Colour, Outcome};
use quadrille::tournament::Search;

use super::deputy::{Entering, badge};
use crate::app::pages::live::text::{self, lang};
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::{form, keyed, picker, row};

/// So many boards are listed. The search finds the others.
const MOST_BOARDS: usize = 300;

/// A board without its result, and the names of White and Black.
type Pairing = (Board, [String; 2]);

pub fn view(entering: Entering) -> AnyView {
    let Entering { feed, place, .. } = entering;
    let (typed, open) = (RwSignal::new(String::new()), RwSignal::new(None));
    let boards = Memo::new(move |_| feed.page(place.pairings()).map(|page| page.boards));
    let outcomes = Memo::new(move |_| {
        let boards = boards.get().into_iter().flatten();
        BTreeMap::from_iter(boards.map(|own| (own.played.identity(), own.played.outcome.0)))
    });
    let entered = Memo::new(move |_| {
        let notes = entering.notes.get().into_iter();
        BTreeMap::from_iter(
            notes.map(|(note, status)| (note.entry.played.identity(), (note.entry.played, status))),
        )
    });
    let pairings = Memo::new(move |_| {
        let (people, typed) = (feed.people.read(), typed.read());
        let names =
            BTreeMap::from_iter(people.iter().map(|own| ((own.section, own.id), &own.name)));
        let search = Search::new(&typed);
        let pairings = boards.get().into_iter().flatten().filter_map(|mut board| {
            board.played = board.played.with(Outcome::Pending);
            let name = |id| names.get(&(board.played.section, id)).map(|&name| name.clone());
            let names = [name(board.played.white)?, name(board.played.black)?];
            let is_table =
                board.table.split('/').chain([&*board.table]).any(|own| own == typed.trim());
            (is_table || names.iter().any(|name| search.finds(name))).then_some((board, names))
        });
        Vec::<Pairing>::from_iter(pairings.take(MOST_BOARDS + 1))
    });
    let line = move |pairing: Pairing| {
        let (Board { table, is_second, played, of_match }, [white, black]) = pairing.clone();
        // The heading above names the match, and `1/2` would look like a draw.
        let number =
            of_match.and(table.split_once('/')).map_or(&*table, |(_, board)| board).to_owned();
        let state = move || {
            let at_desk = outcomes.read().get(&played.identity()).copied().unwrap_or_default();
            let own = entered.read().get(&played.identity()).copied();
            let own = own.map(|(own, status)| (own.seated_as(&played), status));
            (
                own.map_or(at_desk, |(outcome, status)| status.shown(outcome, at_desk)),
                own.map(|own| own.1),
            )
        };
        let state = keyed(state, |(outcome, status)| {
            view! { <b>{outcome.to_string()}</b> {status.map(badge)} }.into_any()
        });
        view! {
            <li>
                <button type="button" on:click=move |_| open.set(Some(pairing.clone()))>
                    <span class="number">{number} {is_second.then(|| view! { <small>{text::second_game()}</small> })}</span>
                    <span class="seats"><bdi class="seat-colour white">{white}</bdi> <bdi class="seat-colour black">{black}</bdi></span>
                    <span class="outcome">{state}</span>
                </button>
            </li>
        }
    };
    let list = move |pairings: Vec<Pairing>| {
        let mut above = None;
        let rows = pairings.into_iter().take(MOST_BOARDS).map(|pairing| {
            let title = match_title(&pairing.0);
            let is_first = std::mem::replace(&mut above, title.clone()) != title;
            let heading =
                title.filter(|_| is_first).map(|title| view! { <li class="label">{title}</li> });
            (heading, line(pairing))
        });
        view! { <ul class="live-boards" aria-label=text::by_board()>{rows.collect_view()}</ul> }
            .into_any()
    };
    let remark = move || match pairings.read().len() {
        0 if place.pairings().is_none() => Some(text::no_round_yet().to_owned()),
        0 if boards.read().is_none() || feed.people.read().is_empty() => {
            Some(text::loading().into())
        }
        0 => Some(text::nobody_found().into()),
        count => (count > MOST_BOARDS).then(|| text::table_is_cut(MOST_BOARDS)),
    };
    let first = move || open.set(pairings.get_untracked().into_iter().next());
    let results = move |pairing: Pairing, closer| {
        let at_desk = outcomes.read_untracked().get(&pairing.0.played.identity()).copied();
        typed.set(String::new());
        results(entering, pairing, at_desk.unwrap_or_default(), closer)
    };
    view! {
        {row("toolbar unlabelled", (place.sections(), place.rounds(), place.way_on()))}
        {picker::search(text::find_game(), typed, first)}
        {keyed(move || pairings.get(), list)}
        <p class="hint">{remark}</p>
        {dialog::about(open, results)}
    }
    .into_any()
}

fn match_title(board: &Board) -> Option<String> {
    let (own, (number, _)) = board.of_match.as_ref().zip(board.table.split_once('/'))?;
    let parts = [format!("{} {number}", text::pairing_match()), own.teams.clone()];
    Some(Vec::from_iter(parts.into_iter().chain(own.day.clone())).join(" · "))
}

fn results(
    entering: Entering,
    pairing: Pairing,
    at_desk: Outcome,
    closer: Closer,
) -> (String, AnyView) {
    let (board, [white, black]) = pairing.clone();
    let pairing = StoredValue::new(pairing);
    let enter = move |outcome| {
        let (board, names) = pairing.get_value();
        entering.enter(&board, names, outcome);
        closer.close();
    };
    let usual = [
        (Outcome::WHITE_WINS, "seat-colour white", text::player_wins(&white)),
        (Outcome::DRAW, "", text::drawn().into()),
        (Outcome::BLACK_WINS, "seat-colour black", text::player_wins(&black)),
    ];
    let usual = usual.map(|(outcome, class, words)| {
        view! {
            <button type="button" on:click=move |_| enter(outcome)>
                <b>{outcome.to_string()}</b> <span class=class>{words}</span>
            </button>
        }
    });
    let forfeits = [Some(Colour::White), Some(Colour::Black), None].map(|winner| {
        let outcome = Outcome::Forfeit { winner };
        form::button("", lang().outcome(outcome), move || enter(outcome))
    });
    let known = (at_desk != Outcome::Pending).then(|| {
        view! { <p class="notice">{text::desk_has_already(&lang().outcome(at_desk))}</p> }
    });
    let title = text::seat(&board.table);
    let title = if board.is_second { format!("{title} · {}", text::second_game()) } else { title };
    let body = view! {
        {known}
        <div class="live-results">{usual}</div>
        <details><summary>{text::forfeits()}</summary><div class="live-results">{forfeits}</div></details>
    };
    (title, body.into_any())
}

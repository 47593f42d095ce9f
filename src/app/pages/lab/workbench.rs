//! Every tool on any square. The address holds the board.

use std::cell::RefCell;

use leptos::prelude::*;
use quadrille::lab::query::Finding;
use quadrille::lab::{Board, Look, View, link};
use quadrille::latin::{Grid, MAX_ORDER, Square};

use super::bench::{Bench, History, Setup, Tool};
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;
use crate::app::route::{self, Lab, Route};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{keyed, set_title, translated};

thread_local! {
    /// The workbench as it was left, for a return by the address without a square.
    static LEFT: RefCell<Option<History>> = const { RefCell::new(None) };
}

/// Where the tab's memory has the last board's address, for such a return after a reload.
const LEFT_KEY: &str = "quadrille.workbench";

fn left_before_reload() -> Option<History> {
    let address = platform::tab_memory()?.get_item(LEFT_KEY).ok()??;
    Some(History::new(link::open(&address, lang()).ok()?.board))
}

/// Every cell can be changed here, so the clues of a lesson come unlocked.
fn open(address: &str) -> Result<Finding, String> {
    link::open(address, lang()).map(|found| Finding { board: found.board.unlocked(), ..found })
}

fn address() -> Option<String> {
    let Route::Lab(Lab::Workbench(address)) = route::current() else { return None };
    Some(address)
}

pub fn page() -> AnyView {
    let opened = open(&untrack(address).unwrap_or_default());
    let start = opened.as_ref().map_or_else(|_| link::opening(), |found| found.board.clone());
    let is_bare = untrack(address).is_some_and(|address| address.is_empty());
    let left = LEFT.take().filter(|left| is_bare || *left.now() == start);
    let left = left.or_else(|| left_before_reload().filter(|_| is_bare));
    let history = RwSignal::new(left.unwrap_or_else(|| History::new(start.clone())));
    on_cleanup(move || LEFT.set(history.try_get_untracked()));
    let bench = Bench::new(history, Setup::FREE);
    let fault = RwSignal::new(opened.clone().err());
    bench.tell(opened.map(|found| found.words).unwrap_or_default(), Vec::new());

    // The address that stands for the board on show, so that neither effect answers the other.
    let agreed = StoredValue::new((untrack(address), start));
    Effect::new(move || {
        let Some(new) = address().filter(|new| agreed.read_value().0.as_ref() != Some(new)) else {
            return;
        };
        // The links to the lab and to the workbench name no square, so this one stays.
        if new.is_empty() {
            let address = link::address(&bench.board.read_untracked());
            agreed.write_value().0 = Some(address.clone());
            return route::replace(&Route::Lab(Lab::Workbench(address)));
        }
        let opened = open(&new);
        fault.set(opened.clone().err());
        if let Ok(found) = opened {
            bench.revise(|history| history.start_from(found.board));
            bench.tell(found.words, found.lit);
        }
        agreed.set_value((Some(new), bench.board.get_untracked()));
    });
    Effect::new(move || {
        let board = bench.board.get();
        if agreed.read_value().1 != board && untrack(address).is_some() {
            let address = link::address(&board);
            agreed.set_value((Some(address.clone()), board));
            fault.set(None);
            route::replace(&Route::Lab(Lab::Workbench(address)));
        }
    });
    Effect::new(move || {
        let address = link::address(&bench.board.read());
        platform::tab_memory().inspect(|memory| _ = memory.set_item(LEFT_KEY, &address));
    });
    translated(move || body(bench, fault))
}

/// The square that was left at an order comes back with that order. Otherwise a cyclic square and an
/// orthogonal pair stay what they are, and anything else gives way to blanks.
fn resize(bench: Bench, order: usize) {
    let old = bench.board.get();
    let earlier = bench.history.read().last_of_order(order).cloned();
    let is_wanted = |board: &Board| {
        let is_blank = board.square.entries().next().is_none();
        bench.is_own(board) || (!is_blank && (board.view, board.look) == (old.view, old.look))
    };
    if let Some(earlier) = earlier.filter(is_wanted) {
        return bench.replace(earlier);
    }
    if matches!(old.view, View::Apart | View::Together | View::Magic) {
        return bench.show_pair(order);
    }
    let is_cyclic = old.square == *Square::cyclic(old.order()) || old.view == View::Shaded;
    bench.replace(old.anew(if is_cyclic {
        Square::cyclic(order).into()
    } else {
        Grid::empty(order)
    }));
}

fn kit(bench: Bench, view: View) -> AnyView {
    use Tool::*;
    let groups: [(&str, &'static [Tool]); 2] = match view {
        View::Single => [
            (text::tools_make(), &[Hint, Complete, Clear, Cyclic, Random, Paste]),
            (text::tools_study(), &[Transversal, Mate, Reduce, Class]),
        ],
        View::Apart | View::Together | View::Magic => [
            (text::tools_make(), &[Pair, Mate, ClearSecond, Paste]),
            (text::tools_study(), &[Slide, Transversal, ShadeFairly]),
        ],
        View::Shaded => [
            (text::tools_shade(), &[ShadeFairly, ShadeByRounds, ClearShading]),
            (text::tools_make(), &[Cyclic, Random, Pair, Paste]),
        ],
    };
    let group = |(name, tools)| view! { <section class="on-screen"><h2 class="label">{name}</h2>{bench.tools(tools)}</section> };
    groups.map(group).into_any()
}

pub fn looks() -> Vec<(Look, String)> {
    let names =
        [text::digits(), text::letters(), text::colours_look(), text::pieces(), text::cards_look()];
    Look::ALL.into_iter().zip(names.map(String::from)).collect()
}

fn body(bench: Bench, fault: RwSignal<Option<String>>) -> AnyView {
    set_title(text::lab_title());
    let board =
        Binding::new(move || bench.board.get(), move |new| bench.edit(|board| *board = new));
    let order = Binding::new(move || bench.board.read().order(), move |order| resize(bench, order));
    let views = vec![
        (View::Single, text::square().into()),
        (View::Apart, text::side_by_side().into()),
        (View::Together, text::overlaid().into()),
        (View::Shaded, text::shading().into()),
        (View::Magic, text::sums().into()),
    ];
    let suited = move || {
        Vec::from_iter(looks().into_iter().filter(|(look, _)| look.suits(order.value.get())))
    };
    let help = move || {
        if bench.board.read().view == View::Shaded {
            text::shading_help()
        } else {
            text::bench_help()
        }
    };
    let look = board.part(|board| &mut board.look);
    view! {
        <h1 class="unseen">{text::lab_title()}</h1>
        {form::fault(move || fault.get())}
        <div class="toolbar controls">
            {form::stepper(text::order(), 1..=MAX_ORDER, order)}
            {form::choice(text::view(), views, board.part(|board| &mut board.view))}
            {keyed(suited, move |looks| form::choice(text::symbols(), looks, look))}
            {bench.tools(&[Tool::Share, Tool::Run])}
        </div>
        <div class="lab">
            {bench.table()}
            <div class="stack aside">
                {keyed(move || bench.board.read().view, move |view| kit(bench, view))}
                {bench.loss()}
                {bench.status()}
                <div class="hand-on">{super::task::button(bench.board)}</div>
                <p class="hint on-screen">{help}</p>
            </div>
        </div>
    }
    .into_any()
}

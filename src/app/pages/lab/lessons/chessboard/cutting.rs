//! The three steps on cutting a board into squares: a small one, the whole one, and in a stack.

use leptos::prelude::*;
use quadrille::lab::chessboard::cutting::{Cut, Cutting, Rule, most_pieces};
use quadrille::lab::chessboard::{SIDE, SQUARES};
use quadrille::rng::Lots;
use serde::{Deserialize, Serialize};

use super::super::Activity;
use super::super::kept::Kept;
use super::super::trail::{Trail, situation};
use super::{diagram, pieces};
use crate::app::pages::lab::lessons::text::{self, lang};
use crate::app::platform;
use crate::app::widgets::{form, keyed, when};

/// The ledger shows this many of the latest counts.
const LEDGER_ROWS: usize = 7;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempts {
    now: Cutting,
    /// How many cuts each earlier board took.
    earlier: Vec<usize>,
}

impl Attempts {
    /// How many cuts each finished board took.
    fn results(&self) -> Vec<usize> {
        let latest = self.now.is_finished().then(|| self.now.strokes());
        self.earlier.iter().copied().chain(latest).collect()
    }
}

#[derive(Clone, Copy)]
struct Table {
    trail: Trail<Attempts>,
    cutting: Memo<Cutting>,
    /// The line that the knife is held over.
    aim: RwSignal<Option<Cut>>,
    size: [usize; 2],
    rule: Rule,
}

pub fn small_board(kept: Kept) -> Activity {
    let table = Table::new(kept, [4, 3], Rule::OnePiece);
    table.activity(().into_any(), |results| results.len() >= 2)
}

pub fn whole_board(kept: Kept) -> Activity {
    let table = Table::new(kept, [SIDE, SIDE], Rule::OnePiece);
    let at_random = move |strokes: usize| {
        move || {
            let mut lots = Lots::new(platform::new_seed(), 0);
            table.trail.change(|attempts| attempts.now.cut_at_random(strokes, &mut lots));
            platform::focus_if_lost(".new-board");
        }
    };
    let buttons = move || {
        view! {
            <div class="kit">
                {form::button("", text::chessboard_cut_ten(), at_random(10))}
                {form::button("", text::chessboard_cut_rest(), at_random(SQUARES))}
            </div>
        }
        .into_any()
    };
    let shortcuts = when(move || !table.cutting.read().is_finished(), buttons);
    table.activity(shortcuts, |results| !results.is_empty())
}

pub fn stacked(kept: Kept) -> Activity {
    let table = Table::new(kept, [SIDE, SIDE], Rule::Stacked);
    table.activity(().into_any(), |results| results.iter().copied().any(is_fewest))
}

fn is_fewest(strokes: usize) -> bool {
    most_pieces(strokes - 1) < SQUARES
}

impl Table {
    fn new(kept: Kept, size: [usize; 2], rule: Rule) -> Table {
        let first = || Attempts { now: Cutting::new(size[0], size[1], rule), earlier: Vec::new() };
        let trail = Trail::new(kept, first);
        let cutting = Memo::new(move |_| trail.now().now);
        Table { trail, cutting, aim: RwSignal::new(None), size, rule }
    }

    fn activity(self, shortcuts: AnyView, goal: fn(&[usize]) -> bool) -> Activity {
        let Table { trail, cutting, aim, size, rule } = self;
        let cut = Callback::new(move |cut| trail.change(|attempts| attempts.now.cut(cut)));
        let margin = view! {
            {(rule == Rule::Stacked).then(|| pieces::stack(cutting, aim))}
            {keyed(move || cutting.read().counts().to_vec(), ledger)}
            <p class="hint key-help">{text::chessboard_knife_keys()}</p>
        };
        let again = move || {
            trail.change(|attempts| {
                let now = Cutting::new(size[0], size[1], rule);
                *attempts = Attempts { now, earlier: attempts.results() };
            });
            platform::focus_if_lost(".plate [role=application]");
        };
        let new_board = move || form::button("new-board", text::chessboard_new_board(), again);
        let aside = view! {
            {shortcuts}
            {when(move || cutting.read().is_finished(), new_board)}
            {situation(move || self.remark())}
        };
        let stage = diagram::plate(pieces::view(size, cutting, aim, cut), margin.into_any());
        trail.activity(stage, aside, move || goal(&trail.now().results()))
    }

    fn remark(self) -> String {
        let Attempts { now, earlier } = self.trail.now();
        let (strokes, pieces) = (now.strokes(), now.pieces().len());
        let state = if !now.is_finished() {
            text::chessboard_cuts_and_pieces(strokes, pieces)
        } else if self.rule == Rule::Stacked && !is_fewest(strokes) {
            text::chessboard_fewer_possible(strokes)
        } else {
            text::chessboard_all_cut(pieces, strokes)
        };
        if earlier.is_empty() {
            return state;
        }
        format!("{state} {}", text::chessboard_earlier_cuts(&lang().list(earlier)))
    }
}

fn ledger(counts: Vec<usize>) -> AnyView {
    let latest = counts.iter().enumerate().skip(counts.len().saturating_sub(LEDGER_ROWS));
    let rows = latest.map(|(cuts, &pieces)| view! { <tr><td>{cuts}</td><td>{pieces}</td></tr> });
    view! {
        <table class="ledger running">
            <thead><tr>
                <th scope="col">{text::chessboard_cuts()}</th>
                <th scope="col">{text::chessboard_pieces()}</th>
            </tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

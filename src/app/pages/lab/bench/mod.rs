//! A board that can be worked on, for the workbench and for the lessons' steps.

mod canvas;
mod guiding;
mod hand;
mod history;
mod keeping;
mod keys;
mod palette;
mod paste;
mod run;
mod share;
mod status;
mod tools;
mod tray;
mod writing;

use leptos::ev::keydown;
use leptos::prelude::*;
use quadrille::lab::picture::{Face, Layout};
use quadrille::lab::query::Query;
use quadrille::lab::{Board, Layer, View};
use quadrille::latin::{Axis, Grid, Spot, Square};

use self::hand::Hand;
pub use self::history::History;
pub use self::keys::is_conclusion_key;
pub use self::tools::Tool;
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform::on_window;
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, icon, keyed, when};

/// What a bench lets its user change by hand. Locked clues belong to the board itself: see
/// [`Board::with_clues_locked`].
#[derive(Clone, Copy)]
pub struct Setup {
    /// The layers whose cells can be written.
    pub writable: &'static [Layer],
    pub swaps: bool,
    /// Whether rows and columns are players with names, and symbols are rounds.
    pub named: bool,
    /// Whether a tap shades every cell that has the same symbol in the second layer.
    pub shades_by_second: bool,
    /// Whether whole cards or officers are placed from a tray. The board must be overlaid.
    pub pieces: bool,
    /// Whether a tap picks a cell, in a search for a transversal.
    pub picks: bool,
    /// Whether the second layer only names the rows or the columns, and is not meant to be Latin.
    pub second_names_lines: bool,
}

impl Setup {
    pub const FREE: Setup = Setup {
        writable: &[Layer::First, Layer::Second],
        swaps: true,
        named: false,
        shades_by_second: false,
        pieces: false,
        picks: false,
        second_names_lines: false,
    };
    pub const FIXED: Setup = Setup { writable: &[], swaps: false, ..Setup::FREE };
    pub const FIRST: Setup = Setup { writable: &[Layer::First], ..Setup::FIXED };
    pub const SECOND: Setup = Setup { writable: &[Layer::Second], ..Setup::FIXED };
    pub const SWAPS: Setup = Setup { swaps: true, ..Setup::FIXED };
    pub const PIECES: Setup = Setup { pieces: true, swaps: false, ..Setup::FREE };
    pub const PICKS: Setup = Setup { picks: true, ..Setup::FIXED };
}

/// How the last change is shown arriving.
#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Swap(Axis, [usize; 2]),
    Slide,
}

#[derive(Clone, Copy)]
pub struct Bench {
    pub history: RwSignal<History>,
    pub board: Memo<Board>,
    setup: Setup,
    cursor: RwSignal<Spot>,
    /// A number that the next digit may make longer, and its cell.
    begun: StoredValue<Option<(Spot, usize)>>,
    pencil: RwSignal<bool>,
    hand: Hand,
    /// Where the cells are in each picture on show.
    layout: StoredValue<Option<Layout>>,
    /// The layer last touched.
    chosen: RwSignal<Layer>,
    /// A heading that waits for another to change places with.
    held: RwSignal<Option<(Axis, usize)>>,
    motion: StoredValue<Option<Motion>>,
    /// The last answer and its cells, until the board changes.
    words: RwSignal<String>,
    lit: RwSignal<Vec<Spot>>,
    hinted: RwSignal<Vec<Spot>>,
    /// The tool that has had the first of its two presses.
    primed: StoredValue<Option<Tool>>,
    /// The last random square, which is not the user's own work.
    drawn: StoredValue<Option<Grid>>,
    /// The user's own board, since a button replaced it.
    lost: RwSignal<Option<Board>>,
    /// How many transversals have been shown.
    shown: StoredValue<usize>,
    dialog: RwSignal<Option<Tool>>,
    work: Work,
}

impl Bench {
    pub fn new(history: RwSignal<History>, setup: Setup) -> Bench {
        let board = Memo::new(move |_| history.read().now().clone());
        let bench = Bench {
            history,
            board,
            setup,
            cursor: RwSignal::new((0, 0)),
            begun: StoredValue::new(None),
            pencil: RwSignal::new(false),
            hand: Hand::new(),
            layout: StoredValue::new(None),
            chosen: RwSignal::new(Layer::Second),
            held: RwSignal::new(None),
            motion: StoredValue::new(None),
            words: RwSignal::default(),
            lit: RwSignal::default(),
            hinted: RwSignal::default(),
            primed: StoredValue::new(None),
            drawn: StoredValue::new(None),
            lost: RwSignal::new(None),
            shown: StoredValue::new(0),
            dialog: RwSignal::new(None),
            work: Work::new(),
        };
        untrack(|| bench.seek_blank());
        on_window(keydown, move |key| keys::anywhere(bench, &key));
        bench.follow_drags();
        bench
    }

    fn spot(self) -> Spot {
        let ((row, column), last) = (self.cursor.get(), self.board.read().order() - 1);
        (row.min(last), column.min(last))
    }

    /// Every change goes through here, so that no answer outlives the board it is about.
    pub fn revise(self, change: impl FnOnce(&mut History)) {
        self.work.cancel();
        self.motion.set_value(None);
        self.shown.set_value(0);
        self.primed.set_value(None);
        self.hand.holding.set(None);
        self.held.set(None);
        self.tell(String::new(), Vec::new());
        self.history.update(change);
    }

    pub fn edit(self, change: impl FnOnce(&mut Board)) {
        let mut board = self.board.get_untracked();
        let was = board.view;
        change(&mut board);
        let slides = board.view == View::Together && was == View::Apart;
        self.revise(|history| history.push(board));
        self.motion.set_value(slides.then_some(Motion::Slide));
    }

    pub fn tell(self, words: String, lit: Vec<Spot>) {
        self.words.set(words);
        self.lit.maybe_update(|old| std::mem::replace(old, lit) != *old);
        self.hinted.maybe_update(|old| !std::mem::take(old).is_empty());
    }

    fn acts_on_tap(self, face: Face) -> bool {
        face == Face::Shaded || self.setup.picks || self.setup.pieces
    }

    /// What a tap on a cell does, or Space.
    fn tap(self, face: Face, spot: Spot) {
        self.cursor.set(spot);
        self.held.set(None);
        if self.setup.picks {
            self.edit(|board| board.toggle_pick(spot));
        } else if face == Face::Shaded {
            self.shade(spot);
        } else if self.setup.pieces {
            self.tap_cell(spot);
        }
    }

    fn shade(self, spot: Spot) {
        self.edit(|board| {
            let second = board.second.clone();
            let alike = |&other: &Spot| {
                other == spot
                    || (self.setup.shades_by_second && second.get(other) == second.get(spot))
            };
            second.spots().filter(alike).for_each(|other| board.toggle_shade(other));
        });
    }

    /// The swaps of one drag are `continued`, and undone as one.
    fn swap(self, axis: Axis, lines: [usize; 2], continued: bool) {
        let (mut board, layer) = (self.board.get(), self.layer());
        if !board.locked.is_empty() {
            return self.tell(text::clues_stay().into(), Vec::new());
        }
        board.swap(axis, layer, lines);
        self.revise(|history| if continued { history.amend(board) } else { history.push(board) });
        self.motion.set_value(Some(Motion::Swap(axis, lines)));
    }

    /// The pair of an order and how it is built, or why there is none.
    pub fn show_pair(self, order: usize) {
        let cyclic = self.board.read().anew(Square::cyclic(order).into());
        let found = Query::Pair.ask(cyclic, lang(), &mut |_, _| ());
        self.replace(found.board);
        self.tell(found.words, found.lit);
    }

    /// The squares, with the palette and the undo buttons under them.
    pub fn table(self) -> AnyView {
        let faces = move |view: View| {
            let canvases = view.faces().iter().map(|&face: &Face| canvas::view(self, face));
            let tray = self.setup.pieces.then(|| tray::view(self));
            view! { <div class="canvases">{canvases.collect_view()} {tray}</div> }.into_any()
        };
        let step = move |path, label, can: fn(&History) -> bool, act: fn(&mut History)| {
            let disabled = move || (!can(&self.history.read())).then_some("true");
            view! {
                <button type="button" class="quiet" aria-disabled=disabled on:click=move |_| self.revise(act)>
                    {icon::icon(path)} {label}
                </button>
            }
        };
        view! {
            <div class="bench stack">
                {keyed(move || self.board.read().view, faces)}
                {when(move || self.is_writable() && !self.setup.pieces, move || palette::view(self))}
                <div class="actions">
                    {step(icon::UNDO, text::undo(), History::can_undo, History::undo)}
                    {step(icon::REDO, text::redo(), History::can_redo, History::redo)}
                    {step(icon::RESET, text::reset(), History::can_reset, History::reset)}
                </div>
                {self.ghost()}
                {tools::dialogs(self)}
            </div>
        }
        .into_any()
    }

    pub fn tools(self, tools: &'static [Tool]) -> AnyView {
        let buttons = tools
            .iter()
            .map(|&tool| form::button("", tool.button_label(), move || tool.apply(self)));
        view! { <div class="kit">{buttons.collect_view()}</div> }.into_any()
    }

    pub fn status(self) -> AnyView {
        status::view(self)
    }
}

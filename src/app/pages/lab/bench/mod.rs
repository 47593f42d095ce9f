//! A board that can be worked on, for the workbench and for the lessons' steps.

mod canvas;
mod history;
mod keys;
mod palette;
mod run;
mod share;
mod status;
mod tools;

use leptos::ev::keydown;
use leptos::prelude::*;
use quadrille::jobs::Ask;
use quadrille::lab::picture::Face;
use quadrille::lab::query::{Finding, Query};
use quadrille::lab::{Board, Layer, View};
use quadrille::latin::{Axis, Spot, Square};

pub use self::history::History;
pub use self::tools::Tool;
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;
use crate::app::platform::on_window;
use crate::app::widgets::work::Work;
use crate::app::widgets::{form, icon, keyed, when};

/// What a bench lets its user change by hand.
#[derive(Clone, Copy)]
pub struct Setup {
    /// The layers whose cells can be written.
    pub writable: &'static [Layer],
    pub swaps: bool,
    /// Whether rows and columns are players with names, and symbols are rounds.
    pub named: bool,
    /// Whether a tap shades every cell that has the same symbol in the second layer.
    pub shades_by_second: bool,
}

impl Setup {
    pub const FREE: Setup = Setup {
        writable: &[Layer::First, Layer::Second],
        swaps: true,
        named: false,
        shades_by_second: false,
    };
    pub const FIXED: Setup = Setup { writable: &[], swaps: false, ..Setup::FREE };
    pub const FIRST: Setup = Setup { writable: &[Layer::First], ..Setup::FIXED };
    pub const SECOND: Setup = Setup { writable: &[Layer::Second], ..Setup::FIXED };
    pub const SWAPS: Setup = Setup { swaps: true, ..Setup::FIXED };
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
    /// The layer last touched.
    chosen: RwSignal<Layer>,
    /// A heading that waits for another to change places with.
    held: RwSignal<Option<(Axis, usize)>>,
    motion: StoredValue<Option<Motion>>,
    /// The last answer and its cells, until the board changes.
    words: RwSignal<String>,
    lit: RwSignal<Vec<Spot>>,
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
            chosen: RwSignal::new(Layer::Second),
            held: RwSignal::new(None),
            motion: StoredValue::new(None),
            words: RwSignal::default(),
            lit: RwSignal::default(),
            shown: StoredValue::new(0),
            dialog: RwSignal::new(None),
            work: Work::new(),
        };
        untrack(|| bench.seek_blank());
        on_window(keydown, move |key| {
            if (key.ctrl_key() || key.meta_key()) && !platform::is_typing(&key) {
                match (key.code().as_str(), key.shift_key()) {
                    ("KeyZ", false) => bench.revise(History::undo),
                    ("KeyZ", true) | ("KeyY", _) => bench.revise(History::redo),
                    _ => return,
                }
                key.prevent_default();
            }
        });
        bench
    }

    /// The layer that keys and the palette write in.
    fn layer(self) -> Layer {
        match (self.board.read().view, self.setup.writable) {
            (View::Single | View::Shaded, _) => Layer::First,
            (_, &[only]) => only,
            _ => self.chosen.get(),
        }
    }

    fn is_writable(self) -> bool {
        self.setup.writable.contains(&self.layer())
            && !matches!(self.board.read().view, View::Shaded | View::Magic)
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
    }

    fn write(self, symbol: Option<usize>) {
        let (layer, spot) = (self.layer(), self.spot());
        let (words, lit, shown) = (self.words.get(), self.lit.get(), self.shown.get_value());
        self.edit(|board| board.layer_mut(layer).set(spot, symbol));
        // A transversal of the first layer stays lit while it is copied into the second.
        if layer == Layer::Second && shown > 0 {
            self.tell(words, lit);
            self.shown.set_value(shown);
        }
    }

    fn shade(self, spot: Spot) {
        self.edit(|board| {
            let Board { second, .. } = board.clone();
            let alike = |&other: &Spot| {
                other == spot
                    || (self.setup.shades_by_second && second.get(other) == second.get(spot))
            };
            second.spots().filter(alike).for_each(|other| board.toggle_shade(other));
        });
    }

    /// Moves on to the next blank, unless the cell at the cursor needs another look.
    fn seek_blank(self) {
        let (board, spot) = (self.board.get(), self.spot());
        let grid = board.layer(self.layer());
        if !grid.clashes().iter().any(|clash| clash.spots.contains(&spot)) {
            let mut onward = self.lit.get();
            onward.extend(grid.spots().filter(|&other| other >= spot).chain(grid.spots()));
            self.cursor
                .set(onward.into_iter().find(|&other| grid.get(other).is_none()).unwrap_or(spot));
        }
    }

    /// The swaps of one drag are `continued`, and undone as one.
    fn swap(self, axis: Axis, lines: [usize; 2], continued: bool) {
        let (mut board, layer) = (self.board.get(), self.layer());
        board.swap(axis, layer, lines);
        self.revise(|history| if continued { history.amend(board) } else { history.push(board) });
        self.motion.set_value(Some(Motion::Swap(axis, lines)));
    }

    fn ask(self, query: Query, tool: Tool) {
        self.work.attempt(&Ask { board: self.board.get(), query }, move |reply| match reply {
            Ok(Finding { words, board, lit }) => {
                let shown = self.shown.get_value() + usize::from(tool == Tool::Transversal);
                self.edit(|old| *old = board);
                self.history.update(|history| history.note(tool));
                self.shown.set_value(shown);
                self.tell(words, lit);
                self.seek_blank();
            }
            Err(why) => self.tell(why, Vec::new()),
        });
    }

    /// The pair of an order and how it is built, or why there is none.
    pub fn show_pair(self, order: usize) {
        let Board { look, view, .. } = self.board.get();
        let cyclic = Board { look, view, ..Board::new(Square::cyclic(order)) };
        let found = Query::Pair.ask(cyclic, lang(), &mut |_, _| ());
        self.edit(|board| *board = found.board);
        self.tell(found.words, found.lit);
    }

    /// The squares, with the palette and the undo buttons under them.
    pub fn table(self) -> AnyView {
        let faces = move |view: View| {
            let canvases = view.faces().iter().map(|&face: &Face| canvas::view(self, face));
            view! { <div class="canvases">{canvases.collect_view()}</div> }.into_any()
        };
        let step = move |path, label, can: fn(&History) -> bool, act: fn(&mut History)| {
            view! {
                <button type="button" class="quiet" aria-disabled=move || (!can(&self.history.read())).then_some("true") on:click=move |_| self.revise(act)>
                    {icon::icon(path)} {label}
                </button>
            }
        };
        view! {
            <div class="bench stack">
                {keyed(move || self.board.read().view, faces)}
                {when(move || self.is_writable(), move || palette::view(self))}
                <div class="actions">
                    {step(icon::UNDO, text::undo(), History::can_undo, History::undo)}
                    {step(icon::REDO, text::redo(), History::can_redo, History::redo)}
                    {step(icon::RESET, text::reset(), History::can_reset, History::reset)}
                </div>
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

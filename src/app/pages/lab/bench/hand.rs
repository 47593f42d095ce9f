//! Taking a symbol or a piece and putting it down, by a drag or by two taps.

use leptos::ev::{pointercancel, pointermove, pointerup};
use leptos::prelude::*;
use quadrille::lab::picture::{self, Place};
use quadrille::lab::{Layer, Piece};
use quadrille::latin::{Axis, Spot};
use web_sys::{Element, MouseEvent, PointerEvent};

use super::{Bench, canvas};
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform::on_window;
use crate::app::widgets::some;

/// A press that strays less than this many pixels is a tap.
const SLACK: i32 = 8;

/// What can be taken in the hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Load {
    Symbol(Layer, usize),
    /// A piece from the tray.
    Piece(Piece),
    /// A cell of the board, with whatever is in it.
    Cell(Spot),
}

#[derive(Clone, Copy)]
struct Drag {
    load: Load,
    from: [i32; 2],
    /// Where the pointer is, once it has moved.
    to: Option<[i32; 2]>,
}

#[derive(Clone, Copy)]
pub struct Hand {
    /// What has been tapped, and waits for a second tap.
    pub holding: RwSignal<Option<Load>>,
    drag: RwSignal<Option<Drag>>,
    /// Whether the last press became a drag, so that the click that may end it means nothing.
    has_dragged: StoredValue<bool>,
}

impl Hand {
    pub fn new() -> Hand {
        let (holding, drag) = (RwSignal::new(None), RwSignal::new(None));
        Hand { holding, drag, has_dragged: StoredValue::new(false) }
    }

    pub fn press(self, load: Load, event: &PointerEvent) {
        if event.button() == 0 && event.is_primary() {
            self.has_dragged.set_value(false);
            self.drag.set(Some(Drag { load, from: position(event), to: None }));
        }
    }

    pub fn is_pressed(self) -> bool {
        self.drag.read_untracked().is_some()
    }

    pub fn dragged(self) -> Option<Load> {
        self.drag.get().and_then(|drag| drag.to.and(Some(drag.load)))
    }

    pub fn is_tap(self, click: &MouseEvent) -> bool {
        click.detail() == 0 || !self.has_dragged.get_value()
    }

    /// Puts down whatever is held or dragged, and returns whether there was anything.
    pub fn let_go(self) -> bool {
        let was_full = self.holding.get_untracked().is_some() || self.is_pressed();
        self.holding.set(None);
        self.drag.set(None);
        was_full
    }
}

fn position(event: &PointerEvent) -> [i32; 2] {
    [event.client_x(), event.client_y()]
}

fn under(event: &PointerEvent, selector: &str) -> Option<Element> {
    let [x, y] = position(event);
    document().element_from_point(x as f32, y as f32)?.closest(selector).ok()?
}

impl Bench {
    /// The window follows a drag, since it starts in one element and ends in another.
    pub(super) fn follow_drags(self) {
        let hand = self.hand;
        on_window(pointermove, move |event| {
            let Some(drag) = hand.drag.get_untracked().filter(|_| event.is_primary()) else {
                return;
            };
            let ([x, y], [from_x, from_y]) = (position(&event), drag.from);
            if drag.to.is_some() || (x - from_x).abs().max((y - from_y).abs()) >= SLACK {
                hand.has_dragged.set_value(true);
                hand.drag.set(Some(Drag { to: Some([x, y]), ..drag }));
                self.cell_under(drag.load, &event).inspect(|&spot| self.cursor.set(spot));
            }
        });
        on_window(pointerup, move |event| {
            if event.is_primary() && hand.is_pressed() {
                let dragged = untrack(|| hand.dragged());
                hand.drag.set(None);
                dragged.inspect(|&load| untrack(|| self.drop_at(load, &event)));
            }
        });
        on_window(pointercancel, move |_| hand.drag.set(None));
    }

    /// A symbol can only go on a square that shows its layer.
    fn cell_under(self, load: Load, event: &PointerEvent) -> Option<Spot> {
        let selector = match load {
            Load::Symbol(Layer::First, _) => ".canvas:not([data-face=second])",
            Load::Symbol(Layer::Second, _) => ".canvas:not([data-face=first])",
            _ => ".canvas",
        };
        let point = canvas::point(&under(event, selector)?, event);
        let Place::Cell(spot) = self.layout.get_value()?.place(point)? else { return None };
        Some(spot)
    }

    fn drop_at(self, load: Load, event: &PointerEvent) {
        self.hand.holding.set(None);
        if let Some(spot) = self.cell_under(load, event) {
            return self.put(load, spot);
        }
        match load {
            Load::Symbol(layer, symbol) => {
                let button = under(event, "[data-symbol]");
                match button.and_then(|button| button.get_attribute("data-symbol")?.parse().ok()) {
                    // A hasty tap slides a little, and still ends on its button.
                    Some(other) if other == symbol => self.put(load, self.spot()),
                    Some(other) => self.exchange_symbols(layer, [symbol, other]),
                    None => {}
                }
            }
            Load::Cell(spot) => _ = self.attempt(|board| board.take_back(spot)),
            Load::Piece(_) => self.hand.holding.set(Some(load)),
        }
    }

    pub(super) fn put(self, load: Load, spot: Spot) {
        self.cursor.set(spot);
        match load {
            Load::Symbol(layer, symbol) if self.write(layer, symbol) => self.seek_blank(),
            Load::Symbol(..) => {}
            Load::Piece(piece) => _ = self.attempt(|board| board.place(spot, piece)),
            Load::Cell(from) => _ = self.attempt(|board| board.exchange([from, spot])),
        }
    }

    pub(super) fn exchange_symbols(self, layer: Layer, pair: [usize; 2]) {
        if self.setup.swaps {
            self.swap(Axis::Symbol, pair, false);
            let [a, b] = pair.map(|symbol| self.board.read().symbols(layer).name(symbol, lang()));
            self.tell(text::symbols_exchanged(&a, &b), Vec::new());
        }
    }

    /// The piece that a load stands for, if it is one that can move.
    pub(super) fn piece_of(self, load: Load) -> Option<Piece> {
        match load {
            Load::Symbol(..) => None,
            Load::Piece(piece) => Some(piece),
            Load::Cell(spot) => self.board.read().loose_piece(spot),
        }
    }

    /// A tap on a cell puts down the piece in the hand, or else takes the cell up.
    pub(super) fn tap_cell(self, spot: Spot) {
        match self.hand.holding.get() {
            Some(Load::Cell(held)) if held == spot => self.hand.holding.set(None),
            Some(load) if self.piece_of(load).is_some() => self.put(load, spot),
            _ => {
                let board = self.board.get();
                let is_clue = board.piece(spot).is_some() && board.loose_piece(spot).is_none();
                self.hand.holding.set((!is_clue).then_some(Load::Cell(spot)));
                let words = if is_clue { text::piece_is_locked() } else { "" };
                self.tell(words.into(), Vec::new());
            }
        }
    }

    /// The picture that follows the pointer during a drag.
    pub(super) fn ghost(self) -> AnyView {
        let at = move |axis: usize| {
            move || self.hand.drag.get().and_then(|drag| Some(format!("{}px", drag.to?[axis])))
        };
        let ghost = move |load| {
            let board = self.board.get_untracked();
            let drawing = match load {
                Load::Symbol(layer, symbol) => Some(picture::swatch(board.symbols(layer), symbol)),
                _ => untrack(|| self.piece_of(load))
                    .map(|piece| picture::piece(board.look, board.order(), piece)),
            };
            view! { <div class="ghost" style:left=at(0) style:top=at(1) inner_html=drawing></div> }
                .into_any()
        };
        some(move || self.hand.dragged(), ghost)
    }
}

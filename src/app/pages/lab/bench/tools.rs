//! The buttons that act on a board.

use leptos::prelude::*;
use quadrille::jobs::Ask;
use quadrille::lab::query::{Finding, Query};
use quadrille::lab::{Board, Layer, View};
use quadrille::latin::{Grid, Spot, Square, shading};

use super::{Bench, paste, run, share};
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;
use crate::app::widgets::dialog;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Hint,
    Complete,
    Clear,
    Cyclic,
    /// Fills the first row that has a blank with the row above, moved one place to the left.
    ShiftRow,
    Random,
    Paste,
    Reduce,
    Class,
    Transversal,
    Mate,
    Pair,
    Slide,
    ClearSecond,
    RowNumbers,
    ColumnNumbers,
    ShadeFairly,
    ShadeByRounds,
    ClearShading,
    Run,
    Share,
}

impl Tool {
    /// The dots tell that a dialog follows.
    pub fn button_label(self) -> String {
        let opens_dialog = matches!(self, Tool::Paste | Tool::Run | Tool::Share);
        format!("{}{}", self.label(), if opens_dialog { "…" } else { "" })
    }

    fn label(self) -> &'static str {
        match self {
            Tool::Hint => text::tool_hint(),
            Tool::Complete => text::tool_complete(),
            Tool::Clear => text::tool_clear(),
            Tool::Cyclic => text::tool_cyclic(),
            Tool::ShiftRow => text::tool_shift_row(),
            Tool::Random => text::tool_random(),
            Tool::Paste => text::tool_paste(),
            Tool::Reduce => text::tool_reduce(),
            Tool::Class => text::tool_class(),
            Tool::Transversal => text::tool_transversal(),
            Tool::Mate => text::tool_mate(),
            Tool::Pair => text::tool_pair(),
            Tool::Slide => text::tool_slide(),
            Tool::ClearSecond => text::tool_clear_second(),
            Tool::RowNumbers => text::tool_row_numbers(),
            Tool::ColumnNumbers => text::tool_column_numbers(),
            Tool::ShadeFairly => text::tool_shade_fairly(),
            Tool::ShadeByRounds => text::tool_shade_by_rounds(),
            Tool::ClearShading => text::tool_clear_shading(),
            Tool::Run => text::tool_run(),
            Tool::Share => text::tool_share(),
        }
    }

    pub(super) fn apply(self, bench: Bench) {
        let is_primed = bench.primed.get_value() == Some(self);
        let query = match self {
            Tool::Hint if is_primed => Query::Hint,
            Tool::Hint => Query::Nudge,
            Tool::Complete => Query::Complete,
            Tool::Random => Query::Random(platform::new_seed().0),
            Tool::Reduce => Query::Reduce,
            Tool::Class => Query::Class,
            Tool::Transversal => Query::Transversal(bench.shown.get_value()),
            Tool::Mate => Query::Mate,
            // The user's own square gets its chance to be half of the pair.
            Tool::Pair if !is_primed && bench.may_be_own(&bench.board.read()) => Query::Mate,
            Tool::Pair => Query::Pair,
            Tool::ShadeFairly => Query::Shade,
            Tool::Run => {
                bench.history.update(|history| history.note(self));
                return match bench.board.read().schedule() {
                    Ok(_) => bench.dialog.set(Some(self)),
                    Err(why) => bench.tell(lang().no_match(why), Vec::new()),
                };
            }
            Tool::Paste | Tool::Share => return bench.dialog.set(Some(self)),
            _ => {
                let mut board = bench.board.get();
                self.change(&mut board);
                bench.take(board, self);
                return bench.seek_blank();
            }
        };
        bench.ask(query, self);
    }

    /// Applies a tool that needs no search.
    fn change(self, board: &mut Board) {
        let order = board.order();
        match self {
            Tool::Clear if !board.locked.is_empty() => {
                Layer::BOTH.into_iter().for_each(|layer| board.clear(layer))
            }
            Tool::Clear => *board = board.anew(Grid::empty(order)),
            Tool::Cyclic => *board = board.anew(Square::cyclic(order).into()),
            Tool::ShiftRow => {
                let grid = &mut board.square;
                if let Some((row, _)) =
                    grid.spots().skip(order).find(|&spot| grid.get(spot).is_none())
                {
                    (0..order)
                        .for_each(|c| grid.set((row, c), grid.get((row - 1, (c + 1) % order))));
                }
            }
            Tool::Slide if board.view == View::Together => board.view = View::Apart,
            Tool::Slide => board.view = View::Together,
            Tool::ClearSecond => board.clear(Layer::Second),
            Tool::RowNumbers => board.second = Grid::from_fn(order, |(row, _)| Some(row)),
            Tool::ColumnNumbers => board.second = Grid::from_fn(order, |(_, column)| Some(column)),
            Tool::ShadeByRounds => board.dark = shading::by_mate(&board.square),
            Tool::ClearShading => board.dark.clear(),
            _ => {}
        }
    }
}

impl Bench {
    /// Takes the board that a tool has made, and returns false if that would change a clue.
    fn take(self, board: Board, tool: Tool) -> bool {
        if !board.keeps_clues_of(&self.board.read_untracked()) {
            self.tell(text::clues_stay().into(), Vec::new());
            return false;
        }
        if tool == Tool::Random {
            self.drawn.set_value(Some(board.square.clone()));
        }
        match tool {
            // These rearrange or reshade the square, and lose none of it.
            Tool::Reduce | Tool::ShadeByRounds | Tool::ShadeFairly => self.edit(|old| *old = board),
            _ => self.replace(board),
        }
        self.history.update(|history| history.note(tool));
        true
    }

    fn ask(self, query: Query, tool: Tool) {
        self.work.attempt(&Ask { board: self.board.get(), query }, move |reply| match reply {
            Ok(finding) => untrack(|| self.show(finding, query, tool)),
            Err(why) => self.tell(why, Vec::new()),
        });
    }

    fn show(self, Finding { words, board, lit }: Finding, query: Query, tool: Tool) {
        let shown = self.shown.get_value() + usize::from(tool == Tool::Transversal);
        if !self.take(board, tool) {
            return;
        }
        self.shown.set_value(shown);
        match (tool, query) {
            (Tool::Hint, _) => return self.show_hint(words, lit, query == Query::Nudge),
            (Tool::Pair, Query::Mate) => {
                self.primed.set_value(Some(tool));
                self.tell(text::own_square_kept(&words), lit);
            }
            _ => self.tell(words, lit),
        }
        self.seek_blank();
    }

    /// After a nudge the cursor waits in the first blank that it speaks of.
    fn show_hint(self, words: String, cells: Vec<Spot>, is_nudge: bool) {
        let board = self.board.get();
        let blank = cells.iter().find(|&&spot| board.square.get(spot).is_none());
        self.tell(words, Vec::new());
        blank.or(cells.first()).inspect(|&&spot| self.cursor.set(spot));
        if is_nudge {
            self.primed.set_value(Some(Tool::Hint));
        } else {
            self.seek_blank();
        }
        self.hinted.set(cells);
    }
}

pub fn dialogs(bench: Bench) -> AnyView {
    dialog::about(bench.dialog, move |tool, closer| {
        let body = match tool {
            Tool::Paste => paste::form(bench, closer),
            Tool::Run => run::form(bench),
            _ => share::form(bench),
        };
        (tool.label().to_owned(), body)
    })
}

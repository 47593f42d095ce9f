//! The buttons that act on a board.

use leptos::prelude::*;
use quadrille::lab::query::Query;
use quadrille::lab::{Board, View, typed};
use quadrille::latin::{Grid, Square};

use super::{Bench, run, share};
use crate::app::pages::lab::text::{self, lang};
use crate::app::platform;
use crate::app::widgets::dialog::{self, Closer};
use crate::app::widgets::form;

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
        let query = match self {
            Tool::Hint => Query::Hint,
            Tool::Complete => Query::Complete,
            Tool::Random => Query::Random(platform::new_seed().0),
            Tool::Reduce => Query::Reduce,
            Tool::Class => Query::Class,
            Tool::Transversal => Query::Transversal(bench.shown.get_value()),
            Tool::Mate => Query::Mate,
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
                bench.edit(|board| self.change(board));
                bench.history.update(|history| history.note(self));
                return bench.seek_blank();
            }
        };
        bench.ask(query, self);
    }

    /// Applies a tool that needs no search.
    fn change(self, board: &mut Board) {
        let order = board.order();
        let anew =
            |square: Grid| Board { look: board.look, view: board.view, ..Board::new(square) };
        match self {
            Tool::Clear => *board = anew(Grid::empty(order)),
            Tool::Cyclic => *board = anew(Square::cyclic(order).into()),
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
            Tool::ClearSecond => board.second = Grid::empty(order),
            Tool::RowNumbers => board.second = Grid::from_fn(order, |(row, _)| Some(row)),
            Tool::ColumnNumbers => board.second = Grid::from_fn(order, |(_, column)| Some(column)),
            Tool::ShadeByRounds => board.dark = quadrille::latin::shading::by_mate(&board.square),
            Tool::ClearShading => board.dark.clear(),
            _ => {}
        }
    }
}

pub fn dialogs(bench: Bench) -> AnyView {
    dialog::about(bench.dialog, move |tool, closer| {
        let body = match tool {
            Tool::Paste => paste(bench, closer),
            Tool::Run => run::form(bench),
            _ => share::form(bench),
        };
        (tool.label().to_owned(), body)
    })
}

fn paste(bench: Bench, closer: Closer) -> AnyView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move || match typed::read(&typed.read()) {
        Ok(pasted) => {
            bench.edit(|board| *board = pasted);
            closer.close();
        }
        Err(why) => fault.set(Some(lang().unreadable(&why))),
    };
    view! {
        <label class="field">
            <span class="label">{text::paste_help()}</span>
            <textarea class="figures" rows="8" spellcheck="false" autofocus placeholder="1 2 3\n2 . 1\n3 1 ." on:input=move |event| typed.set(event_target_value(&event))></textarea>
        </label>
        {form::fault(move || fault.get())}
        <div class="actions">{form::button("primary", text::open_square(), open)}</div>
    }
    .into_any()
}

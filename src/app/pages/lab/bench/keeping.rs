//! No button loses the user's own square without a word and a way back.

use leptos::prelude::*;
use quadrille::lab::{Board, link};
use quadrille::latin::Square;

use super::Bench;
use crate::app::pages::lab::text;
use crate::app::widgets::{form, when};

const MAX_BY_HAND: usize = 8;

impl Bench {
    /// Whether a board holds work that no button would make again.
    pub fn is_own(self, board: &Board) -> bool {
        let is_ready_made = if board.has_second() {
            let pair = Board::orthogonal(board.order());
            pair.is_ok_and(|pair| pair.extends(board) && board.extends(&pair))
        } else {
            board.square.entries().next().is_none()
                || board.square == *Square::cyclic(board.order())
                || board.square == link::opening().square
                || self.drawn.read_value().as_ref() == Some(&board.square)
        };
        !is_ready_made || !board.pencil.is_empty() || !board.dark.is_empty()
    }

    /// A class that writes a small square by hand usually arrives at the cyclic one.
    pub fn may_be_own(self, board: &Board) -> bool {
        let is_cyclic = || board.square == *Square::cyclic(board.order()) && !board.has_second();
        self.is_own(board) || (board.order() <= MAX_BY_HAND && is_cyclic())
    }

    /// Puts another board in place of this one, and remembers any work that goes with it.
    pub fn replace(self, board: Board) {
        let old = self.board.get_untracked();
        let is_kept = board.order() == old.order()
            && board.extends(&old)
            && (old.dark.is_subset(&board.dark) && old.pencil.is_subset(&board.pencil));
        if !is_kept && self.is_own(&old) {
            self.lost.set(Some(old));
        } else if self.lost.read_untracked().as_ref() == Some(&board) {
            self.lost.set(None);
        }
        self.edit(|old| *old = board);
    }

    /// Says that the user's square was replaced, and offers it back.
    pub fn loss(self) -> AnyView {
        // Undo brings it back as well.
        Effect::new(move || {
            let board = self.board.get();
            if self.lost.read_untracked().as_ref() == Some(&board) {
                self.lost.set(None);
            }
        });
        let bring_back = move || self.lost.get().into_iter().for_each(|lost| self.replace(lost));
        let offer = move || {
            view! {
                <p class="loss on-screen">
                    {text::square_replaced()} {form::button("", text::bring_square_back(), bring_back)}
                </p>
            }
            .into_any()
        };
        view! { <div aria-live="polite">{when(move || self.lost.read().is_some(), offer)}</div> }
            .into_any()
    }
}

//! Puts what the lab finds into words.

use super::query::Verdict;
use super::typed::Unreadable;
use super::{Board, Layer, NoMatch, Symbols};
use crate::latin::completion::{Need, NoCompletion};
use crate::latin::orthogonal::{Method, NoPair};
use crate::latin::{Axis, Clash, Entry, MAX_ORDER, TooLarge};
use crate::pairing::scheveningen::MAX_TEAM;
use crate::text::{Lang, words};

impl Lang {
    pub fn clash(self, clash: &Clash, symbols: Symbols) -> String {
        let (line, symbol) = (clash.line + 1, symbols.name(clash.symbol, self));
        let times = clash.spots.len();
        match clash.axis {
            Axis::Row => words::square_row_clash(self, line, &symbol, times),
            _ => words::square_column_clash(self, line, &symbol, times),
        }
    }

    pub fn too_large(self, TooLarge(limit): TooLarge) -> String {
        words::square_too_large(self, limit)
    }

    fn no_pair(self, why: NoPair, order: usize) -> String {
        match why {
            NoPair::TooLarge(limit) => self.too_large(limit),
            NoPair::CannotExist => words::square_no_pair(self, order),
        }
    }

    pub fn no_match(self, why: NoMatch) -> String {
        match why {
            NoMatch::NotLatin => words::square_match_needs_latin(self).into(),
            NoMatch::TooLarge => words::square_match_too_large(self, MAX_TEAM),
        }
    }

    pub fn unreadable(self, why: &Unreadable) -> String {
        match why {
            Unreadable::Empty => words::square_unreadable_empty(self).into(),
            Unreadable::TooLarge => words::square_unreadable_too_large(self, MAX_ORDER),
            &Unreadable::Ragged { row, found, first } => {
                words::square_unreadable_ragged(self, row + 1, found, first)
            }
            &Unreadable::NotSquare { rows, columns } => {
                words::square_unreadable_not_square(self, rows, columns)
            }
            Unreadable::Stray { row, symbol, order } => {
                words::square_unreadable_stray(self, row + 1, symbol, order)
            }
            Unreadable::Cut => words::square_unreadable_cut(self).into(),
        }
    }

    fn method(self, method: Method) -> String {
        match method {
            Method::Cyclic => words::square_method_cyclic(self).into(),
            Method::Field => words::square_method_field(self).into(),
            Method::Product(a, b) => words::square_method_product(self, a, b),
            Method::Differences => words::square_method_differences(self).into(),
            Method::Wilson { t, u } => words::square_method_wilson(self, t, u),
        }
    }

    fn unmet(self, need: Need, forced: usize, symbols: Symbols) -> String {
        let [row, column, symbol] = need.known;
        let (row, column, symbol) = (row + 1, column + 1, symbols.name(symbol, self));
        match need.open {
            Axis::Symbol => words::square_stuck_symbol(self, forced, row, column),
            Axis::Column => words::square_stuck_column(self, forced, row, &symbol),
            Axis::Row => words::square_stuck_row(self, forced, column, &symbol),
        }
    }

    fn nudge(self, forced: Option<Need>, [row, column, symbol]: Entry, symbols: Symbols) -> String {
        let (row, column, symbol) = (row + 1, column + 1, symbols.name(symbol, self));
        match forced.map(|need| need.open) {
            Some(Axis::Symbol) => words::square_nudge_symbol(self, row, column),
            Some(Axis::Column) => words::square_nudge_column(self, row, &symbol),
            Some(Axis::Row) => words::square_nudge_row(self, column, &symbol),
            None => words::square_nudge_guess(self, row, column),
        }
    }

    fn hint(self, forced: Option<Need>, [row, column, symbol]: Entry, symbols: Symbols) -> String {
        let (row, column, symbol) = (row + 1, column + 1, symbols.name(symbol, self));
        match forced.map(|need| need.open) {
            Some(Axis::Symbol) => words::square_hint_symbol(self, &symbol, row, column),
            Some(Axis::Column) => words::square_hint_column(self, row, &symbol, column),
            Some(Axis::Row) => words::square_hint_row(self, column, &symbol, row),
            None => words::square_hint_guess(self, &symbol, row, column),
        }
    }

    fn class(self, reduced: usize, cyclic: bool, index: Option<(usize, usize)>) -> String {
        let class = index.map(|(index, of)| words::square_class(self, index + 1, of));
        let reduced = self.grouped(reduced);
        let reach = words::square_class_reach(self, cyclic, &reduced);
        Vec::from_iter(class.into_iter().chain([reach])).join(" ")
    }

    pub(super) fn lab_verdict(self, verdict: &Verdict, board: &Board) -> String {
        let (symbols, order) = (board.symbols(Layer::First), board.order());
        match *verdict {
            Verdict::NotLatin => words::square_not_latin(self).into(),
            Verdict::Full => words::square_full(self).into(),
            Verdict::TooLarge(limit) | Verdict::Incomplete(NoCompletion::TooLarge(limit)) => {
                self.too_large(limit)
            }
            Verdict::Incomplete(NoCompletion::Clash(ref clash)) => {
                [words::square_clear_clash(self), &self.clash(clash, symbols)].join(" ")
            }
            Verdict::Incomplete(NoCompletion::Unmet { need, ref forced }) => {
                self.unmet(need, forced.len(), symbols)
            }
            Verdict::Incomplete(NoCompletion::Exhausted) => words::square_exhausted(self).into(),
            Verdict::Nudge(need, entry) => self.nudge(need, entry, symbols),
            Verdict::Forced(need, entry) => self.hint(Some(need), entry, symbols),
            Verdict::Guessed(entry) => self.hint(None, entry, symbols),
            Verdict::Completed => words::square_completed(self).into(),
            Verdict::Drawn => words::square_drawn(self, order),
            Verdict::Reduced => words::square_reduced(self).into(),
            Verdict::Class { reduced_squares, cyclic, index } => {
                self.class(reduced_squares, cyclic, index)
            }
            Verdict::NoTransversal | Verdict::NoMate { transversals: 0 } => {
                words::square_no_transversal(self).into()
            }
            Verdict::Transversal { nth, of: None } => words::square_transversal(self, nth + 1),
            Verdict::Transversal { nth, of: Some(total) } => {
                words::square_transversal_of(self, nth + 1, &self.grouped(total))
            }
            Verdict::Mate { transversals } => words::square_mate(self, transversals, order),
            Verdict::NoMate { transversals } => words::square_no_mate(self, transversals, order),
            Verdict::Pair(Ok(method)) => self.method(method),
            Verdict::Pair(Err(why)) => self.no_pair(why, order),
            Verdict::ShadedByMate => words::square_shaded_by_mate(self).into(),
            Verdict::ShadedBySearch => words::square_shaded_by_search(self).into(),
            Verdict::ShadedNearly => words::square_shaded_nearly(self).into(),
            Verdict::NoMateToShadeBy => words::square_no_mate_to_shade_by(self).into(),
            Verdict::NoShading => words::square_no_shading(self).into(),
            Verdict::TooLargeToShade { is_odd: true } => {
                words::square_odd_too_large_to_shade(self).into()
            }
            Verdict::TooLargeToShade { is_odd: false } => {
                words::square_even_too_large_to_shade(self).into()
            }
        }
    }
}

//! Why a round is not paired otherwise.

use super::why::Names;
use super::{Lang, words};
use crate::model::{Points, RoundIndex};
use crate::pairing::swiss::explain::{Alternative, Bar, Code, Loss, Value, Wish};

/// An alternative as the message `why-not-if` takes it: the number of its variant, the player, and
/// the opponent if there is one.
type Supposed<'a> = (u8, &'a str, &'a str);

impl Lang {
    pub(super) fn bar(self, [a, b]: [String; 2], bar: Bar) -> (&'static str, String) {
        match bar {
            Bar::Met { round } => ("C1", words::why_not_met(self, &a, &b, RoundIndex::new(round))),
            Bar::Forbidden => ("", words::why_not_forbidden(self, &a, &b)),
            Bar::SameColour(colour) => ("C3", words::why_not_same_colour(self, &a, &b, colour)),
        }
    }

    pub(super) fn rejection(
        self,
        alternative: Alternative,
        loss: &Loss,
        name: Names,
    ) -> (String, String) {
        let (case, player, opponent) = match alternative {
            Alternative::Meet([player, opponent]) => (1, name(player), name(opponent)),
            Alternative::MovesDown(player) => (2, name(player), String::new()),
            Alternative::HasBye(player) => (3, name(player), String::new()),
        };
        let article = match loss {
            Loss::Completion => "C4".to_owned(),
            Loss::ByeScore { .. } => "C5".to_owned(),
            Loss::Criterion { code, .. } => format!("{code:?}"),
            Loss::Order { .. } => "C.04.3 3.8".to_owned(),
            Loss::Stranded | Loss::Wish(_) | Loss::Nothing => String::new(),
        };
        (article, self.consequence((case, &player, &opponent), loss))
    }

    fn consequence(self, supposed: Supposed, loss: &Loss) -> String {
        let (case, player, opponent) = supposed;
        match *loss {
            Loss::Completion | Loss::Stranded => {
                words::why_not_completion(self, case, player, opponent)
            }
            Loss::ByeScore { best, instead } => {
                words::why_not_bye_score(self, case, player, opponent, instead, best)
            }
            Loss::Criterion { code, score, ref best, ref instead } => {
                self.criterion(supposed, code, score, [best, instead])
            }
            Loss::Order { score } => words::why_not_order(self, case, player, opponent, score),
            Loss::Wish(wish) => self.wish(supposed, wish),
            Loss::Nothing => words::why_not_nothing(self, case, player, opponent),
        }
    }

    fn criterion(
        self,
        (case, player, opponent): Supposed,
        code: Code,
        score: Points,
        [best, instead]: [&Value; 2],
    ) -> String {
        let message = match (code, best) {
            (Code::C6, _) => words::why_not_c6,
            (Code::C7, _) => words::why_not_c7,
            (Code::C8, Value::Count(_)) => words::why_not_c8,
            (Code::C8, Value::List(_)) => words::why_not_c8_scores,
            (Code::C9, _) => words::why_not_c9,
            (Code::C10, _) => words::why_not_c10,
            (Code::C11, _) => words::why_not_c11,
            (Code::C12, _) => words::why_not_c12,
            (Code::C13, _) => words::why_not_c13,
            (Code::C14, _) => words::why_not_c14,
            (Code::C15, _) => words::why_not_c15,
            (Code::C16, _) => words::why_not_c16,
            (Code::C17, _) => words::why_not_c17,
            (Code::C18, _) => words::why_not_c18,
            (Code::C19, _) => words::why_not_c19,
            (Code::C20, _) => words::why_not_c20,
            (Code::C21, _) => words::why_not_c21,
        };
        message(self, case, player, opponent, score, &self.figures(instead), &self.figures(best))
    }

    fn figures(self, value: &Value) -> String {
        match value {
            Value::Count(count) => count.to_string(),
            Value::List(scores) if scores.is_empty() => words::why_not_no_scores(self).into(),
            Value::List(scores) => {
                Vec::from_iter(scores.iter().map(ToString::to_string)).join(", ")
            }
        }
    }

    fn wish(self, (case, player, opponent): Supposed, wish: Wish) -> String {
        match wish {
            Wish::NoSecondBye => words::why_not_lot_no_second_bye(self, case, player, opponent),
            Wish::ThreeRunning { best, instead } => {
                words::why_not_lot_three_running(self, case, player, opponent, instead, best)
            }
            Wish::LowestBye => words::why_not_lot_lowest_bye(self, case, player, opponent),
            Wish::CloseScores => words::why_not_lot_close_scores(self, case, player, opponent),
            Wish::Alternation { best, instead } => {
                words::why_not_lot_alternation(self, case, player, opponent, instead, best)
            }
            Wish::Balance => words::why_not_lot_balance(self, case, player, opponent),
        }
    }
}

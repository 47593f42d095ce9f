//! Why a round of a Keizer is paired as it is.

use super::why::Names;
use super::{Lang, words};
use crate::pairing::swiss::explain::KeizerFact;
use crate::pairing::swiss::keizer::ColourRule;

impl Lang {
    pub(super) fn keizer_fact(self, fact: KeizerFact, name: Names) -> String {
        match fact {
            KeizerFact::ShorterGap(gap) => words::why_keizer_shorter_gap(self, gap),
            KeizerFact::Places([a, b]) => {
                words::why_keizer_places(self, &name(a), a + 1, &name(b), b + 1)
            }
            KeizerFact::Highest([a, b]) => words::why_keizer_highest(self, &name(a), &name(b)),
            KeizerFact::TooSoon { pair: [a, b], round, gap } => {
                words::why_keizer_too_soon(self, &name(a), &name(b), round + 1, gap)
            }
            KeizerFact::KeptApart([a, b]) => words::why_keizer_kept_apart(self, &name(a), &name(b)),
            KeizerFact::Strands([a, b]) => words::why_keizer_strands(self, &name(a), &name(b)),
            KeizerFact::SitsOut { player, earlier } => {
                words::why_keizer_sits_out(self, &name(player), earlier == 0)
            }
            KeizerFact::Colours { white, rule } => match rule {
                ColourRule::Balance => words::why_keizer_balance(self, &name(white)),
                ColourRule::Reversed => words::why_keizer_reversed(self, &name(white)),
                ColourRule::Alternate => words::why_keizer_alternate(self, &name(white)),
                ColourRule::LowerRanked => words::why_keizer_lower(self, &name(white)),
            },
        }
    }
}

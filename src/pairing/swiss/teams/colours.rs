//! A team's colour is that of its first board (1.6, 1.7 and 4).

use std::cmp::Reverse;

use super::Field;
use crate::model::{ByColour, Colour, Points};
use crate::sorting::Sort;

/// An event's rules for colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    pub preferences: Preferences,
    /// Whether the secondary score says which of two teams comes first.
    pub uses_secondary: bool,
}

impl Colours {
    pub const USUAL: Colours = Colours { preferences: Preferences::TypeA, uses_secondary: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preferences {
    /// Only a team that is well out of balance wants a colour.
    TypeA,
    /// Nearly every team wants one, mildly or strongly.
    TypeB,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub colour: Colour,
    pub is_strong: bool,
}

/// The rules of 4.3, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourRule {
    Initial,
    Granted,
    Stronger,
    Balance,
    LatestDifference,
    FirstTeamsWish,
    Alternation,
}

/// The matches with White, less those with Black.
fn difference(history: &[Colour]) -> isize {
    history.iter().map(|&colour| if colour == Colour::White { 1 } else { -1 }).sum()
}

impl Preferences {
    pub(super) fn wish(self, history: &[Colour], is_last_round: bool) -> Option<Wish> {
        let difference = difference(history);
        let surplus = |colour| if colour == Colour::White { difference } else { -difference };
        let is_overdone = |&had: &Colour| {
            surplus(had) >= 2 || (surplus(had) >= 0 && history.ends_with(&[had; 2]))
        };
        let strong = Colour::BOTH.into_iter().find(is_overdone);
        let last = history.last().copied().filter(|_| !is_last_round);
        let mild = Colour::BOTH.into_iter().find(|&had| surplus(had) == 1).or(last);
        let had = match self {
            Preferences::TypeA => strong,
            Preferences::TypeB => strong.or(mild),
            Preferences::None => None,
        };
        had.map(|had| Wish { colour: !had, is_strong: strong.is_some() })
    }
}

impl Field<'_> {
    pub fn allocate(&self, mut pair: [usize; 2]) -> (ByColour<usize>, ColourRule) {
        pair.order_by_key(|&team| {
            let tally = self.position.tallies.get(team).copied().unwrap_or_default();
            let secondary =
                if self.colours.uses_secondary { tally.secondary } else { Points::ZERO };
            (Reverse((tally.primary, secondary)), team)
        });
        let (colour, rule) = self.colour_of_first(pair);
        (ByColour::with(colour, pair[0], pair[1]), rule)
    }

    fn colour_of_first(&self, pair: [usize; 2]) -> (Colour, ColourRule) {
        let [first, second] = pair.map(|team| &self.teams[team]);
        let alternated = first.history.last().map(|&had| !had).or(second.history.last().copied());
        let Some(alternated) = alternated else {
            let initial = self.position.initial_colour;
            return (
                if pair[0].is_multiple_of(2) { initial } else { !initial },
                ColourRule::Initial,
            );
        };
        match (first.wish, second.wish) {
            (Some(own), None) => return (own.colour, ColourRule::Granted),
            (None, Some(other)) => return (!other.colour, ColourRule::Granted),
            (Some(own), Some(other)) if own.colour != other.colour => {
                return (own.colour, ColourRule::Granted);
            }
            (Some(own), Some(other)) if own.is_strong != other.is_strong => {
                return (
                    if own.is_strong { own.colour } else { !own.colour },
                    ColourRule::Stronger,
                );
            }
            _ => {}
        }
        let [own, other] = [first, second].map(|team| difference(&team.history));
        if own != other {
            return (if own < other { Colour::White } else { Colour::Black }, ColourRule::Balance);
        }
        let mut latest_first = first.history.iter().rev().zip(second.history.iter().rev());
        match (latest_first.find(|(own, other)| own != other), first.wish) {
            (Some((&had, _)), _) => (!had, ColourRule::LatestDifference),
            (None, Some(wish)) => (wish.colour, ColourRule::FirstTeamsWish),
            (None, None) => (alternated, ColourRule::Alternation),
        }
    }
}

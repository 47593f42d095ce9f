//! Who has White: article 5.2.

use std::cmp::Ordering;

use super::player::{Player, Strength};
use crate::model::{ByColour, Colour};

/// The first of these that applies decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourRule {
    /// 5.2.1: grant both preferences, or the only one.
    Both,
    /// 5.2.2: grant the stronger; of two absolute ones, that with the wider colour difference.
    Stronger,
    /// 5.2.3: reverse the colours of the last time that the two had different ones.
    Alternate,
    /// 5.2.4: grant the preference of the higher-ranked player.
    Rank,
    /// 5.2.5: the higher-ranked player has the initial colour if their number is odd.
    Initial,
}

/// Seats two players, given in either order.
pub fn allocate<'a>(
    a: &'a Player,
    b: &'a Player,
    initial: Colour,
) -> (ByColour<&'a Player>, ColourRule) {
    let (higher, lower) = if a.rank() <= b.rank() { (a, b) } else { (b, a) };
    let (colour, rule) = colour_of_higher(higher, lower, initial);
    (ByColour::with(colour, higher, lower), rule)
}

fn colour_of_higher(higher: &Player, lower: &Player, initial: Colour) -> (Colour, ColourRule) {
    let (ours, theirs) = match (higher.preference, lower.preference) {
        (Some(ours), Some(theirs)) if ours.colour == theirs.colour => (ours, theirs),
        (Some(ours), _) => return (ours.colour, ColourRule::Both),
        (None, Some(theirs)) => return (!theirs.colour, ColourRule::Both),
        (None, None) if higher.number % 2 == 1 => return (initial, ColourRule::Initial),
        (None, None) => return (!initial, ColourRule::Initial),
    };
    let claim = |player: &Player, strength| {
        (strength, (strength == Strength::Absolute).then_some(player.colour_difference.abs()))
    };
    match claim(higher, ours.strength).cmp(&claim(lower, theirs.strength)) {
        Ordering::Greater => (ours.colour, ColourRule::Stronger),
        Ordering::Less => (!ours.colour, ColourRule::Stronger),
        Ordering::Equal => {
            let mut past = higher.colours.iter().rev().zip(lower.colours.iter().rev());
            match past.find(|(ours, theirs)| ours != theirs) {
                Some((&had, _)) => (!had, ColourRule::Alternate),
                None => (ours.colour, ColourRule::Rank),
            }
        }
    }
}

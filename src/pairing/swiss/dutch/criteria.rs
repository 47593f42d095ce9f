//! The quality criteria C6 to C21, as one table. Both the search and the explanations read it.
//!
//! C1 to C5 are conditions, not matters of degree: [`Field`](super::field::Field) has them.

use super::player::{Float, Player, Strength, sign};
use crate::model::{ByColour, Colour, Points};
use Measure::{Count, List};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[rustfmt::skip]
pub enum Code { C6, C7, C8, C9, C10, C11, C12, C13, C14, C15, C16, C17, C18, C19, C20, C21 }

/// The criteria stand from the most important down, each after its article of C.04.3. C8 has two
/// rows, being C6 and C7 of the next bracket.
#[rustfmt::skip]
pub const CRITERIA: [Criterion; 17] = [
    /* 2.4.1  */ row(Code::C6,  Count, Rule::Downfloater(|_, _| Some(1))),
    /* 2.4.2  */ row(Code::C7,  List,  Rule::Downfloater(|player, _| Some(score(player)))),
    /* 2.4.3  */ row(Code::C8,  Count, Rule::NextDownfloater(|_| Some(1))),
    /* 2.4.3  */ row(Code::C8,  List,  Rule::NextDownfloater(|player| Some(score(player)))),
    /* 2.4.4  */ row(Code::C9,  Count, Rule::Bye(|player| Some(player.unplayed_rounds as i32))),
    /* 2.4.5  */ row(Code::C10, Count, Rule::Colours(colour_difference_beyond_two)),
    /* 2.4.6  */ row(Code::C11, Count, Rule::Colours(same_colour_three_times)),
    /* 2.4.7  */ row(Code::C12, Count, Rule::Colours(preference_denied)),
    /* 2.4.8  */ row(Code::C13, Count, Rule::Colours(strong_preference_denied)),
    /* 2.4.9  */ row(Code::C14, Count, Rule::Downfloater(resident_down_again::<LAST_ROUND>)),
    /* 2.4.10 */ row(Code::C15, Count, Rule::Upfloater(up_again::<LAST_ROUND>)),
    /* 2.4.11 */ row(Code::C16, Count, Rule::Downfloater(resident_down_again::<ROUND_BEFORE>)),
    /* 2.4.12 */ row(Code::C17, Count, Rule::Upfloater(up_again::<ROUND_BEFORE>)),
    /* 2.4.13 */ row(Code::C18, List,  Rule::Downfloater(score_in_limbo_again::<LAST_ROUND>)),
    /* 2.4.14 */ row(Code::C19, List,  Rule::Upfloater(gap_up_again::<LAST_ROUND>)),
    /* 2.4.15 */ row(Code::C20, List,  Rule::Downfloater(score_in_limbo_again::<ROUND_BEFORE>)),
    /* 2.4.16 */ row(Code::C21, List,  Rule::Upfloater(gap_up_again::<ROUND_BEFORE>)),
];

/// Places in [`Player::floats`].
const LAST_ROUND: usize = 0;
const ROUND_BEFORE: usize = 1;

pub struct Criterion {
    pub code: Code,
    pub measure: Measure,
    pub rule: Rule,
}

const fn row(code: Code, measure: Measure, rule: Rule) -> Criterion {
    Criterion { code, measure, rule }
}

/// How a bracket's faults add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Count,
    /// The faults are scores or gaps, in hundredths of a point. The highest matters most.
    List,
}

/// What one player or pair adds to a criterion, if anything.
pub type Fault = Option<i32>;

/// What a criterion looks at.
#[derive(Clone, Copy)]
pub enum Rule {
    /// Each player whom the bracket leaves unpaired, given also the score of its residents.
    Downfloater(fn(&Player, Points) -> Fault),
    /// Each player whom the next bracket leaves unpaired, at best.
    NextDownfloater(fn(&Player) -> Fault),
    /// The bracket's only downfloater, if that player is sure to have the bye.
    Bye(fn(&Player) -> Fault),
    /// Each pair, as it will be seated. May depend only on the players' colour differences, their
    /// last two colours and whether they are topscorers.
    Colours(fn(ByColour<&Player>) -> Fault),
    /// Each resident who meets a moved-down player, given also the gap between their scores. May
    /// depend only on that gap and the resident's floats.
    Upfloater(fn(&Player, Points) -> Fault),
}

/// How a bracket fares on one criterion. Less is better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Count(i32),
    /// The list is sorted from high to low.
    List(Vec<Points>),
}

impl Measure {
    pub fn of(self, faults: impl Iterator<Item = i32>) -> Value {
        match self {
            Count => Value::Count(faults.sum()),
            List => {
                let mut list: Vec<_> = faults.map(Points::from_hundredths).collect();
                list.sort_unstable_by(|a, b| b.cmp(a));
                Value::List(list)
            }
        }
    }
}

fn score(player: &Player) -> i32 {
    player.score.hundredths()
}

/// Counts the players of a topscorer's game who are `at_fault` with the colour that they get.
fn with_topscorer(board: ByColour<&Player>, at_fault: fn(&Player, Colour) -> bool) -> Fault {
    let faults = Colour::BOTH.into_iter().filter(|&colour| at_fault(board[colour], colour));
    (board.white.is_topscorer || board.black.is_topscorer).then(|| faults.count() as i32)
}

fn colour_difference_beyond_two(board: ByColour<&Player>) -> Fault {
    with_topscorer(board, |player, colour| (player.colour_difference + sign(colour)).abs() > 2)
}

fn same_colour_three_times(board: ByColour<&Player>) -> Fault {
    with_topscorer(board, |player, colour| player.last_colours() == [Some(colour); 2])
}

/// If both want the same colour, the strength of the preference that must give way.
fn denied(board: ByColour<&Player>) -> Option<Strength> {
    let (white, black) = (board.white.preference?, board.black.preference?);
    (white.colour == black.colour).then(|| white.strength.min(black.strength))
}

fn preference_denied(board: ByColour<&Player>) -> Fault {
    denied(board).map(|_| 1)
}

fn strong_preference_denied(board: ByColour<&Player>) -> Fault {
    (denied(board)? == Strength::Strong).then_some(1)
}

fn resident_down_again<const ROUND: usize>(player: &Player, residents: Points) -> Fault {
    (player.score == residents && player.floats[ROUND] == Some(Float::Down)).then_some(1)
}

/// The text asks for the score differences of moved-down players who floated down before. One who
/// stays unpaired has a larger difference than any who is paired, so only those count.
fn score_in_limbo_again<const ROUND: usize>(player: &Player, residents: Points) -> Fault {
    (player.score > residents && player.floats[ROUND] == Some(Float::Down)).then(|| score(player))
}

fn up_again<const ROUND: usize>(resident: &Player, _gap: Points) -> Fault {
    (resident.floats[ROUND] == Some(Float::Up)).then_some(1)
}

fn gap_up_again<const ROUND: usize>(resident: &Player, gap: Points) -> Fault {
    up_again::<ROUND>(resident, gap).map(|_| gap.hundredths())
}

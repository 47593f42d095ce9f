//! What a board or the bye costs: one digit for each wish, in the order of the parent module.

use crate::matching::{Cost, Digits};
use crate::model::{Colour, Points};
use crate::pairing::swiss::Position;

/// Above any difference in score that 99 rounds can make, and safe to square and add up.
const WIDEST_GAP: i64 = 1_000_000;

/// Dearer than any board or bye that is allowed.
pub const FORBIDDEN: Digits<6> = Digits([1_000, 0, 0, 0, 0, 0]);

/// A vertex of the matching. Whoever is matched with `Bye` has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    Player(Needs),
    Bye,
}

/// All that the wishes ask about a player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs {
    pub score: Points,
    byes: i64,
    last_colour: Option<Colour>,
    /// Whether the game before the last had the same colour.
    twice_running: bool,
    /// Games with the last colour, less games with the other.
    surplus: i64,
}

impl Needs {
    pub fn of(position: &Position, player: usize) -> Needs {
        let entrant = &position.entrants[player];
        let mut latest = entrant.colours().rev();
        let last_colour = latest.next();
        let sign = |colour| if Some(colour) == last_colour { 1 } else { -1 };
        Needs {
            score: position.score(player),
            byes: entrant.allocated_byes() as i64,
            last_colour,
            twice_running: last_colour.is_some() && latest.next() == last_colour,
            surplus: entrant.colours().map(sign).sum(),
        }
    }

    /// The digits for wishes 2, 5 and 6, if the player is given `colour`.
    fn colour_cost(&self, colour: Colour) -> Digits<3> {
        if self.last_colour == Some(colour) {
            Digits([self.twice_running.into(), 1, self.surplus])
        } else {
            Digits::ZERO
        }
    }
}

pub fn cost(first: &Seat, second: &Seat) -> Digits<6> {
    match (first, second) {
        (Seat::Player(first), Seat::Player(second)) => {
            let [white, black] = Colour::BOTH.map(|colour| board_cost(first, colour, second));
            let Digits([thrice, repeats, surplus]) = white.min(black);
            let gap = i64::from((first.score - second.score).hundredths()).abs().min(WIDEST_GAP);
            Digits([0, thrice, 0, gap * gap, repeats, surplus])
        }
        (Seat::Player(player), Seat::Bye) | (Seat::Bye, Seat::Player(player)) => {
            Digits([player.byes, 0, player.score.hundredths().into(), 0, 0, 0])
        }
        (Seat::Bye, Seat::Bye) => Digits::ZERO,
    }
}

/// The colour of `first`, who has the higher score or the earlier lot. Where the wishes do not
/// decide, that player alternates.
pub fn colour(first: &Needs, second: &Needs) -> Colour {
    let due = first.last_colour.map_or(Colour::White, |last| !last);
    if board_cost(first, !due, second) < board_cost(first, due, second) { !due } else { due }
}

fn board_cost(first: &Needs, colour: Colour, second: &Needs) -> Digits<3> {
    first.colour_cost(colour) + second.colour_cost(!colour)
}

//! Why a round is paired as it is, and why not otherwise.
//!
//! Nothing here guesses. To say why something did not happen, the round is paired again so that
//! it must, and the two rounds are compared by the method's own criteria.

mod by_lot;
mod by_ranking;
mod by_rules;
mod for_teams;
mod reason;
mod rival;

use std::collections::BTreeSet;

pub use reason::*;

use super::{Method, Pairing, Position, dutch, team_mates};
use crate::model::{ByColour, Entry};

/// The board, or the bye, that `player` has in the round that is `shown`.
pub fn why(position: &Position, method: Method, shown: &Pairing, player: usize) -> Vec<Reason> {
    let Some(seat) = Seat::of(player, shown) else {
        let is_present = absent(position, [player]).is_none();
        return vec![if is_present {
            Reason::NotSeated(player)
        } else {
            Reason::NotPresent(player)
        }];
    };
    let players = match seat {
        Seat::Board(board) => [board.white, board.black],
        Seat::Bye => [player; 2],
    };
    match method {
        _ if let Some(reason) = absent(position, players) => vec![reason],
        Method::Dutch => {
            let plain = before_parting(position, shown);
            match plain.as_ref().and_then(|plain| Seat::of(player, plain)) {
                Some(Seat::Board(board)) if Seat::Board(board) != seat => {
                    vec![Reason::TeamMatesParted(board)]
                }
                _ => by_rules::why(position, plain.as_ref().unwrap_or(shown), player, seat),
            }
        }
        Method::Keizer => by_ranking::why(position, shown, player, seat),
        Method::Lot => by_lot::why(position, shown, player, seat),
        Method::Teams(colours) => for_teams::why(position, colours, shown, player, seat),
    }
}

/// The round by the Dutch rules alone, if the one `shown` is that with its team-mates parted.
fn before_parting(position: &Position, shown: &Pairing) -> Option<Pairing> {
    position.avoided.first()?;
    let plain = dutch::pair(position).ok()?;
    are_alike(&team_mates::part(position, plain.clone()), shown).then_some(plain)
}

/// What keeps `a` and `b` apart. Nothing is said of a player against himself or herself.
pub fn why_not(
    position: &Position,
    method: Method,
    shown: &Pairing,
    a: usize,
    b: usize,
) -> Vec<Reason> {
    if a == b {
        Vec::new()
    } else if let Some(reason) = absent(position, [a, b]) {
        vec![reason]
    } else if meet(shown, [a, b]) {
        vec![Reason::Paired([a, b])]
    } else {
        match method {
            Method::Dutch => {
                let plain = before_parting(position, shown);
                match plain.as_ref().and_then(|plain| Seat::of(a, plain)) {
                    Some(Seat::Board(board)) if board.colour_of(&b).is_some() => {
                        vec![Reason::TeamMatesParted(board)]
                    }
                    _ => by_rules::why_not(position, plain.as_ref().unwrap_or(shown), [a, b]),
                }
            }
            Method::Keizer => by_ranking::why_not(position, shown, [a, b]),
            Method::Lot => by_lot::why_not(position, shown, [a, b]),
            Method::Teams(colours) => for_teams::why_not(position, colours, [a, b]),
        }
    }
}

/// What a player has in a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    Board(ByColour<usize>),
    Bye,
}

impl Seat {
    fn of(player: usize, pairing: &Pairing) -> Option<Seat> {
        let board = pairing.boards.iter().find(|board| board.colour_of(&player).is_some());
        board.copied().map(Seat::Board).or((pairing.bye == Some(player)).then_some(Seat::Bye))
    }
}

fn absent<const N: usize>(position: &Position, players: [usize; N]) -> Option<Reason> {
    let is_present = |player: usize| position.entrants.get(player).is_some_and(|it| it.present);
    players.into_iter().find(|&player| !is_present(player)).map(Reason::NotPresent)
}

fn meet(pairing: &Pairing, [a, b]: [usize; 2]) -> bool {
    matches!(Seat::of(a, pairing), Some(Seat::Board(board)) if board.colour_of(&b).is_some())
}

/// Whether two pairings are the same, whatever the order of their boards.
fn are_alike(a: &Pairing, b: &Pairing) -> bool {
    a.bye == b.bye && BTreeSet::from_iter(&a.boards) == BTreeSet::from_iter(&b.boards)
}

/// What keeps two players apart in any method.
fn bar(position: &Position, [a, b]: [usize; 2]) -> Option<Bar> {
    let is_meeting = |entry: &Entry| entry.played().is_some_and(|(opponent, _)| opponent == b);
    let met = position.entrants[a].record.iter().position(is_meeting);
    met.map(|round| Bar::Met { round })
        .or_else(|| position.forbids([a, b]).then_some(Bar::Forbidden))
}

//! The reasons of a Keizer, in which a player's index is the place in the ranking.

use super::{Departure, KeizerFact, Reason, Seat, are_alike};
use crate::pairing::swiss::{Pairing, Position, keizer};

pub fn why(position: &Position, shown: &Pairing, player: usize, seat: Seat) -> Vec<Reason> {
    let gap = match followed(position, shown, player) {
        Ok(gap) => gap,
        Err(departure) => return vec![Reason::Departure(departure)],
    };
    let facts = match seat {
        Seat::Bye => vec![KeizerFact::SitsOut {
            player,
            earlier: position.entrants[player].allocated_byes(),
        }],
        Seat::Board(board) => {
            let pair @ [higher, lower] =
                [board.white.min(board.black), board.white.max(board.black)];
            let passed = (higher + 1..lower).filter(|&other| is_free_for(shown, higher, other));
            let rule = keizer::colours(position, pair).1;
            let places = [KeizerFact::Places(pair), KeizerFact::Highest(pair)].into_iter();
            places
                .chain(passed.map(|other| hindrance(position, [higher, other], gap)))
                .chain([KeizerFact::Colours { white: board.white, rule }])
                .collect()
        }
    };
    let shortened = (Some(gap) != position.rematch_gap).then_some(KeizerFact::ShorterGap(gap));
    shortened.into_iter().chain(facts).map(Reason::Keizer).collect()
}

pub fn why_not(position: &Position, shown: &Pairing, [a, b]: [usize; 2]) -> Vec<Reason> {
    let pair @ [higher, lower] = [a.min(b), a.max(b)];
    let gap = match followed(position, shown, higher) {
        Ok(gap) => gap,
        Err(departure) => return vec![Reason::Departure(departure)],
    };
    let opponent = |player| match Seat::of(player, shown)? {
        Seat::Board(board) => Some(board.white + board.black - player),
        Seat::Bye => None,
    };
    let fact = match (hindrance(position, pair, gap), pair.map(opponent)) {
        (barred @ (KeizerFact::TooSoon { .. } | KeizerFact::KeptApart(_)), _) => barred,
        (_, [None, _] | [_, None]) => {
            let player = shown.bye.unwrap_or(lower);
            KeizerFact::SitsOut { player, earlier: position.entrants[player].allocated_byes() }
        }
        (_, [Some(other), _]) if other < lower => {
            KeizerFact::Highest([higher.min(other), higher.max(other)])
        }
        (_, [_, Some(other)]) if other < higher => KeizerFact::Highest([other, lower]),
        (stranding, _) => stranding,
    };
    [KeizerFact::Places(pair), fact].map(Reason::Keizer).into()
}

/// The gap that the round keeps, if it is the one that the rules give.
fn followed(position: &Position, shown: &Pairing, player: usize) -> Result<usize, Departure> {
    let (by_rules, gap) = keizer::pair_with_gap(position).map_err(|_| Departure::Impossible)?;
    match Seat::of(player, &by_rules) {
        _ if are_alike(&by_rules, shown) => Ok(gap),
        seat if seat == Seat::of(player, shown) => Err(Departure::Elsewhere),
        Some(Seat::Board(board)) => Err(Departure::Board(board)),
        Some(Seat::Bye) | None => Err(Departure::Bye(player)),
    }
}

/// Whether `other` still had no opponent when it was the turn of `player`.
fn is_free_for(shown: &Pairing, player: usize, other: usize) -> bool {
    matches!(Seat::of(other, shown), Some(Seat::Board(board)) if board.white.min(board.black) > player)
}

/// Why two who were both free do not meet.
fn hindrance(position: &Position, pair: [usize; 2], gap: usize) -> KeizerFact {
    match keizer::last_meeting(position, pair) {
        _ if position.forbids(pair) => KeizerFact::KeptApart(pair),
        Some((round, _)) if round + gap >= position.rounds_played() => {
            KeizerFact::TooSoon { pair, round, gap }
        }
        _ => KeizerFact::Strands(pair),
    }
}

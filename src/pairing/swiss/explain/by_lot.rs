//! Explanations of a round drawn by lot. Any round that meets the wishes best could have been drawn.

use super::{Alternative, Departure, Loss, LotFact, Reason, Seat, Wish, are_alike, bar};
use crate::matching::{Cost, Digits};
use crate::model::{ByColour, Colour};
use crate::pairing::swiss::lot::wishes::{self, Needs};
use crate::pairing::swiss::{Pairing, Position, lot};
use crate::rng::Seed;

pub fn why(position: &Position, shown: &Pairing, player: usize, seat: Seat) -> Vec<Reason> {
    let best = lot::pair(position, Seed::default()).ok();
    let departure = departure(position, shown, best.as_ref());
    let mut reasons = Vec::from_iter(departure.map(Reason::Departure));
    if best.as_ref().is_some_and(|best| is_in_order(position, best)) {
        reasons.push(Reason::Lot(LotFact::InOrder));
        return reasons;
    }
    match seat {
        Seat::Board(board) => {
            let pair = [board.white, board.black];
            reasons.extend(bar(position, pair).map(|bar| Reason::Barred(pair, bar)));
            reasons.push(Reason::Scores(pair.map(|player| (player, position.score(player)))));
            reasons.extend(Colour::BOTH.map(|now| {
                let last = position.entrants[board[now]].colours().next_back();
                Reason::Lot(LotFact::Colour { player: board[now], last, now })
            }));
        }
        Seat::Bye => {
            let (score, byes) =
                (position.score(player), position.entrants[player].allocated_byes());
            reasons.push(Reason::Lot(LotFact::Bye { player, score, byes }));
        }
    }
    reasons.push(Reason::Lot(LotFact::Priorities));
    reasons.extend(departure.is_none().then_some(Reason::Lot(LotFact::Drawn)));
    reasons
}

pub fn why_not(position: &Position, shown: &Pairing, pair: [usize; 2]) -> Vec<Reason> {
    let best = lot::pair(position, Seed::default()).ok();
    let reason = match (bar(position, pair), &best) {
        (Some(bar), _) => Some(Reason::Barred(pair, bar)),
        (None, Some(best)) if is_in_order(position, best) => Some(Reason::Lot(LotFact::InOrder)),
        (None, Some(best)) => {
            Some(Reason::Rejected(Alternative::Meet(pair), loss(position, best, pair)))
        }
        (None, None) => None,
    };
    let departure = departure(position, shown, best.as_ref()).map(Reason::Departure);
    departure.into_iter().chain(reason).collect()
}

fn seated(pairing: &Pairing) -> impl Iterator<Item = usize> {
    pairing.boards.iter().flat_map(|board| [board.white, board.black]).chain(pairing.bye)
}

fn is_in_order(position: &Position, pairing: &Pairing) -> bool {
    position.rounds_played() == 0 && seated(pairing).is_sorted()
}

fn departure(position: &Position, shown: &Pairing, best: Option<&Pairing>) -> Option<Departure> {
    let Some(best) = best else { return Some(Departure::Impossible) };
    if is_in_order(position, best) {
        return (!are_alike(shown, best)).then_some(Departure::Somewhere);
    }
    let mut players = Vec::from_iter(seated(shown));
    players.sort_unstable();
    let is_sound = |&ByColour { white, black }: &ByColour<usize>| {
        let [first, second] = [white, black].map(|player| Needs::of(position, player));
        // Where the wishes leave the colours open, either player may have been drawn first.
        let has_best_colours = wishes::colour(&first, &second) == Colour::White
            || wishes::colour(&second, &first) == Colour::Black
            || first == second;
        has_best_colours && bar(position, [white, black]).is_none()
    };
    let could_be_drawn = players.into_iter().eq(position.present())
        && shown.boards.iter().all(is_sound)
        && cost(position, shown) == cost(position, best);
    (!could_be_drawn).then_some(Departure::Somewhere)
}

fn cost(position: &Position, pairing: &Pairing) -> Digits<6> {
    let seat = |player| wishes::Seat::Player(Needs::of(position, player));
    let boards = pairing.boards.iter().map(|board| (seat(board.white), seat(board.black)));
    let bye = pairing.bye.map(|player| (seat(player), wishes::Seat::Bye));
    boards.chain(bye).fold(Digits::ZERO, |sum, (a, b)| sum + wishes::cost(&a, &b))
}

fn loss(position: &Position, best: &Pairing, [white, black]: [usize; 2]) -> Loss {
    let mut others = position.clone();
    [white, black].into_iter().for_each(|player| others.entrants[player].present = false);
    let Ok(mut rival) = lot::pair(&others, Seed::default()) else { return Loss::Stranded };
    rival.boards.push(ByColour { white, black });
    let (Digits(best), Digits(instead)) = (cost(position, best), cost(position, &rival));
    let wishes = [
        Wish::NoSecondBye,
        Wish::ThreeRunning { best: best[1], instead: instead[1] },
        Wish::LowestBye,
        Wish::CloseScores,
        Wish::Alternation { best: best[4], instead: instead[4] },
        Wish::Balance,
    ];
    let first_worse = (0..wishes.len()).find(|&digit| best[digit] != instead[digit]);
    first_worse.map_or(Loss::Nothing, |digit| Loss::Wish(wishes[digit]))
}

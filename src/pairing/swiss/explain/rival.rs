//! The Dutch round that an alternative would lead to, set against the one that the rules give.

use std::collections::BTreeSet;

use super::{Alternative, Bar, Loss, Reason};
use crate::pairing::swiss::dutch::criteria::CRITERIA;
use crate::pairing::swiss::dutch::player::Player;
use crate::pairing::swiss::dutch::trace::{BracketTrace, Trace, trace};
use crate::pairing::swiss::{NoPairing, Position};

/// C1, a forbidden pair, or C3.
pub fn barred(position: &Position, players: &[Player], pair: [usize; 2]) -> Option<Reason> {
    let required = |entrant| players.iter().find(|it| it.entrant == entrant)?.required_colour();
    let clash = required(pair[0]).filter(|&colour| required(pair[1]) == Some(colour));
    super::bar(position, pair).or(clash.map(Bar::SameColour)).map(|bar| Reason::Barred(pair, bar))
}

/// Why two players who do not meet in `best` do not.
pub fn against_meeting(position: &Position, best: &Trace, pair: [usize; 2]) -> Option<Reason> {
    barred(position, &best.players, pair).or_else(|| {
        Some(Reason::Rejected(Alternative::Meet(pair), loss(best, trace(position, Some(pair)))?))
    })
}

/// What would be lost if `player` met none of `others`.
pub fn loss_if_left_over(
    position: &Position,
    best: &Trace,
    player: usize,
    others: impl Iterator<Item = usize>,
) -> Option<Loss> {
    let mut position = position.clone();
    position.forbidden.extend(others.filter(|&it| it != player).map(|other| vec![player, other]));
    loss(best, trace(&position, None))
}

/// Where the rival loses, unless the rounds are the same. Brackets are paired from the top, so the
/// first that changes is where the rules turned the rival down.
fn loss(best: &Trace, rival: Result<Trace, NoPairing>) -> Option<Loss> {
    let Ok(rival) = rival else { return Some(Loss::Completion) };
    if let Some((best, instead)) = best.bye_score.zip(rival.bye_score).filter(|(a, b)| a != b) {
        return Some(Loss::ByeScore { best, instead });
    }
    let pairs = |bracket: &BracketTrace| BTreeSet::from_iter(bracket.pairs.iter().copied());
    let (ours, theirs) =
        best.brackets.iter().zip(&rival.brackets).find(|(a, b)| pairs(a) != pairs(b))?;
    let mut rows = CRITERIA.iter().zip(ours.values.iter().zip(&theirs.values));
    Some(match rows.find(|(_, (best, instead))| best != instead) {
        Some((criterion, (best, instead))) => Loss::Criterion {
            code: criterion.code,
            score: ours.score,
            best: best.clone(),
            instead: instead.clone(),
        },
        None => Loss::Order { score: ours.score },
    })
}

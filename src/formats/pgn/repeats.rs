//! Games that a file has more than once.

use std::collections::BTreeMap;

use super::Header;
use crate::formats::Remark;
use crate::formats::meaning::Doubt;
use crate::model::{ByColour, Outcome, PlayerId};

/// A game with its players. A missing one is nobody, or is not known.
pub type Seated<'a> = (&'a Header, ByColour<Option<PlayerId>>);

/// Two players hardly repeat a game of this many moves, counting each side's.
const DISTINCTIVE: usize = 10;
/// A game is compared with this many earlier ones between its players.
const COMPARED: usize = 200;

/// Whether two games with the same White and Black are one. Short games and bare tags can be told
/// only in numbered rounds: in a match, the same result may well come twice.
fn is_repeat(a: &Header, b: &Header, are_numbered: bool) -> bool {
    let rounds = a.round.first().zip(b.round.first());
    if rounds.is_some_and(|(a, b)| a != b) {
        return false;
    }
    let are_equal = a.moves == b.moves && !a.moves.is_empty();
    if are_equal && a.moves.split_whitespace().nth(DISTINCTIVE - 1).is_some() {
        return true;
    }
    let (short, long) = if a.moves.len() <= b.moves.len() { (a, b) } else { (b, a) };
    let is_earlier_copy = a.round == b.round && long.moves.starts_with(&short.moves);
    let is_unfinished = short.outcome() == Outcome::Pending && !long.moves.is_empty();
    are_numbered
        && a.date == b.date
        && (are_equal || is_earlier_copy)
        && (a.outcome() == b.outcome() || is_unfinished)
}

/// Of two copies the first stays, unless only the second has a result.
pub fn without_repeats<'a>(
    games: Vec<Seated<'a>>,
    are_numbered: bool,
    remarks: &mut Vec<Remark>,
) -> Vec<Seated<'a>> {
    let (mut kept, mut by_players) = (Vec::<Seated>::new(), BTreeMap::<_, Vec<usize>>::new());
    for (game, ids) in games {
        let earlier = by_players.entry(ids).or_default();
        let mut latest = earlier.iter().copied().rev().take(COMPARED);
        match latest.find(|&index| is_repeat(kept[index].0, game, are_numbered)) {
            Some(index) => {
                let first = &mut kept[index].0;
                remarks.push(Remark::RepeatedGame { line: game.line, first: first.line });
                if first.outcome() == Outcome::Pending {
                    *first = game;
                }
            }
            None => {
                // Without moves there is no telling whether a second date means a second game.
                let is_twin = |&index: &usize| {
                    let other = kept[index].0;
                    other.round == game.round && other.moves.is_empty() && game.moves.is_empty()
                };
                if are_numbered
                    && ids.black.and(ids.white).is_some()
                    && earlier.last().is_some_and(is_twin)
                {
                    let (name, round) = (game.players.white.name.clone(), game.round[0]);
                    remarks.push(Remark::Doubt(Doubt::TwiceInRound { name, round }));
                }
                earlier.push(kept.len());
                kept.push((game, ids));
            }
        }
    }
    kept
}

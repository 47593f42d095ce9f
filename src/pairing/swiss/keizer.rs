//! The pairing of a Keizer. The entrants stand in the order of the ranking.
//!
//! If their number is odd, the lowest of those who have sat out least often does so now. Then the
//! highest player left meets the highest one allowed, as long as all the others can still be paired.
//! Two may meet again after [`Position::rematch_gap`] rounds in between. If that leaves no pairing,
//! the gap is shortened until there is one.

use std::cmp::{Ordering, Reverse};

use super::{NoPairing, Pairing, Position};
use crate::matching::{Graph, Matching};
use crate::model::{ByColour, Colour, Entry};
use crate::sorting::Sort;

/// What decides who has White. The first that applies counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourRule {
    /// White goes to the one who has had it less, compared with Black.
    Balance,
    /// The colours of their last game against each other are reversed.
    Reversed,
    /// White goes to the one whose last game was with Black.
    Alternate,
    LowerRanked,
}

pub fn pair(position: &Position) -> Result<Pairing, NoPairing> {
    pair_with_gap(position).map(|(pairing, _)| pairing)
}

/// The round, and the gap that it keeps.
pub(super) fn pair_with_gap(position: &Position) -> Result<(Pairing, usize), NoPairing> {
    let players = Vec::from_iter(position.present());
    let (gap, graph, mut rest) = (0..=position.rematch_gap.unwrap_or(0))
        .rev()
        .find_map(|gap| {
            let graph = possible_games(position, &players, gap);
            let matching = Matching::maximum(&graph);
            matching.is_perfect().then_some((gap, graph, matching))
        })
        .ok_or(NoPairing)?;
    let mut pairing = Pairing::default();
    let mut waiting = Vec::from_iter(0..players.len());
    if players.len() % 2 == 1 {
        let mut in_turn = waiting.clone();
        in_turn.order_by_key(|&at| (position.entrants[players[at]].allocated_byes(), Reverse(at)));
        let odd = first_fitting(&graph, &mut rest, players.len(), &in_turn)?;
        waiting.retain(|&at| at != odd);
        pairing.bye = Some(players[odd]);
    }
    while let [highest, ref others @ ..] = waiting[..] {
        let opponent = first_fitting(&graph, &mut rest, highest, others)?;
        waiting.retain(|&at| at != highest && at != opponent);
        pairing.boards.push(colours(position, [players[highest], players[opponent]]).0);
    }
    Ok((pairing, gap))
}

/// The first of the `candidates` who can meet `vertex` so that the `rest` can still be paired. The two
/// leave the rest.
fn first_fitting(
    graph: &Graph,
    rest: &mut Matching,
    vertex: usize,
    candidates: &[usize],
) -> Result<usize, NoPairing> {
    for &candidate in candidates.iter().filter(|&&other| graph.joins(vertex, other)) {
        let mut others = rest.clone();
        others.remove(vertex);
        others.remove(candidate);
        others.maximise(graph);
        if others.is_perfect() {
            *rest = others;
            return Ok(candidate);
        }
    }
    Err(NoPairing)
}

fn possible_games(position: &Position, players: &[usize], gap: usize) -> Graph {
    position.possible_games_since(
        players,
        players.len().next_multiple_of(2),
        position.rounds_played().saturating_sub(gap),
    )
}

/// The round of the last game between the two, and the colour that the first had in it.
pub fn last_meeting(
    position: &Position,
    [player, opponent]: [usize; 2],
) -> Option<(usize, Colour)> {
    let against = |(round, entry): (usize, &Entry)| {
        entry.played().filter(|&(other, _)| other == opponent).map(|(_, colour)| (round, colour))
    };
    position.entrants[player].record.iter().enumerate().rev().find_map(against)
}

pub(super) fn colours(
    position: &Position,
    pair @ [higher, lower]: [usize; 2],
) -> (ByColour<usize>, ColourRule) {
    let had = |player: usize| position.entrants[player].colours();
    let [first, second] =
        pair.map(|own| had(own).map(|colour| [1, -1][colour as usize]).sum::<i32>());
    let (colour, rule) =
        match (first.cmp(&second), last_meeting(position, pair), pair.map(|own| had(own).last())) {
            (Ordering::Less, ..) => (Colour::White, ColourRule::Balance),
            (Ordering::Greater, ..) => (Colour::Black, ColourRule::Balance),
            (_, Some((_, then)), _) => (!then, ColourRule::Reversed),
            (_, _, [Some(own), Some(other)]) if own != other => (!own, ColourRule::Alternate),
            _ => (Colour::Black, ColourRule::LowerRanked),
        };
    (ByColour::with(colour, higher, lower), rule)
}

//! The Dutch system of the FIDE Handbook, C.04.3, in the edition of 1 February 2026. Article
//! numbers refer to that text.
//!
//! Brackets are paired from the top. The candidates for a bracket are the perfect matchings of a
//! graph. Each criterion in turn keeps the best of them, and then each step of the order of
//! generation keeps the earliest, until one is left.

mod bracket;
pub(super) mod colours;
pub(super) mod criteria;
mod exchange;
mod field;
mod order;
pub(super) mod player;
pub(super) mod trace;
mod window;

use std::cmp::Reverse;

use super::{NoPairing, Pairing, Position};
use crate::matching::Edge;
use crate::model::ByColour;
use crate::sorting::Sort;
use bracket::{Bracket, Candidate, Sight};
use field::Field;

/// Pairs the coming round.
pub fn pair(position: &Position) -> Result<Pairing, NoPairing> {
    pair_reporting(position, &mut |_, _| {})
}

/// Pairs the coming round, and after each bracket tells `progress` how many players are settled,
/// and of how many.
pub fn pair_reporting(
    position: &Position,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Pairing, NoPairing> {
    let mut field = Field::new(position, None)?;
    Ok(run(&mut field, Sight::Bracket, &mut |field, bracket, best| {
        let (seen, all) = (bracket.residents.end, field.players.len());
        progress(if seen == all { all } else { seen - best.downfloaters.len() }, all);
    }))
}

/// Article 1.9. Shows `watch` each bracket as it is paired.
fn run(
    field: &mut Field,
    least: Sight,
    watch: &mut dyn FnMut(&Field, &Bracket, &Candidate),
) -> Pairing {
    let mut pairs = Vec::new();
    let mut bracket = Bracket { moved_down: Vec::new(), residents: field.scoregroup(0) };
    while !bracket.residents.is_empty() {
        let best = bracket.pair(field, least);
        watch(field, &bracket, &best);
        field.seat(&best.pairs);
        pairs.extend(best.pairs);
        let residents = field.scoregroup(bracket.residents.end);
        bracket = Bracket { moved_down: best.downfloaters, residents };
    }
    let bye = bracket.moved_down.first().map(|&rank| field.players[rank].entrant);
    Pairing { boards: boards(field, pairs), bye }
}

/// Puts the boards in the order of C.04.2, article 3.6: by the higher score, the sum of the scores,
/// and the number of the higher-ranked player.
fn boards(field: &Field, mut pairs: Vec<Edge>) -> Vec<ByColour<usize>> {
    let players = &field.players;
    pairs.order_by_key(|&(higher, lower)| {
        (Reverse((players[higher].score, players[lower].score)), higher)
    });
    let seat = |(a, b): Edge| {
        let (board, _) = colours::allocate(&players[a], &players[b], field.position.initial_colour);
        board.map(|player| player.entrant)
    };
    pairs.into_iter().map(seat).collect()
}

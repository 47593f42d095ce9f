//! Of equally good candidates, the one that articles 3 and 4 would generate first.
//!
//! Nothing is generated: each step of that order is put to the sieve as one more wish.

use super::exchange::Remainder;
use crate::matching::{Edge, Sieve, VertexSet};

/// Settles a bracket's pairs, and returns them. Its members are the vertices below `members`, in
/// order of rank, and those below `moved_down` are the moved-down players.
pub fn settle_first(sieve: &mut Sieve, moved_down: usize, members: usize) -> Vec<Edge> {
    // Article 4.4: the earliest moved-down players are paired. 4.2: they have the earliest opponents.
    let residents = VertexSet::range(sieve.order(), moved_down..members);
    (0..moved_down).for_each(|player| sieve.prefer(player, &residents));
    let mut pairs = settle_in_turn(sieve, 0..moved_down, members);

    let unpaired = (moved_down..members).filter(|&u| !sieve.is_settled(u));
    let remainder = Remainder::new(sieve, unpaired.collect());
    remainder.exchange(sieve);
    pairs.extend(settle_in_turn(sieve, remainder.players, members));
    pairs
}

/// Article 4.2: each of `players` who is to meet a later member has the earliest one possible.
fn settle_in_turn(
    sieve: &mut Sieve,
    players: impl IntoIterator<Item = usize>,
    members: usize,
) -> Vec<Edge> {
    let mut pairs = Vec::new();
    for u in players {
        if !sieve.is_settled(u) && (u..members).contains(&sieve.mate(u)) {
            pairs.push((u, sieve.settle(u)));
        }
    }
    pairs
}

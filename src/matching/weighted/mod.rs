//! Cheapest perfect matching, by Edmonds's primal-dual method.
//!
//! Every vertex and every blossom has a *dual*, a blossom's never negative. An edge's *slack* is
//! twice its cost less the duals of the nodes that it leaves; the doubling keeps all duals whole.
//! No slack is ever negative, and matched edges and those of a blossom's cycle have none. A perfect
//! matching in that state costs half the sum of the duals, and no other can cost less.
//!
//! With n vertices and m edges this takes O(n³ + nm log n) steps at worst. Costs are asked for when
//! needed, and no matrix of them is kept.

mod blossoms;
mod search;

use super::Cost;
use search::Search;

/// A cheapest perfect matching, and the proof that it is one.
pub struct Solution<C> {
    pub mates: Vec<usize>,
    /// One for each vertex.
    pub prices: Vec<Price<C>>,
}

/// The duals that bear on one vertex.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Price<C> {
    /// The vertex's own dual plus those of `blossoms`.
    total: C,
    /// The blossoms around the vertex that have a dual, with that dual; the outermost first.
    blossoms: Vec<(usize, C)>,
}

impl<C: Cost> Price<C> {
    pub fn has_blossoms_of(&self, other: &Price<C>) -> bool {
        self.blossoms == other.blossoms
    }

    /// The slack of an edge between two vertices. A new edge can lead to a cheaper matching only
    /// if this is negative.
    pub fn slack(&self, other: &Price<C>, cost: C) -> C {
        let both = self.blossoms.iter().zip(&other.blossoms);
        let shared = both.take_while(|(ours, theirs)| ours.0 == theirs.0);
        let inside = shared.fold(cost, |sum, (&(_, dual), _)| sum + dual);
        inside + inside - self.total - other.total
    }
}

/// `None` if there is no perfect matching. `neighbours` lists each edge at both its ends, and
/// `cost` must not depend on the order of the ends. Costs may be negative.
pub fn solve<C: Cost>(
    neighbours: &[Vec<usize>],
    cost: impl Fn(usize, usize) -> C,
) -> Option<Solution<C>> {
    let mut search = Search::new(neighbours, cost)?;
    for root in 0..neighbours.len() {
        search.find_mate(root)?;
    }
    search.into_solution()
}

//! Which lower teams join the residents of a bracket (3.5).
//!
//! With as few upfloaters as possible, each of them meets a resident. So a set of upfloaters is read
//! off a pairing of all the unpaired teams, and no set has to be tried by itself.

use std::cmp::Reverse;

use super::{Field, fewest};
use crate::matching::VertexSet;
use crate::model::Points;
use crate::sorting::Sort;

const RESIDENT: i64 = 0;
const MARKED: i64 = 1;
const OTHER: i64 = 2;

pub struct Choice {
    /// They stand by descending score, then in starting order.
    pub upfloaters: Vec<usize>,
    /// C6: whether the rest of the next scoregroup can be paired with one upfloater at most.
    pub spares_next_group: bool,
    /// C7: how many of them were floaters in the last round.
    pub floaters: usize,
}

impl Field<'_> {
    /// The residents are those of the `unpaired` who have this `score`. There is no choice if the
    /// teams cannot all be paired, with the `forced` two against each other.
    pub fn upfloaters(
        &self,
        unpaired: &[usize],
        score: Points,
        forced: Option<[usize; 2]>,
    ) -> Option<Choice> {
        let team = |vertex: usize| &self.teams[unpaired[vertex]];
        let class = |vertex: usize, is_marked: bool| match is_marked {
            _ if team(vertex).score == score => RESIDENT,
            true => MARKED,
            false => OTHER,
        };
        let floats_up = |a, b| (a, b) == (RESIDENT, MARKED);
        let mut sieve = self.sieve(unpaired, forced)?;
        // C4: as few teams as possible float up.
        if fewest(&mut sieve, &|vertex| class(vertex, true), &floats_up) == 0 {
            return Some(Choice { upfloaters: Vec::new(), spares_next_group: true, floaters: 0 });
        }
        let mut lower = Vec::from_iter((0..unpaired.len()).filter(|&at| team(at).score < score));
        lower.order_by_key(|&vertex| Reverse(team(vertex).score));
        // C5: their scores are as high as possible, so the lowest scores are avoided first.
        for group in lower.chunk_by(|&a, &b| team(a).score == team(b).score).rev() {
            let level = team(group[0]).score;
            fewest(&mut sieve, &|vertex| class(vertex, team(vertex).score == level), &floats_up);
        }
        // C6. The next scoregroup is that of the round's start, even if nobody is left in it.
        let scores = self.position.present().map(|team| self.teams[team].score);
        let next = scores.filter(|&other| other < score).max();
        let in_next = |vertex| class(vertex, Some(team(vertex).score) == next);
        let mut sparing = sieve.clone();
        let spares_next_group =
            fewest(&mut sparing, &in_next, &|a, b| (a, b) == (MARKED, OTHER)) < 2;
        if spares_next_group {
            sieve = sparing;
        }
        // C7: as few of them as possible were floaters in the last round.
        let floaters = fewest(&mut sieve, &|at| class(at, team(at).was_floater), &floats_up);
        let residents = (0..unpaired.len()).filter(|&vertex| team(vertex).score == score);
        let residents = VertexSet::new(unpaired.len(), residents);
        lower.retain(|&vertex| {
            sieve.prefer(vertex, &residents);
            residents.contains(sieve.mate(vertex))
        });
        let upfloaters = lower.into_iter().map(|vertex| unpaired[vertex]).collect();
        Some(Choice { upfloaters, spares_next_group, floaters })
    }
}

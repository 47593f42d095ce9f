//! Pairs the members of one bracket (3.6).

use super::{Field, fewest};
use crate::matching::VertexSet;
use crate::model::{Colour, Points};

impl Field<'_> {
    /// The pairs, each with its smaller number first, and how often they break C8, C9 and C10. There
    /// are none if the `members` cannot be paired with the `forced` two against each other.
    pub fn pair_bracket(
        &self,
        members: &[usize],
        score: Points,
        forced: Option<[usize; 2]>,
    ) -> Option<(Vec<[usize; 2]>, [usize; 3])> {
        let (team, count) = (|vertex: usize| &self.teams[members[vertex]], members.len());
        let mut sieve = self.sieve(members, forced)?;
        let [denied, strongly_denied] = [false, true].map(|must_be_strong| {
            let wanted =
                |vertex| match team(vertex).wish {
                    Some(wish) if wish.is_strong || !must_be_strong => {
                        if wish.colour == Colour::White { 1 } else { -1 }
                    }
                    _ => 0,
                };
            fewest(&mut sieve, &wanted, &|a, b| a != 0 && a == b)
        });
        const UPFLOATER: i64 = 2;
        const WAS_FLOATER: i64 = 1;
        let role = |vertex| match team(vertex) {
            own if own.score < score => UPFLOATER,
            own => own.was_floater.into(),
        };
        let floaters = fewest(&mut sieve, &role, &|a, b| (a, b) == (UPFLOATER, WAS_FLOATER));

        // The smallest identifier has the earliest tops, and then gives each the earliest opponent.
        (0..count).for_each(|top| sieve.prefer(top, &VertexSet::range(count, top + 1..count)));
        let mut pairs = Vec::new();
        for top in 0..count {
            if !sieve.is_settled(top) {
                pairs.push([members[top], members[sieve.settle(top)]]);
            }
        }
        Some((pairs, [denied, strongly_denied, floaters]))
    }
}

//! Article 4.3: the earliest exchange between S1 and S2 that some surviving candidate needs.
//!
//! In each pair of the remainder the higher-ranked player *leads*. Without an exchange the leaders
//! are S1, the first as many players as there are pairs. A player *moves* who is in S1 and does not
//! lead, or is in S2 and does.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::matching::{Edge, Sieve, VertexSet};

/// Into how many bands one is cut when it proves too wide.
const SPLIT: i64 = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    S1,
    S2,
    Outside,
}

/// The residents who meet no moved-down player.
pub struct Remainder {
    pub players: Vec<usize>,
    pairs: usize,
    /// The side on which each vertex stands.
    sides: Vec<Side>,
    /// Each vertex's distance from the line between S1 and S2. It is 1 for the two players next to
    /// it.
    distances: Vec<i64>,
}

impl Remainder {
    /// `players` are in order of rank, and the last members of the bracket that are not settled.
    pub fn new(sieve: &Sieve, players: Vec<usize>) -> Remainder {
        let pairs = sieve.edges().filter(|(_, v)| Some(v) <= players.last()).count();
        let mut sides = vec![Side::Outside; sieve.order()];
        let mut distances = vec![0; sieve.order()];
        for (index, &u) in players.iter().enumerate() {
            (sides[u], distances[u]) = match index.checked_sub(pairs) {
                None => (Side::S1, (pairs - index) as i64),
                Some(beyond) => (Side::S2, beyond as i64 + 1),
            };
        }
        Remainder { players, pairs, sides, distances }
    }

    /// Narrows the sieve until all survivors have the same leaders.
    pub fn exchange(&self, sieve: &mut Sieve) {
        // The fewest players move.
        let kinds = sieve.kinds(|u| self.sides[u]);
        sieve.minimise(&kinds, |u, v| self.mover((u, v)).is_some().into());
        if sieve.edges().all(|edge| self.mover(edge).is_none()) {
            return;
        }
        self.move_least_far(sieve);
        // The last of S1 leave it, and then the first of S2 enter it.
        let (s1, s2) = self.players.split_at(self.pairs);
        let (order, end) = (sieve.order(), s2.last().map_or(0, |last| last + 1));
        let later = |u: usize| VertexSet::range(order, u + 1..end);
        let everyone = VertexSet::range(order, 0..order);
        s1.iter().rev().for_each(|&u| sieve.prefer(u, &everyone.without(&later(u))));
        s2.iter().for_each(|&u| sieve.prefer(u, &later(u)));
    }

    /// The ends of an edge of which one must move. Who would do so if either could is left open.
    fn may_move(&self, (u, v): Edge) -> impl Iterator<Item = Edge> {
        let moves = |&(u, v): &Edge| {
            use Side::*;
            matches!((self.sides[u], self.sides[v]), (S1, S1 | Outside) | (S2, S2))
        };
        [(u, v), (v, u)].into_iter().filter(moves)
    }

    fn mover(&self, edge: Edge) -> Option<usize> {
        self.may_move(edge).map(|(u, _)| u).min_by_key(|&u| self.distances[u])
    }

    /// The sums of the numbers that change sides differ least: the movers' distances add up least.
    ///
    /// A cost for each distance would be slow, so distances are rounded to the ends of bands: up for
    /// those who are expected to move, and down for the others. If a cheapest matching then does as
    /// expected, putting the distances right gains it all that can be gained, so it is truly
    /// cheapest. If not, the bands of those who did otherwise are split.
    fn move_least_far(&self, sieve: &mut Sieve) {
        let mut bands = Bands::new(self.players.len() as i64);
        let mut expected = VertexSet::empty(sieve.order());
        loop {
            let round = |(u, &distance)| match bands.around(distance) {
                (_, far) if expected.contains(u) => far,
                (near, _) => near,
            };
            let rounded = Rounded(self, self.distances.iter().enumerate().map(round).collect());
            let mut trial = sieve.clone();
            let kinds = trial.kinds(|u| (self.sides[u], rounded.1[u], rounded.error(u)));
            trial.minimise(&kinds, |u, v| rounded.cost((u, v)).unwrap_or(0));
            trial.minimise(&kinds, |u, v| rounded.surprises((u, v)).count() as i64);

            let surprises: Vec<_> = trial.edges().flat_map(|it| rounded.surprises(it)).collect();
            if surprises.is_empty() {
                *sieve = trial;
                return;
            }
            let too_wide = surprises.into_iter().map(|u| bands.around(self.distances[u]));
            BTreeSet::from_iter(too_wide).into_iter().for_each(|band| bands.split(band));
            expected = VertexSet::new(sieve.order(), trial.edges().filter_map(|it| self.mover(it)));
        }
    }
}

/// A remainder with its rounded distances.
struct Rounded<'a>(&'a Remainder, Vec<i64>);

impl Rounded<'_> {
    fn error(&self, vertex: usize) -> Ordering {
        self.1[vertex].cmp(&self.0.distances[vertex])
    }

    fn cost(&self, edge: Edge) -> Option<i64> {
        self.0.may_move(edge).map(|(mover, _)| self.1[mover]).min()
    }

    /// The ends that move though rounded down, or stay though rounded up.
    fn surprises(&self, edge: Edge) -> impl Iterator<Item = usize> {
        let cheapest =
            self.0.may_move(edge).min_by_key(|&(u, _)| (self.1[u], self.error(u).reverse()));
        let (first, second) = cheapest.unwrap_or(edge);
        let wrong_way = if cheapest.is_some() { Ordering::Less } else { Ordering::Greater };
        let ends = [(first, wrong_way), (second, Ordering::Greater)];
        ends.into_iter().filter(|&(u, error)| self.error(u) == error).map(|(u, _)| u)
    }
}

/// Where each band of distances starts. The last entry only ends one.
struct Bands(Vec<i64>);

impl Bands {
    /// Narrow next to the line, where most exchanges happen.
    fn new(farthest: i64) -> Bands {
        let mut starts = vec![0, 1, 2, 3, 4];
        while let Some(&last) = starts.last().filter(|&&last| last <= farthest) {
            starts.push(last * SPLIT);
        }
        Bands(starts)
    }

    /// The nearest and the farthest distance of a band.
    fn around(&self, distance: i64) -> (i64, i64) {
        let next = self.0.partition_point(|&start| start <= distance);
        (self.0[next - 1], self.0[next] - 1)
    }

    fn split(&mut self, (near, far): (i64, i64)) {
        self.0.extend((1..SPLIT).map(|part| near + (far + 1 - near) * part / SPLIT));
        self.0.sort_unstable();
        self.0.dedup();
    }
}

//! Of equally good candidates, the one that articles 3 and 4 would generate first.
//!
//! Nothing is generated: each step of that order is put to the sieve as one more wish.

use crate::matching::{Edge, Sieve, VertexSet};

/// Settles a bracket's pairs, and returns them. Its members are the vertices below `members`, in
/// order of rank, and those below `moved_down` are the moved-down players.
pub fn settle_first(sieve: &mut Sieve, moved_down: usize, members: usize) -> Vec<Edge> {
    // Article 4.4: the earliest moved-down players are paired. 4.2: they have the earliest opponents.
    let residents = VertexSet::range(sieve.order(), moved_down..members);
    (0..moved_down).for_each(|player| sieve.prefer(player, &residents));
    let mut pairs = settle_in_turn(sieve, 0..moved_down, members);

    let remainder = Remainder::new(sieve, moved_down, members);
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

/// The residents who meet no moved-down player. In each of their pairs the higher-ranked player
/// *leads*. Without an exchange the leaders are S1, the first as many players as there are pairs.
struct Remainder {
    players: Vec<usize>,
    pairs: usize,
    /// By vertex.
    places: Vec<Place>,
}

/// With the distance from the line between S1 and S2: 1 for the players next to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    S1(i64),
    S2(i64),
    Outside,
}

impl Place {
    fn capped(self, cap: i64) -> Place {
        match self {
            Place::S1(distance) => Place::S1(distance.min(cap)),
            Place::S2(distance) => Place::S2(distance.min(cap)),
            Place::Outside => self,
        }
    }

    /// The distance of the player who must change sides for this edge to be used, or else 0.
    fn shift(self, other: Place) -> i64 {
        match (self.min(other), self.max(other)) {
            (Place::S1(a), Place::S1(_) | Place::Outside) | (Place::S2(a), Place::S2(_)) => a,
            _ => 0,
        }
    }
}

impl Remainder {
    fn new(sieve: &Sieve, moved_down: usize, members: usize) -> Remainder {
        let players: Vec<_> = (moved_down..members).filter(|&u| !sieve.is_settled(u)).collect();
        let pairs = sieve.edges().filter(|&(_, v)| v < members).count();
        let mut places = vec![Place::Outside; sieve.order()];
        let (s1, s2) = players.split_at(pairs);
        s1.iter().rev().zip(1..).for_each(|(&u, distance)| places[u] = Place::S1(distance));
        s2.iter().zip(1..).for_each(|(&u, distance)| places[u] = Place::S2(distance));
        Remainder { players, pairs, places }
    }

    /// Article 4.3: decides who leads.
    fn exchange(&self, sieve: &mut Sieve) {
        // The fewest players change sides.
        self.minimise(sieve, 1, |shift| shift);
        if self.total_shift(sieve, 1) == 0 {
            return;
        }
        self.shift_least(sieve);
        // The last of S1 leave it, and then the first of S2 enter it.
        let (s1, s2) = self.players.split_at(self.pairs);
        let (order, end) = (sieve.order(), s2.last().map_or(0, |last| last + 1));
        let later = |u: usize| VertexSet::range(order, u + 1..end);
        let everyone = VertexSet::range(order, 0..order);
        s1.iter().rev().for_each(|&u| sieve.prefer(u, &everyone.without(&later(u))));
        s2.iter().for_each(|&u| sieve.prefer(u, &later(u)));
    }

    /// The sums of the numbers that change sides differ least. Players far from the line are at
    /// first treated as if they were nearer, and all alike: that is exact if none of them moves.
    fn shift_least(&self, sieve: &mut Sieve) {
        let mut cap = 4;
        loop {
            let mut trial = sieve.clone();
            self.minimise(&mut trial, cap, |shift| shift);
            if self.total_shift(&trial, cap) == self.total_shift(&trial, i64::MAX) {
                self.minimise(&mut trial, cap + 1, |shift| (shift > cap).into());
                *sieve = trial;
                return;
            }
            cap *= 4;
        }
    }

    fn shift(&self, (u, v): Edge, cap: i64) -> i64 {
        self.places[u].shift(self.places[v]).min(cap)
    }

    fn total_shift(&self, sieve: &Sieve, cap: i64) -> i64 {
        sieve.edges().map(|edge| self.shift(edge, cap)).sum()
    }

    fn minimise(&self, sieve: &mut Sieve, cap: i64, cost: impl Fn(i64) -> i64) {
        let kinds = sieve.kinds(|u| self.places[u].capped(cap));
        sieve.minimise(&kinds, |u, v| cost(self.shift((u, v), cap)));
    }
}

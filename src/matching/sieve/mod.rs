//! All the perfect matchings of a dense graph, narrowed down by one wish after another.
//!
//! By linear programming duality, the cheapest perfect matchings are exactly those that use only
//! edges without slack and leave each of some odd sets by a single edge. So what survives a wish is
//! again a graph, with a few odd sets, and the next wish starts from that. Costs stay small whole
//! numbers however many wishes there are.

mod duals;
mod nodes;

use std::collections::BTreeMap;

use super::tree::Tree;
use super::{Edge, Graph, Matching, VertexSet};

/// Vertices that a cost does not tell apart.
#[derive(Clone)]
pub struct Kind {
    /// One of the members, which stands for all.
    pub sample: usize,
    members: VertexSet,
}

/// The perfect matchings that have survived so far. There is always one.
#[derive(Clone)]
pub struct Sieve {
    /// Holds every edge of every survivor, and perhaps others.
    graph: Graph,
    /// A survivor has only one edge out of each.
    odd_sets: Vec<VertexSet>,
    /// One survivor, less the pairs that are settled.
    witness: Matching,
    tree: Tree,
}

impl Sieve {
    /// `None` if no matching is perfect.
    pub fn new(graph: Graph) -> Option<Sieve> {
        let witness = Some(Matching::maximum(&graph)).filter(Matching::is_perfect)?;
        Some(Sieve { tree: Tree::new(graph.order()), graph, odd_sets: Vec::new(), witness })
    }

    /// The edges of one survivor, but for those that are settled; each from its lower end.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.witness.edges()
    }

    /// The number of vertices, settled or not.
    pub fn order(&self) -> usize {
        self.graph.order()
    }

    pub fn is_settled(&self, vertex: usize) -> bool {
        !self.witness.present().contains(vertex)
    }

    /// The mate in one survivor of a vertex that is not settled.
    pub fn mate(&self, vertex: usize) -> usize {
        self.witness.mate(vertex).expect("the witness is perfect")
    }

    /// Groups the vertices that are not settled.
    pub fn kinds<K: Ord>(&self, key: impl Fn(usize) -> K) -> Vec<Kind> {
        let mut kinds = BTreeMap::new();
        for vertex in self.witness.present().iter() {
            let new = || Kind { sample: vertex, members: VertexSet::empty(self.graph.order()) };
            kinds.entry(key(vertex)).or_insert_with(new).members.insert(vertex);
        }
        kinds.into_values().collect()
    }

    /// Keeps the cheapest survivors. `cost` is never negative, and depends only on the `kinds` of
    /// an edge's ends, in either order; for an edge within a kind it is given one vertex twice.
    pub fn minimise(&mut self, kinds: &[Kind], cost: impl Fn(usize, usize) -> i64) {
        let row = |u: &Kind| kinds.iter().map(|v| cost(u.sample, v.sample)).collect();
        let costs: Vec<Vec<i64>> = kinds.iter().map(row).collect();
        if costs.iter().flatten().all(|&cost| cost == 0) {
            return;
        }
        let mut kind_of = vec![0; self.graph.order()];
        for (index, kind) in kinds.iter().enumerate() {
            kind.members.iter().for_each(|vertex| kind_of[vertex] = index);
        }
        match self.edges().map(|(u, v)| costs[kind_of[u]][kind_of[v]]).sum() {
            0 => self.keep_free_edges(kinds, &costs),
            // One edge too many out of an odd set must cost more than the witness does.
            total => duals::solve(self, kinds, &costs, total + 1),
        }
    }

    /// Keeps the survivors that give `u` one of `wanted`, unless there are none.
    pub fn prefer(&mut self, u: usize, wanted: &VertexSet) {
        while !wanted.contains(self.mate(u))
            && let Some(v) = { self.options(u).common(wanted).next() }
        {
            if self.try_edge(u, v).is_none() {
                self.rank_mates(u, |mate| i64::from(!wanted.contains(mate)));
            }
        }
        if wanted.contains(self.mate(u)) {
            self.graph.confine(u, wanted);
        }
    }

    /// Keeps the survivors that give `u` the lowest mate, sets the two aside, and returns that mate.
    pub fn settle(&mut self, u: usize) -> usize {
        while let Some(v) = { self.graph.neighbours(u).common(self.witness.present()).next() }
            && v != self.mate(u)
        {
            if self.try_edge(u, v).is_none() {
                let fallback = self.mate(u);
                self.rank_mates(u, |mate| i64::from(mate > v) + i64::from(mate >= fallback));
            }
        }
        let v = self.mate(u);
        self.witness.remove(u);
        self.witness.remove(v);
        for left in self.odd_sets.extract_if(.., |set| set.contains(u) != set.contains(v)) {
            self.graph.cut_between(&left, &self.witness.present().without(&left));
        }
        v
    }

    fn options(&self, u: usize) -> VertexSet {
        self.graph.neighbours(u).and(self.witness.present())
    }

    fn keep_free_edges(&mut self, kinds: &[Kind], costs: &[Vec<i64>]) {
        for (kind, costs) in kinds.iter().zip(costs) {
            let mut dear = VertexSet::empty(self.graph.order());
            let others = kinds.iter().zip(costs).filter(|&(_, &cost)| cost > 0);
            others.for_each(|(other, _)| dear |= &other.members);
            kind.members.iter().for_each(|vertex| *self.graph.neighbours_mut(vertex) -= &dear);
        }
    }

    /// The slow and sure way to give `u` the mate of least `rank`. Leaves it no other edges.
    fn rank_mates(&mut self, u: usize, rank: impl Fn(usize) -> i64) {
        let kinds = self.kinds(|v| (v != u).then(|| rank(v)));
        self.minimise(&kinds, |a, b| match (a == u, b == u) {
            (true, false) => rank(b),
            (false, true) => rank(a),
            _ => 0,
        });
        let best = rank(self.mate(u));
        self.options(u).iter().filter(|&v| rank(v) != best).for_each(|v| self.graph.cut(u, v));
    }

    /// Either brings an edge into the witness or cuts it as useless, by searches without weights.
    /// `None` if the odd sets leave those in doubt.
    fn try_edge(&mut self, u: usize, v: usize) -> Option<()> {
        if !self.odd_sets.is_empty()
            && let Some(cycle) = self.cycle(u, v, self.surroundings(u))
            && self.turn(&cycle).is_some()
        {
            return Some(());
        }
        match self.cycle(u, v, self.witness.present().clone()) {
            Some(cycle) => self.turn(&cycle),
            None => {
                self.cut_useless_edges(u);
                Some(())
            }
        }
    }

    /// The matched pairs that no odd set parts from `u`.
    fn surroundings(&self, u: usize) -> VertexSet {
        let mut near = self.witness.present().clone();
        for set in &self.odd_sets {
            if set.contains(u) { near &= set } else { near -= set }
        }
        // The search takes a vertex's mate along, so it may still pass the one edge out of a set.
        near
    }

    /// The unmatched edges of an alternating cycle through `u` and `v`.
    fn cycle(&mut self, u: usize, v: usize, mut within: VertexSet) -> Option<Vec<Edge>> {
        let matched = [u, v].map(|end| (end, self.mate(end)));
        for end in [u, v] {
            self.witness.remove(end);
            within.remove(end);
        }
        let path = self.tree.search(&self.graph, &self.witness, matched[0].1, within);
        matched.into_iter().for_each(|edge| self.witness.join(edge));
        path.map(|path| [path, vec![(u, v)]].concat())
    }

    /// Changes the witness along a cycle, unless it would then leave the odd sets more often.
    fn turn(&mut self, cycle: &[Edge]) -> Option<()> {
        let exits = |u, v| self.odd_sets.iter().filter(|s| s.contains(u) != s.contains(v)).count();
        let new: usize = cycle.iter().map(|&(u, v)| 2 * exits(u, v)).sum();
        let old = cycle.iter().flat_map(|&(u, v)| [u, v]).map(|end| exits(end, self.mate(end)));
        (new == old.sum::<usize>()).then(|| cycle.iter().for_each(|&edge| self.witness.join(edge)))
    }

    /// Without `u`, the tree from its mate holds as outer vertices just those that `u` can have.
    /// They need `u` and all the inner vertices, none of which can therefore have anybody else.
    fn cut_useless_edges(&mut self, u: usize) {
        let mate = self.mate(u);
        self.witness.remove(u);
        self.tree.search(&self.graph, &self.witness, mate, self.witness.present().clone());
        self.witness.join((u, mate));
        let others = self.witness.present().without(&self.tree.outer);
        self.graph.cut_between(&others.without(&self.tree.unreached), &others);
    }
}

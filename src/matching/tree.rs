//! Edmonds's search for an augmenting path, without weights.

use std::collections::{BTreeMap, VecDeque};
use std::mem;

use super::{Edge, Graph, Matching, VertexSet};

/// A tree of alternating paths. An outer vertex ends a path of even length from the root; a
/// blossom is an odd cycle, all of whose vertices are outer. One tree serves many searches, so
/// that a short search costs little.
#[derive(Clone)]
pub struct Tree {
    pub unreached: VertexSet,
    pub outer: VertexSet,
    unscanned: VecDeque<usize>,
    /// The next step towards the root, for a path that arrives by the matched edge.
    back: Vec<usize>,
    /// Union-find: leads to the base of the vertex's blossom.
    bases: Vec<usize>,
    /// By base, vertices known to lie in its blossom. A few blossoms soon swallow most of a dense
    /// graph, and their inner edges can then be skipped a word at a time.
    known: BTreeMap<usize, VertexSet>,
    /// Marks for [`Tree::fork`], all false between its calls.
    climbed: Vec<bool>,
}

impl Tree {
    pub fn new(order: usize) -> Tree {
        Tree {
            unreached: VertexSet::empty(order),
            outer: VertexSet::empty(order),
            unscanned: VecDeque::new(),
            back: vec![0; order],
            bases: vec![0; order],
            known: BTreeMap::new(),
            climbed: vec![false; order],
        }
    }

    /// The unmatched edges of an alternating path from the single vertex `root`, through `within`,
    /// to another single one. If there is none, the tree is left fully grown.
    pub fn search(
        &mut self,
        graph: &Graph,
        matching: &Matching,
        root: usize,
        within: VertexSet,
    ) -> Option<Vec<Edge>> {
        self.plant(root, within);
        let mut goals = matching.singles().clone();
        goals.remove(root);
        // One bit tells whether a new outer vertex is next to this goal, and it usually is.
        let favourite = goals.last();
        let mut found = VertexSet::empty(graph.order());
        while let Some(u) = self.unscanned.pop_front() {
            if let Some(goal) = graph.neighbours(u).first_common(&goals) {
                return Some(self.path(matching, u, goal));
            }
            if graph.neighbours(u).meets(&self.unreached) {
                found.assign_common(graph.neighbours(u), &self.unreached);
                for v in found.iter() {
                    if let Some(outer) = self.grow(matching, u, v)
                        && let Some(goal) = favourite.filter(|&goal| graph.joins(outer, goal))
                    {
                        return Some(self.path(matching, outer, goal));
                    }
                }
            }
            if graph.neighbours(u).meets(&self.outer) {
                found.assign_common(graph.neighbours(u), &self.outer);
                self.close_cycles(matching, u, &mut found);
            }
        }
        None
    }

    /// The outermost blossoms of a fully grown tree.
    pub fn blossoms(&mut self) -> impl Iterator<Item = VertexSet> + use<> {
        let order = self.bases.len();
        let mut blossoms = BTreeMap::new();
        for vertex in self.outer.clone().iter() {
            let base = self.base(vertex);
            if base != vertex {
                blossoms
                    .entry(base)
                    .or_insert_with(|| VertexSet::new(order, [base]))
                    .insert(vertex);
            }
        }
        blossoms.into_values()
    }

    fn plant(&mut self, root: usize, within: VertexSet) {
        self.unreached = within;
        self.outer = VertexSet::empty(self.bases.len());
        self.unscanned.clear();
        self.known.clear();
        self.reach(root);
        self.make_outer(root);
    }

    fn reach(&mut self, vertex: usize) {
        self.unreached.remove(vertex);
        self.bases[vertex] = vertex;
    }

    /// Adds `v` and its mate, and returns the mate.
    fn grow(&mut self, matching: &Matching, u: usize, v: usize) -> Option<usize> {
        let mate = matching.mate(v).filter(|_| self.unreached.contains(v))?;
        self.back[v] = u;
        self.reach(v);
        self.reach(mate);
        self.make_outer(mate);
        Some(mate)
    }

    fn make_outer(&mut self, vertex: usize) {
        if !self.outer.contains(vertex) {
            self.outer.insert(vertex);
            self.unscanned.push_back(vertex);
        }
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// Brings `u` and its outer `neighbours` into one blossom.
    fn close_cycles(&mut self, matching: &Matching, u: usize, neighbours: &mut VertexSet) {
        let Some(first) = neighbours.first() else { return };
        self.shrink(matching, u, first);
        let base = self.base(u);
        let mut known =
            self.known.remove(&base).unwrap_or_else(|| VertexSet::empty(self.bases.len()));
        *neighbours -= &known;
        neighbours.iter().for_each(|v| self.shrink(matching, u, v));
        known |= neighbours;
        let base = self.base(u);
        self.known.insert(base, known);
    }

    /// Makes one blossom of the cycle that an edge between two outer vertices closes.
    fn shrink(&mut self, matching: &Matching, u: usize, v: usize) {
        if self.base(u) == self.base(v) {
            return;
        }
        let base = self.fork(matching, u, v);
        for (mut vertex, mut across) in [(u, v), (v, u)] {
            while self.base(vertex) != base
                && let Some(mate) = matching.mate(vertex)
            {
                self.back[vertex] = across;
                self.make_outer(mate);
                for member in [vertex, mate] {
                    if self.bases[member] == member {
                        self.bases[member] = base;
                    }
                }
                (vertex, across) = (self.back[mate], mate);
            }
        }
    }

    /// The base at which the paths from two outer vertices to the root meet.
    fn fork(&mut self, matching: &Matching, u: usize, v: usize) -> usize {
        let mut trail = Vec::new();
        let (mut climber, mut other) = (Some(u), Some(v));
        loop {
            if let Some(vertex) = climber {
                let base = self.base(vertex);
                if mem::replace(&mut self.climbed[base], true) {
                    trail.into_iter().for_each(|base: usize| self.climbed[base] = false);
                    return base;
                }
                trail.push(base);
                climber = matching.mate(base).map(|mate| self.back[mate]);
            }
            mem::swap(&mut climber, &mut other);
        }
    }

    /// The unmatched edges on the way from `single` through `outer` to the root.
    fn path(&self, matching: &Matching, mut outer: usize, single: usize) -> Vec<Edge> {
        let mut path = vec![(outer, single)];
        while let Some(mate) = matching.mate(outer) {
            outer = self.back[mate];
            path.push((outer, mate));
        }
        path
    }
}

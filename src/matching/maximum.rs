//! Maximum matching without weights, by Edmonds's search for augmenting paths.

use std::collections::VecDeque;
use std::mem;

use super::{Graph, VertexSet};

/// A largest set of disjoint edges among the vertices that have not been removed.
#[derive(Clone, Debug)]
pub struct Matching<'g> {
    graph: &'g Graph,
    mates: Vec<Option<usize>>,
    present: VertexSet,
    /// Present and without a mate.
    single: VertexSet,
}

impl<'g> Matching<'g> {
    /// Starts by giving each vertex its first free neighbour, which in a dense graph leaves few
    /// searches to make.
    pub fn maximum(graph: &'g Graph) -> Matching<'g> {
        let order = graph.order();
        let present = VertexSet::new(order, 0..order);
        let mut matching =
            Matching { graph, mates: vec![None; order], single: present.clone(), present };
        for u in 0..order {
            if matching.single.contains(u)
                && let Some(v) = matching.single_neighbour(u)
            {
                matching.join(u, v);
            }
        }
        // No augmenting path will ever pass through the tree of a search that failed.
        let mut hopeful = matching.present.clone();
        for root in 0..order {
            if matching.single.contains(root) {
                let mut search = Search::new(order, root, hopeful.clone());
                if !search.augment(&mut matching) {
                    hopeful = search.unreached;
                }
            }
        }
        matching
    }

    pub fn mate(&self, vertex: usize) -> Option<usize> {
        self.mates[vertex]
    }

    /// Whether every vertex that is present has a mate.
    pub fn is_perfect(&self) -> bool {
        self.single.common(&self.present).next().is_none()
    }

    fn single_neighbour(&self, vertex: usize) -> Option<usize> {
        self.graph.neighbours(vertex).common(&self.single).next()
    }

    fn join(&mut self, u: usize, v: usize) {
        for (vertex, mate) in [(u, v), (v, u)] {
            self.mates[vertex] = Some(mate);
            self.single.remove(vertex);
        }
    }
}

/// Each change leaves the matching a largest one, at the price of one search at most.
#[cfg_attr(not(test), expect(dead_code, reason = "the draw by lot removes no vertex"))]
impl Matching<'_> {
    pub fn remove(&mut self, vertex: usize) {
        self.present.remove(vertex);
        self.single.remove(vertex);
        if let Some(mate) = self.mates[vertex].take() {
            self.mates[mate] = None;
            self.rematch(mate);
        }
    }

    /// Undoes [`remove`](Self::remove), though the pairs may come out differently.
    pub fn restore(&mut self, vertex: usize) {
        if !self.present.contains(vertex) {
            self.present.insert(vertex);
            self.rematch(vertex);
        }
    }

    fn rematch(&mut self, vertex: usize) {
        self.single.insert(vertex);
        Search::new(self.graph.order(), vertex, self.present.clone()).augment(self);
    }
}

/// A tree of alternating paths. An outer vertex ends a path of even length from the root; a
/// blossom is an odd cycle, all of whose vertices are outer.
struct Search {
    root: usize,
    unreached: VertexSet,
    outer: VertexSet,
    /// Outer vertices not known to lie in the root's blossom. That blossom soon swallows most of a
    /// dense graph, and its inner edges can then be skipped a word at a time.
    outlying: VertexSet,
    unscanned: VecDeque<usize>,
    /// The next step towards the root, for a path that arrives by the matched edge.
    back: Vec<usize>,
    /// Union-find: leads to the base of the vertex's blossom.
    bases: Vec<usize>,
}

impl Search {
    fn new(order: usize, root: usize, mut unreached: VertexSet) -> Search {
        unreached.remove(root);
        Search {
            root,
            unreached,
            outer: VertexSet::new(order, [root]),
            outlying: VertexSet::new(order, []),
            unscanned: VecDeque::from([root]),
            back: vec![root; order],
            bases: (0..order).collect(),
        }
    }

    /// Gives the root a mate, if that can be done without leaving another vertex single.
    fn augment(&mut self, matching: &mut Matching) -> bool {
        matching.single.remove(self.root);
        let mut found = Vec::new();
        while let Some(u) = self.unscanned.pop_front() {
            if let Some(v) = matching.single_neighbour(u) {
                self.flip(matching, u, v);
                return true;
            }
            let neighbours = matching.graph.neighbours(u);
            found.extend(neighbours.common(&self.unreached));
            found.drain(..).for_each(|v| self.grow(&matching.mates, u, v));
            let others = if self.base(u) == self.root { &self.outlying } else { &self.outer };
            found.extend(neighbours.common(others));
            found.drain(..).for_each(|v| self.shrink(&matching.mates, u, v));
        }
        matching.single.insert(self.root);
        false
    }

    fn grow(&mut self, mates: &[Option<usize>], u: usize, v: usize) {
        if let Some(mate) = mates[v].filter(|_| self.unreached.contains(v)) {
            self.back[v] = u;
            self.unreached.remove(v);
            self.unreached.remove(mate);
            self.make_outer(mate);
        }
    }

    fn make_outer(&mut self, vertex: usize) {
        if !self.outer.contains(vertex) {
            self.outer.insert(vertex);
            self.outlying.insert(vertex);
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

    /// Makes one blossom of the cycle that an edge between two outer vertices closes.
    fn shrink(&mut self, mates: &[Option<usize>], u: usize, v: usize) {
        if self.base(u) != self.base(v) {
            let base = self.fork(mates, u, v);
            for (mut vertex, mut across) in [(u, v), (v, u)] {
                while self.base(vertex) != base
                    && let Some(mate) = mates[vertex]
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
        if self.base(v) == self.root {
            self.outlying.remove(v);
        }
    }

    /// The base at which the paths from two outer vertices to the root meet.
    fn fork(&mut self, mates: &[Option<usize>], u: usize, v: usize) -> usize {
        let mut seen = VertexSet::new(mates.len(), []);
        let (mut climber, mut other) = (Some(u), Some(v));
        loop {
            if let Some(vertex) = climber {
                let base = self.base(vertex);
                if seen.contains(base) {
                    return base;
                }
                seen.insert(base);
                climber = mates[base].map(|mate| self.back[mate]);
            }
            mem::swap(&mut climber, &mut other);
        }
    }

    /// Exchanges matched and unmatched edges on the path from `single` through `outer` to the root.
    fn flip(&self, matching: &mut Matching, mut outer: usize, mut single: usize) {
        while let Some(left) = matching.mates[outer] {
            matching.join(outer, single);
            (outer, single) = (self.back[left], left);
        }
        matching.join(outer, single);
    }
}

//! Dense graphs, at one bit for each pair of vertices.

use super::VertexSet;

/// From one vertex to another.
pub type Edge = (usize, usize);

/// An undirected graph without loops.
#[derive(Clone, Debug)]
pub struct Graph(Vec<VertexSet>);

impl Graph {
    pub fn empty(order: usize) -> Graph {
        Graph(vec![VertexSet::empty(order); order])
    }

    pub fn complete(order: usize) -> Graph {
        let mut graph = Graph(vec![VertexSet::range(order, 0..order); order]);
        (0..order).for_each(|vertex| graph.cut(vertex, vertex));
        graph
    }

    /// The graph on these vertices alone, which are numbered by their places in the list.
    pub fn among(&self, vertices: &[usize]) -> Graph {
        let mut graph = Graph::complete(vertices.len());
        for (u, &first) in vertices.iter().enumerate() {
            (0..u).filter(|&v| !self.joins(first, vertices[v])).for_each(|v| graph.cut(u, v));
        }
        graph
    }

    /// The number of vertices.
    pub fn order(&self) -> usize {
        self.0.len()
    }

    pub fn vertices(&self) -> VertexSet {
        VertexSet::range(self.order(), 0..self.order())
    }

    pub fn neighbours(&self, vertex: usize) -> &VertexSet {
        &self.0[vertex]
    }

    /// The caller must change both ends of each edge.
    pub(super) fn neighbours_mut(&mut self, vertex: usize) -> &mut VertexSet {
        &mut self.0[vertex]
    }

    /// The neighbours of any of `vertices`.
    pub fn reach(&self, vertices: &VertexSet) -> VertexSet {
        let mut reach = VertexSet::empty(self.order());
        vertices.iter().for_each(|vertex| reach |= &self.0[vertex]);
        reach
    }

    pub fn joins(&self, u: usize, v: usize) -> bool {
        self.0[u].contains(v)
    }

    pub fn cut(&mut self, u: usize, v: usize) {
        self.0[u].remove(v);
        self.0[v].remove(u);
    }

    /// Cuts every edge between two of `vertices`.
    pub fn separate(&mut self, vertices: &[usize]) {
        let set = VertexSet::new(self.order(), vertices.iter().copied());
        vertices.iter().for_each(|&vertex| self.0[vertex] -= &set);
    }

    /// Cuts every edge from one set to the other.
    pub fn cut_between(&mut self, first: &VertexSet, second: &VertexSet) {
        first.iter().for_each(|vertex| self.0[vertex] -= second);
        second.iter().for_each(|vertex| self.0[vertex] -= first);
    }

    /// Cuts the edges from `vertex` to all but `kept`.
    pub fn confine(&mut self, vertex: usize, kept: &VertexSet) {
        self.0[vertex].without(kept).iter().for_each(|other| self.cut(vertex, other));
    }
}

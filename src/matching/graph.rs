//! Dense graphs, at one bit for each pair of vertices.

use std::iter;

const WORD: usize = u64::BITS as usize;

/// Some of the vertices `0..order`. Sets that are combined must have the same order.
#[derive(Clone, Debug)]
pub struct VertexSet(Vec<u64>);

impl VertexSet {
    pub fn new(order: usize, members: impl IntoIterator<Item = usize>) -> VertexSet {
        let mut set = VertexSet(vec![0; order.div_ceil(WORD)]);
        members.into_iter().for_each(|vertex| set.insert(vertex));
        set
    }

    pub fn contains(&self, vertex: usize) -> bool {
        self.0[vertex / WORD] >> (vertex % WORD) & 1 == 1
    }

    pub fn insert(&mut self, vertex: usize) {
        self.0[vertex / WORD] |= 1 << (vertex % WORD);
    }

    pub fn remove(&mut self, vertex: usize) {
        self.0[vertex / WORD] &= !(1 << (vertex % WORD));
    }

    pub fn subtract(&mut self, other: &VertexSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    /// The members of both sets, in ascending order.
    pub fn common(&self, other: &VertexSet) -> impl Iterator<Item = usize> {
        self.0.iter().zip(&other.0).enumerate().flat_map(|(index, (ours, theirs))| {
            let mut word = ours & theirs;
            iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(index * WORD + bit)
            })
        })
    }
}

/// An undirected graph without loops.
#[derive(Clone, Debug)]
pub struct Graph(Vec<VertexSet>);

impl Graph {
    pub fn complete(order: usize) -> Graph {
        let mut graph = Graph(vec![VertexSet::new(order, 0..order); order]);
        (0..order).for_each(|vertex| graph.cut(vertex, vertex));
        graph
    }

    /// The number of vertices.
    pub fn order(&self) -> usize {
        self.0.len()
    }

    pub fn neighbours(&self, vertex: usize) -> &VertexSet {
        &self.0[vertex]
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
        vertices.iter().for_each(|&vertex| self.0[vertex].subtract(&set));
    }
}

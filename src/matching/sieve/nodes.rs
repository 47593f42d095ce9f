//! A graph seen with some odd sets drawn together into single nodes.

use crate::matching::{Edge, Graph, Matching, VertexSet};

/// An odd set with a dual. Its edges without slack can match all of it but any one vertex.
pub struct Blossom {
    pub members: VertexSet,
    /// The member that stands for all.
    pub name: usize,
    pub dual: i64,
}

/// The outermost blossoms within some region, and its other vertices.
pub struct Nodes<'a> {
    /// Each with its place in the list of all blossoms.
    pub blossoms: Vec<(usize, &'a Blossom)>,
    /// The vertices outside blossoms, and the names of the blossoms.
    names: VertexSet,
}

impl<'a> Nodes<'a> {
    /// In `blossoms`, each comes after those within it.
    pub fn of(region: &VertexSet, blossoms: &'a [Blossom]) -> Nodes<'a> {
        let mut nodes = Nodes { blossoms: Vec::new(), names: region.clone() };
        for (index, blossom) in blossoms.iter().enumerate().rev() {
            if nodes.names.contains(blossom.name) {
                nodes.names -= &blossom.members;
                nodes.blossoms.push((index, blossom));
            }
        }
        nodes.blossoms.iter().for_each(|(_, blossom)| nodes.names.insert(blossom.name));
        nodes
    }

    fn blossom_of(&self, vertex: usize) -> Option<(usize, &'a Blossom)> {
        self.blossoms.iter().copied().find(|(_, blossom)| blossom.members.contains(vertex))
    }

    pub fn name(&self, vertex: usize) -> usize {
        self.blossom_of(vertex).map_or(vertex, |(_, blossom)| blossom.name)
    }

    /// All the vertices of the named nodes.
    pub fn expand(&self, names: &VertexSet) -> VertexSet {
        let mut vertices = names.clone();
        let named = self.blossoms.iter().filter(|(_, blossom)| names.contains(blossom.name));
        named.for_each(|(_, blossom)| vertices |= &blossom.members);
        vertices
    }

    /// A graph that joins two names if `graph` joins their nodes. May be built in `spare`.
    pub fn contract<'g>(&self, graph: &'g Graph, spare: &'g mut Option<Graph>) -> &'g Graph {
        if self.blossoms.is_empty() {
            return graph;
        }
        let contracted = spare.get_or_insert_with(|| Graph::empty(graph.order()));
        let mut loose = self.names.clone();
        self.blossoms.iter().for_each(|(_, blossom)| loose.remove(blossom.name));
        for u in loose.iter() {
            contracted.neighbours_mut(u).assign_common(graph.neighbours(u), &loose);
        }
        for &(index, blossom) in &self.blossoms {
            let reach = graph.reach(&blossom.members);
            let mut neighbours = reach.and(&loose);
            neighbours.iter().for_each(|u| contracted.neighbours_mut(u).insert(blossom.name));
            let others = self.blossoms.iter().filter(|other| other.0 != index);
            let met = others.filter(|(_, other)| other.members.meets(&reach));
            met.for_each(|(_, other)| neighbours.insert(other.name));
            *contracted.neighbours_mut(blossom.name) = neighbours;
        }
        contracted
    }

    /// As much of an earlier matching as still fits the `contracted` graph.
    pub fn inherit(&self, contracted: &Graph, earlier: &Matching) -> Matching {
        let mut matching = Matching::new(contracted.order(), self.names.clone());
        for u in self.names.iter() {
            if let Some(v) = earlier.mate(u)
                && matching.singles().contains(u)
                && matching.singles().contains(v)
                && contracted.joins(u, v)
            {
                matching.join((u, v));
            }
        }
        matching
    }

    /// Adds to `whole` an edge of `graph` for each edge between names. Returns the blossoms that
    /// are still to be matched within, by place, each with the vertex that has its mate.
    pub fn realise(&self, graph: &Graph, names: &Matching, whole: &mut Matching) -> Vec<Edge> {
        let mut entered = Vec::new();
        for (a, b) in names.edges() {
            let blossoms = [a, b].map(|name| self.blossom_of(name));
            let edge = if blossoms.iter().all(Option::is_none) {
                (a, b)
            } else {
                let [from, to] =
                    [a, b].map(|name| self.expand(&VertexSet::new(graph.order(), [name])));
                let edge = |u| Some((u, graph.neighbours(u).common(&to).next()?));
                from.iter().find_map(edge).expect("the nodes are joined")
            };
            whole.join(edge);
            let ends = blossoms.into_iter().zip([edge.0, edge.1]);
            entered.extend(ends.filter_map(|(blossom, end)| Some((blossom?.0, end))));
        }
        entered
    }

    /// The place of the blossom around `vertex`.
    pub fn index(&self, vertex: usize) -> Option<usize> {
        self.blossom_of(vertex).map(|(index, _)| index)
    }
}

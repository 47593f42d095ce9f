//! Maximum matching without weights.

use super::tree::Tree;
use super::{Edge, Graph, VertexSet, layers};

/// Disjoint edges among the vertices that are present.
#[derive(Clone, Debug)]
pub struct Matching {
    mates: Vec<Option<usize>>,
    present: VertexSet,
    /// Present and without a mate.
    singles: VertexSet,
}

/// Why a matching can be no larger: the decomposition of Gallai and Edmonds.
pub struct Obstacle {
    /// The vertices that some largest matching leaves single.
    pub outer: VertexSet,
    /// Their other neighbours, of which there are too few.
    pub inner: VertexSet,
    /// The connected parts of `outer` that have more than one vertex. Each is odd, and can be
    /// matched within itself but for any one vertex.
    pub blossoms: Vec<VertexSet>,
}

impl Matching {
    /// The matching has no edge yet.
    pub fn new(order: usize, present: VertexSet) -> Matching {
        Matching { mates: vec![None; order], singles: present.clone(), present }
    }

    pub fn maximum(graph: &Graph) -> Matching {
        Matching::maximum_among(graph, graph.vertices())
    }

    pub fn maximum_among(graph: &Graph, present: VertexSet) -> Matching {
        let mut matching = Matching::new(graph.order(), present);
        matching.maximise(graph);
        matching
    }

    pub fn mate(&self, vertex: usize) -> Option<usize> {
        self.mates[vertex]
    }

    /// Each edge once, from its lower end, in ascending order.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.present.iter().filter_map(|u| Some((u, self.mates[u].filter(|&v| u < v)?)))
    }

    pub fn present(&self) -> &VertexSet {
        &self.present
    }

    pub fn singles(&self) -> &VertexSet {
        &self.singles
    }

    /// Whether every vertex that is present has a mate.
    pub fn is_perfect(&self) -> bool {
        self.singles.is_empty()
    }

    /// Makes both ends present. The caller must find new mates for their former ones.
    pub fn join(&mut self, (u, v): Edge) {
        for (vertex, mate) in [(u, v), (v, u)] {
            self.mates[vertex] = Some(mate);
            self.present.insert(vertex);
            self.singles.remove(vertex);
        }
    }

    /// Takes a vertex away, and leaves its mate single.
    pub fn remove(&mut self, vertex: usize) {
        self.present.remove(vertex);
        self.singles.remove(vertex);
        if let Some(mate) = self.mates[vertex].take() {
            self.mates[mate] = None;
            self.singles.insert(mate);
        }
    }

    /// Adds edges until no matching is larger. Whoever has a mate keeps one.
    pub fn maximise(&mut self, graph: &Graph) {
        self.match_greedily(graph);
        if self.singles.len() > 1 {
            self.augment(graph);
        }
    }

    /// Maximises, and says what is in the way unless the matching is then perfect.
    pub fn obstacle(&mut self, graph: &Graph) -> Option<Obstacle> {
        self.match_greedily(graph);
        let obstacle = (!self.is_perfect()).then(|| self.augment(graph));
        obstacle.filter(|_| !self.is_perfect())
    }

    /// Gives each vertex its first single neighbour, which in a dense graph leaves little to do.
    fn match_greedily(&mut self, graph: &Graph) {
        for u in self.singles.clone().iter() {
            if self.singles.contains(u)
                && let Some(v) = graph.neighbours(u).first_common(&self.singles)
            {
                self.join((u, v));
            }
        }
    }

    fn augment(&mut self, graph: &Graph) -> Obstacle {
        let mut tree = Tree::new(graph.order());
        let (mut outer, mut blossoms) = (VertexSet::empty(graph.order()), Vec::new());
        // No augmenting path will ever pass through the tree of a search that failed.
        let mut hopeful = self.present.clone();
        // A sweep costs about as much as trees that hold every vertex, so it waits for those.
        let mut grown = 0;
        for root in self.singles.clone().iter() {
            if grown > graph.order() {
                layers::sweep(graph, self, &hopeful);
                grown = 0;
            }
            if !self.singles.contains(root) {
                continue;
            }
            if !graph.neighbours(root).meets(&hopeful) {
                hopeful.remove(root);
                outer.insert(root);
            } else if let Some(path) = tree.search(graph, self, root, hopeful.clone()) {
                path.into_iter().for_each(|edge| self.join(edge));
                grown += tree.outer.len();
            } else {
                hopeful &= &tree.unreached;
                outer |= &tree.outer;
                blossoms.extend(tree.blossoms());
            }
        }
        Obstacle { inner: self.present.without(&hopeful).without(&outer), outer, blossoms }
    }
}

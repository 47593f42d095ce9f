//! Odd cycles nested in one another. Knows no costs.
//!
//! A *node* is a vertex or a blossom; blossoms are numbered after the vertices. All of a blossom's
//! vertices are matched within it, except its *base*.

use std::{iter, mem};

use crate::matching::Edge;

/// A member of a cycle, and the edge from it to the next member. A cycle starts with the member
/// that holds the base, so the edges at odd places are the matched ones.
#[derive(Clone, Copy)]
pub struct Link {
    pub node: usize,
    pub edge: Edge,
}

#[derive(Clone, Default)]
struct Node {
    parent: Option<usize>,
    cycle: Vec<Link>,
    base: usize,
    /// The ends of the node's stretch of [`Blossoms::next`].
    first: usize,
    last: usize,
}

pub struct Blossoms {
    nodes: Vec<Node>,
    unused: Vec<usize>,
    /// The outermost node around each vertex.
    tops: Vec<usize>,
    /// Threads the vertices so that those of any node follow one another.
    next: Vec<usize>,
}

impl Blossoms {
    /// Nodes will be numbered below twice `order`.
    pub fn new(order: usize) -> Blossoms {
        let lone = |vertex| Node { base: vertex, first: vertex, last: vertex, ..Node::default() };
        Blossoms {
            nodes: (0..2 * order).map(lone).collect(),
            unused: (order..2 * order).collect(),
            tops: (0..order).collect(),
            next: vec![0; order],
        }
    }

    pub fn is_blossom(&self, node: usize) -> bool {
        node >= self.tops.len()
    }

    pub fn top(&self, vertex: usize) -> usize {
        self.tops[vertex]
    }

    pub fn base(&self, node: usize) -> usize {
        self.nodes[node].base
    }

    pub fn vertices(&self, node: usize) -> impl Iterator<Item = usize> {
        thread(&self.next, &self.nodes[node])
    }

    /// The blossoms around a vertex, the innermost first.
    pub fn around(&self, vertex: usize) -> impl Iterator<Item = usize> {
        iter::successors(self.nodes[vertex].parent, |&blossom| self.nodes[blossom].parent)
    }

    /// Makes a blossom of an odd cycle of outermost nodes.
    pub fn shrink(&mut self, cycle: Vec<Link>) -> usize {
        let blossom = self.unused.pop().expect("there are fewer blossoms than vertices");
        let Node { base, first, mut last, .. } = self.nodes[cycle[0].node];
        for link in &cycle[1..] {
            self.next[last] = self.nodes[link.node].first;
            last = self.nodes[link.node].last;
        }
        cycle.iter().for_each(|link| self.nodes[link.node].parent = Some(blossom));
        self.nodes[blossom] = Node { parent: None, cycle, base, first, last };
        self.make_top(blossom);
        blossom
    }

    /// Takes an outermost blossom apart, and returns its cycle.
    pub fn expand(&mut self, blossom: usize) -> Vec<Link> {
        let cycle = mem::take(&mut self.nodes[blossom].cycle);
        cycle.iter().for_each(|link| self.make_top(link.node));
        self.unused.push(blossom);
        cycle
    }

    fn make_top(&mut self, node: usize) {
        self.nodes[node].parent = None;
        thread(&self.next, &self.nodes[node]).for_each(|vertex| self.tops[vertex] = node);
    }

    /// Matches the inside of the outermost node around `vertex` anew, with that vertex as base.
    pub fn rebase(&mut self, vertex: usize, mates: &mut [Option<usize>]) {
        let mut pending = vec![(self.top(vertex), vertex)];
        while let Some((outermost, base)) = pending.pop() {
            let mut member = base;
            while member != outermost
                && let Some(blossom) = self.nodes[member].parent
            {
                self.nodes[blossom].base = base;
                let cycle = &mut self.nodes[blossom].cycle;
                let index = place_of(member, cycle);
                // Of the two ways round to the old base, the one of even length alternates.
                let way = if index.is_multiple_of(2) { 0..index } else { index + 1..cycle.len() };
                for at in way.step_by(2) {
                    let Link { node, edge: (u, v) } = cycle[at];
                    (mates[u], mates[v]) = (Some(v), Some(u));
                    pending.extend([(node, u), (cycle[(at + 1) % cycle.len()].node, v)]);
                }
                cycle.rotate_left(index);
                member = blossom;
            }
        }
    }
}

pub fn place_of(member: usize, cycle: &[Link]) -> usize {
    cycle.iter().take_while(|link| link.node != member).count()
}

fn thread(next: &[usize], node: &Node) -> impl Iterator<Item = usize> {
    iter::successors(Some(node.first), move |&vertex| (vertex != node.last).then(|| next[vertex]))
}

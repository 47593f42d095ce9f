//! One alternating tree at a time, grown along edges without slack.
//!
//! When the tree can grow no further, time passes: the duals of its outer nodes rise and those of
//! its inner nodes fall, all at the same rate, until the next event on the agenda.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter;
use std::ops::ControlFlow;

use super::blossoms::{Blossoms, Link, place_of};
use super::{Cost, Price, Solution};
use crate::matching::Edge;

/// Whether a node is an even or an odd number of steps from the root.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Outer,
    Inner,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    /// An edge from an outer vertex runs out of slack.
    Tight(Edge),
    /// An inner blossom's dual falls to zero.
    Spent(usize),
}

pub struct Search<'a, C, F> {
    neighbours: &'a [Vec<usize>],
    cost: F,
    mates: Vec<Option<usize>>,
    blossoms: Blossoms,
    /// For a blossom, its dual. For a vertex, its own plus those of all blossoms around it.
    duals: Vec<C>,
    /// The nodes that have joined the tree, some since swallowed by a blossom.
    tree: Vec<usize>,
    /// Set for the outermost nodes in the tree, and for no others.
    sides: Vec<Option<Side>>,
    /// The edge into each node of the tree from its parent.
    entries: Vec<Option<Edge>>,
    unscanned: VecDeque<usize>,
    now: C,
    /// May hold events that no longer apply: each is checked when its time comes.
    agenda: BinaryHeap<Reverse<(C, Event)>>,
}

impl<'a, C: Cost, F: Fn(usize, usize) -> C> Search<'a, C, F> {
    /// Starts from a greedy matching. `None` if a vertex has no edge.
    pub fn new(neighbours: &'a [Vec<usize>], cost: F) -> Option<Self> {
        let order = neighbours.len();
        let cheapest = |u: usize| neighbours[u].iter().map(|&v| cost(u, v)).min();
        let mut duals = (0..order).map(cheapest).collect::<Option<Vec<C>>>()?;
        duals.resize(2 * order, C::ZERO);
        let mut search = Search {
            neighbours,
            cost,
            mates: vec![None; order],
            blossoms: Blossoms::new(order),
            duals,
            tree: Vec::new(),
            sides: vec![None; 2 * order],
            entries: vec![None; 2 * order],
            unscanned: VecDeque::new(),
            now: C::ZERO,
            agenda: BinaryHeap::new(),
        };
        (0..order).for_each(|vertex| search.match_greedily(vertex));
        Some(search)
    }

    /// Raises a single vertex's dual as far as it goes, and takes a tight edge to another single
    /// one. Even if there is none, a later search can now reach the vertex without waiting.
    fn match_greedily(&mut self, u: usize) {
        let offer = |&v: &usize| (self.slack((u, v)), self.mates[v].is_some(), v);
        if self.mates[u].is_none()
            && let Some((slack, is_taken, v)) = self.neighbours[u].iter().map(offer).min()
        {
            self.duals[u] = self.duals[u] + slack;
            if !is_taken {
                (self.mates[u], self.mates[v]) = (Some(v), Some(u));
            }
        }
    }

    /// `None` if no augmenting path starts at `root`, so that no perfect matching exists.
    pub fn find_mate(&mut self, root: usize) -> Option<()> {
        if self.mates[root].is_some() {
            return Some(());
        }
        self.attach(self.blossoms.top(root), Side::Outer, None);
        while self.mates[root].is_none() {
            if let Some(vertex) = self.unscanned.pop_front() {
                self.scan(vertex);
            } else {
                let Reverse((time, event)) = self.agenda.pop()?;
                self.handle(time, event);
            }
        }
        self.tree.drain(..).for_each(|node| self.sides[node] = None);
        self.unscanned.clear();
        self.agenda.clear();
        self.now = C::ZERO;
        Some(())
    }

    pub fn into_solution(self) -> Option<Solution<C>> {
        let price = |vertex| {
            let around = self.blossoms.around(vertex).map(|blossom| (blossom, self.duals[blossom]));
            let mut blossoms: Vec<_> = around.filter(|&(_, dual)| dual != C::ZERO).collect();
            blossoms.reverse();
            Price { total: self.duals[vertex], blossoms }
        };
        let prices = (0..self.mates.len()).map(price).collect();
        Some(Solution { prices, mates: self.mates.into_iter().collect::<Option<_>>()? })
    }

    /// The formula holds only for an edge between different outermost nodes.
    fn slack(&self, (u, v): Edge) -> C {
        let cost = (self.cost)(u, v);
        cost + cost - self.duals[u] - self.duals[v]
    }

    fn side(&self, vertex: usize) -> Option<Side> {
        self.sides[self.blossoms.top(vertex)]
    }

    /// When an edge from an outer vertex will run out of slack, if the tree stays as it is.
    fn due(&self, (u, v): Edge) -> Option<C> {
        match self.side(v) {
            None => Some(self.now + self.slack((u, v))),
            // Tight edges join the whole tree, so its vertices' duals are all odd or all even.
            Some(Side::Outer) if self.blossoms.top(u) != self.blossoms.top(v) => {
                Some(self.now + self.slack((u, v)).half())
            }
            Some(_) => None,
        }
    }

    /// Grows the tree from an outer vertex where it can at once, and plans the rest. Cycles wait
    /// even if they are due, since many searches end without needing them.
    fn scan(&mut self, u: usize) {
        for &v in &self.neighbours[u] {
            let Some(time) = self.due((u, v)) else { continue };
            if time != self.now || self.side(v).is_some() {
                self.agenda.push(Reverse((time, Event::Tight((u, v)))));
            } else if self.reach((u, v)).is_break() {
                return;
            }
        }
    }

    fn handle(&mut self, time: C, event: Event) {
        match event {
            Event::Tight(edge) if self.due(edge) == Some(time) => {
                self.wait_until(time);
                if self.side(edge.1).is_some() {
                    self.shrink(edge);
                } else {
                    let _ = self.reach(edge);
                }
            }
            Event::Spent(blossom) if self.sides[blossom] == Some(Side::Inner) => {
                self.wait_until(time);
                self.expand(blossom);
            }
            Event::Tight(_) | Event::Spent(_) => {}
        }
    }

    fn wait_until(&mut self, time: C) {
        if time == self.now {
            return;
        }
        for &node in &self.tree {
            let change = match self.sides[node] {
                Some(Side::Outer) => time - self.now,
                Some(Side::Inner) => self.now - time,
                None => continue,
            };
            let own = self.blossoms.is_blossom(node).then_some(node);
            for changed in self.blossoms.vertices(node).chain(own) {
                self.duals[changed] = self.duals[changed] + change;
            }
        }
        self.now = time;
    }

    fn attach(&mut self, node: usize, side: Side, entry: Option<Edge>) {
        self.enrol(node, side, entry);
        match side {
            Side::Outer => self.unscanned.extend(self.blossoms.vertices(node)),
            Side::Inner if self.blossoms.is_blossom(node) => {
                self.agenda.push(Reverse((self.now + self.duals[node], Event::Spent(node))));
            }
            Side::Inner => {}
        }
    }

    fn enrol(&mut self, node: usize, side: Side, entry: Option<Edge>) {
        self.tree.push(node);
        self.sides[node] = Some(side);
        self.entries[node] = entry;
    }

    /// Follows a tight edge out of the tree. Breaks if that gave the root its mate.
    fn reach(&mut self, (u, v): Edge) -> ControlFlow<()> {
        let node = self.blossoms.top(v);
        let base = self.blossoms.base(node);
        let Some(mate) = self.mates[base] else {
            self.augment((u, v));
            return ControlFlow::Break(());
        };
        self.attach(node, Side::Inner, Some((u, v)));
        self.attach(self.blossoms.top(mate), Side::Outer, Some((base, mate)));
        ControlFlow::Continue(())
    }

    /// The nodes from a vertex's own up to the root's child, each with its entry.
    fn ancestry(&self, vertex: usize) -> Vec<Link> {
        let link = |vertex| {
            let node = self.blossoms.top(vertex);
            self.entries[node].map(|edge| Link { node, edge })
        };
        iter::successors(link(vertex), |child| link(child.edge.0)).collect()
    }

    /// Exchanges matched and unmatched edges on the path that ends with `last`.
    fn augment(&mut self, last: Edge) {
        let unmatched = self.ancestry(last.0).into_iter().skip(1).step_by(2).map(|link| link.edge);
        for (u, v) in unmatched.chain([last]) {
            self.blossoms.rebase(u, &mut self.mates);
            self.blossoms.rebase(v, &mut self.mates);
            (self.mates[u], self.mates[v]) = (Some(v), Some(u));
        }
    }

    /// Makes an outer blossom of the cycle that an edge between two outer nodes closes.
    fn shrink(&mut self, (u, v): Edge) {
        let (mut down, mut up) = (self.ancestry(u), self.ancestry(v));
        while down.last().zip(up.last()).is_some_and(|(a, b)| a.node == b.node) {
            down.pop();
            up.pop();
        }
        let descent = down.iter().rev().map(|link| link.edge);
        let ascent = up.iter().map(|link| (link.edge.1, link.edge.0));
        let edges = descent.chain([(u, v)]).chain(ascent);
        let cycle: Vec<_> =
            edges.map(|edge| Link { node: self.blossoms.top(edge.0), edge }).collect();
        for link in &cycle {
            if self.sides[link.node].take() == Some(Side::Inner) {
                self.unscanned.extend(self.blossoms.vertices(link.node));
            }
        }
        let entry = self.entries[cycle[0].node];
        let blossom = self.blossoms.shrink(cycle);
        self.duals[blossom] = C::ZERO;
        self.enrol(blossom, Side::Outer, entry);
    }

    /// Replaces an inner blossom by the even path through it. Its other members leave the tree.
    fn expand(&mut self, blossom: usize) {
        let entry = self.entries[blossom].expect("only the root has no entry, and it is outer");
        self.sides[blossom] = None;
        self.tree.retain(|&node| node != blossom);
        let cycle = self.blossoms.expand(blossom);
        let (before, after) = cycle.split_at(place_of(self.blossoms.top(entry.1), &cycle));
        let mut path = vec![entry];
        if before.len().is_multiple_of(2) {
            path.extend(before.iter().rev().map(|link| (link.edge.1, link.edge.0)));
        } else {
            path.extend(after.iter().map(|link| link.edge));
        }
        for (edge, side) in path.into_iter().zip([Side::Inner, Side::Outer].into_iter().cycle()) {
            self.attach(self.blossoms.top(edge.1), side, Some(edge));
        }
        for link in cycle {
            if self.sides[link.node].is_none() {
                self.plan_return(link.node);
            }
        }
    }

    /// Puts the edges from outer vertices to a node that has left the tree on the agenda.
    fn plan_return(&mut self, node: usize) {
        for v in self.blossoms.vertices(node) {
            for &u in &self.neighbours[v] {
                if self.side(u) == Some(Side::Outer) {
                    let time = self.now + self.slack((u, v));
                    self.agenda.push(Reverse((time, Event::Tight((u, v)))));
                }
            }
        }
    }
}

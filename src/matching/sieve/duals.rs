//! Edmonds's primal-dual method for dense graphs with few kinds of vertex.
//!
//! An edge's *slack* is twice its cost, less the duals of its ends and of the blossoms that it
//! leaves. Each step finds a largest matching on the edges without slack. If that is not perfect,
//! the duals of the nodes that lack mates rise, and those of their neighbours fall, until a new
//! edge loses its slack. Vertices that have been treated alike form a class, and all edges between
//! two classes have one slack, so a step costs a few passes over the graph, a word at a time.

use std::cell::OnceCell;
use std::mem;

use super::nodes::{Blossom, Nodes};
use super::{Kind, Sieve};
use crate::matching::{Graph, Matching, Obstacle, VertexSet};

/// Vertices of one kind and dual, in the same odd sets and blossoms.
#[derive(Clone)]
struct Class {
    members: VertexSet,
    sample: usize,
    kind: usize,
    /// A member's own dual plus those of the blossoms around it.
    dual: i64,
    /// The members' neighbours, once they have been asked for.
    reach: OnceCell<VertexSet>,
    /// Those to whom the members had no slack when their tight edges were last written.
    allowed: Option<VertexSet>,
}

impl Class {
    fn reach(&self, graph: &Graph) -> &VertexSet {
        self.reach.get_or_init(|| graph.reach(&self.members))
    }
}

struct Duals<'a> {
    sieve: &'a Sieve,
    costs: &'a [Vec<i64>],
    exit_cost: i64,
    classes: Vec<Class>,
    /// Each after those within it.
    blossoms: Vec<Blossom>,
}

/// Narrows the sieve to its cheapest survivors. `costs` are by kind, and an edge pays `exit_cost`
/// besides for each of the sieve's odd sets that it leaves.
pub fn solve(sieve: &mut Sieve, kinds: &[Kind], costs: &[Vec<i64>], exit_cost: i64) {
    let mut duals = Duals::new(sieve, kinds, costs, exit_cost);
    let present = sieve.witness.present();
    let (mut tight, mut spare) = (Graph::empty(sieve.graph.order()), None);
    let mut names = sieve.witness.clone();
    loop {
        duals.tighten(&mut tight);
        let nodes = Nodes::of(present, &duals.blossoms);
        let contracted = nodes.contract(&tight, &mut spare);
        names = nodes.inherit(contracted, &names);
        let Some(obstacle) = names.obstacle(contracted) else { break };
        duals.step(&Obstacle {
            outer: nodes.expand(&obstacle.outer),
            inner: nodes.expand(&obstacle.inner),
            blossoms: obstacle.blossoms.iter().map(|names| nodes.expand(names)).collect(),
        });
    }
    let witness = duals.unfold(&tight, &mut spare, names);
    // A set that holds all vertices but one is left once by any perfect matching.
    let sets = duals.blossoms.into_iter().map(|blossom| blossom.members);
    sieve.odd_sets = sets.filter(|set| set.len() + 1 < present.len()).collect();
    (sieve.graph, sieve.witness) = (tight, witness);
}

impl<'a> Duals<'a> {
    fn new(sieve: &'a Sieve, kinds: &[Kind], costs: &'a [Vec<i64>], exit_cost: i64) -> Duals<'a> {
        let class = |(kind, Kind { members, sample }): (usize, &Kind)| Class {
            members: members.clone(),
            sample: *sample,
            kind,
            dual: 0,
            reach: OnceCell::new(),
            allowed: None,
        };
        let classes = kinds.iter().enumerate().map(class).collect();
        let mut duals = Duals { sieve, costs, exit_cost, classes, blossoms: Vec::new() };
        sieve.odd_sets.iter().for_each(|set| duals.split(set));
        (0..duals.classes.len()).for_each(|class| duals.raise_alone(class));
        duals
    }

    /// A head start. All duals begin even, which keeps every later step a whole number.
    fn raise_alone(&mut self, index: usize) {
        let class = &self.classes[index];
        let reach = class.reach(&self.sieve.graph);
        let met = self.classes.iter().filter(|other| other.members.meets(reach));
        let room = |other: &Class| match self.slack(class, other) {
            slack if other.sample == class.sample => slack / 4 * 2,
            slack => slack,
        };
        self.classes[index].dual = met.map(room).min().unwrap_or(0);
    }

    fn split(&mut self, set: &VertexSet) {
        for index in 0..self.classes.len() {
            let class = &mut self.classes[index];
            let Some(inside) = class.members.first_common(set) else { continue };
            let rest = class.members.without(set);
            if let Some(outside) = rest.first() {
                let members = mem::replace(&mut class.members, rest).and(set);
                (class.sample, class.reach) = (outside, OnceCell::new());
                let part = Class { members, sample: inside, ..class.clone() };
                self.classes.push(part);
            }
        }
    }

    fn slack(&self, a: &Class, b: &Class) -> i64 {
        let (u, v) = (a.sample, b.sample);
        let exits = self.sieve.odd_sets.iter().filter(|set| set.contains(u) != set.contains(v));
        let around =
            self.blossoms.iter().filter(|it| it.members.contains(u) && it.members.contains(v));
        let shared: i64 = around.map(|blossom| blossom.dual).sum();
        let cost = self.costs[a.kind][b.kind] + self.exit_cost * exits.count() as i64;
        2 * (cost + shared) - a.dual - b.dual
    }

    /// Fills `tight` with the edges that have no slack.
    fn tighten(&mut self, tight: &mut Graph) {
        for index in 0..self.classes.len() {
            let class = &self.classes[index];
            let mut allowed = VertexSet::empty(tight.order());
            let others = self.classes.iter().filter(|other| self.slack(class, other) == 0);
            others.for_each(|other| allowed |= &other.members);
            if class.allowed.as_ref() != Some(&allowed) {
                for u in class.members.iter() {
                    tight.neighbours_mut(u).assign_common(self.sieve.graph.neighbours(u), &allowed);
                }
                self.classes[index].allowed = Some(allowed);
            }
        }
    }

    /// Raises the outer nodes and lowers the inner ones as far as they go.
    fn step(&mut self, Obstacle { outer, inner, blossoms }: &Obstacle) {
        [outer, inner].into_iter().chain(blossoms).for_each(|set| self.split(set));
        let blossom =
            |set: &VertexSet| Some(Blossom { name: set.first()?, members: set.clone(), dual: 0 });
        self.blossoms.extend(blossoms.iter().filter_map(blossom));

        let rate = |vertex| i64::from(outer.contains(vertex)) - i64::from(inner.contains(vertex));
        let nodes = Nodes::of(self.sieve.witness.present(), &self.blossoms);
        let sinking = nodes.blossoms.iter().filter(|(_, blossom)| rate(blossom.name) < 0);
        let mut change = sinking.map(|(_, blossom)| blossom.dual).min().unwrap_or(i64::MAX);
        for class in self.classes.iter().filter(|class| rate(class.sample) > 0) {
            let mut reach = class.reach(&self.sieve.graph).without(inner);
            if let Some(index) = nodes.index(class.sample) {
                reach -= &self.blossoms[index].members;
            }
            for other in self.classes.iter().filter(|other| other.members.meets(&reach)) {
                change = change.min(self.slack(class, other) / (1 + rate(other.sample)));
            }
        }
        assert!(0 < change && change < i64::MAX, "the witness bounds the duals");

        for index in Vec::from_iter(nodes.blossoms.iter().map(|&(index, _)| index)) {
            self.blossoms[index].dual += change * rate(self.blossoms[index].name);
        }
        self.blossoms.retain(|blossom| blossom.dual > 0);
        self.classes.iter_mut().for_each(|class| class.dual += change * rate(class.sample));
    }

    /// Turns a perfect matching of the outermost nodes into one of the vertices.
    fn unfold(&self, tight: &Graph, spare: &mut Option<Graph>, names: Matching) -> Matching {
        if self.blossoms.is_empty() {
            return names;
        }
        let earlier = &self.sieve.witness;
        let mut whole = Matching::new(tight.order(), earlier.present().clone());
        let outermost = Nodes::of(earlier.present(), &self.blossoms);
        let mut entered = outermost.realise(tight, &names, &mut whole);
        while let Some((index, base)) = entered.pop() {
            let nodes = Nodes::of(&self.blossoms[index].members, &self.blossoms[..index]);
            let contracted = nodes.contract(tight, spare);
            let mut names = nodes.inherit(contracted, earlier);
            names.remove(nodes.name(base));
            names.maximise(contracted);
            entered.extend(nodes.realise(tight, &names, &mut whole));
            entered.extend(nodes.index(base).map(|index| (index, base)));
        }
        whole
    }
}

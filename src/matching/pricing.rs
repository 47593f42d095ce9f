//! Cheapest perfect matching in a dense graph, from a shortlist of its edges.
//!
//! Solve the shortlist, then price the edges left out against the duals. If none has negative
//! slack, those duals prove the matching cheapest in the whole graph. Otherwise add some that have
//! and solve again. The shortlist therefore decides how long this takes, never what it costs.

use std::collections::BTreeMap;

use super::weighted::{self, Price, Solution};
use super::{Cost, Edge, Graph, Matching};

/// How many edges to later vertices each vertex starts with.
const FIRST_EDGES: usize = 8;
/// How many edges each vertex may add, and be given, after one solve. Half at most go to one class.
const MORE_EDGES: usize = 4;

/// `None` if no matching is perfect. `cost` is given the `kinds` of an edge's ends. The shortlist
/// also gets some edges between each two kinds that are `likely` to be paired.
pub fn solve<C: Cost>(
    graph: &Graph,
    kinds: &[usize],
    likely: &[Edge],
    cost: &dyn Fn(usize, usize) -> C,
) -> Option<Solution<C>> {
    let cost = |u: usize, v: usize| cost(kinds[u], kinds[v]);
    let mut shortlist = Shortlist::new(graph)?;
    shortlist.extend(between(graph, kinds, likely));
    loop {
        let solution = weighted::solve(&shortlist.0, cost)?;
        let bargains = bargains(graph, &classes(kinds, &solution.prices), &solution.prices, cost);
        if bargains.is_empty() {
            return Some(solution);
        }
        shortlist.extend(bargains);
    }
}

/// Whether no edge has negative slack at these prices.
pub fn is_cheapest<C: Cost>(
    graph: &Graph,
    kinds: &[usize],
    prices: &[Price<C>],
    cost: &dyn Fn(usize, usize) -> C,
) -> bool {
    bargains(graph, &classes(kinds, prices), prices, |u, v| cost(kinds[u], kinds[v])).is_empty()
}

/// Each vertex's neighbours, in ascending order.
struct Shortlist(Vec<Vec<usize>>);

impl Shortlist {
    /// Includes a perfect matching, so that every solve has an answer.
    fn new(graph: &Graph) -> Option<Shortlist> {
        let order = graph.order();
        let witness = Some(Matching::maximum(graph)).filter(Matching::is_perfect)?;
        let mut shortlist = Shortlist(vec![Vec::new(); order]);
        shortlist.extend((0..order).flat_map(|u| {
            let near = (u + 1..order).filter(move |&v| graph.joins(u, v)).take(FIRST_EDGES);
            near.chain(witness.mate(u)).map(move |v| (u, v))
        }));
        Some(shortlist)
    }

    fn extend(&mut self, edges: impl IntoIterator<Item = (usize, usize)>) {
        for (u, v) in edges {
            self.0[u].push(v);
            self.0[v].push(u);
        }
        for neighbours in &mut self.0 {
            neighbours.sort_unstable();
            neighbours.dedup();
        }
    }
}

/// A few edges for each vertex of either kind in each of these pairs.
fn between(graph: &Graph, kinds: &[usize], pairs: &[Edge]) -> Vec<Edge> {
    let mut members = vec![Vec::new(); kinds.iter().max().map_or(0, |last| last + 1)];
    kinds.iter().enumerate().for_each(|(vertex, &kind)| members[kind].push(vertex));
    let mut edges = Vec::new();
    for (a, b) in pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let Some((own, others)) = members.get(a).zip(members.get(b)) else { continue };
        for &u in own.iter().cycle().take(if others.is_empty() { 0 } else { 2 * own.len() }) {
            edges.push((u, others[scatter(edges.len(), others.len())]));
        }
    }
    edges.retain(|&(u, v)| graph.joins(u, v));
    edges
}

/// Groups the vertices by kind and price: all edges between two classes have the same slack.
fn classes<C: Cost>(kinds: &[usize], prices: &[Price<C>]) -> Vec<Vec<usize>> {
    let mut classes = BTreeMap::<_, Vec<usize>>::new();
    for (vertex, class) in kinds.iter().zip(prices).enumerate() {
        classes.entry(class).or_default().push(vertex);
    }
    classes.into_values().collect()
}

/// Edges of negative slack, the most negative first at each vertex. Empty only if there are none.
fn bargains<C: Cost>(
    graph: &Graph,
    classes: &[Vec<usize>],
    prices: &[Price<C>],
    cost: impl Fn(usize, usize) -> C,
) -> Vec<(usize, usize)> {
    let slack = |u: usize, v: usize| prices[u].slack(&prices[v], cost(u, v));
    let mut edges = Vec::new();
    let mut courted = vec![0; prices.len()];
    for class in classes {
        let mut underpriced: Vec<_> =
            classes.iter().filter(|other| slack(class[0], other[0]) < C::ZERO).collect();
        underpriced.sort_by_cached_key(|other| slack(class[0], other[0]));
        for &u in class {
            // Each vertex starts elsewhere in a class, so that they do not all court the same few.
            let turn = edges.len();
            let partners = underpriced.iter().flat_map(|other| {
                let (early, late) = other.split_at(scatter(turn, other.len()));
                let is_open = |&&v: &&usize| courted[v] < MORE_EDGES && graph.joins(u, v);
                late.iter().chain(early).filter(is_open).take(MORE_EDGES / 2)
            });
            edges.extend(partners.take(MORE_EDGES).map(|&v| (u, v)));
            edges[turn..].iter().for_each(|&(_, v)| courted[v] += 1);
        }
    }
    edges
}

/// Fibonacci hashing: spreads successive numbers evenly below `bound`.
fn scatter(number: usize, bound: usize) -> usize {
    let fraction = (number as u32).wrapping_mul(0x9E37_79B9);
    ((u64::from(fraction) * bound as u64) >> u32::BITS) as usize
}

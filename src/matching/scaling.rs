//! Cheapest perfect matching among thousands of vertices of few kinds.
//!
//! A sample shows which kinds go together, and how often. Most vertices are paired in those
//! proportions, and only the rest are solved. Each of the fixed pairs then borrows the prices of a
//! solved pair of the same kinds. If no edge of the whole graph is underpriced, the matching is proved
//! cheapest; otherwise fewer pairs are fixed. So the sample decides only how long this takes.

use std::collections::{BTreeMap, VecDeque};

use super::pricing::{self, is_cheapest};
use super::weighted::Solution;
use super::{Cost, Edge, Graph};
use crate::sorting::Sort;

/// Up to this many vertices are solved as they are.
const FEW: usize = 2_000;
/// A sample has one vertex in so many.
const STEP: usize = 4;

/// Each vertex's mate in a cheapest perfect matching, or `None` if no matching is perfect.
///
/// `cost` is given the `kinds` of an edge's ends, in either order. This is quickest when there are
/// few kinds, and vertices that suit each other have numbers close together.
pub fn cheapest<K: Ord, C: Cost>(
    graph: &Graph,
    kinds: &[K],
    cost: impl Fn(&K, &K) -> C,
) -> Option<Vec<usize>> {
    let mut distinct = Vec::from_iter(kinds);
    distinct.order_by(|a, b| a.cmp(b));
    distinct.dedup();
    let numbers =
        Vec::from_iter(kinds.iter().map(|kind| distinct.partition_point(|own| *own < kind)));
    scaled(graph, &numbers, &|a, b| cost(distinct[a], distinct[b]), FEW)
}

pub(super) fn scaled<C: Cost>(
    graph: &Graph,
    kinds: &[usize],
    cost: &dyn Fn(usize, usize) -> C,
    few: usize,
) -> Option<Vec<usize>> {
    let mut likely = Vec::new();
    if kinds.len() > few {
        let shares = shares(kinds, cost, few.min(FEW / STEP))?;
        likely.extend(shares.keys());
        let margins = std::iter::successors(Some(1), |margin| Some(3 * margin));
        for fixed in margins.map(|margin| fix(graph, kinds, &shares, margin)) {
            if fixed.is_empty() {
                break;
            } else if let Some(mates) = complete(graph, kinds, &likely, cost, &fixed) {
                return Some(mates);
            }
        }
    }
    pricing::solve(graph, kinds, &likely, cost).map(|solution| solution.mates)
}

/// How often each two kinds are paired in a sample, where every pair is allowed.
fn shares<C: Cost>(
    kinds: &[usize],
    cost: &dyn Fn(usize, usize) -> C,
    few: usize,
) -> Option<BTreeMap<Edge, usize>> {
    let mut seen = BTreeMap::<usize, usize>::new();
    let mut sample = Vec::from_iter(kinds.iter().copied().filter(|&kind| {
        let count = seen.entry(kind).or_default();
        *count += 1;
        count.is_multiple_of(STEP)
    }));
    sample.truncate(sample.len() / 2 * 2);
    let mates = scaled(&Graph::complete(sample.len()), &sample, cost, few)?;
    let mut shares = BTreeMap::new();
    for (u, v) in mates.into_iter().enumerate().filter(|(u, v)| u < v) {
        *shares.entry((sample[u].min(sample[v]), sample[u].max(sample[v]))).or_default() += 1;
    }
    Some(shares)
}

/// Pairs vertices as the sample did, but for a `margin` of its pairs in each share.
fn fix(graph: &Graph, kinds: &[usize], shares: &BTreeMap<Edge, usize>, margin: usize) -> Vec<Edge> {
    let mut singles = BTreeMap::<usize, VecDeque<usize>>::new();
    kinds.iter().enumerate().for_each(|(v, &kind)| singles.entry(kind).or_default().push_back(v));
    let mut pair = |a: usize, b: usize| {
        let u = singles.get_mut(&a)?.pop_front()?;
        let others = singles.get_mut(&b)?;
        Some((u, others.remove(others.iter().position(|&v| graph.joins(u, v))?)?))
    };
    let wanted =
        shares.iter().flat_map(|(&kinds, count)| vec![kinds; count.saturating_sub(margin) * STEP]);
    wanted.filter_map(|(a, b)| pair(a, b)).collect()
}

/// The `fixed` pairs and the best matching of the rest, if that is proved cheapest.
fn complete<C: Cost>(
    graph: &Graph,
    kinds: &[usize],
    likely: &[Edge],
    cost: &dyn Fn(usize, usize) -> C,
    fixed: &[Edge],
) -> Option<Vec<usize>> {
    let mut mates = vec![None; kinds.len()];
    fixed.iter().for_each(|&(u, v)| (mates[u], mates[v]) = (Some(v), Some(u)));
    let rest = Vec::from_iter((0..kinds.len()).filter(|&v| mates[v].is_none()));
    let rest_kinds = Vec::from_iter(rest.iter().map(|&v| kinds[v]));
    let Solution { mates: solved, prices: own } =
        pricing::solve(&graph.among(&rest), &rest_kinds, likely, cost)?;

    // A pair that leaves no blossom can be copied, and every blossom stays odd with one edge out.
    let mut lenders = BTreeMap::<Edge, BTreeMap<_, usize>>::new();
    let mut prices = vec![None; kinds.len()];
    for (u, v) in solved.into_iter().enumerate() {
        (mates[rest[u]], prices[rest[u]]) = (Some(rest[v]), Some(&own[u]));
        if own[u].has_blossoms_of(&own[v]) {
            let lenders = lenders.entry((rest_kinds[u], rest_kinds[v])).or_default();
            *lenders.entry((&own[u], &own[v])).or_default() += 1;
        }
    }
    for &(u, v) in fixed {
        let (usual, _) =
            lenders.get(&(kinds[u], kinds[v]))?.iter().max_by_key(|(_, count)| **count)?;
        (prices[u], prices[v]) = (Some(usual.0), Some(usual.1));
    }
    let prices = prices.into_iter().map(Option::<&_>::cloned).collect::<Option<Vec<_>>>()?;
    is_cheapest(graph, kinds, &prices, cost).then(|| mates.into_iter().collect())?
}

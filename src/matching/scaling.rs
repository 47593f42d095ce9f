//! Cheapest perfect matching among thousands of vertices of few kinds.
//!
//! A sample shows which kinds go together, and how often. Most vertices are paired in those
//! proportions, and only the rest are solved. Each of the fixed pairs then borrows the prices of a
//! solved pair of the same kinds. If no edge of the whole graph is underpriced, the matching is proved
//! cheapest. Otherwise it gives better proportions than the sample did, and the next try fixes fewer
//! pairs. So the sample decides only how long this takes.

use std::collections::{BTreeMap, VecDeque};

use super::pricing::{self, is_cheapest};
use super::weighted::Solution;
use super::{Cost, Edge, Graph};
use crate::sorting::Sort;

/// Up to this many vertices are solved as they are.
pub const FEW: usize = 1_000;
/// A sample has one vertex in so many.
const STEP: usize = 4;

/// How many pairs there are of each two kinds.
type Shares = BTreeMap<Edge, usize>;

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
    if kinds.len() <= few {
        return pricing::solve(graph, kinds, &[], cost).map(|solution| solution.mates);
    }
    let mut shares = sampled(kinds, cost, few.min(FEW / STEP))?;
    let mut margin = STEP;
    loop {
        let fixed = fix(graph, kinds, &shares, margin);
        let likely = Vec::from_iter(shares.keys().copied());
        match complete(graph, kinds, &likely, cost, &fixed) {
            Some((mates, true)) => return Some(mates),
            Some((mates, false)) => {
                shares = counted(kinds, &mates, 1);
                margin += margin.div_ceil(4);
            }
            None if fixed.is_empty() => return None,
            None => margin *= 2,
        }
    }
}

/// The shares that a sample suggests, where every pair is allowed.
fn sampled<C: Cost>(
    kinds: &[usize],
    cost: &dyn Fn(usize, usize) -> C,
    few: usize,
) -> Option<Shares> {
    let mut seen = BTreeMap::<usize, usize>::new();
    let mut sample = Vec::from_iter(kinds.iter().copied().filter(|&kind| {
        let count = seen.entry(kind).or_default();
        *count += 1;
        count.is_multiple_of(STEP)
    }));
    sample.truncate(sample.len() / 2 * 2);
    let mates = scaled(&Graph::complete(sample.len()), &sample, cost, few)?;
    Some(counted(&sample, &mates, STEP))
}

/// The shares of a matching, in which each pair stands for so many.
fn counted(kinds: &[usize], mates: &[usize], weight: usize) -> Shares {
    let mut shares = Shares::new();
    for (u, &v) in mates.iter().enumerate().filter(|&(u, &v)| u < v) {
        *shares.entry((kinds[u].min(kinds[v]), kinds[u].max(kinds[v]))).or_default() += weight;
    }
    shares
}

/// Pairs vertices by the shares, but for a `margin` of pairs in each.
fn fix(graph: &Graph, kinds: &[usize], shares: &Shares, margin: usize) -> Vec<Edge> {
    let mut singles = BTreeMap::<usize, VecDeque<usize>>::new();
    kinds.iter().enumerate().for_each(|(v, &kind)| singles.entry(kind).or_default().push_back(v));
    let mut pair = |a: usize, b: usize| {
        let u = singles.get_mut(&a)?.pop_front()?;
        let others = singles.get_mut(&b)?;
        Some((u, others.remove(others.iter().position(|&v| graph.joins(u, v))?)?))
    };
    let wanted =
        shares.iter().flat_map(|(&kinds, count)| vec![kinds; count.saturating_sub(margin)]);
    wanted.filter_map(|(a, b)| pair(a, b)).collect()
}

/// The `fixed` pairs with the best matching of the rest, and whether the whole is proved cheapest.
fn complete<C: Cost>(
    graph: &Graph,
    kinds: &[usize],
    likely: &[Edge],
    cost: &dyn Fn(usize, usize) -> C,
    fixed: &[Edge],
) -> Option<(Vec<usize>, bool)> {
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
        let offers = lenders.get(&(kinds[u], kinds[v])).into_iter().flatten();
        (prices[u], prices[v]) =
            offers.max_by_key(|(_, count)| **count).map(|(usual, _)| *usual).unzip();
    }
    let prices = prices.into_iter().map(Option::<&_>::cloned).collect::<Option<Vec<_>>>();
    let is_proved = prices.is_some_and(|prices| is_cheapest(graph, kinds, &prices, cost));
    Some((mates.into_iter().collect::<Option<_>>()?, is_proved))
}

//! Holds each matcher to brute force on small graphs, and to `integer_blossom` on large ones.

use std::array;

use super::*;
use crate::rng::{Lots, Seed};

fn random_graph(order: usize, percent: usize, lots: &mut Lots) -> Graph {
    let mut graph = Graph::complete(order);
    for u in 0..order {
        (0..u).filter(|_| lots.below(100) >= percent).for_each(|v| graph.cut(u, v));
    }
    graph
}

fn symmetric<C: Cost>(order: usize, mut draw: impl FnMut() -> C) -> Vec<Vec<C>> {
    let drawn: Vec<C> = (0..order * order).map(|_| draw()).collect();
    (0..order).map(|u| (0..order).map(|v| drawn[u.min(v) * order + u.max(v)]).collect()).collect()
}

fn without(vertices: &[usize], gone: usize) -> Vec<usize> {
    vertices.iter().copied().filter(|&vertex| vertex != gone).collect()
}

fn most_pairs(graph: &Graph, vertices: &[usize]) -> usize {
    let Some((&u, rest)) = vertices.split_first() else { return 0 };
    let partners = rest.iter().filter(|&&v| graph.joins(u, v));
    let paired = partners.map(|&v| 1 + most_pairs(graph, &without(rest, v)));
    paired.fold(most_pairs(graph, rest), usize::max)
}

fn least_cost<C: Cost>(graph: &Graph, costs: &[Vec<C>], vertices: &[usize]) -> Option<C> {
    let Some((&u, rest)) = vertices.split_first() else { return Some(C::ZERO) };
    let partners = rest.iter().filter(|&&v| graph.joins(u, v));
    partners.filter_map(|&v| Some(costs[u][v] + least_cost(graph, costs, &without(rest, v))?)).min()
}

/// The number of pairs, having checked that they are disjoint edges among `vertices`.
fn pairs(graph: &Graph, matching: &Matching, vertices: &[usize]) -> usize {
    let ends = (0..graph.order()).filter_map(|u| Some((u, matching.mate(u)?)));
    let sound = |&(u, v): &(usize, usize)| {
        assert!(graph.joins(u, v) && vertices.contains(&u) && matching.mate(v) == Some(u));
    };
    ends.inspect(sound).count() / 2
}

/// The cost of `mates`, having checked that they are a perfect matching.
fn total<C: Cost>(graph: &Graph, costs: &[Vec<C>], mates: &[usize]) -> C {
    assert!((0..graph.order()).all(|u| graph.joins(u, mates[u]) && mates[mates[u]] == u));
    (0..graph.order()).filter(|&u| u < mates[u]).fold(C::ZERO, |sum, u| sum + costs[u][mates[u]])
}

/// What the plain solver and the pricing one each make of a graph.
fn solved<C: Cost>(graph: &Graph, costs: &[Vec<C>]) -> [Option<C>; 2] {
    let vertices: Vec<usize> = (0..graph.order()).collect();
    let row = |&u: &usize| vertices.iter().copied().filter(|&v| graph.joins(u, v)).collect();
    let neighbours: Vec<Vec<usize>> = vertices.iter().map(row).collect();
    let plain = weighted::solve(&neighbours, |u, v| costs[u][v]).map(|solution| solution.mates);
    let priced = cheapest(graph, &vertices, |&u, &v| costs[u][v]);
    [plain, priced].map(|mates| mates.map(|mates| total(graph, costs, &mates)))
}

#[test]
fn a_matching_stays_as_large_as_brute_force_finds_while_vertices_go() {
    let mut lots = Lots::new(Seed(1), 0);
    for _ in 0..1500 {
        let order = 1 + lots.below(12);
        let graph = random_graph(order, 10 + lots.below(40), &mut lots);
        let mut matching = Matching::maximum(&graph);
        let mut present: Vec<usize> = (0..order).collect();
        for _ in 0..6 {
            let most = most_pairs(&graph, &present);
            assert_eq!(pairs(&graph, &matching, &present), most);
            assert_eq!(matching.is_perfect(), 2 * most == present.len());
            let vertex = lots.below(order);
            present = without(&present, vertex);
            matching.remove(vertex);
            matching.maximise(&graph);
        }
    }
}

#[test]
fn large_sparse_matchings_are_as_large_as_integer_blossom_finds() {
    let mut lots = Lots::new(Seed(2), 0);
    for _ in 0..200 {
        let order = 40 + lots.below(100);
        let graph = random_graph(order, 2 + lots.below(5), &mut lots);
        let joined = |cell: usize| i64::from(graph.joins(cell / order, cell % order));
        let weights: Vec<i64> = (0..order * order).map(joined).collect();
        let most = integer_blossom::max_weight_matching(&weights, order).iter().flatten().count();
        let vertices: Vec<usize> = (0..order).collect();
        assert_eq!(2 * pairs(&graph, &Matching::maximum(&graph), &vertices), most);
    }
}

#[test]
fn two_huge_odd_cliques_have_a_perfect_matching_only_after_each_loses_a_vertex() {
    let mut graph = Graph::complete(2002);
    for u in 0..1001 {
        (1001..2002).for_each(|v| graph.cut(u, v));
    }
    let mut matching = Matching::maximum(&graph);
    for vertex in [0, 1500] {
        assert!(!matching.is_perfect());
        matching.remove(vertex);
        matching.maximise(&graph);
    }
    assert!(matching.is_perfect());
}

#[test]
fn lexicographic_costs_are_as_low_as_brute_force_finds() {
    let mut lots = Lots::new(Seed(3), 0);
    for _ in 0..3000 {
        let order = lots.below(11);
        let graph = random_graph(order, 30 + lots.below(71), &mut lots);
        let costs = symmetric(order, || Digits::<6>(array::from_fn(|_| lots.below(4) as i64 - 1)));
        let least = least_cost(&graph, &costs, &Vec::from_iter(0..order));
        assert_eq!(solved(&graph, &costs), [least; 2]);
    }
}

#[test]
fn large_matchings_are_as_cheap_as_integer_blossom_finds() {
    const NO_EDGE: i64 = 1 << 40;
    let mut lots = Lots::new(Seed(4), 0);
    for case in 0..400 {
        let order = 2 * (10 + lots.below(40));
        let graph = random_graph(order, [8, 30, 100][case % 3], &mut lots);
        // Distances along a line nest blossoms deeply; the noise decides how many ties there are.
        let places: Vec<i64> = (0..order).map(|_| lots.below(12) as i64 * 50).collect();
        let noise = symmetric(order, || lots.below([2, 10, 100, 10_000][case % 4]) as i64);
        let cost = |u: usize, v: usize| {
            if graph.joins(u, v) { (places[u] - places[v]).abs() + noise[u][v] } else { NO_EDGE }
        };
        let costs: Vec<Vec<i64>> =
            (0..order).map(|u| (0..order).map(|v| cost(u, v)).collect()).collect();
        let mates = integer_blossom::min_weight_perfect_matching(&costs.concat(), order);
        let least = total(&Graph::complete(order), &costs, &mates);
        assert_eq!(solved(&graph, &costs), [(least < NO_EDGE).then_some(least); 2]);
    }
}

#[test]
fn a_matching_that_is_scaled_up_from_a_sample_costs_no_more_than_the_plain_one() {
    let mut lots = Lots::new(Seed(5), 0);
    for _ in 0..150 {
        let (order, count) = (2 * (20 + lots.below(50)), 1 + lots.below(6));
        let graph = random_graph(order, 70 + lots.below(31), &mut lots);
        let table = Vec::from_iter((0..count * count).map(|_| lots.below(12) as i64));
        let cost = |a: usize, b: usize| table[a.min(b) * count + a.max(b)];
        let kinds = Vec::from_iter((0..order).map(|_| lots.below(count)));
        let row = |&a: &usize| kinds.iter().map(|&b| cost(a, b)).collect();
        let costs: Vec<Vec<i64>> = kinds.iter().map(row).collect();
        let scaled = super::scaling::scaled(&graph, &kinds, &cost, 8);
        assert_eq!(scaled.map(|mates| total(&graph, &costs, &mates)), solved(&graph, &costs)[0]);
    }
}

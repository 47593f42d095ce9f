//! The greatest flow through a small network, by Edmonds and Karp's shortest augmenting paths.

use std::collections::VecDeque;

pub const SOURCE: usize = 0;
pub const SINK: usize = 1;
pub const UNLIMITED: u64 = u64::MAX;

struct Edge {
    to: usize,
    room: u64,
}

/// Nodes and edges may be added after a push; the flow so far stays.
pub struct Network {
    /// Edge `e` and its reverse, `e ^ 1`, stand side by side.
    edges: Vec<Edge>,
    leaving: Vec<Vec<usize>>,
}

impl Default for Network {
    fn default() -> Network {
        Network { edges: Vec::new(), leaving: vec![Vec::new(); 2] }
    }
}

impl Network {
    pub fn add_node(&mut self) -> usize {
        self.leaving.push(Vec::new());
        self.leaving.len() - 1
    }

    pub fn add_edge(&mut self, from: usize, to: usize, capacity: u64) {
        for (from, to, room) in [(from, to, capacity), (to, from, 0)] {
            self.leaving[from].push(self.edges.len());
            self.edges.push(Edge { to, room });
        }
    }

    /// Sends all that can still go from the source to the sink, and says how much that was.
    pub fn push(&mut self) -> u64 {
        let mut total = 0;
        loop {
            let arrivals = self.search();
            let back = |&edge: &usize| arrivals[self.edges[edge ^ 1].to];
            let path = Vec::from_iter(std::iter::successors(arrivals[SINK], back));
            let Some(amount) = path.iter().map(|&edge| self.edges[edge].room).min() else {
                return total;
            };
            for edge in path {
                self.edges[edge].room -= amount;
                self.edges[edge ^ 1].room += amount;
            }
            total += amount;
        }
    }

    /// Whether the source could send any more to each of the other nodes.
    pub fn reached(&self) -> Vec<bool> {
        self.search().iter().map(Option::is_some).collect()
    }

    /// For each node, the last edge of a shortest path from the source that has room.
    fn search(&self) -> Vec<Option<usize>> {
        let (mut arrivals, mut queue) = (vec![None; self.leaving.len()], VecDeque::from([SOURCE]));
        while let Some(node) = queue.pop_front() {
            for &index in &self.leaving[node] {
                let Edge { to, room } = self.edges[index];
                if room > 0 && to != SOURCE && arrivals[to].is_none() {
                    arrivals[to] = Some(index);
                    queue.push_back(to);
                }
            }
        }
        arrivals
    }
}

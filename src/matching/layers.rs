//! Many augmenting paths in one sweep, after Hopcroft and Karp.
//!
//! This knows no blossoms and so may miss paths, but those that it takes are sound. It is for the
//! dense graphs in which thousands of paths run alike, and a tree for each would be too slow.

use super::{Graph, Matching, VertexSet};

/// Augments along disjoint paths through `within`, which must hold the mates of its members.
pub fn sweep(graph: &Graph, matching: &mut Matching, within: &VertexSet) {
    let mut layers = layers(graph, matching, within);
    let mut used = VertexSet::empty(graph.order());
    for root in matching.singles().and(within).iter() {
        if !matching.singles().contains(root) {
            continue;
        }
        // The unmatched edges so far. The mate of the last one's end is where the path goes on.
        let mut path: Vec<(usize, usize)> = Vec::new();
        loop {
            let tip = path.last().and_then(|&(_, v)| matching.mate(v)).unwrap_or(root);
            let neighbours = graph.neighbours(tip);
            if let Some(goal) = { neighbours.common(matching.singles()).find(|&v| v != root) } {
                path.into_iter().chain([(tip, goal)]).for_each(|edge| matching.join(edge));
                break;
            }
            let layer = &mut layers[path.len()];
            if let Some(v) = neighbours.first_common(layer) {
                layer.remove(v);
                if !used.contains(v) {
                    [v].into_iter().chain(matching.mate(v)).for_each(|end| used.insert(end));
                    path.push((tip, v));
                }
            } else if let Some((_, v)) = path.pop() {
                [v].into_iter().chain(matching.mate(v)).for_each(|end| used.remove(end));
            } else {
                break;
            }
        }
    }
}

/// The matched vertices, by how many matched edges lie between them and a single vertex on the
/// shortest alternating walk. The last layer is empty.
fn layers(graph: &Graph, matching: &Matching, within: &VertexSet) -> Vec<VertexSet> {
    let mut layers = Vec::new();
    let mut unreached = within.without(matching.singles());
    let mut tips = within.and(matching.singles());
    while !tips.is_empty() {
        let layer = graph.reach(&tips).and(&unreached);
        unreached -= &layer;
        tips = VertexSet::new(graph.order(), layer.iter().filter_map(|v| matching.mate(v)));
        layers.push(layer);
    }
    layers
}

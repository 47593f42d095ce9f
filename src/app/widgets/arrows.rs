//! Players on a circle, with an arrow from each winner to the loser.

use std::f64::consts::TAU;

use leptos::prelude::*;
use quadrille::insight::Graph;

use super::aria;

/// A graph of more players than this cannot be read.
pub const MAX_SHOWN: usize = 20;

const RADIUS: f64 = 150.0;
const NODE: f64 = 13.0;
const MAX_LETTERS: usize = 12;

/// The part of the graph that is highlighted.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Lit {
    #[default]
    All,
    Player(usize),
    /// These players, and the arrow between each and the next.
    Path(Vec<usize>),
}

#[derive(Clone, PartialEq)]
pub struct Node {
    pub player: usize,
    /// The number or initial that is written inside the node.
    pub mark: String,
    pub name: String,
}

/// The point with this `index` among `count` on a circle, clockwise from the top.
pub fn on_circle(index: f64, count: usize, radius: f64) -> [f64; 2] {
    let angle = TAU * index / count as f64;
    [radius * angle.sin(), -radius * angle.cos()]
}

/// A line between two nodes, with a head on the way if it is an arrow: heads at the ends would
/// pile up.
fn stroke([x, y]: [f64; 2], [to_x, to_y]: [f64; 2], head: Option<f64>) -> String {
    let line = format!("M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}");
    let length = (to_x - x).hypot(to_y - y);
    let (along, across) = ((to_x - x) / length, (to_y - y) / length);
    let tip = NODE + (length - 2.0 * NODE) * 0.72 + 4.0;
    let point = |forward: f64, side: f64| {
        format!(
            "{:.1} {:.1}",
            x + along * forward - across * side,
            y + across * forward + along * side
        )
    };
    head.map_or(line.clone(), |size| {
        format!(
            "{line}M{}L{} {}z",
            point(tip, 0.0),
            point(tip - size, size / 2.7),
            point(tip - size, -size / 2.7)
        )
    })
}

/// A long name as its surname, with the initial where that comes first.
fn shortened(name: &str) -> String {
    let brief = match (name.split_once(','), name.rsplit_once(' ')) {
        _ if name.chars().count() <= MAX_LETTERS => name.to_owned(),
        (Some((surname, _)), _) => surname.to_owned(),
        (_, Some((given, surname))) => {
            format!("{}. {surname}", String::from_iter(given.chars().take(1)))
        }
        _ => name.to_owned(),
    };
    let mut short = String::from_iter(brief.chars().take(MAX_LETTERS + 1));
    short.extend((short.len() < brief.len()).then_some('…'));
    short
}

/// `nodes` go clockwise, the best first: an arrow to an earlier one is an upset.
pub fn view(label: &'static str, graph: Graph, nodes: Vec<Node>, lit: RwSignal<Lit>) -> AnyView {
    let count = nodes.len();
    let head = 4.0 + 48.0 / count.max(5) as f64;
    let centre = move |index: usize| on_circle(index as f64, count, RADIUS);
    let players = Vec::from_iter(nodes.iter().map(|node| node.player));
    let paths = move || {
        let lit = lit.get();
        let mut paths = ["faint", "level", "expected", "upset", "won", "lost"]
            .map(|class| (class, String::new()));
        for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
            let (a, b) = (players[from], players[to]);
            let (is_arrow, is_level) = (graph.beat(a, b), from < to && graph.are_level(a, b));
            let class = match &lit {
                _ if !is_arrow && !is_level => continue,
                Lit::Player(player) if ![a, b].contains(player) => "faint",
                Lit::Path(path)
                    if !path.windows(2).any(|step| step == [a, b] || step == [b, a]) =>
                {
                    "faint"
                }
                _ if !is_arrow => "level",
                Lit::Player(player) if *player == b => "lost",
                Lit::Path(path) if path.windows(2).any(|step| step == [b, a]) => "lost",
                Lit::Player(_) | Lit::Path(_) => "won",
                Lit::All if from > to => "upset",
                Lit::All => "expected",
            };
            if let Some((_, path)) = paths.iter_mut().find(|(known, _)| *known == class) {
                *path += &stroke(centre(from), centre(to), is_arrow.then_some(head));
            }
        }
        paths.map(|(class, path)| view! { <path class=class d=path></path> })
    };
    let node = |(index, Node { player, mark, name }): (usize, Node)| {
        let ([x, y], [label_x, label_y]) =
            (centre(index), on_circle(index as f64, count, RADIUS + NODE + 6.0));
        let is_upright = label_x.abs() < 1.0;
        let anchor = if is_upright {
            "middle"
        } else if label_x > 0.0 {
            "start"
        } else {
            "end"
        };
        let label_y = if is_upright { label_y * 1.06 } else { label_y };
        let short = shortened(&name);
        let is_lit = move || match &*lit.read() {
            Lit::All => false,
            Lit::Player(other) => *other == player,
            Lit::Path(path) => path.contains(&player),
        };
        let toggle = move || {
            lit.update(|lit| {
                *lit = if *lit == Lit::Player(player) { Lit::All } else { Lit::Player(player) }
            })
        };
        let pressed = move |key: web_sys::KeyboardEvent| {
            if matches!(key.key().as_str(), "Enter" | " ") {
                key.prevent_default();
                toggle();
            }
        };
        view! {
            <g role="button" tabindex="0" aria-label=name aria-pressed=move || aria(is_lit()) on:click=move |_| toggle() on:keydown=pressed>
                <circle cx=x cy=y r=NODE></circle>
                <text class="mark" x=x y=y dy=".35em">{mark}</text>
                <text x=label_x y=label_y dy=".35em" text-anchor=anchor>{short}</text>
            </g>
        }
    };
    view! {
        <svg class="arrows" role="group" aria-label=label viewBox="-280 -192 560 384">
            {paths}
            {nodes.into_iter().enumerate().map(node).collect_view()}
        </svg>
    }
    .into_any()
}

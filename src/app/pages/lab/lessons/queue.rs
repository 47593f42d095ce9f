//! Players in a line, under the graph of their results.

use leptos::prelude::*;
use quadrille::insight::Graph;

use super::trail::Trail;
use crate::app::pages::lab::lessons::text;
use crate::app::platform;
use crate::app::widgets::arrows::{self, Lit, Node};
use crate::app::widgets::{form, icon, keyed};

#[derive(Clone)]
pub struct Field {
    pub names: Vec<&'static str>,
    pub graph: Graph,
}

impl Field {
    /// Each arrow goes from a winner to a loser, both given as indexes into `names`.
    pub fn new(names: &[&'static str], arrows: &[(usize, usize)]) -> Field {
        Field { names: names.into(), graph: Graph::new(names.len(), arrows.iter().copied()) }
    }

    pub fn picture(&self, lit: impl Fn() -> Lit + 'static) -> AnyView {
        let node = |(player, name): (usize, &&str)| Node {
            player,
            mark: name.chars().take(1).collect(),
            name: (*name).into(),
        };
        let shown = RwSignal::new(Lit::All);
        Effect::new(move || shown.set(lit()));
        let picture = arrows::view(
            text::who_beat_whom(),
            self.graph.clone(),
            self.names.iter().enumerate().map(node).collect(),
            shown,
        );
        view! { <div class="unranked">{picture}</div> }.into_any()
    }

    /// The mark between two neighbours.
    pub fn link(&self, front: usize, back: usize) -> AnyView {
        let has_lost = self.graph.beat(back, front);
        let (sign, words) = if has_lost { ("←", text::lost_to()) } else { ("→", text::beat()) };
        view! { <span class="sign" class:wrong=has_lost role="img" aria-label=words>{sign}</span> }
            .into_any()
    }

    /// A line whose neighbours can change places.
    pub fn reorder(&self, trail: Trail<Vec<usize>>) -> AnyView {
        let field = self.clone();
        let queue = move |line: Vec<usize>| {
            let item = |(index, &player): (usize, &usize)| {
                let gap = line.get(index + 1).map(|&next| field.gap(trail, index, [player, next]));
                view! { <b>{field.names[player]}</b> {gap} }
            };
            view! { <div class="queue">{line.iter().enumerate().map(item).collect_view()}</div> }
                .into_any()
        };
        keyed(move || trail.now(), queue)
    }

    /// The mark after the place `index`, with the button that swaps its two players.
    fn gap(&self, trail: Trail<Vec<usize>>, index: usize, [front, back]: [usize; 2]) -> AnyView {
        let swap = move || {
            trail.change(|line| line.swap(index, index + 1));
            platform::focus_soon(format!("[data-gap='{index}'] button"));
        };
        let label = text::change_places(self.names[front], self.names[back]);
        let button = form::icon_button(icon::SWAP, label, swap);
        view! { <span class="gap" data-gap=index>{self.link(front, back)} {button}</span> }
            .into_any()
    }
}

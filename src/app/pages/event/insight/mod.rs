//! The Insight tab: who beat whom, and what follows from it.

mod chances;

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::insight::Graph;
use quadrille::sorting::Sort;
use quadrille::standings::Standings;
use quadrille::tournament::Tournament;
use quadrille::tournament::systems::{Bracket, Fixed, Shape};

use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::arrows::{self, Lit, MAX_SHOWN, Node};
use crate::app::widgets::{aria, form, keyed, nothing, picker};

/// When the field is too large for the graph, it shows this many leaders.
const LEADERS: usize = 14;
const MAX_UPSETS: usize = 5;
const MAX_CYCLES: usize = 30;

struct Study {
    event: Tournament,
    graph: Graph,
    /// The players, best first.
    ranking: Vec<usize>,
    /// Each player's place in `ranking`.
    rank: Vec<usize>,
}

pub fn tab(session: Session) -> AnyView {
    keyed(
        move || session.event.get(),
        |event| {
            let ranking =
                Vec::from_iter(Standings::of(&event).lines().iter().map(|line| line.player));
            let mut rank = vec![0; event.players.len()];
            ranking.iter().enumerate().for_each(|(index, &player)| rank[player] = index);
            let chances = match event.shape() {
                Shape::Bracket(Bracket::Knockout(rules)) => {
                    (!rules.is_double()).then(|| chances::view(&event))
                }
                Shape::Bracket(Bracket::Match(_))
                | Shape::Fixed(_)
                | Shape::Matches(_)
                | Shape::RoundByRound(_) => None,
            };
            let study = Arc::new(Study { graph: Graph::of(&event), event, ranking, rank });
            (chances, study.view()).into_any()
        },
    )
}

impl Study {
    fn name(&self, player: usize) -> String {
        quadrille::text::isolated(self.event.players[player].name()).into_owned()
    }

    fn view(self: Arc<Study>) -> AnyView {
        let (decisive, level) = (self.graph.arrows().count(), self.graph.draws());
        if decisive + level == 0 {
            return view! { <p class="hint">{text::no_results_yet()}</p> }.into_any();
        }
        let is_large = self.ranking.len() > MAX_SHOWN;
        let lit = RwSignal::new(if is_large { Lit::Player(self.ranking[0]) } else { Lit::All });
        let (chooser, drawer, teller) = (self.clone(), self.clone(), self.clone());
        let picture = keyed(
            move || chooser.shown(&lit.read()),
            move |nodes| arrows::view(text::who_beat_whom(), drawer.graph.clone(), nodes, lit),
        );
        let show_all = move || {
            let button = || form::button("", text::show_all_arrows(), move || lit.set(Lit::All));
            (*lit.read() != Lit::All).then(|| view! { <div class="actions">{button()}</div> })
        };
        let search = is_large.then(|| {
            let event = StoredValue::new(self.event.clone());
            let pick =
                move |id| lit.set(event.read_value().index_of(id).map_or(Lit::All, Lit::Player));
            let picker = picker::player(text::name(), self.event.clone(), Vec::new(), None, pick);
            view! { <details><summary>{text::around_a_player()}</summary>{picker}</details> }
        });
        view! {
            <div class="beside insight">
                <section class="stack">
                    <div>
                        <h2>{text::who_beat_whom()}</h2>
                        <p class="hint">{text::graph_legend(decisive, level)} " " {is_large.then(|| text::leaders_shown(LEADERS))}</p>
                    </div>
                    {picture}
                    <p role="status">{move || teller.record(&lit.read())}</p>
                    {show_all}
                    {search}
                </section>
                <div class="stack">{self.cycles(lit)} {self.upsets(lit)} {self.line_up(lit)}</div>
            </div>
        }
        .into_any()
    }

    /// The players to draw: everyone, or in a large field the highlighted ones, or else the leaders.
    fn shown(&self, lit: &Lit) -> Vec<Node> {
        let ranking = self.ranking.iter().copied();
        let mut shown: Vec<usize> = match lit {
            _ if self.ranking.len() <= MAX_SHOWN => ranking.collect(),
            Lit::All => ranking.take(LEADERS).collect(),
            &Lit::Player(centre) => [centre]
                .into_iter()
                .chain(ranking.filter(|&other| self.graph.have_met(centre, other)))
                .collect(),
            Lit::Path(path) => path.clone(),
        };
        shown.truncate(MAX_SHOWN);
        shown.order_by_key(|&player| self.rank[player]);
        shown.dedup();
        let node = |player: usize| Node {
            player,
            mark: (self.rank[player] + 1).to_string(),
            name: self.name(player),
        };
        shown.into_iter().map(node).collect()
    }

    fn record(&self, lit: &Lit) -> Option<String> {
        let &Lit::Player(player) = lit else { return None };
        let list = |related: &dyn Fn(usize) -> bool| {
            let names = lang().list(
                self.ranking.iter().filter(|&&other| related(other)).map(|&other| self.name(other)),
            );
            if names.is_empty() { "–".to_owned() } else { names }
        };
        let (beat, lost) = (
            list(&|other| self.graph.beat(player, other)),
            list(&|other| self.graph.beat(other, player)),
        );
        Some(text::record_of(&self.name(player), &beat, &lost))
    }

    fn path_button(&self, path: Vec<usize>, label: String, lit: RwSignal<Lit>) -> AnyView {
        let own = StoredValue::new(Lit::Path(path));
        let is_lit = move || *lit.read() == *own.read_value();
        let toggle = move |_| lit.set(if is_lit() { Lit::All } else { own.get_value() });
        view! {
            <button type="button" class="path" aria-pressed=move || aria(is_lit()) on:click=toggle>{label}</button>
        }
        .into_any()
    }

    fn cycles(&self, lit: RwSignal<Lit>) -> AnyView {
        let mut cycles = Vec::from_iter(self.graph.triangles().map(Vec::from));
        let triangles = cycles.len();
        cycles.order_by_key(|cycle| cycle.iter().map(|&player| self.rank[player]).sum::<usize>());
        cycles.extend((triangles == 0).then(|| self.graph.cycle()).flatten());
        let about = match (triangles, cycles.len()) {
            (_, 0) => text::no_cycles().to_owned(),
            (0, _) => text::longer_cycle().to_owned(),
            _ => text::triangles_found(triangles),
        };
        let item = |mut cycle: Vec<usize>| {
            cycle.push(cycle[0]);
            let label = Vec::from_iter(cycle.iter().map(|&player| self.name(player))).join(" → ");
            view! { <li>{self.path_button(cycle, label, lit)}</li> }
        };
        view! {
            <section class="card stack">
                <div><h2>{text::cycles_of_wins()}</h2> <p class="hint">{about}</p></div>
                <ul class="cycles">{cycles.into_iter().take(MAX_CYCLES).map(item).collect_view()}</ul>
                {(triangles > MAX_CYCLES).then(|| view! { <p class="hint">{text::and_more(triangles - MAX_CYCLES)}</p> })}
            </section>
        }
        .into_any()
    }

    /// The wins against the largest differences in rating.
    fn upsets(&self, lit: RwSignal<Lit>) -> AnyView {
        let rating = |player: usize| self.event.players[player].profile.rating;
        let gaps = self.graph.arrows().filter_map(|(winner, loser)| {
            Some((rating(loser)?.checked_sub(rating(winner)? + 1)? + 1, winner, loser))
        });
        let mut upsets = Vec::from_iter(gaps);
        upsets.sort_unstable_by(|a, b| b.cmp(a));
        let item = |&(gap, winner, loser): &(u16, usize, usize)| {
            let label = format!("{} → {} (+{gap})", self.name(winner), self.name(loser));
            view! { <li>{self.path_button(vec![winner, loser], label, lit)}</li> }
        };
        let list = upsets.iter().take(MAX_UPSETS).map(item).collect_view();
        let card = || view! { <section class="card stack"><h2>{text::upsets()}</h2><ul class="cycles">{list}</ul></section> };
        (!upsets.is_empty()).then(card).into_any()
    }

    fn line_up(&self, lit: RwSignal<Lit>) -> AnyView {
        match self.event.shape() {
            Shape::Fixed(Fixed::RoundRobin(_)) => {}
            Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_))
            | Shape::Matches(_)
            | Shape::RoundByRound(_)
            | Shape::Bracket(_) => return nothing(),
        }
        let line = self.graph.line_up(self.ranking.iter().rev().copied());
        let item = |(index, &player): (usize, &usize)| {
            let step = line.get(index + 1).map(|&next| {
                if self.graph.beat(player, next) {
                    text::beat_the_next()
                } else if self.graph.are_level(player, next) {
                    text::drew_with_the_next()
                } else {
                    text::has_not_met_the_next()
                }
            });
            view! { <li>{self.name(player)} " " <span class="hint">{step}</span></li> }
        };
        view! {
            <section class="card stack">
                <div><h2>{text::line_up()}</h2> <p class="hint">{text::line_up_about()}</p></div>
                <ol class="line-up">{line.iter().enumerate().map(item).collect_view()}</ol>
                {(line.len() <= MAX_SHOWN).then(|| self.path_button(line.clone(), text::show_on_graph().into(), lit))}
            </section>
        }
        .into_any()
    }
}

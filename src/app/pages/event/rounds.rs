//! The Rounds tab: which round it shows, and the step that leads on from it.

use leptos::prelude::*;
use quadrille::model::RoundIndex;
use quadrille::page_layout::Document;
use quadrille::report::Topic;
use quadrille::text::Naming;
use quadrille::tournament::systems::{Bracket, Fixed, Shape};
use quadrille::tournament::{Stage, Tournament};

use super::desk::Desk;
use super::ties::Ties;
use super::{details, editable, sheet};
use crate::app::platform::focus_soon;
use crate::app::route::{self, Tab};
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::{form, keyed, notice, paper, row, some};

pub fn tab(session: Session, tab: Memo<Tab>, matches: Option<sheet::Matches>) -> AnyView {
    let (event, paired) = (session.event, session.competition());
    let (desk, ties) = match paired.now().shape() {
        Shape::Fixed(_) | Shape::Matches(_) => (None, None),
        Shape::RoundByRound(_) => (Some(Desk::new(paired)), None),
        Shape::Bracket(Bracket::Knockout(_)) => (None, Some(Ties::new(paired))),
        Shape::Bracket(Bracket::Match(_)) => {
            paper::print_document(event, || Some(Document::Report(Topic::Games)));
            return Ties::new(session).singles();
        }
    };
    // The round stays put under the arbiter's last result; only a following tab moves on alone.
    let round = Memo::new(move |shown: Option<&RoundIndex>| {
        let event = event.read();
        let round = match (tab.get(), shown) {
            (Tab::Rounds(Some(round)), _) => round,
            (_, Some(shown)) if !session.is_read_only() => *shown,
            _ => event.current_round(),
        };
        event.first_game_of(round.min(event.last_round()))
    });
    paper::print_document(event, move || {
        let is_published = event.read().is_published(round.get());
        is_published.then(|| Document::Report(Topic::Pairings(round.get())))
    });

    let shown = move || (round.get(), event.read().is_published(round.get()));
    let body = move |(round, is_published): (RoundIndex, bool)| match desk {
        Some(desk) if !is_published => desk.draft(),
        _ => sheet::published(session, round, desk, ties, matches, next_step(session, round, desk)),
    };
    let links = move || {
        event.with(|event| (event.last_round().number(), event.next_round(), event.games_at_once()))
    };
    view! {
        {super::match_score::view(session)}
        {super::sections::clash(session)}
        {some(move || late_clashes(&event.read()), notice)}
        {ties.map(Ties::notices)}
        <div class="round">
            {keyed(links, move |(count, draft, games)| round_links(session, RoundIndex::first(count).step_by(games), draft, round))}
            {editable(session, "stack", (keyed(shown, body), row("columns", details::columns(session))))}
        </div>
        {desk.map(Desk::dialog)}
        {ties.map(Ties::dialog)}
    }
    .into_any()
}

fn round_links(
    session: Session,
    rounds: impl Iterator<Item = RoundIndex>,
    draft: RoundIndex,
    shown: Memo<RoundIndex>,
) -> AnyView {
    let labels = Memo::new(move |_| session.event.read().round_labels());
    let links = rounds.map(|round| {
        let name = Memo::new(move |_| lang().pairings_name(&session.event.read(), round));
        let is_finished = move || {
            let event = session.event.read();
            event.games_with(round).all(|own| event.round(own).is_some_and(|own| own.is_finished()))
        };
        let second = session.now().second_game_after(round).map(|own| format!("–{own}"));
        view! {
            <a
                href=session.route(Tab::Rounds(Some(round))).href()
                aria-label=name title=name
                aria-current=move || (shown.get() == round).then_some("page")
                class:finished=is_finished
                class:unpublished=round == draft
            >
                {move || labels.read().get(round.index()).cloned()}{second}
            </a>
        }
    });
    view! { <nav class="round-links" aria-label=text::rounds()>{links.collect_view()}</nav> }
        .into_any()
}

fn late_clashes(event: &Tournament) -> Option<String> {
    let clashes = match event.shape() {
        Shape::Fixed(Fixed::RoundRobin(rules)) => rules.late_clashes(event),
        Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_))
        | Shape::Matches(_)
        | Shape::RoundByRound(_)
        | Shape::Bracket(_) => return None,
    };
    let games = clashes.iter().filter(|(_, game)| game.is_pending()).map(|(round, game)| {
        let names = game.players.map(|id| event.name_of(id));
        text::clash(names.white, names.black, *round)
    });
    Some(lang().list(games))
        .filter(|list| !list.is_empty())
        .map(|list| text::clubs_not_apart(&list))
}

fn next_step(session: Session, round: RoundIndex, desk: Option<Desk>) -> AnyView {
    let go = move |label: String, tab| {
        form::next_step(label, Signal::stored(None), move || route::go(&session.route(tab)))
    };
    let after = session.now().sitting_after(round);
    let ahead = move || {
        let event = session.event.read();
        let next = (event.last_round() >= after).then(|| match Naming::of(&event) {
            Naming::Rounds => text::on_to_round(after),
            Naming::Legs | Naming::Sittings(_) => text::on_to(&lang().round_name(&event, after)),
        });
        let is_open_cup = match event.competition().shape() {
            Shape::Bracket(_) => event.stage() != Stage::Finished,
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => false,
        };
        let is_untouched =
            event.round(round).is_some_and(|round| !round.is_finished() && !round.has_results());
        (next, after.index() < event.planned_rounds(), is_open_cup, is_untouched)
    };
    keyed(ahead, move |(next, is_planned, is_open_cup, is_untouched)| match (next, desk) {
        (None, Some(desk)) if is_planned => desk.pairing_step(after),
        _ if is_untouched => {
            form::next_step(text::enter_results().into(), Signal::stored(None), || {
                focus_soon(".boards .board[tabindex='0']")
            })
        }
        (Some(next), _) => go(next, Tab::Rounds(Some(after))),
        _ if is_open_cup => go(text::see_bracket().into(), Tab::Table(None)),
        _ => go(text::see_standings().into(), Tab::Standings),
    })
}

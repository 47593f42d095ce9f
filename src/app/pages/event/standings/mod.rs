//! The Standings tab.

mod card;
mod prizes;
mod rules;
mod settle;
mod table;
mod teams;
mod working;

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::page_layout::Pages;
use quadrille::report::{self, Report, Scoreboard, Topic};
use quadrille::standings::{Line, Standings};
use quadrille::tournament::Tournament;

pub use self::prizes::prize_rules;
pub use self::rules::tiebreak_rules;
use self::teams::round_scores;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{dialog, keyed, paper, picker, when};

/// What a dialog is about. Players are given by their index in the starting order.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Card(usize),
    Working { tiebreak: usize, player: usize },
    Settle(usize),
    Keizer(usize),
}

/// One of the lists that follow from the standings after some round.
#[derive(Clone)]
struct Shown {
    scores: Arc<Scoreboard>,
    topic: Topic,
    report: Arc<Report>,
}

impl PartialEq for Shown {
    fn eq(&self, other: &Shown) -> bool {
        Arc::ptr_eq(&self.report, &other.report)
    }
}

impl Shown {
    fn name(&self, player: usize) -> String {
        self.scores.event.players[player].name().to_owned()
    }

    /// The lines of the category on show, or else of everyone.
    fn lines(&self, standings: &Standings) -> Vec<Line> {
        let event = &self.scores.event;
        let category = if let Topic::Category(index) = self.topic {
            event.ranking.categories.get(index)
        } else {
            None
        };
        standings.lines_among(|player| {
            category.is_none_or(|category| event.is_in(category, &event.players[player].profile))
        })
    }

    fn line(&self, standings: &Standings, player: usize) -> Option<Line> {
        self.lines(standings).into_iter().find(|line| line.player == player)
    }

    /// What separates a player from the neighbours on equal points.
    fn separations(&self, player: usize) -> AnyView {
        let Scoreboard { event, standings, .. } = &*self.scores;
        let lines = self.lines(standings);
        let pairs = lines.windows(2).filter(|pair| pair.iter().any(|line| line.player == player));
        let words = |pair: &[Line]| {
            lang().separation(
                event,
                standings,
                [pair[0].player, pair[1].player],
                pair[1].separation,
            )
        };
        let words = pairs.filter(|_| event.ranks_by_points()).filter_map(words);
        words.map(|words| view! { <p class="finding">{words}</p> }).collect_view().into_any()
    }
}

/// The standings, which open on the list of the `first` topic.
pub fn tab(session: Session, first: Topic) -> AnyView {
    let (chosen, topic, detail) =
        (RwSignal::new(None::<usize>), RwSignal::new(first), RwSignal::new(None));
    let (typed, at) = (RwSignal::new(String::new()), RwSignal::new(0));
    let reached = Memo::new(move |_| session.event.read().rounds_reached());
    // Nothing is chosen at the last round, so that the table follows the play.
    let earlier = move || chosen.get().filter(|&rounds| rounds < reached.get());
    let rounds = Binding::new(
        move || earlier().unwrap_or(reached.get()),
        move |rounds| chosen.set(Some(rounds).filter(|&rounds| rounds < reached.get())),
    );
    let shown = Memo::new(move |_| {
        let (event, topic) = (session.event.read(), topic.get());
        let scores = Scoreboard::after(&event, earlier().unwrap_or(event.rounds_begun()), lang());
        Shown { report: Arc::new(topic.report_from(&scores)), scores: Arc::new(scores), topic }
    });
    paper::print_instead(move || {
        let Shown { scores, report, .. } = shown.get();
        Some(paper::layout(&scores.event).reports(std::slice::from_ref(&report), Pages::ALL))
    });
    let stepper = move |reached: usize| {
        let has_rounds =
            reached > 1 && session.now().teams().is_none() && session.now().ranks_by_points();
        has_rounds.then(|| form::stepper(text::after_round(), 1..=reached, rounds)).into_any()
    };
    let has_search = move || !matches!(topic.get(), Topic::Clubs | Topic::Prizes | Topic::Ceremony);
    let find =
        if session.now().team_scores.is_some() { text::find_team() } else { text::find_player() };
    let sought = move || if has_search() { typed.get() } else { String::new() };
    let body =
        move |(shown, typed, _): (Shown, String, usize)| table::view(&shown, &typed, at, detail);
    let details = dialog::wide("medium", detail, move |detail, closer| {
        let shown = shown.get();
        match detail {
            Detail::Card(team) if shown.scores.event.team_scores.is_some() => {
                let id = shown.scores.event.players[team].id;
                (
                    shown.name(team),
                    (super::teams::page(&session.outermost(), id), shown.separations(team))
                        .into_any(),
                )
            }
            Detail::Card(player) => (shown.name(player), card::view(&shown, player)),
            Detail::Working { tiebreak, player } => {
                (shown.name(player), working::view(&shown, tiebreak, player))
            }
            Detail::Keizer(player) => {
                let sum = report::keizer::sum(&shown.scores, player);
                (shown.name(player), super::teams::drawn(sum.as_slice()))
            }
            Detail::Settle(player) => {
                (text::shared_place().into(), settle::view(session, &shown, player, closer))
            }
        }
    });
    view! {
        {super::match_score::view(session)}
        {super::ties::score_line(session)}
        <div class="standings-tab" class:ceremony=move || topic.get() == Topic::Ceremony>
            <div class="toolbar controls">
                {keyed(move || lists_of(&session.event.read()), move |lists| chooser(lists, topic))}
                {keyed(move || reached.get(), stepper)}
                {when(has_search, move || picker::search(find, typed, || ()))}
            </div>
            {keyed(move || (shown.get(), sought(), at.get()), body)}
        </div>
        {round_scores(session)} {details}
    }
    .into_any()
}

/// The lists stand side by side, but more than a few categories go into a menu.
fn chooser(mut lists: Vec<(Topic, String)>, topic: RwSignal<Topic>) -> AnyView {
    const FEW: usize = 3;
    let is_category = |(topic, _): &(Topic, String)| matches!(topic, Topic::Category(_));
    let menu = (lists.iter().filter(|list| is_category(list)).count() > FEW).then(|| {
        let mut categories = vec![(Topic::Standings, text::standings_all_players().into())];
        categories.extend(lists.extract_if(.., |list| is_category(list)));
        let is_shown = move || matches!(topic.get(), Topic::Category(_));
        let chosen = Binding::new(
            move || if is_shown() { topic.get() } else { Topic::Standings },
            move |chosen| topic.set(chosen),
        );
        form::select(text::category_name().into(), categories, chosen)
    });
    ((lists.len() > 1).then(|| form::choice(text::list(), lists, topic.into())), menu).into_any()
}

fn lists_of(event: &Tournament) -> Vec<(Topic, String)> {
    let name = |topic| match topic {
        Topic::Ratings => text::ratings().into(),
        other => lang().topic(event, other),
    };
    let others = Topic::side_lists(event).into_iter().map(|topic| (topic, name(topic)));
    [(
        Topic::Standings,
        if event.teams().is_some() { text::standings_all_players() } else { text::overall() }
            .into(),
    )]
    .into_iter()
    .chain(others)
    .collect()
}

//! The Standings tab.

mod card;
mod lists;
mod rules;
mod settle;
mod table;
mod teams;
mod working;

use std::sync::Arc;

use leptos::prelude::*;
use quadrille::model::Team;
use quadrille::standings::categories::Category;
use quadrille::standings::{Line, Standings};
use quadrille::tournament::{Stage, Tournament};

pub use self::rules::{prize_rules, tiebreak_rules};
pub use self::teams::team_score;
use crate::app::store::Session;
use crate::app::text::{self, lang};
use crate::app::widgets::form::{self, Binding};
use crate::app::widgets::{dialog, keyed, notice, pager, picker, when};

#[derive(Clone, Copy, PartialEq)]
enum List {
    Overall,
    Category(usize),
    Clubs,
    Prizes,
    Ratings,
}

/// What a dialog is about. Players are places in the starting order.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Card(usize),
    Working { tiebreak: usize, player: usize },
    Settle(usize),
}

/// The standings after some round, with their event.
#[derive(Clone)]
struct Shown {
    event: Tournament,
    rounds: usize,
    list: List,
    standings: Arc<Standings>,
}

impl PartialEq for Shown {
    fn eq(&self, other: &Shown) -> bool {
        Arc::ptr_eq(&self.standings, &other.standings) && self.list == other.list
    }
}

impl Shown {
    fn name(&self, player: usize) -> String {
        self.event.players[player].name().to_owned()
    }

    fn is_final(&self) -> bool {
        self.event.stage() == Stage::Finished && self.rounds == self.event.rounds_begun()
    }

    fn category(&self) -> Option<&Category> {
        if let List::Category(place) = self.list {
            self.event.ranking.categories.get(place)
        } else {
            None
        }
    }

    /// The lines of the table on show, of one `team` if there are teams.
    fn lines(&self, standings: &Standings, team: Team) -> Vec<Line> {
        standings.lines_among(|player| {
            let player = &self.event.players[player];
            (player.team == team || !self.event.system.has_teams())
                && self.category().is_none_or(|category| category.has(&player.profile))
        })
    }

    fn line(&self, standings: &Standings, player: usize) -> Option<Line> {
        self.lines(standings, self.event.players[player].team)
            .into_iter()
            .find(|line| line.player == player)
    }

    /// What separates a player from the neighbours on equal points.
    fn separations(&self, player: usize) -> AnyView {
        let lines = self.lines(&self.standings, self.event.players[player].team);
        let pairs = lines.windows(2).filter(|pair| pair.iter().any(|line| line.player == player));
        let words = |pair: &[Line]| {
            lang().separation(
                &self.event,
                &self.standings,
                [pair[0].player, pair[1].player],
                pair[1].separation,
            )
        };
        let words = pairs.filter(|_| self.event.system.ties().is_none()).filter_map(words);
        words.map(|words| view! { <p class="finding">{words}</p> }).collect_view().into_any()
    }
}

pub fn tab(session: Session) -> AnyView {
    let (chosen, list, detail) =
        (RwSignal::new(None::<usize>), RwSignal::new(List::Overall), RwSignal::new(None));
    let (typed, at) = (RwSignal::new(String::new()), RwSignal::new(0));
    let begun = Memo::new(move |_| session.event.read().rounds_begun());
    let rounds = Binding::new(
        move || chosen.get().map_or(begun.get(), |chosen| chosen.min(begun.get())),
        move |rounds| chosen.set(Some(rounds).filter(|&rounds| rounds < begun.get())),
    );
    let shown = Memo::new(move |_| {
        let (event, rounds) = (session.event.get(), rounds.value.get());
        Shown {
            standings: Arc::new(Standings::after(&event, rounds)),
            event,
            rounds,
            list: List::Overall,
        }
    });
    let shown = Memo::new(move |_| Shown { list: list.get(), ..shown.get() });
    let stepper = move |begun: usize| {
        let has_rounds = begun > 1 && session.now().system.ties().is_none();
        has_rounds.then(|| form::stepper(text::after_round(), 1..=begun, rounds)).into_any()
    };
    let body = move |(shown, typed, page): (Shown, String, usize)| match shown.list {
        List::Clubs => lists::clubs(&shown),
        List::Prizes => lists::prizes(&shown),
        List::Ratings => {
            lists::ratings(&shown, &found(&shown, shown.standings.lines(), &typed), at, page)
        }
        List::Overall | List::Category(_) => places(&shown, &typed, (at, page), detail),
    };
    let details = dialog::about(detail, move |detail, closer| {
        let shown = shown.get();
        match detail {
            Detail::Card(player) => (shown.name(player), card::view(&shown, player)),
            Detail::Working { tiebreak, player } => {
                (shown.name(player), working::view(&shown, tiebreak, player))
            }
            Detail::Settle(player) => {
                (text::shared_place().into(), settle::view(session, &shown, player, closer))
            }
        }
    });
    view! {
        {team_score(session)}
        {super::ties::score_line(session)}
        <div class="toolbar controls">
            {keyed(move || lists_of(&session.event.read()), move |lists| form::choice(text::list(), lists, list.into()))}
            {keyed(move || begun.get(), stepper)}
            {when(move || !matches!(list.get(), List::Clubs | List::Prizes), move || picker::search(text::find_player(), typed, || ()))}
        </div>
        {keyed(move || (shown.get(), typed.get(), at.get()), body)}
        {details}
    }
    .into_any()
}

fn lists_of(event: &Tournament) -> Vec<(List, String)> {
    let (ranking, mut profiles) =
        (&event.ranking, event.players.iter().map(|player| &player.profile));
    let categories = ranking
        .categories
        .iter()
        .enumerate()
        .map(|(place, category)| (List::Category(place), category.name.clone()));
    let has_prizes = !ranking.prizes.is_empty()
        || ranking.categories.iter().any(|category| !category.prizes.is_empty());
    let others = [
        (
            List::Clubs,
            text::clubs(),
            !event.system.has_teams() && profiles.clone().any(|profile| !profile.club.is_empty()),
        ),
        (List::Prizes, text::prizes(), has_prizes),
        (List::Ratings, text::ratings(), profiles.any(|profile| profile.rating.is_some())),
    ];
    let others =
        others.into_iter().filter(|other| other.2).map(|(list, name, _)| (list, name.into()));
    [(List::Overall, text::overall().into())].into_iter().chain(categories).chain(others).collect()
}

fn found(shown: &Shown, mut lines: Vec<Line>, typed: &str) -> Vec<Line> {
    if !typed.trim().is_empty() {
        let found = std::collections::BTreeSet::from_iter(shown.event.search(typed));
        lines.retain(|line| found.contains(&shown.event.players[line.player].id));
    }
    lines
}

fn places(
    shown: &Shown,
    typed: &str,
    (at, page): (RwSignal<usize>, usize),
    detail: RwSignal<Option<Detail>>,
) -> AnyView {
    let Shown { event, standings, .. } = shown;
    let category = shown.category();
    let among = |team| found(shown, shown.lines(standings, team), typed);
    let dropped = event
        .ranking
        .tiebreaks
        .iter()
        .filter_map(|&tiebreak| Some(lang().unsuited(tiebreak, tiebreak.suits(event).err()?)));
    let notes = view! {
        {standings.sheets.iter().any(|sheet| sheet.struck).then(|| notice(text::struck_note()))}
        {dropped.map(notice).collect_view()}
        {table::legend(standings)}
    };
    if event.system.has_teams() {
        let lines = Team::BOTH.map(among);
        let length = lines[0].len().max(lines[1].len());
        let teams = Team::BOTH.map(|team| {
            let page = pager::page(page, length);
            let lines = Vec::from_iter(lines[team as usize].iter().skip(page.start).take(page.len()).cloned());
            view! { <section class="stack"><h2>{lang().team(event, team).to_owned()}</h2> {table::view(shown, &lines, false, detail)}</section> }
        });
        return view! { {pager::pager(length, at)} <div class="rosters">{teams}</div> {pager::onward(length, at)} {notes} }.into_any();
    }
    let heading = match () {
        () if shown.is_final() => text::final_standings().to_owned(),
        () if shown.rounds < event.rounds_begun() => text::standings_after(shown.rounds),
        () => text::standings_so_far().to_owned(),
    };
    let lines = among(Team::First);
    view! {
        <section class="stack ranked">
            <h2>{heading} {category.map(|category| format!(" · {}", category.name))}</h2>
            {pager::pager(lines.len(), at)}
            {table::view(shown, &lines[pager::page(page, lines.len())], category.is_none(), detail)}
            {pager::onward(lines.len(), at)}
            {notes}
        </section>
    }
    .into_any()
}

//! Makes the viewers' bulletin of an event.

use super::entry::Played;
use super::programme::{Board, Match, Page, Person, Programme, Results, Section, Topic};
use super::wire::{Bulletin, Key, Sheet};
use crate::congress::{self, Congress};
use crate::formats::export::html;
use crate::model::RoundIndex;
use crate::report::{self, Cell, Report, RunningScore, Scoreboard};
use crate::sorting::Sort;
use crate::text::Lang;
use crate::tournament::Tournament;
use crate::tournament::systems::Competitors;

/// A section has sheets for this many rounds at most, and all the sections together for this many.
const MAX_ROUNDS: usize = 24;
const MAX_ROUNDS_IN_ALL: usize = 300;
/// While a round is played, the standings of a large section may be this many seconds behind.
const STANDINGS_PATIENCE: u64 = 60;

pub fn bulletin(event: &Congress, key: Key, lang: Lang) -> Bulletin<Programme> {
    let most = (MAX_ROUNDS_IN_ALL / event.sections().len()).min(MAX_ROUNDS);
    let people = Vec::from_iter(event.sections().iter().flat_map(|own| people(own, lang)));
    let people = serde_json::to_string(&people).unwrap_or_default();
    let mut sheets = vec![Sheet { name: Topic::People.sheet(), text: people, patience: 0 }];
    let sections = event.sections().iter().map(|own| section(own, most, lang, &mut sheets));
    let sections = sections.collect();
    let byline = match event.is_divided() {
        true => html::byline_of_sections(event, lang),
        false => html::byline(event.first(), lang),
    };
    let body = Programme { name: lang.congress_name(event).to_owned(), byline, sections };
    Bulletin { key, body, sheets, is_dated: true }
}

fn people(section: &congress::Section, lang: Lang) -> impl Iterator<Item = Person> {
    let event = &section.event;
    event.players.iter().map(move |player| {
        let club = event.details.columns.club.then(|| report::side(event, player, lang));
        let club = club.map(|cell| cell.text(lang).to_string()).unwrap_or_default();
        Person { section: section.id, id: player.id, name: player.name().to_owned(), club }
    })
}

fn section(
    section: &congress::Section,
    most: usize,
    lang: Lang,
    sheets: &mut Vec<Sheet>,
) -> Section {
    let (id, event) = (section.id, &section.event);
    let scores = Scoreboard::of(event, lang);
    let table = |topic: report::Topic| topic.report_from(&scores).without_minor_columns();
    let mut add = |topic: Topic, page: Page, patience| {
        sheets.push(Sheet { name: topic.sheet(), text: page.text(), patience })
    };
    let current = Some(event.public_round()).filter(|&round| event.is_published(round));
    let rounds = current.map(|current| rounds(event, current, most)).unwrap_or_default();
    let mut results = Results::default();
    for &round in &rounds {
        let unpaired = report::unpaired(event, round, lang).without_minor_columns();
        let mut reports = vec![table(report::Topic::Pairings(round))];
        reports.extend(Some(unpaired).filter(|report| !report.rows.is_empty()));
        let mut page = Page { reports, boards: boards(section, round, lang) };
        if Some(round) == current {
            results = page.take_results();
            let reports = vec![table(report::Topic::ByName(round))];
            add(Topic::ByName(id), Page { reports, ..Page::default() }, 0);
        }
        add(Topic::Round(id, round), page, 0);
    }
    let reports = standings(event).into_iter().map(|topic| match topic {
        report::Topic::Teams => without_ids(table(topic)),
        _ => table(topic),
    });
    let is_in_play = current.is_some_and(|round| !event.rounds[round].is_finished());
    let patience = if is_in_play { STANDINGS_PATIENCE } else { 0 };
    add(Topic::Standings(id), Page { reports: reports.collect(), ..Page::default() }, patience);
    let named = |round| (round, lang.pairings_name(event, round));
    Section {
        id,
        name: section.name.clone(),
        is_stage: section.qualifying.is_some(),
        score: RunningScore::of(event, lang),
        rounds: rounds.into_iter().map(named).collect(),
        current,
        results,
    }
}

/// The published sittings that are nearest to the current one, after those with a postponed game.
fn rounds(event: &Tournament, current: RoundIndex, most: usize) -> Vec<RoundIndex> {
    let mut rounds = Vec::from_iter(event.round_indexes());
    rounds.retain(|&round| event.first_game_of(round) == round);
    rounds.order_by_key(|&round| {
        let is_urgent = round == current || round < current && !event.rounds[round].is_finished();
        (!is_urgent, round.index().abs_diff(current.index()))
    });
    rounds.truncate(most);
    rounds.sort();
    rounds
}

fn boards(section: &congress::Section, first: RoundIndex, lang: Lang) -> Vec<Board> {
    let games = section.event.games_with(first).flat_map(|round| {
        let seated = report::seated(&section.event, round).into_iter().enumerate();
        let mut matches = matches(&section.event, round, lang);
        seated.map(move |(place, (table, game))| {
            let (table, played) =
                (table.text(lang).to_string(), Played::of(section.id, round, game));
            (place, Board { table, is_second: round != first, played, of_match: matches.next() })
        })
    });
    let mut games = Vec::from_iter(games);
    games.order_by_key(|(place, _)| *place);
    games.into_iter().map(|(_, board)| board).collect()
}

/// The match of each game of a team event, in the order of the games.
fn matches(event: &Tournament, round: RoundIndex, lang: Lang) -> impl Iterator<Item = Match> {
    event.teams().into_iter().flat_map(move |teams| {
        teams.cards_by_game(round).map(move |card| Match {
            teams: lang.match_name(teams, card),
            day: card.day.map(|day| lang.date(day)),
        })
    })
}

fn standings(event: &Tournament) -> Vec<report::Topic> {
    use report::Topic::*;
    let mut topics = match event.competitors() {
        Competitors::Teams(_) if event.rounds.is_empty() => return vec![Rosters],
        _ if event.rounds.is_empty() => return vec![Players],
        Competitors::Individuals => vec![Standings],
        Competitors::Sides(_) => vec![Standings, Teams],
        Competitors::Teams(_) => vec![Teams],
    };
    // A list of juniors or veterans would tell their ages, so the categories stay at the desk.
    let is_public = |topic: &report::Topic| match topic {
        Clubs => event.details.columns.club,
        other => *other == BoardPrizes,
    };
    topics.extend(report::Topic::side_lists(event).into_iter().filter(is_public));
    topics
}

/// The ids in a table of teams are those of the teams, and would pass for players'.
fn without_ids(mut report: Report) -> Report {
    for cell in report.rows.iter_mut().flatten() {
        if let Cell::Name(name) = cell {
            name.player = None;
        }
    }
    report
}

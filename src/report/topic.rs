//! Which reports there are, and which of them an event has.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

use super::{
    Report, Scoreboard, crosstable, games, league, match_score, matches, players, prizes, ratings,
    rosters, schedules, standings,
};
use crate::game_grid::GameGrid;
use crate::model::RoundIndex;
use crate::text::Lang;
use crate::tournament::Tournament;
use crate::tournament::systems::{Competitors, Fixed, Shape};

/// Cycles are counted from 0. A draft is in no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Standings,
    Crosstable,
    Pairings(RoundIndex),
    ByName(RoundIndex),
    /// The games of all rounds.
    Games,
    Players,
    Category(usize),
    Teams,
    Clubs,
    Prizes,
    /// The prizes in the order in which they are read out.
    Ceremony,
    Ratings,
    Berger,
    /// The square of rounds of one cycle.
    Square(usize),
    TeamCrosstable,
    /// The matches of all rounds.
    Matches,
    BoardPrizes,
    Rosters,
}

impl Topic {
    /// The reports that the event has, with the pairings of `round`.
    pub fn all(event: &Tournament, round: RoundIndex) -> Vec<Topic> {
        if event.rounds.is_empty() {
            return event
                .teams()
                .map(|_| Topic::Rosters)
                .into_iter()
                .chain([Topic::Players])
                .collect();
        }
        let mut topics = match event.competitors() {
            Competitors::Individuals => vec![Topic::Standings],
            Competitors::Sides(_) => vec![Topic::Standings, Topic::Teams],
            Competitors::Teams(_) => {
                vec![Topic::Teams, Topic::TeamCrosstable, Topic::Matches, Topic::Standings]
            }
        };
        topics.push(Topic::Crosstable);
        if event.is_published(round) {
            topics.extend([Topic::Pairings(round), Topic::ByName(round)]);
        }
        topics.push(Topic::Games);
        topics.extend(Topic::side_lists(event));
        topics.extend(Topic::schedules(event));
        topics.extend(event.teams().map(|_| Topic::Rosters));
        topics.push(Topic::Players);
        topics
    }

    /// The lists that follow from the standings: categories, clubs, prizes and ratings.
    pub fn side_lists(event: &Tournament) -> Vec<Topic> {
        // A team's rating is only the mean that seeded it.
        if event.team_scores.is_some() {
            return Vec::new();
        }
        let has_prizes = event.ranking.has_prizes();
        let has_ratings = event.players.iter().any(|player| player.profile.rating.is_some());
        (event.teams().map(|_| Topic::BoardPrizes).into_iter())
            .chain((0..event.ranking.categories.len()).map(Topic::Category))
            .chain(event.has_clubs().then_some(Topic::Clubs))
            .chain([Topic::Prizes, Topic::Ceremony].into_iter().filter(|_| has_prizes))
            .chain(has_ratings.then_some(Topic::Ratings))
            .collect()
    }

    /// The reports that mean something before any game is played.
    pub fn of_schedule(event: &Tournament) -> Vec<Topic> {
        let crosstable = match event.shape() {
            Shape::Fixed(Fixed::RoundRobin(_)) => Some(Topic::Crosstable),
            Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_))
            | Shape::Matches(_)
            | Shape::RoundByRound(_)
            | Shape::Bracket(_) => None,
        };
        Topic::schedules(event)
            .chain([Topic::Games])
            .chain(crosstable)
            .chain([Topic::Players])
            .collect()
    }

    fn schedules(event: &Tournament) -> impl Iterator<Item = Topic> {
        let berger = match event.shape() {
            Shape::Fixed(Fixed::RoundRobin(_)) => Some(Topic::Berger),
            Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_))
            | Shape::Matches(_)
            | Shape::RoundByRound(_)
            | Shape::Bracket(_) => None,
        };
        berger.into_iter().chain((0..GameGrid::cycles(event)).map(Topic::Square))
    }

    pub fn report(self, event: &Tournament, lang: Lang) -> Report {
        self.report_with(event, lang, || Scoreboard::of(event, lang))
    }

    /// The report with the scores of some round.
    pub fn report_from(self, scores: &Scoreboard) -> Report {
        self.report_with(&scores.event, scores.lang, || scores)
    }

    /// The standings take time, so `scores` is called only for a report that shows them.
    fn report_with<S: Borrow<Scoreboard>>(
        self,
        event: &Tournament,
        lang: Lang,
        scores: impl Fn() -> S,
    ) -> Report {
        let title = lang.topic(event, self);
        let dated = |report: fn(&Scoreboard, String) -> Report| {
            let scores = scores();
            report(scores.borrow(), lang.dated(event, &title, scores.borrow().progress()))
        };
        let timed = |round| match lang.round_start(&event.details, round) {
            Some(start) => format!("{title} · {start}"),
            None => title.clone(),
        };
        if let Some(teams) = event.teams() {
            let table = || Scoreboard::of(&teams.competition, lang);
            match self {
                Topic::Teams => return Topic::Standings.report_from(&table()),
                Topic::TeamCrosstable => return self.report_from(&table()),
                Topic::Pairings(round) => {
                    return matches::pairings(event, teams, round, timed(round), lang);
                }
                Topic::Matches => return matches::all(event, teams, title, lang),
                Topic::BoardPrizes => {
                    let title = lang.dated(event, &title, table().progress());
                    return rosters::board_prizes(event, teams, title, lang);
                }
                Topic::Rosters => return rosters::rosters(event, teams, title, lang),
                _ => {}
            }
        }
        match self {
            Topic::Standings if let Some(teams) = &event.team_scores => {
                league::standings(scores().borrow(), teams)
            }
            Topic::TeamCrosstable if let Some(teams) = &event.team_scores => {
                let scores = scores();
                league::crosstable(
                    scores.borrow(),
                    teams,
                    lang.dated(event, &title, scores.borrow().progress()),
                )
            }
            // The event has changed its system since one of these was asked for.
            Topic::TeamCrosstable | Topic::Matches | Topic::BoardPrizes | Topic::Rosters => {
                Report::new(title, Vec::new(), [], lang)
            }
            Topic::Standings => standings::standings(scores().borrow(), None),
            Topic::Category(index) => {
                standings::standings(scores().borrow(), event.ranking.categories.get(index))
            }
            Topic::Crosstable => dated(crosstable::crosstable),
            Topic::Pairings(round) => games::by_board(event, round, timed(round), lang),
            Topic::ByName(round) => games::by_name(event, round, timed(round), lang),
            Topic::Games => games::all(event, title, lang),
            Topic::Players => players::players(event, title, lang),
            Topic::Teams => dated(match_score::teams),
            Topic::Clubs => dated(prizes::clubs),
            Topic::Prizes => dated(prizes::prizes),
            Topic::Ceremony => dated(prizes::ceremony),
            Topic::Ratings => dated(ratings::ratings),
            Topic::Berger => schedules::berger(event, title, lang),
            Topic::Square(cycle) => crosstable::square(scores().borrow(), cycle, title),
        }
    }
}

//! Which reports there are, and which of them an event has.

use serde::{Deserialize, Serialize};

use super::{
    Report, Scoreboard, crosstable, games, players, prizes, ranks, ratings, schedules, teams,
};
use crate::game_grid::GameGrid;
use crate::text::Lang;
use crate::tournament::Tournament;

/// Rounds and cycles are counted from 0. A draft is in no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Standings,
    Crosstable,
    Pairings(usize),
    ByName(usize),
    /// The games of all rounds.
    Games,
    Players,
    Category(usize),
    Teams,
    Clubs,
    Prizes,
    Ratings,
    Berger,
    /// The square of rounds of one cycle.
    Square(usize),
}

impl Topic {
    /// The reports that the event has, with the pairings of `round`.
    pub fn all(event: &Tournament, round: usize) -> Vec<Topic> {
        if event.rounds.is_empty() {
            return vec![Topic::Players];
        }
        let mut topics = vec![Topic::Standings];
        topics.extend(event.system.has_teams().then_some(Topic::Teams));
        topics.push(Topic::Crosstable);
        if round < event.rounds.len() {
            topics.extend([Topic::Pairings(round), Topic::ByName(round)]);
        }
        topics.push(Topic::Games);
        topics.extend(Topic::side_lists(event));
        topics.extend(Topic::schedules(event));
        topics.push(Topic::Players);
        topics
    }

    /// The lists that follow from the standings: categories, clubs, prizes and ratings.
    pub fn side_lists(event: &Tournament) -> Vec<Topic> {
        let profiles = || event.players.iter().map(|player| &player.profile);
        let has_clubs = profiles().any(|profile| !profile.club.is_empty());
        let has_prizes = event.ranking.prize_lists().any(|list| !list.is_empty());
        let has_ratings = profiles().any(|profile| profile.rating.is_some());
        (0..event.ranking.categories.len())
            .map(Topic::Category)
            .chain((has_clubs && !event.system.has_teams()).then_some(Topic::Clubs))
            .chain(has_prizes.then_some(Topic::Prizes))
            .chain(has_ratings.then_some(Topic::Ratings))
            .collect()
    }

    /// The reports that mean something before any game is played.
    pub fn of_schedule(event: &Tournament) -> Vec<Topic> {
        let crosstable = event.system.rules().is_all_play_all().then_some(Topic::Crosstable);
        Topic::schedules(event)
            .chain([Topic::Games])
            .chain(crosstable)
            .chain([Topic::Players])
            .collect()
    }

    fn schedules(event: &Tournament) -> impl Iterator<Item = Topic> {
        let berger = event.system.rules().is_all_play_all().then_some(Topic::Berger);
        berger.into_iter().chain((0..GameGrid::cycles(event)).map(Topic::Square))
    }

    pub fn report(self, event: &Tournament, lang: Lang) -> Report {
        self.report_from(&Scoreboard::of(event, lang))
    }

    /// The report with the scores of some round.
    pub fn report_from(self, scores: &Scoreboard) -> Report {
        let (event, lang) = (&scores.event, scores.lang);
        let title = lang.topic(event, self);
        let dated = || lang.dated(event, &title, scores.progress());
        match self {
            Topic::Standings => ranks::standings(scores, None),
            Topic::Category(index) => ranks::standings(scores, event.ranking.categories.get(index)),
            Topic::Crosstable => crosstable::crosstable(scores, dated()),
            Topic::Pairings(round) => games::by_board(event, round, title, lang),
            Topic::ByName(round) => games::by_name(event, round, title, lang),
            Topic::Games => games::all(event, title, lang),
            Topic::Players => players::players(event, title, lang),
            Topic::Teams => teams::teams(scores, dated()),
            Topic::Clubs => ranks::clubs(scores, dated()),
            Topic::Prizes => prizes::prizes(scores, dated()),
            Topic::Ratings => ratings::ratings(scores, dated()),
            Topic::Berger => schedules::berger(event, title, lang),
            Topic::Square(cycle) => crosstable::square(scores, cycle, title),
        }
    }
}

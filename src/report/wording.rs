//! The titles of reports, and the words of a club's tables.

use super::{Progress, Scoreboard, Topic};
use crate::club::Absence;
use crate::club::series::{Series, Tiebreak};
use crate::game_grid::GameGrid;
use crate::model::{Pace, PlayerId, Points};
use crate::text::{Lang, Naming, isolated, words};
use crate::tournament::Tournament;
use crate::tournament::systems::System;

impl Lang {
    pub fn topic(self, event: &Tournament, topic: Topic) -> String {
        match topic {
            Topic::Pairings(round) => {
                words::title_pairings(self, &self.pairings_name(event, round))
            }
            Topic::ByName(round) => words::title_by_name(self, &self.pairings_name(event, round)),
            Topic::Category(index) => {
                event.ranking.categories.get(index).map_or("", |category| &category.name).into()
            }
            Topic::Square(_) if GameGrid::cycles(event) == 1 => words::title_square(self).into(),
            Topic::Square(cycle) => words::title_square_of_cycle(self, cycle + 1),
            Topic::Berger => match &event.system {
                System::RoundRobin(rules) if rules.follows_quad(event.players.len()) => {
                    words::title_quad(self).into()
                }
                _ => words::title_berger(self).into(),
            },
            Topic::Standings if event.teams().is_some() => words::title_player_scores(self).into(),
            Topic::Teams if event.teams().is_some() => words::title_team_table(self).into(),
            Topic::TeamCrosstable => words::title_team_crosstable(self).into(),
            Topic::Matches => words::title_matches(self).into(),
            Topic::BoardPrizes => words::title_boards(self).into(),
            Topic::Rosters => words::title_rosters(self).into(),
            Topic::Standings => words::title_standings(self).into(),
            Topic::Crosstable => words::title_crosstable(self).into(),
            Topic::Games => words::title_games(self).into(),
            Topic::Players => words::title_players(self).into(),
            Topic::Teams => words::title_teams(self).into(),
            Topic::Clubs => words::title_clubs(self).into(),
            Topic::Ceremony => words::title_ceremony(self).into(),
            Topic::Prizes => words::title_prizes(self).into(),
            Topic::Ratings => words::title_ratings(self).into(),
        }
    }

    /// Adds to the title of a table of scores how far the event has come.
    pub fn dated(self, event: &Tournament, title: &str, progress: Progress) -> String {
        let (round, is_over) = match progress {
            Progress::NoResults => return title.to_owned(),
            Progress::Finished => return words::title_finished(self, title),
            Progress::During(round) => (round, false),
            Progress::After(round) => (round, true),
        };
        let name = self.round_name(event, round);
        match (Naming::of(event), is_over) {
            (Naming::Rounds, true) => words::title_after_round(self, title, round),
            (Naming::Rounds, false) => words::title_during_round(self, title, round),
            (Naming::Legs | Naming::Sittings(_), true) => {
                words::title_after_stage(self, title, &name)
            }
            (Naming::Legs | Naming::Sittings(_), false) => {
                words::title_during_stage(self, title, &name)
            }
        }
    }

    pub fn standings_title(self, event: &Tournament, progress: Progress) -> String {
        match progress {
            Progress::Finished if event.teams().is_none() => {
                words::title_final_standings(self).into()
            }
            _ => self.dated(event, &self.topic(event, Topic::Standings), progress),
        }
    }

    /// Puts the score after a name: `Alder, Ada (3½)`.
    pub fn name_with_points(self, scores: &Scoreboard, id: PlayerId) -> String {
        let name = isolated(scores.event.name_of(id));
        match &*scores.points(id).text(self) {
            "" => name.into_owned(),
            points => format!("{name} ({points})"),
        }
    }

    pub fn pace(self, pace: Pace) -> &'static str {
        match pace {
            Pace::Standard => words::club_pace_standard(self),
            Pace::Rapid => words::club_pace_rapid(self),
            Pace::Blitz => words::club_pace_blitz(self),
        }
    }

    pub fn series_name(self, series: &Series) -> &str {
        if series.name.is_empty() { words::series_unnamed(self) } else { &series.name }
    }

    pub fn series_tiebreak(self, tiebreak: Tiebreak) -> &'static str {
        match tiebreak {
            Tiebreak::FirstPlaces => words::series_first_places(self),
            Tiebreak::AllResults => words::series_all_results(self),
            Tiebreak::BestResult => words::series_best_result(self),
            Tiebreak::GamePoints => words::series_heading_game_points(self),
            Tiebreak::Events => words::series_events(self),
            Tiebreak::LastEvent => words::series_last_event(self),
        }
    }

    /// Semicolons part them, since a comma may be a decimal sign.
    pub fn place_points(self, points: impl Iterator<Item = Points>) -> String {
        Vec::from_iter(points.map(|points| self.decimal(points))).join("; ")
    }

    pub fn absence(self, (event, absence): &(String, Absence)) -> String {
        match absence {
            Absence::InBin => words::series_in_bin(self, event),
            Absence::Unreadable => words::series_unreadable(self, event),
            Absence::Missing => words::series_missing(self, event),
        }
    }
}

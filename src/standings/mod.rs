//! Scores and places, derived from the rounds.

pub mod boards;
pub mod categories;
pub mod clubs;
pub mod prizes;
pub mod tiebreak;

mod before_round;
mod changes;
mod order;
mod team_score;

pub use before_round::{Float, floats, pairing_scores, scores_before};
pub use changes::Change;
pub use order::{Line, Separation};
pub use team_score::{Margin, Prospect, TeamScore};

use self::tiebreak::{Encounter, Field, Sum, TeamField, Tiebreak, Value};
pub use crate::model::ranking::{Ranking, Settlement};
use crate::model::{ByeKind, Entry, Measure, Outcome, Points, Score, TeamScores};
use crate::tournament::systems::swiss::keizer::Ladder;
use crate::tournament::systems::{Fixed, Shape};
use crate::tournament::{Taking, Tournament};

/// One player's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub record: Vec<Entry>,
    pub points: Points,
    /// The tallies are of the games that count, forfeits included.
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// By the 50% rule, this player's results count for nobody.
    pub struck: bool,
    /// The player has left by the time of these standings.
    pub withdrawn: bool,
    /// A game of the rounds so far has no result yet.
    pub has_open_game: bool,
}

impl Sheet {
    /// Whether the player was in the hall for some round.
    pub fn took_part(&self) -> bool {
        self.record.iter().any(|entry| {
            entry.played().is_some()
                || entry.score() == Some(Score::Win)
                || *entry == Entry::Bye(ByeKind::Allocated)
        })
    }
}

pub struct Standings {
    /// The sheets are in starting order.
    pub sheets: Vec<Sheet>,
    /// The tie-breaks of the event's list that rank its players.
    pub tiebreaks: Vec<Tiebreak>,
    /// The values stand by tie-break, then in starting order. Direct encounter has the place among
    /// the tied, or 0.
    pub values: Vec<Vec<Option<Value>>>,
    /// In a Keizer, this ranks the players in place of their points.
    pub ladder: Option<Ladder>,
    /// Everyone who has come, best first, with what puts each behind the one before.
    order: Vec<(usize, Separation)>,
    field: Field,
    /// Where the players are teams, their two scores and the divisor of each tie-break.
    teams: Option<(TeamField, Vec<usize>)>,
}

impl Standings {
    pub fn of(event: &Tournament) -> Standings {
        Standings::after(event, event.rounds_begun())
    }

    pub fn after(event: &Tournament, rounds: usize) -> Standings {
        let (is_latest, reached) = (rounds >= event.rounds_begun(), event.rounds_reached());
        let mut records = event.without_booked_forfeits().records();
        let has_open_game = Vec::from_iter(records.iter().map(|record| {
            let mut so_far = record.iter().take(rounds.min(reached));
            so_far.any(|entry| matches!(entry, Entry::Game { outcome: Outcome::Pending, .. }))
        }));
        let withdrawn = event.withdrawn_after(rounds);
        let is_struck = |(record, &withdrawn): (&Vec<Entry>, &bool)| match event.shape() {
            Shape::Fixed(Fixed::RoundRobin(_)) => withdrawn && is_under_half(record),
            Shape::Fixed(Fixed::Scheveningen(_) | Fixed::TeamMatch(_))
            | Shape::Matches(_)
            | Shape::RoundByRound(_)
            | Shape::Bracket(_) => false,
        };
        let struck = Vec::from_iter(records.iter().zip(&withdrawn).map(is_struck));
        records.iter_mut().for_each(|record| record.truncate(rounds));
        let ladder = event
            .keizer()
            .map(|rules| rules.ladder(event, &records, rounds.min(event.rounds.len())));
        let counted = Vec::from_iter(records.iter().enumerate().map(|(index, record)| {
            let counted = |&entry: &Entry| match entry {
                Entry::Game { opponent, .. } if struck[index] || struck[opponent] => {
                    Entry::Bye(ByeKind::Rest)
                }
                // An evening without a game counts in a Keizer's score, and brings no points.
                Entry::Bye(_) if ladder.is_some() => Entry::Bye(ByeKind::Rest),
                _ => entry,
            };
            Vec::from_iter(record.iter().map(counted))
        }));
        let ratings = event.players.iter().map(|player| player.profile.rating).collect();
        let (is_swiss, is_whole) = match event.shape() {
            Shape::RoundByRound(rules) => (true, rounds >= rules.rounds),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => (false, false),
        };
        let field = Field::new(&counted, ratings, event.scoring, is_swiss, is_whole);
        let teams = (event.team_scores.as_deref())
            .map(|scores| (team_field(event, scores, &field, &counted, is_latest), scores.primary));
        let sheets = records.into_iter().enumerate().map(|(index, record)| {
            let scored =
                |score| counted[index].iter().filter(|entry| entry.score() == Some(score)).count();
            Sheet {
                points: teams
                    .as_ref()
                    .map_or(field.score(index), |(own, by)| own.score(index, *by)),
                wins: scored(Score::Win),
                draws: scored(Score::Draw),
                losses: scored(Score::Loss),
                struck: struck[index],
                withdrawn: withdrawn[index],
                has_open_game: has_open_game[index],
                record,
            }
        });
        let listed = event.ranking.tiebreaks.iter().copied();
        let ranks = |own: &Tiebreak| {
            if teams.is_some() { event.ranks_by_points() } else { !own.is_for_teams() }
        };
        let tiebreaks = Vec::from_iter(listed.filter(|own| own.suits(event).is_ok() && ranks(own)));
        let divisors = tiebreaks.iter().map(|&tiebreak| event.divisor(tiebreak)).collect();
        let mut standings = Standings {
            sheets: sheets.collect(),
            teams: teams.map(|(own, _)| (own, divisors)),
            ladder,
            tiebreaks,
            values: Vec::new(),
            order: Vec::new(),
            field,
        };
        standings.rank(event, is_latest);
        standings
    }

    /// How a player's value comes about. `tiebreak` is an index in [`Standings::tiebreaks`].
    pub fn sum(&self, tiebreak: usize, player: usize) -> Sum {
        self.sums(tiebreak, &[player]).swap_remove(0)
    }

    fn sums(&self, index: usize, players: &[usize]) -> Vec<Sum> {
        match &self.teams {
            Some((teams, divisors)) => teams.sums(self.tiebreaks[index], divisors[index], players),
            None => self.field.sums(self.tiebreaks[index], players),
        }
    }

    fn field_for(&self, tiebreak: Tiebreak) -> &Field {
        self.teams.as_ref().map_or(&self.field, |(teams, _)| teams.field(tiebreak))
    }

    /// One of a team's scores. A player has only the one.
    pub fn score(&self, team: usize, measure: Measure) -> Points {
        self.teams.as_ref().map_or(self.sheets[team].points, |(own, _)| own.score(team, measure))
    }

    /// A team's points on each board over all its matches.
    pub fn board_totals(&self, team: usize) -> Vec<Points> {
        self.teams.as_ref().map_or(Vec::new(), |(teams, _)| teams.board_totals(team))
    }

    pub fn koya_limit(&self, tiebreak: usize) -> Value {
        self.field_for(self.tiebreaks[tiebreak]).koya_limit(self.tiebreaks[tiebreak])
    }

    /// The games among those who were level with `player` when a direct encounter came up. For
    /// teams they are counted in the score that is named, or else in the tie-break's own.
    pub fn encounters(
        &self,
        index: usize,
        player: usize,
        measure: Option<Measure>,
    ) -> Vec<Encounter> {
        let mut tied = self.tied_before(index, player);
        tied.sort_unstable();
        let own = self.tiebreaks[index];
        let tiebreak = Tiebreak { measure: measure.or(own.measure), ..own };
        self.field_for(tiebreak).encounters(tiebreak, &tied)
    }
}

/// Only a match that is over and is among the `counted` records brings its teams any points.
fn team_field(
    event: &Tournament,
    scores: &TeamScores,
    matches: &Field,
    counted: &[Vec<Entry>],
    is_latest: bool,
) -> TeamField {
    let mut takings = event.takings(scores);
    for (takings, record) in takings.iter_mut().zip(counted) {
        takings.truncate(record.len());
        for (taking, entry) in takings.iter_mut().zip(record) {
            if matches!(
                entry,
                Entry::Game { outcome: Outcome::Pending, .. } | Entry::Bye(ByeKind::Rest)
            ) {
                *taking = Taking::default();
            }
        }
    }
    let rounds = if is_latest { usize::MAX } else { counted.first().map_or(0, Vec::len) };
    let deducted = event
        .players
        .iter()
        .map(|team| Measure::BOTH.map(|own| scores.deducted(team.id, own, rounds)));
    TeamField::new(matches, scores, takings, &Vec::from_iter(deducted))
}

/// FIDE C.05, 6.6: fewer than half of the player's scheduled games were played on the board.
fn is_under_half(record: &[Entry]) -> bool {
    let scheduled = record.iter().filter(|entry| matches!(entry, Entry::Game { .. })).count();
    2 * record.iter().filter_map(|entry| entry.played()).count() < scheduled
}

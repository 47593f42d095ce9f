//! Scores and places, derived from the rounds.

pub mod categories;
pub mod prizes;
pub mod tiebreak;

mod changes;
mod order;
mod ranking;
mod records;
mod team_score;

pub use changes::Change;
pub use order::{Line, Separation};
pub use ranking::{Ranking, Settlement};
pub use records::{Float, floats, pairing_scores, records, scores_before};
pub use team_score::{Margin, TeamScore};

use self::tiebreak::{Encounter, Field, Sum, Tiebreak, Value};
use crate::model::{ByeKind, Entry, Outcome, Points, Score};
use crate::tournament::Tournament;

/// One player's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub record: Vec<Entry>,
    pub points: Points,
    /// Of the games that count, forfeits included.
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

pub struct Standings {
    /// In starting order.
    pub sheets: Vec<Sheet>,
    /// Those of the event's list that rank its players.
    pub tiebreaks: Vec<Tiebreak>,
    /// By tie-break, then in starting order. Direct encounter has the place among the tied, or 0.
    pub values: Vec<Vec<Option<Value>>>,
    /// Everyone who has come, best first, with what puts each behind the one before.
    order: Vec<(usize, Separation)>,
    field: Field,
}

impl Standings {
    pub fn of(event: &Tournament) -> Standings {
        Standings::after(event, event.rounds_begun())
    }

    pub fn after(event: &Tournament, rounds: usize) -> Standings {
        let (is_latest, reached) = (rounds >= event.rounds_begun(), event.rounds_reached());
        let mut records = records(&event.without_booked_forfeits());
        let has_open_game = Vec::from_iter(records.iter().map(|record| {
            let mut so_far = record.iter().take(rounds.min(reached));
            so_far.any(|entry| matches!(entry, Entry::Game { outcome: Outcome::Pending, .. }))
        }));
        let withdrawn = event.withdrawn_after(rounds);
        let has_rule = event.system.rules().has_fifty_percent_rule();
        let struck: Vec<bool> = (records.iter().zip(&withdrawn))
            .map(|(record, &withdrawn)| has_rule && withdrawn && is_under_half(record))
            .collect();
        records.iter_mut().for_each(|record| record.truncate(rounds));
        let counted = Vec::from_iter(records.iter().enumerate().map(|(place, record)| {
            let is_void = |entry| matches!(entry, Entry::Game { opponent, .. } if struck[place] || struck[opponent]);
            Vec::from_iter(record.iter().map(|&entry| if is_void(entry) { Entry::Bye(ByeKind::Rest) } else { entry }))
        }));
        let ratings = event.players.iter().map(|player| player.profile.rating).collect();
        let is_whole = event.swiss().is_some_and(|rules| rounds >= rules.rounds);
        let field = Field::new(&counted, ratings, event.scoring, event.swiss().is_some(), is_whole);
        let sheets = records.into_iter().enumerate().map(|(place, record)| {
            let scored =
                |score| counted[place].iter().filter(|entry| entry.score() == Some(score)).count();
            Sheet {
                points: field.score(place),
                wins: scored(Score::Win),
                draws: scored(Score::Draw),
                losses: scored(Score::Loss),
                struck: struck[place],
                withdrawn: withdrawn[place],
                has_open_game: has_open_game[place],
                record,
            }
        });
        let listed = event.ranking.tiebreaks.iter().copied();
        let tiebreaks = listed
            .filter(|tiebreak| tiebreak.suits(event).is_ok() && !tiebreak.code.is_for_teams())
            .collect();
        let mut standings = Standings {
            sheets: sheets.collect(),
            tiebreaks,
            values: Vec::new(),
            order: Vec::new(),
            field,
        };
        standings.rank(event, is_latest);
        standings
    }

    /// How a player's value comes about. `tiebreak` is a place in [`Standings::tiebreaks`].
    pub fn sum(&self, tiebreak: usize, player: usize) -> Sum {
        self.field.sum(self.tiebreaks[tiebreak], player)
    }

    pub fn koya_limit(&self, tiebreak: usize) -> Value {
        self.field.koya_limit(self.tiebreaks[tiebreak])
    }

    /// The games among those who were level with `player` when a direct encounter came up.
    pub fn encounters(&self, tiebreak: usize, player: usize) -> Vec<Encounter> {
        let mut tied = self.tied_before(tiebreak, player);
        tied.sort_unstable();
        self.field.encounters(self.tiebreaks[tiebreak], &tied)
    }
}

/// FIDE C.05, 6.6: fewer than half of the player's scheduled games were played on the board.
fn is_under_half(record: &[Entry]) -> bool {
    let scheduled = record.iter().filter(|entry| matches!(entry, Entry::Game { .. })).count();
    2 * record.iter().filter_map(|entry| entry.played()).count() < scheduled
}

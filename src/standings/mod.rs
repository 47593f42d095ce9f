//! Scores and places, derived from the rounds.

mod changes;
mod team_score;

use std::cmp::Reverse;

pub use changes::Change;
pub use team_score::TeamScore;

use crate::model::{ByeKind, Colour, Entry, Points, Score};
use crate::tournament::Tournament;
use crate::tournament::systems::Kind;

/// Every player's rounds, in starting order.
pub fn records(event: &Tournament) -> Vec<Vec<Entry>> {
    let absent = vec![Entry::Bye(ByeKind::Absent); event.rounds.len()];
    let mut records = vec![absent; event.players.len()];
    let place = |id| event.place(id).expect("a tournament's rounds hold its own players");
    for (at, round) in event.rounds.iter().enumerate() {
        for game in &round.games {
            let places = game.players.map(place);
            for colour in Colour::BOTH {
                records[places[colour]][at] =
                    Entry::Game { opponent: places[!colour], colour, outcome: game.outcome };
            }
        }
        for bye in &round.byes {
            records[place(bye.player)][at] = Entry::Bye(bye.kind);
        }
    }
    records
}

/// Every player's points before a round as its pairing counts them: a game still out is a draw.
pub fn scores_before(event: &Tournament, round: usize) -> Vec<Points> {
    let score = |record: Vec<Entry>| {
        record.iter().take(round).map(|entry| entry.for_pairing().points(&event.scoring)).sum()
    };
    records(event).into_iter().map(score).collect()
}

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
}

/// A line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// A place in the starting order.
    pub player: usize,
    /// The first and last of the places shared, from 1. A struck player has none.
    pub places: Option<(usize, usize)>,
}

impl Line {
    /// `4`, or `1–3` for a shared place.
    pub fn label(&self) -> String {
        match self.places {
            Some((first, last)) if first < last => format!("{first}–{last}"),
            Some((place, _)) => place.to_string(),
            None => "–".to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// In starting order.
    pub sheets: Vec<Sheet>,
    /// In a cup, how far each has come, which counts in place of the points.
    progress: Option<Vec<usize>>,
}

impl Standings {
    pub fn of(event: &Tournament) -> Standings {
        let records = records(event);
        let has_rule = event.system.rules().has_fifty_percent_rule();
        let struck: Vec<bool> = (records.iter().zip(event.players.iter()))
            .map(|(record, player)| has_rule && player.withdrawn.is_some() && is_under_half(record))
            .collect();
        let sheets = records.into_iter().enumerate().map(|(place, record)| {
            let counts = |entry: &&Entry| match entry {
                Entry::Game { opponent, .. } => !struck[place] && !struck[*opponent],
                // A reserve is not absent, nor is a player who is out of a cup.
                Entry::Bye(_) => event.swiss().is_some(),
            };
            let counted = || record.iter().filter(counts);
            let scored = |score| counted().filter(|entry| entry.score() == Some(score)).count();
            Sheet {
                points: counted().map(|entry| entry.points(&event.scoring)).sum(),
                wins: scored(Score::Win),
                draws: scored(Score::Draw),
                losses: scored(Score::Loss),
                struck: struck[place],
                record,
            }
        });
        // The points lead a match until it is won.
        let cup = event.cup().filter(|cup| event.system.kind() == Kind::Knockout || cup.is_over());
        let progress = cup.map(|cup| cup.progress(event.players.iter().map(|player| player.id)));
        Standings { sheets: sheets.collect(), progress }
    }

    /// Everyone, best first. Equal scores share their places and stand in starting order.
    pub fn lines(&self) -> Vec<Line> {
        self.lines_among(|_| true)
    }

    /// The same for some of the players, such as one team.
    pub fn lines_among(&self, included: impl Fn(usize) -> bool) -> Vec<Line> {
        let key = |&player: &usize| {
            let sheet = &self.sheets[player];
            let merit = self
                .progress
                .as_ref()
                .map_or((0, sheet.points), |progress| (progress[player], Points::ZERO));
            (sheet.struck, Reverse(merit))
        };
        let mut order: Vec<usize> = (0..self.sheets.len()).filter(|at| included(*at)).collect();
        order.sort_by_key(key);
        let mut lines = Vec::with_capacity(order.len());
        for tied in order.chunk_by(|a, b| key(a) == key(b)) {
            let places = (lines.len() + 1, lines.len() + tied.len());
            let places = (!self.sheets[tied[0]].struck).then_some(places);
            lines.extend(tied.iter().map(|&player| Line { player, places }));
        }
        lines
    }
}

/// FIDE C.05, 6.6: fewer than half of the player's scheduled games were played on the board.
fn is_under_half(record: &[Entry]) -> bool {
    let scheduled = record.iter().filter(|entry| matches!(entry, Entry::Game { .. })).count();
    2 * record.iter().filter_map(|entry| entry.played()).count() < scheduled
}

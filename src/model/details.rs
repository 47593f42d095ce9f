//! What is said about an event besides its games: where and when it is, and how its sheets look.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Date, RoundIndex, Time};

/// Where, when and under whom an event is played, for its sheets and its rating report.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub city: String,
    pub federation: String,
    pub first_day: Option<Date>,
    pub last_day: Option<Date>,
    pub arbiter: String,
    pub deputy: String,
    /// The time control, as the organiser writes it.
    pub rate: String,
    pub round_days: Vec<Option<Date>>,
    pub round_times: Vec<Option<Time>>,
    pub columns: PairingColumns,
    pub logo: Option<Logo>,
    /// A line at the foot of every sheet, such as thanks to a sponsor.
    pub footer: String,
}

impl Details {
    /// All rounds of a one-day event are on that day.
    pub fn day_of(&self, round: RoundIndex) -> Option<Date> {
        let only_day = self.first_day.filter(|_| self.first_day == self.last_day);
        self.round_days.get(round.index()).copied().flatten().or(only_day)
    }

    pub fn time_of(&self, round: RoundIndex) -> Option<Time> {
        self.round_times.get(round.index()).copied().flatten()
    }

    pub fn set_day(&mut self, round: RoundIndex, day: Option<Date>) {
        if day != self.day_of(round) {
            self.round_days.resize(self.round_days.len().max(round.number()), None);
            self.round_days[round.index()] = day;
        }
    }

    pub fn set_time(&mut self, round: RoundIndex, time: Option<Time>) {
        if time != self.time_of(round) {
            self.round_times.resize(self.round_times.len().max(round.number()), None);
            self.round_times[round.index()] = time;
        }
    }

    /// Gives each of the first `rounds` rounds a start that is `minutes` after the one before,
    /// counting from round 1. If that has no day or no time, the other rounds keep theirs.
    pub fn space_rounds(&mut self, rounds: usize, minutes: u16) {
        let first = RoundIndex::FIRST;
        let (day, time) = (self.day_of(first).or(self.first_day), self.time_of(first));
        for round in RoundIndex::first(rounds) {
            let later = round.index() * usize::from(minutes);
            let (days, at) = time.unwrap_or_default().plus_minutes(later);
            if let Some(day) = day {
                self.set_day(round, day.plus_days(days));
            }
            if time.is_some() {
                self.set_time(round, Some(at));
            }
        }
    }

    pub fn texts(&self) -> [&String; 6] {
        [&self.city, &self.federation, &self.arbiter, &self.deputy, &self.rate, &self.footer]
    }
}

/// What the pairings show beside each name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairingColumns {
    /// The starting number.
    pub number: bool,
    pub title: bool,
    pub rating: bool,
    /// The club, or in a match of two teams the team.
    pub club: bool,
    /// The score before the round.
    pub score: bool,
}

impl Default for PairingColumns {
    fn default() -> PairingColumns {
        PairingColumns { number: false, title: true, rating: true, club: true, score: true }
    }
}

/// A small PNG or JPEG image as a data URL. Its text is safe to write into an HTML attribute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logo(Arc<str>);

impl Logo {
    /// The most bytes that the URL may have. It is small because the event is saved at every key.
    pub const LIMIT: usize = 40_000;

    pub fn new(url: &str) -> Option<Logo> {
        let (kind, data) = url.split_once(";base64,").filter(|_| url.len() <= Logo::LIMIT)?;
        let signature: &[u8] = match kind {
            "data:image/png" => b"\x89PNG",
            "data:image/jpeg" => b"\xff\xd8\xff",
            _ => return None,
        };
        STANDARD.decode(data).ok()?.starts_with(signature).then(|| Logo(url.into()))
    }

    pub fn url(&self) -> &str {
        &self.0
    }
}

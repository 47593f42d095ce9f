//! Ratings by FIDE's tables (B.02 of 1 March 2024). Scores are in hundredths of a point.

use std::fmt;

use crate::model::{Details, Entry, Outcome, Profile, RoundIndex, Score};
use crate::tournament::Tournament;
use crate::tournament::systems::Shape;
use crate::tournament::systems::cup::Phase;

/// 8.1.2: the largest difference for each expected score from .50 to .99.
const DIFFERENCES: [i32; 50] = [
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162,
    170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374,
    391, 411, 432, 456, 484, 517, 559, 619, 735,
];

/// 8.1.1: the difference for each score from .50 to 1.00.
const DP: [i32; 51] = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
];

/// The expected score of a player who is rated `lead` above the opponent.
pub fn expected(lead: i32) -> i32 {
    50 + lead.signum() * DIFFERENCES.partition_point(|&largest| largest < lead.abs()) as i32
}

/// 8.3.1: below 2650, a difference above 400 counts as 400.
pub fn expected_for_rating(own: i32, opponent: i32) -> i32 {
    expected(if own < 2650 { (own - opponent).clamp(-400, 400) } else { own - opponent })
}

/// Halves go up.
pub fn rounded(sum: i32, count: i32) -> i32 {
    (2 * sum + count).div_euclid(2 * count)
}

/// The rating difference that `score` in this many `games` stands for.
pub fn dp(score: i32, games: i32) -> i32 {
    let share = rounded(score, games) - 50;
    share.signum() * DP[share.unsigned_abs() as usize]
}

pub fn worth(score: Score) -> i32 {
    50 * score as i32
}

/// A game against a rated opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub round: RoundIndex,
    pub opponent: i32,
    pub score: i32,
}

/// The sums of the opponents' ratings and of the scores, and the number of games.
fn totals(games: &[Played]) -> Option<[i32; 3]> {
    let sum = |part: fn(&Played) -> i32| games.iter().map(part).sum();
    (!games.is_empty()).then(|| [sum(|game| game.opponent), sum(|game| game.score), sum(|_| 1)])
}

pub fn performance(games: &[Played]) -> Option<i32> {
    totals(games).map(|[ratings, score, count]| rounded(ratings, count) + dp(score, count))
}

/// C.07, 10.3: the least rating whose expected score is the score made.
pub fn perfect_performance(games: &[Played]) -> Option<i32> {
    let [_, score, _] = totals(games)?;
    let ratings = || games.iter().map(|game| game.opponent);
    let (mut low, mut high) = (ratings().min()? - 800, ratings().max()? + 800);
    while low < high {
        let middle = (low + high).div_euclid(2);
        if ratings().map(|opponent| expected(middle - opponent)).sum::<i32>() >= score {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(low)
}

/// An expected score is counted in hundredths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpectedScore(pub i32);

impl fmt::Display for ExpectedScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

/// Rating points won or lost. It is exact to the hundredth, and is written to the tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    hundredths: i32,
}

impl RatingChange {
    /// 8.3.2: K times the difference between the score and the expected score.
    pub fn new(k: i32, score: i32, expected: ExpectedScore) -> RatingChange {
        RatingChange { hundredths: k * (score - expected.0) }
    }

    pub fn hundredths(self) -> i32 {
        self.hundredths
    }

    /// Halves go away from zero.
    pub fn tenths(self) -> i32 {
        self.hundredths.signum() * rounded(self.hundredths.abs(), 10)
    }
}

/// `+10.2`, `−4.9`, `0.0`.
impl fmt::Display for RatingChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.tenths() {
            ..0 => "−",
            0 => "",
            _ => "+",
        };
        let tenths = self.tenths().abs();
        write!(f, "{sign}{}.{}", tenths / 10, tenths % 10)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Change {
        k: i32,
        expected: ExpectedScore,
        change: RatingChange,
    },
    First(i32),
    /// A first rating takes five games.
    TooFewGames,
    NoPoints,
    /// Below 1400 none is published.
    TooLow(i32),
}

/// 8.2: two draws against 1800 are added.
fn first_rating(games: &[Played]) -> Estimate {
    match totals(games).filter(|_| games.len() >= 5) {
        Some([_, 0, _]) => Estimate::NoPoints,
        Some([ratings, score, count]) => {
            match rounded(ratings + 3600, count + 2) + dp(score + 100, count + 2) {
                rating @ ..1400 => Estimate::TooLow(rating),
                rating => Estimate::First(rating.min(2200)),
            }
        }
        _ => Estimate::TooFewGames,
    }
}

/// Ages are taken as in this year when an event has no dates, since the library has no clock.
pub const ASSUMED_YEAR: u16 = 2026;

/// The year in which the event begins, if any of its dates is set.
pub fn year(details: &Details) -> Option<u16> {
    let rounds = details.round_days.iter().flatten().copied();
    details.first_day.into_iter().chain(rounds).chain(details.last_day).next().map(|day| day.year)
}

/// 8.3.3: K is 40 until the end of the year of the 18th birthday, while the rating is under 2300.
fn is_junior(profile: &Profile, year: u16) -> bool {
    profile.rating.is_some_and(|rating| rating < 2300)
        && profile.born.is_some_and(|born| year.saturating_sub(born) <= 18)
}

/// Whether some player's K rests on [`ASSUMED_YEAR`].
pub fn assumes_year(event: &Tournament) -> bool {
    let rests = |profile: &Profile| profile.k.is_none() && is_junior(profile, ASSUMED_YEAR);
    year(&event.details).is_none() && event.players.iter().any(|player| rests(&player.profile))
}

/// `details` give the event's dates, which tell who is a junior.
pub fn estimate(profile: &Profile, games: &[Played], details: &Details) -> Estimate {
    let Some(own) = profile.rating.map(i32::from) else { return first_rating(games) };
    let adult = if own >= 2400 { 10 } else { 20 };
    let usual = if is_junior(profile, year(details).unwrap_or(ASSUMED_YEAR)) { 40 } else { adult };
    // K also depends on a player's history, which only the organiser can know.
    let k = profile.k.map_or(usual, i32::from);
    let k = k.min(700 / games.len().max(1) as i32);
    let expected = games.iter().map(|game| expected_for_rating(own, game.opponent));
    let (expected, score) =
        (ExpectedScore(expected.sum()), games.iter().map(|game| game.score).sum());
    Estimate::Change { k, expected, change: RatingChange::new(k, score, expected) }
}

/// Each record's rated games against rated opponents. A cup's tie-breaks are at other rates.
pub fn rated_games<'a>(
    event: &Tournament,
    records: impl Iterator<Item = &'a [Entry]>,
) -> Vec<Vec<Played>> {
    let cup = match event.shape() {
        Shape::Bracket(bracket) => bracket.cup(event),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => None,
    };
    let sittings = cup.map(|cup| Vec::from_iter(cup.sessions().into_keys()));
    let game = |(round, entry): (usize, &Entry)| {
        let &Entry::Game { opponent, outcome: Outcome::Rated(_), .. } = entry else { return None };
        let is_main = sittings.as_ref().is_none_or(|sittings| sittings[round].phase == Phase::Main);
        let opponent = event.players[opponent].profile.rating.filter(|_| is_main)?.into();
        Some(Played { round: RoundIndex::new(round), opponent, score: worth(entry.score()?) })
    };
    records.map(|record| record.iter().enumerate().filter_map(game).collect()).collect()
}

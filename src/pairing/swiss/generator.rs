//! Random Dutch tournaments, with the mishaps of real ones, for checking one program by another.

use std::ops::{Range, RangeInclusive};

use super::{NoPairing, Pairing, Position, baku, dutch};
use crate::model::{ByeKind, Colour, Entry, Outcome, Played, Points, Scoring};
use crate::rng::{Lots, Seed};

/// How often things happen, each in a thousand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rates {
    /// The share of the games played that are drawn.
    pub draws: usize,
    /// The share of the games played that are unrated.
    pub unrated: usize,
    /// The share of the games paired that are forfeited. In one forfeit out of five neither player
    /// comes.
    pub forfeits: usize,
    /// The share of a player's rounds that are half-point byes.
    pub half_byes: usize,
    /// The share of a player's rounds that are full-point byes.
    pub full_byes: usize,
    /// The share of a player's rounds that are missed without points.
    pub absences: usize,
    /// The share of the players who withdraw.
    pub withdrawals: usize,
    /// The share of the players who enter late.
    pub late_entries: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub players: usize,
    pub rounds: usize,
    pub ratings: RangeInclusive<u16>,
    pub scoring: Scoring,
    pub baku: bool,
    /// How many pairs are drawn that may never meet.
    pub forbidden_pairs: usize,
    pub rates: Rates,
}

impl Recipe {
    /// An ordinary open.
    pub fn new(players: usize, rounds: usize) -> Recipe {
        let rates = Rates {
            draws: 280,
            unrated: 10,
            forfeits: 30,
            half_byes: 20,
            full_byes: 2,
            absences: 15,
            withdrawals: 50,
            late_entries: 40,
        };
        let (ratings, scoring) = (1400..=2600, Scoring::CLASSICAL);
        Recipe { players, rounds, ratings, scoring, baku: false, forbidden_pairs: 0, rates }
    }

    /// Draws by lot the scoring, acceleration, forbidden pairs, and how common mishaps are.
    pub fn varied(players: usize, rounds: usize, seed: Seed) -> Recipe {
        const SYSTEMS: [[i32; 4]; 6] = [
            [30, 10, 0, 30],
            [30, 10, 0, 10],
            [20, 10, 0, 20],
            [30, 20, 10, 30],
            [10, 5, 0, 5],
            [10, 5, 0, 0],
        ];
        let mut lots = Lots::new(seed, u64::MAX);
        let mut recipe = Recipe::new(players, rounds);
        match lots.below(4) {
            0 => {
                let system = SYSTEMS[lots.below(SYSTEMS.len())];
                let [win, draw, loss, bye] = system.map(Points::from_tenths);
                recipe.scoring = Scoring { bye, ..Scoring::new(win, draw, loss) };
            }
            1 => recipe.baku = true,
            _ => {}
        }
        if lots.below(4) == 0 {
            recipe.forbidden_pairs = 1 + lots.below(players / 2 + 1);
        }
        let Rates { draws, forfeits, half_byes, full_byes, absences, .. } = &mut recipe.rates;
        *draws = lots.below(700);
        for rate in [forfeits, half_byes, full_byes, absences] {
            *rate *= lots.below(5);
        }
        recipe
    }
}

pub struct Generated {
    /// The ratings stand in starting order.
    pub ratings: Vec<u16>,
    /// The position after the last round.
    pub position: Position,
}

/// The same recipe and seed give the same tournament. A small field often comes to a round that
/// cannot be paired; it then starts again with other lots, a limited number of times.
pub fn generate(recipe: &Recipe, seed: Seed) -> Result<Generated, NoPairing> {
    if recipe.players < 2 {
        return Err(NoPairing);
    }
    let attempts = (20_000 / recipe.players / recipe.rounds.max(1)).clamp(1, 200);
    (0..attempts as u64)
        .find_map(|attempt| Chance { recipe, lots: Lots::new(seed, attempt) }.play().ok())
        .ok_or(NoPairing)
}

struct Chance<'a> {
    recipe: &'a Recipe,
    lots: Lots,
}

impl Chance<'_> {
    fn play(mut self) -> Result<Generated, NoPairing> {
        let Recipe { players, rounds, .. } = *self.recipe;
        let ratings = self.ratings();
        let stays = Vec::from_iter((0..players).map(|_| self.stay()));
        let mut position = self.opening();
        for round in 0..rounds {
            let mut byes = Vec::from_iter(stays.iter().map(|stay| self.requested_bye(stay, round)));
            if byes.iter().filter(|bye| bye.is_none()).count() < 2 {
                byes.fill(None);
            }
            for (entrant, bye) in position.entrants.iter_mut().zip(&byes) {
                entrant.present = bye.is_none();
            }
            let pairing = dutch::pair(&position)?;
            for (entrant, bye) in position.entrants.iter_mut().zip(byes) {
                entrant.record.extend(bye.map(Entry::Bye));
            }
            self.play_round(&mut position, &pairing, &ratings);
        }
        Ok(Generated { ratings, position })
    }

    fn happens(&mut self, rate: usize) -> bool {
        self.lots.below(1000) < rate
    }

    fn ratings(&mut self) -> Vec<u16> {
        let Recipe { players, ratings: range, .. } = self.recipe;
        let mut rating = || range.start() + self.lots.below(range.len().max(1)) as u16;
        let mut ratings = Vec::from_iter((0..*players).map(|_| rating()));
        ratings.sort_unstable_by(|a, b| b.cmp(a));
        ratings
    }

    fn opening(&mut self) -> Position {
        let Recipe { players, rounds, scoring, forbidden_pairs, .. } = *self.recipe;
        let initial_colour = Colour::BOTH[self.lots.below(2)];
        let mut position = Position { scoring, initial_colour, ..Position::new(players, rounds) };
        for _ in 0..forbidden_pairs {
            let first = self.lots.below(players);
            let second = (first + 1 + self.lots.below(players - 1)) % players;
            position.forbidden.push(vec![first.min(second), first.max(second)]);
        }
        let accelerated = if self.recipe.baku { baku::group_size(players) } else { 0 };
        for entrant in position.entrants.iter_mut().take(accelerated) {
            entrant.virtual_points = baku::virtual_points(rounds, &scoring);
        }
        position
    }

    /// The rounds between a player's entry and withdrawal.
    fn stay(&mut self) -> Range<usize> {
        let Recipe { rounds, rates, .. } = *self.recipe;
        let first = if self.happens(rates.late_entries) { 1 + self.lots.below(2) } else { 0 };
        let leaves = rounds > first && self.happens(rates.withdrawals);
        first..if leaves { first + 1 + self.lots.below(rounds - first) } else { rounds }
    }

    fn requested_bye(&mut self, stay: &Range<usize>, round: usize) -> Option<ByeKind> {
        let Rates { half_byes, full_byes, absences, .. } = self.recipe.rates;
        if !stay.contains(&round) {
            return Some(ByeKind::Absent);
        }
        [(ByeKind::Half, half_byes), (ByeKind::Full, full_byes), (ByeKind::Absent, absences)]
            .into_iter()
            .find_map(|(kind, rate)| self.happens(rate).then_some(kind))
    }

    fn play_round(&mut self, position: &mut Position, pairing: &Pairing, ratings: &[u16]) {
        position.record(pairing, |board| {
            self.outcome(i32::from(ratings[board.white]) - i32::from(ratings[board.black]))
        });
    }

    /// `lead` is White's rating less Black's.
    fn outcome(&mut self, lead: i32) -> Outcome {
        let rates = self.recipe.rates;
        if self.happens(rates.forfeits) {
            let winner = [Colour::BOTH; 2].as_flattened().get(self.lots.below(5)).copied();
            return Outcome::Forfeit { winner };
        }
        let played = if self.happens(rates.draws) {
            Played::Draw
        } else if self.happens((530 + lead).clamp(50, 950) as usize) {
            Played::WhiteWins
        } else {
            Played::BlackWins
        };
        if self.happens(rates.unrated) { Outcome::Unrated(played) } else { Outcome::Rated(played) }
    }
}

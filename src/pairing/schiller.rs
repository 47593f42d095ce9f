//! Schiller: the Scheveningen for three or more teams. Everyone meets everyone in every other team.
//!
//! FIDE has no table for it. Here each round of the teams' Berger table is played as many times as a
//! team has players, with the colours reversed and one team moved on by a board each time. So a
//! player's colours alternate against each team, and whatever is left over follows the Berger table,
//! in which Whites and Blacks differ by at most one.

use std::ops::RangeInclusive;

use super::berger::Berger;
use crate::model::{ByColour, Colour};

pub const TEAMS: RangeInclusive<usize> = 2..=20;
pub const PLAYERS: RangeInclusive<usize> = 1..=12;

/// A team, and a player of it.
pub type Seat = (usize, usize);

/// The teams are A, B, C and so on.
pub fn letter(team: usize) -> char {
    ('A'..='Z').nth(team).unwrap_or('?')
}

/// `B3` is the third player of the second team.
pub fn label((team, player): Seat) -> String {
    format!("{}{}", letter(team), player + 1)
}

/// When two teams meet for the `repeat`th time, the player of White's team on board `b` meets the
/// player of Black's team who is this many places further on.
pub fn shift(repeat: usize, players: usize) -> usize {
    if repeat.is_multiple_of(2) { repeat } else { players - repeat }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schiller {
    pub teams: usize,
    pub players: usize,
    /// With an odd number of teams, one of them rests in each round.
    pub rounds: Vec<Vec<ByColour<Seat>>>,
}

/// What a count of a schedule's games finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether each two players of different teams meet just once, and nobody plays twice in a round.
    pub is_complete: bool,
    /// The greatest difference between a player's Whites and Blacks.
    pub imbalance: usize,
    /// The most games in a row that a player has with one colour.
    pub longest_run: usize,
}

impl Schiller {
    /// There is none outside [`TEAMS`] and [`PLAYERS`].
    pub fn new(teams: usize, players: usize) -> Option<Schiller> {
        (TEAMS.contains(&teams) && PLAYERS.contains(&players)).then_some(())?;
        let mut rounds = Vec::new();
        for round in Berger::new(teams, 1).ok()?.rounds() {
            rounds.extend((0..players).map(|repeat| {
                let games = round.boards.iter().flat_map(|&pair| {
                    let pair = if repeat.is_multiple_of(2) { pair } else { pair.reversed() };
                    (0..players).map(move |board| ByColour {
                        white: (pair.white, board),
                        black: (pair.black, (board + shift(repeat, players)) % players),
                    })
                });
                games.collect()
            }));
        }
        Some(Schiller { teams, players, rounds })
    }

    /// A player's row in a table of everyone against everyone.
    pub fn row(&self, (team, player): Seat) -> usize {
        team * self.players + player
    }

    /// That table. A cell has the round of the game, and the colour of the row's player.
    pub fn table(&self) -> Vec<Vec<Option<(usize, Colour)>>> {
        let order = self.teams * self.players;
        let mut table = vec![vec![None; order]; order];
        for (round, games) in self.rounds.iter().enumerate() {
            for (game, colour) in games.iter().flat_map(|game| Colour::BOTH.map(|own| (game, own)))
            {
                table[self.row(game[colour])][self.row(game[!colour])] = Some((round, colour));
            }
        }
        table
    }

    pub fn verdict(&self) -> Verdict {
        let (table, games) = (self.table(), self.rounds.iter().map(Vec::len).sum::<usize>());
        let is_complete = 2 * games == table.iter().flatten().flatten().count();
        let mut verdict = Verdict { is_complete, imbalance: 0, longest_run: 0 };
        for (row, cells) in table.iter().enumerate() {
            let is_due = |column: usize| column / self.players != row / self.players;
            let mut played = Vec::from_iter(cells.iter().flatten());
            played.sort_unstable();
            verdict.is_complete &= (0..cells.len()).all(|at| cells[at].is_some() == is_due(at))
                && played.windows(2).all(|pair| pair[0].0 != pair[1].0);
            let whites = played.iter().filter(|game| game.1 == Colour::White).count();
            verdict.imbalance = verdict.imbalance.max(whites.abs_diff(played.len() - whites));
            let runs = played.chunk_by(|a, b| a.1 == b.1).map(<[_]>::len);
            verdict.longest_run = runs.fold(verdict.longest_run, usize::max);
        }
        verdict
    }
}

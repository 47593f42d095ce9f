//! Berger tables with gaps. One round is always whole, and Berger's rule gives the rest from it.

use super::Difficulty;
use crate::latin::Grid;
use crate::latin::puzzle::Level;
use crate::pairing::berger::Berger;
use crate::rng::{Lots, Seed};

/// One player of a game, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: usize,
    pub is_given: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub players: usize,
    pub level: Level,
    /// Each round's games, with White first.
    pub rounds: Vec<Vec<[Seat; 2]>>,
}

/// The tables for an even number of `players` and for two more.
pub fn tables(players: usize, difficulty: Difficulty, seed: Seed) -> Vec<Table> {
    let table = |index| Table::new(players + 2 * index, difficulty.level(index, 2), seed);
    (0..2).filter_map(table).collect()
}

impl Table {
    /// An easy table gives the first round and about half of the other numbers. A hard one gives
    /// only a later round, so the rule must also be used backwards.
    fn new(players: usize, level: Level, seed: Seed) -> Option<Table> {
        let mut lots = Lots::new(seed, players as u64);
        let rounds = Berger::new(players, 1).ok().filter(|_| players > 2)?.rounds();
        let whole = if level == Level::Easy { 0 } else { 1 + lots.below(rounds.len() - 1) };
        let rounds = rounds.iter().enumerate().map(|(index, round)| {
            let games = round.boards.iter().map(|game| {
                let shown = (level == Level::Easy).then(|| [game.white, game.black][lots.below(2)]);
                [game.white, game.black].map(|player| Seat {
                    player,
                    is_given: index == whole || shown == Some(player),
                })
            });
            games.collect()
        });
        Some(Table { players, level, rounds: rounds.collect() })
    }

    /// The round in which the player of each row meets the player of each column.
    pub fn meetings(&self) -> Grid {
        let mut grid = Grid::empty(self.players);
        for (round, games) in self.rounds.iter().enumerate() {
            for [white, black] in games {
                grid.set((white.player, black.player), Some(round));
                grid.set((black.player, white.player), Some(round));
            }
        }
        grid
    }
}

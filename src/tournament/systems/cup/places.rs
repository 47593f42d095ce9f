//! How far everyone has come.

use std::collections::BTreeMap;

use super::{Cup, Part};
use crate::model::PlayerId;

impl Cup {
    /// A rank for each player: the greater, the better. Those who went out in one round are
    /// equal, as are those who are still in.
    pub fn progress(&self, players: impl Iterator<Item = PlayerId>) -> Vec<usize> {
        // Each round has three ranks: for those who did not come, for its losers, and for the one of
        // them who wins a play-off.
        let above_all = 3 * self.ties[self.last].slot.level + 3;
        let mut ranks = BTreeMap::new();
        for tie in self.ties.iter().filter(|tie| tie.is_over()) {
            match (tie.slot.part, tie.winner()) {
                (Part::District(_) | Part::Main, winner) => {
                    let out = tie.players().filter(|&player| Some(player) != winner);
                    ranks.extend(out.map(|player| {
                        (player, 3 * tie.slot.level + usize::from(winner.is_some()))
                    }));
                }
                (Part::ThirdPlace, Some(winner)) => {
                    _ = ranks.insert(winner, 3 * tie.slot.level - 1)
                }
                (Part::SecondPlace, Some(winner)) if tie.slot.to_go == 0 => {
                    _ = ranks.insert(winner, above_all - 1)
                }
                _ => {}
            }
        }
        players.map(|player| ranks.get(&player).copied().unwrap_or(above_all)).collect()
    }

    /// The first round that a player would miss by leaving now.
    pub(in crate::tournament) fn next_level(&self, player: PlayerId) -> usize {
        let behind =
            self.ties.iter().filter(|tie| tie.is_over() && tie.players().any(|p| p == player));
        behind.map(|tie| tie.slot.level + 1).max().unwrap_or(0)
    }
}

//! How far everyone has come.

use std::collections::BTreeMap;

use super::{Cup, Part};
use crate::model::PlayerId;

/// How far a player has come. The greater, the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// The player went out at this level of the bracket, counted from 0.
    Out { level: usize, exit: Exit },
    /// The player is still in, or has won.
    Unbeaten,
}

/// How a player went out, from the worst way to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// The tie had no winner: nobody came, or a match ended level.
    Undecided,
    Lost,
    /// The player lost, and then won the play-off for the place.
    WonPlayOff,
}

impl Cup {
    /// How far each of the players has come. Those who went out in one round are equal, unless a
    /// play-off has parted them.
    pub fn progress(&self, players: impl Iterator<Item = PlayerId>) -> Vec<Reach> {
        let final_level = self.ties[self.last].slot.level;
        let won_play_off = |level| Reach::Out { level, exit: Exit::WonPlayOff };
        let mut reached = BTreeMap::new();
        let last_part = self.ties[self.last].slot.part;
        for tie in self.ties.iter().filter(|tie| tie.is_over()) {
            let (level, winner) = (tie.slot.level, tie.winner());
            match tie.slot.part {
                // The loser has another chance.
                Part::Main
                    if winner.is_some() && matches!(last_part, Part::GrandFinal | Part::Reset) => {}
                Part::GrandFinal if last_part == Part::Reset => {}
                Part::District(_) | Part::Main | Part::Losers | Part::GrandFinal | Part::Reset => {
                    let exit = if winner.is_some() { Exit::Lost } else { Exit::Undecided };
                    let out = tie.players().filter(|&player| Some(player) != winner);
                    reached.extend(out.map(|player| (player, Reach::Out { level, exit })));
                }
                // Its winner is the better of the two who went out in the round before the final.
                Part::ThirdPlace => reached.extend(winner.map(|id| (id, won_play_off(level - 1)))),
                // The winner of its last tie comes before the one who lost the final.
                Part::SecondPlace => {
                    let second = winner.filter(|_| tie.slot.to_go == 0);
                    reached.extend(second.map(|id| (id, won_play_off(final_level))));
                }
            }
        }
        players.map(|player| reached.get(&player).copied().unwrap_or(Reach::Unbeaten)).collect()
    }

    /// The first round that a player would miss by leaving now.
    pub(in crate::tournament) fn next_level(&self, player: PlayerId) -> usize {
        let behind =
            self.ties.iter().filter(|tie| tie.is_over() && tie.players().any(|p| p == player));
        behind.map(|tie| tie.slot.level + 1).max().unwrap_or(0)
    }
}

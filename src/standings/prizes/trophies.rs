//! Trophies cannot be divided, so they go by tie-break whichever way the money is shared.

use super::{Award, Contender, Prize};
use crate::sorting::Sort;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trophy {
    pub prize: Prize,
    pub name: String,
    /// The player who takes it, or all who could if no tie-break separates them.
    pub players: Vec<usize>,
}

/// Lets the members of a group choose in turn from the prizes that are `left`, and returns the
/// trophies among their choices, each with the player who chose it.
pub fn hand_out(left: &[Prize], group: &[Contender], lists: &[&[Award]]) -> Vec<(usize, Trophy)> {
    let (mut left, mut trophies) = (left.to_vec(), Vec::new());
    for level in group.chunk_by(|a, b| a.line.rank == b.line.rank) {
        // Among equals, those with the fewest lists choose first, so that fewer go without.
        let mut turns = level.to_vec();
        turns.order_by_key(|member| member.lists.count());
        for member in turns {
            let choice = left.iter().position(|prize| member.lists.has(prize.list));
            if let Some(prize) = choice.map(|at| left.remove(at)).filter(|prize| prize.has_trophy) {
                let rivals = level.iter().filter(|rival| rival.lists.has(prize.list));
                let players = rivals.map(|rival| rival.line.player).collect();
                let name = prize.trophy(lists[prize.list]).to_owned();
                trophies.push((member.line.player, Trophy { prize, name, players }));
            }
        }
    }
    trophies
}

impl Prize {
    /// Looks up the prize's trophy in its `list`. The name is empty if there is none.
    pub fn trophy(self, list: &[Award]) -> &str {
        if self.has_trophy { &list[self.rank.number() - 1].trophy } else { "" }
    }
}

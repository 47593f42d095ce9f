//! Which prizes some players can hold, when each may hold only one.

use std::collections::BTreeMap;

use super::{Contender, Prize};
use crate::matching::flow::{Network, SINK, SOURCE, UNLIMITED};
use crate::standings::Ranking;

/// A set of prize lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lists(u64);

const _: () = assert!(Ranking::MAX_CATEGORIES < u64::BITS as usize);

impl Lists {
    pub fn of(lists: impl IntoIterator<Item = usize>) -> Lists {
        Lists(lists.into_iter().fold(0, |set, list| set | 1 << list))
    }

    pub fn has(self, list: usize) -> bool {
        self.overlaps(Lists::of([list]))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn overlaps(self, other: Lists) -> bool {
        self.0 & other.0 != 0
    }

    pub fn union(self, other: Lists) -> Lists {
        Lists(self.0 | other.0)
    }

    pub fn common(self, other: Lists) -> Lists {
        Lists(self.0 & other.0)
    }
}

/// The most valuable of the `prizes` that the `players` can hold. The prizes are given best first,
/// and each is taken if it can be held together with those taken before it.
pub fn take(prizes: &[Prize], players: &[Contender]) -> Vec<Prize> {
    let mut alike: BTreeMap<Lists, u64> = BTreeMap::new();
    players.iter().for_each(|player| *alike.entry(player.lists).or_default() += 1);

    // A unit of flow is a prize, on its way from its list to a player who is eligible for it.
    let mut network = Network::default();
    let holders = Vec::from_iter(alike.into_iter().map(|(lists, count)| {
        let node = network.add_node();
        network.add_edge(node, SINK, count);
        (lists, node)
    }));
    let (mut taken, mut exhausted) = (Vec::new(), Lists::default());
    for &prize in prizes {
        if taken.len() == players.len() {
            break;
        }
        if exhausted.has(prize.list) {
            continue;
        }
        let node = network.add_node();
        network.add_edge(SOURCE, node, 1);
        for &(_, holder) in holders.iter().filter(|(lists, _)| lists.has(prize.list)) {
            network.add_edge(node, holder, UNLIMITED);
        }
        if network.push() > 0 {
            taken.push(prize);
        } else {
            exhausted = exhausted.union(Lists::of([prize.list]));
        }
    }
    taken
}

//! Direct encounter (article 6).

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::field::Field;
use super::{Tiebreak, Value};
use crate::sorting::Sort;

/// One player's games within a tied set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub player: usize,
    /// Each opponent met, with the mean of the points taken.
    pub results: Vec<(usize, Value)>,
    pub total: Value,
}

impl Field {
    /// `tied` is in ascending order. The best come first.
    pub fn encounters(&self, tiebreak: Tiebreak, tied: &[usize]) -> Vec<Encounter> {
        let counts_forfeits = tiebreak.forfeits || !self.is_swiss;
        let encounter = |&player: &usize| {
            let mut met: BTreeMap<usize, (Value, usize)> = BTreeMap::new();
            for turn in self.turns[player]
                .iter()
                .filter(|turn| turn.score.is_some() || (turn.is_forfeit && counts_forfeits))
            {
                if let Some(opponent) =
                    turn.opponent.filter(|opponent| tied.binary_search(opponent).is_ok())
                {
                    let (sum, games) = met.entry(opponent).or_insert((Value::ZERO, 0));
                    (*sum, *games) = (sum.plus(turn.points.into()), *games + 1);
                }
            }
            let results = Vec::from_iter(
                met.into_iter().map(|(opponent, (sum, games))| (opponent, sum.over(games))),
            );
            Encounter {
                player,
                total: results.iter().fold(Value::ZERO, |total, &(_, mean)| total.plus(mean)),
                results,
            }
        };
        let mut encounters = Vec::from_iter(tied.iter().map(encounter));
        encounters.order_by_key(|encounter| Reverse(encounter.total));
        encounters
    }

    /// The sets that are still tied afterwards, best first.
    pub fn split_directly(&self, tiebreak: Tiebreak, tied: &[usize]) -> Vec<Vec<usize>> {
        match self.split_once(tiebreak, tied) {
            sets if sets.len() == 1 => sets,
            sets => sets.iter().flat_map(|set| self.split_directly(tiebreak, set)).collect(),
        }
    }

    /// The same without going on within each new set.
    pub(super) fn split_once(&self, tiebreak: Tiebreak, tied: &[usize]) -> Vec<Vec<usize>> {
        let encounters = self.encounters(tiebreak, tied);
        let unmet = |encounter: &Encounter| tied.len() - 1 - encounter.results.len();
        let players = |encounters: &[Encounter]| {
            let mut players = Vec::from_iter(encounters.iter().map(|encounter| encounter.player));
            players.sort_unstable();
            players
        };
        if !self.is_swiss || encounters.iter().all(|encounter| unmet(encounter) == 0) {
            encounters.chunk_by(|a, b| a.total == b.total).map(players).collect()
        } else {
            // 6.3: a player is placed if nobody could catch up by winning the games not played.
            let win = Value::from(self.scoring.win);
            let best = |other: &Encounter| {
                other.total.plus(Value { parts: win.parts * unmet(other) as i64, ..win })
            };
            let is_clear = |&index: &usize| {
                encounters[index + 1..].iter().all(|other| encounters[index].total > best(other))
            };
            let (placed, rest) =
                encounters.split_at((0..tied.len() - 1).take_while(is_clear).count());
            placed.chunks(1).chain([rest]).map(players).collect()
        }
    }
}

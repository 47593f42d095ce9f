//! A tournament as a graph, with an arrow from winner to loser.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Colour, Points, Scoring};
use crate::tournament::Tournament;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// Whom each player has beaten.
    beaten: Vec<BTreeSet<usize>>,
    /// The pairs who have played and are level, the lower index first.
    level: BTreeSet<(usize, usize)>,
}

impl Graph {
    pub fn new(players: usize, arrows: impl IntoIterator<Item = (usize, usize)>) -> Graph {
        let mut beaten = vec![BTreeSet::new(); players];
        arrows.into_iter().for_each(|(winner, loser)| _ = beaten[winner].insert(loser));
        Graph { beaten, level: BTreeSet::new() }
    }

    /// Only games on the board count. Two who met several times are joined by their total.
    pub fn of(event: &Tournament) -> Graph {
        let mut totals: BTreeMap<(usize, usize), [Points; 2]> = BTreeMap::new();
        for game in event
            .rounds
            .iter()
            .flat_map(|round| &round.games)
            .filter(|game| game.outcome.played().is_some())
        {
            let indexes = game.players.map(|id| event.index_of(id).unwrap_or_default());
            let lower = if indexes.white < indexes.black { Colour::White } else { Colour::Black };
            let total =
                totals.entry((indexes[lower], indexes[!lower])).or_insert([Points::ZERO; 2]);
            for (total, colour) in total.iter_mut().zip([lower, !lower]) {
                *total += game.outcome.points(colour, &Scoring::CLASSICAL);
            }
        }
        let decisive = totals.iter().filter(|(_, [first, second])| first != second);
        let arrows =
            decisive.map(|(&(a, b), [first, second])| if first > second { (a, b) } else { (b, a) });
        let level =
            totals.iter().filter(|(_, [first, second])| first == second).map(|(&pair, _)| pair);
        Graph { level: level.collect(), ..Graph::new(event.players.len(), arrows) }
    }

    pub fn order(&self) -> usize {
        self.beaten.len()
    }

    pub fn beat(&self, winner: usize, loser: usize) -> bool {
        self.beaten[winner].contains(&loser)
    }

    pub fn are_level(&self, a: usize, b: usize) -> bool {
        self.level.contains(&(a.min(b), a.max(b)))
    }

    pub fn have_met(&self, a: usize, b: usize) -> bool {
        self.beat(a, b) || self.beat(b, a) || self.are_level(a, b)
    }

    pub fn arrows(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..)
            .zip(&self.beaten)
            .flat_map(|(winner, losers)| losers.iter().map(move |&loser| (winner, loser)))
    }

    pub fn draws(&self) -> usize {
        self.level.len()
    }

    /// Every A, B, C where each beat the next and C beat A, once, with the lowest index first.
    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        self.arrows().filter(|(a, b)| a < b).flat_map(move |(a, b)| {
            self.beaten[b]
                .range(a + 1..)
                .filter(move |&&c| self.beat(c, a))
                .map(move |&c| [a, b, c])
        })
    }

    /// A cycle of any length. Draws and unplayed games can leave one without a triangle.
    pub fn cycle(&self) -> Option<Vec<usize>> {
        // Whoever beat none of those who are left is in no cycle.
        let mut wins = Vec::from_iter(self.beaten.iter().map(BTreeSet::len));
        let mut conquerors = vec![Vec::new(); self.order()];
        self.arrows().for_each(|(winner, loser)| conquerors[loser].push(winner));
        let mut cleared = Vec::from_iter((0..self.order()).filter(|&player| wins[player] == 0));
        while let Some(player) = cleared.pop() {
            for &winner in &conquerors[player] {
                wins[winner] -= 1;
                cleared.extend((wins[winner] == 0).then_some(winner));
            }
        }
        // Among the rest, a walk along the arrows must come back on itself.
        let mut path = vec![wins.iter().position(|&wins| wins > 0)?];
        loop {
            let beaten = &self.beaten[*path.last()?];
            if let Some(start) = path.iter().rposition(|player| beaten.contains(player)) {
                return Some(path.split_off(start));
            }
            path.push(*beaten.iter().find(|&&next| wins[next] > 0)?);
        }
    }

    /// Where `player` joins a line in which nobody lost to the next: before the first to whom he
    /// or she did not lose. The one before that place beat the newcomer, so the line stays good.
    fn place_in_line(&self, line: &[usize], player: usize) -> usize {
        line.iter().position(|&other| !self.beat(other, player)).unwrap_or(line.len())
    }

    /// Inserting the weakest first leaves the line close to the standings.
    pub fn line_up(&self, in_turn: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut line = Vec::new();
        in_turn
            .into_iter()
            .for_each(|player| line.insert(self.place_in_line(&line, player), player));
        line
    }
}

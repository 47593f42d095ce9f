//! Who stands where (C.07, 4.2), and why.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Standings;
use super::tiebreak::{Code, Value};
use crate::model::{Measure, Points, Rank};
use crate::sorting::Sort;
use crate::tournament::Tournament;
use crate::tournament::systems::cup::Cup;
use crate::tournament::systems::{Bracket, Shape};

/// What comes between two players, the weightiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separation {
    /// The points part them or, in a cup, how far they came.
    #[default]
    Points,
    /// The tie-break with this index in the list parts them.
    Tiebreak(usize),
    PlayOff,
    Lot,
    None,
}

/// A line of the standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The player's index in the starting order.
    pub player: usize,
    /// A player who is struck by the 50% rule has none.
    pub rank: Option<Rank>,
    /// What parts this line from the one above.
    pub separation: Separation,
}

impl Line {
    /// `4`, or `1–3` for a shared place.
    pub fn label(&self) -> String {
        self.rank.map_or("–".to_owned(), |rank| rank.to_string())
    }
}

type Placed = (usize, Separation);

/// Sorts a tied set, and marks where the key changes.
fn split<K: Ord>(tied: &mut [Placed], by: Separation, key: impl Fn(usize) -> K) {
    let Some(&(_, before)) = tied.first() else { return };
    tied.order_by_key(|&(player, _)| key(player));
    for at in 1..tied.len() {
        tied[at].1 = if key(tied[at].0) == key(tied[at - 1].0) { Separation::None } else { by };
    }
    tied[0].1 = before;
}

fn tied_sets(order: &mut [Placed]) -> impl Iterator<Item = &mut [Placed]> {
    order.chunk_by_mut(|_, next| next.1 == Separation::None).filter(|tied| tied.len() > 1)
}

impl Standings {
    /// A cup's progress, lots and play-offs belong to the `latest` standings alone.
    pub(super) fn rank(&mut self, event: &Tournament, latest: bool) {
        let cup = match event.shape() {
            Shape::Bracket(bracket @ Bracket::Knockout(_)) => bracket.cup(event),
            // The points lead a match until it is won.
            Shape::Bracket(bracket @ Bracket::Match(_)) => bracket.cup(event).filter(Cup::is_over),
            Shape::Fixed(_) | Shape::Matches(_) | Shape::RoundByRound(_) => None,
        };
        let cup = cup.filter(|_| latest);
        let progress = cup.map(|cup| cup.progress(event.players.iter().map(|player| player.id)));
        let no_shows = event.no_shows();
        let field = (0..self.sheets.len()).filter(|&at| !no_shows.contains(&event.players[at].id));
        let mut order = Vec::from_iter(field.map(|player| (player, Separation::Points)));
        let places = (self.ladder.as_ref())
            .map(|ladder| BTreeMap::from_iter(ladder.order.iter().copied().zip(0_usize..)));
        split(&mut order, Separation::Points, |player| {
            let sheet = &self.sheets[player];
            let merit = progress
                .as_ref()
                .map_or((None, sheet.points), |progress| (Some(progress[player]), Points::ZERO));
            (sheet.struck, places.as_ref().map(|places| places[&player]), Reverse(merit))
        });
        for (index, &tiebreak) in self.tiebreaks.iter().enumerate() {
            let mut values = match &self.teams {
                _ if tiebreak.code.gives_place() => vec![Some(Value::ZERO); self.sheets.len()],
                Some(_) => {
                    let sums = self.sums(index, &Vec::from_iter(0..self.sheets.len()));
                    sums.into_iter().map(|sum| sum.value).collect()
                }
                None => self.field.values(tiebreak),
            };
            for tied in tied_sets(&mut order) {
                let players = Vec::from_iter(tied.iter().map(|placed| placed.0));
                let teams = self.teams.as_ref().map(|(teams, _)| teams);
                // 12.1: the board count compares only teams with equal game points.
                if tiebreak.code == Code::Bc
                    && teams.is_some_and(|teams| !teams.are_level_on(Measure::GamePoints, &players))
                {
                    continue;
                }
                if tiebreak.code.gives_place() {
                    let sets = match teams {
                        Some(teams) => teams.split(tiebreak, &players),
                        None => self.field.split_directly(tiebreak, &players),
                    };
                    let mut next = 1;
                    for set in sets.iter().filter(|_| sets.len() > 1) {
                        set.iter().for_each(|&player| values[player] = Some(Value::whole(next)));
                        next += set.len() as i64;
                    }
                }
                // No value ranks last either way.
                let is_lower_better = tiebreak.is_lower_better();
                let key = |value: Option<Value>| {
                    (value.is_none(), value.filter(|_| is_lower_better), Reverse(value))
                };
                split(tied, Separation::Tiebreak(index), |player| key(values[player]));
            }
            self.values.push(values);
        }
        for tied in tied_sets(&mut order).filter(|_| latest) {
            let id = |player: usize| event.players[player].id;
            let mut settled = event.ranking.settled.iter();
            if let Some(found) = settled.find(|found| {
                found.order.len() == tied.len()
                    && tied.iter().all(|placed| found.order.contains(&id(placed.0)))
            }) {
                let by = if found.by_lot { Separation::Lot } else { Separation::PlayOff };
                split(tied, by, |player| found.order.iter().position(|&other| other == id(player)));
            }
        }
        self.order = order;
    }

    /// Those whom nothing before the tie-break at this index separates from `player`.
    pub fn tied_before(&self, tiebreak: usize, player: usize) -> Vec<usize> {
        let mut sets = self.order.chunk_by(|_, next| next.1 >= Separation::Tiebreak(tiebreak));
        let own = sets.find(|set| set.iter().any(|placed| placed.0 == player)).unwrap_or_default();
        own.iter().map(|placed| placed.0).collect()
    }

    /// Everyone, best first. Those who stay tied share their places and stand in starting order.
    pub fn lines(&self) -> Vec<Line> {
        self.lines_among(|_| true)
    }

    /// The same for some of the players, such as one team or one category.
    pub fn lines_among(&self, included: impl Fn(usize) -> bool) -> Vec<Line> {
        let (mut lines, mut separation) = (Vec::new(), Separation::Points);
        for &(player, own) in &self.order {
            separation = separation.min(own);
            if included(player) {
                lines.push(Line { player, rank: None, separation });
                separation = Separation::None;
            }
        }
        let ranks = Rank::down(&lines, |_, next| next.separation == Separation::None);
        for (line, rank) in lines.iter_mut().zip(ranks) {
            line.rank = (!self.sheets[line.player].struck).then_some(rank);
        }
        lines
    }

    /// Each player's line, in starting order. Whoever never came has none.
    pub fn lines_by_player(&self) -> Vec<Option<Line>> {
        let mut lines = vec![None; self.sheets.len()];
        self.lines().into_iter().for_each(|line| lines[line.player] = Some(line));
        lines
    }

    /// Each player's place as it is printed, in starting order.
    pub fn places(&self) -> Vec<String> {
        let label = |line: Option<Line>| line.map(|line| line.label()).unwrap_or_default();
        self.lines_by_player().into_iter().map(label).collect()
    }
}

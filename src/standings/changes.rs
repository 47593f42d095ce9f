//! What a correction did to the standings.

use super::{Line, Standings};
use crate::model::Points;

/// What a correction did to one player. Each pair holds the value before it and after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The player's index in the starting order.
    pub player: usize,
    pub points: [Points; 2],
    pub rank: [String; 2],
}

impl Standings {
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

    /// Everyone whose points or place differ in `after`, which has the same players.
    pub fn changes(&self, after: &Standings) -> Vec<Change> {
        let places = self.places().into_iter().zip(after.places()).enumerate();
        let changes = places.map(|(player, ranks)| Change {
            player,
            points: [self, after].map(|standings| standings.sheets[player].points),
            rank: ranks.into(),
        });
        changes
            .filter(|change| {
                change.points[0] != change.points[1] || change.rank[0] != change.rank[1]
            })
            .collect()
    }
}

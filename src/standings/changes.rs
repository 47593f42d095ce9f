//! What a correction did to the standings.

use super::Standings;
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

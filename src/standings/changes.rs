//! What a correction did to the standings.

use super::Standings;
use crate::model::Points;

/// Each pair is before and after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// A place in the starting order.
    pub player: usize,
    pub points: [Points; 2],
    pub place: [String; 2],
}

impl Standings {
    /// Each player's place as it is printed, in starting order.
    pub fn places(&self) -> Vec<String> {
        let mut places = vec![String::new(); self.sheets.len()];
        self.lines().iter().for_each(|line| places[line.player] = line.label());
        places
    }

    /// Everyone whose points or place differ in `after`, which has the same players.
    pub fn changes(&self, after: &Standings) -> Vec<Change> {
        let places = self.places().into_iter().zip(after.places()).enumerate();
        let changes = places.map(|(player, place)| Change {
            player,
            points: [self, after].map(|standings| standings.sheets[player].points),
            place: place.into(),
        });
        changes
            .filter(|change| {
                change.points[0] != change.points[1] || change.place[0] != change.place[1]
            })
            .collect()
    }
}

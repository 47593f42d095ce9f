//! Parts of the field: categories, and clubs.

use std::cmp::Reverse;

use super::Standings;
pub use crate::model::ranking::Category;
use crate::model::{Points, Rank};
use crate::tournament::Tournament;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubScore {
    /// Clubs with equal totals each have the rank of the first of them.
    pub rank: Rank,
    pub club: String,
    pub points: Points,
    /// Those who count, best first.
    pub players: Vec<usize>,
}

pub fn clubs(event: &Tournament, standings: &Standings) -> Vec<ClubScore> {
    let mut clubs = std::collections::BTreeMap::new();
    for line in standings.lines().iter().filter(|line| line.rank.is_some()) {
        let profile = &event.players[line.player].profile;
        let Some(key) = profile.club_key() else { continue };
        let score = clubs.entry(key).or_insert_with(|| ClubScore {
            rank: Rank::sole(0),
            club: profile.club.clone(),
            points: Points::ZERO,
            players: Vec::new(),
        });
        if score.players.len() < event.ranking.best_of {
            score.players.push(line.player);
            score.points += standings.sheets[line.player].points;
        }
    }
    let mut clubs = Vec::from_iter(clubs.into_values());
    clubs.sort_by_key(|club| Reverse(club.points));
    for index in 1..clubs.len() {
        let (above, own) = (&clubs[index - 1], &clubs[index]);
        clubs[index].rank = if own.points == above.points { above.rank } else { Rank::sole(index) };
    }
    clubs
}

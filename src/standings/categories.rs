//! Parts of the field: categories, and clubs.

use std::cmp::Reverse;

use super::Standings;
use crate::model::Points;
pub use crate::model::ranking::Category;
use crate::tournament::Tournament;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubScore {
    /// Places are counted from 1, and equal totals share one.
    pub place: usize,
    pub club: String,
    pub points: Points,
    /// Those who count, best first.
    pub players: Vec<usize>,
}

pub fn clubs(event: &Tournament, standings: &Standings) -> Vec<ClubScore> {
    let mut clubs = std::collections::BTreeMap::new();
    for line in standings.lines().iter().filter(|line| line.places.is_some()) {
        let profile = &event.players[line.player].profile;
        let Some(key) = profile.club_key() else { continue };
        let score = clubs.entry(key).or_insert_with(|| ClubScore {
            place: 1,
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
    for place in 1..clubs.len() {
        clubs[place].place = if clubs[place].points == clubs[place - 1].points {
            clubs[place - 1].place
        } else {
            place + 1
        };
    }
    clubs
}

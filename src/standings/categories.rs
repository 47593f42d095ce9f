//! Parts of the field: categories, and clubs.

use std::cmp::Reverse;

use super::Standings;
use super::prizes::Money;
use crate::model::{Points, Profile, Sex};
use crate::tournament::Tournament;

/// Everyone who meets all the conditions that are set. Bounds are included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Category {
    pub name: String,
    /// Years, as in FIDE's age groups.
    pub born: [Option<u16>; 2],
    /// The unrated count as 0.
    pub rating: [Option<u16>; 2],
    pub sex: Option<Sex>,
    pub club: String,
    pub label: String,
    pub prizes: Vec<Money>,
}

impl Category {
    pub fn has(&self, profile: &Profile) -> bool {
        let within = |value: Option<u16>, [least, most]: [Option<u16>; 2]| {
            least.is_none_or(|least| value.is_some_and(|value| value >= least))
                && most.is_none_or(|most| value.is_some_and(|value| value <= most))
        };
        let is = |wanted: &str, word: &str| {
            wanted.trim().is_empty() || wanted.trim().to_lowercase() == word.trim().to_lowercase()
        };
        within(profile.born, self.born)
            && within(profile.rating.or(Some(0)), self.rating)
            && self.sex.is_none_or(|sex| profile.sex == Some(sex))
            && is(&self.club, &profile.club)
            && profile.labels.split(',').any(|label| is(&self.label, label))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubScore {
    /// From 1; equal totals share it.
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

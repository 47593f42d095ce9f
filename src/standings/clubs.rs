//! Clubs or schools, ranked by the results of their best players.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::tiebreak::{Code, Value};
use super::{Separation, Standings};
use crate::model::ranking::Tiebreak;
use crate::model::{Points, Rank, Sex};
use crate::sorting::Sort;
use crate::tournament::Tournament;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubScore {
    pub rank: Rank,
    /// What parts this club from the one above.
    pub separation: Separation,
    pub club: String,
    pub points: Points,
    /// The players who count, best first.
    pub players: Vec<usize>,
    /// Their sum in each of the event's tie-breaks, if those separate clubs.
    pub sums: Vec<Value>,
}

/// The clubs that have a place, best first, and the names of those that have too few players.
pub struct Clubs {
    pub ranked: Vec<ClubScore>,
    pub too_small: Vec<String>,
}

impl ClubScore {
    /// A score that is yet to be put in its place.
    pub fn new(club: String, points: Points, players: Vec<usize>) -> ClubScore {
        let (rank, separation) = (Rank::sole(0), Separation::Points);
        ClubScore { rank, separation, club, points, players, sums: Vec::new() }
    }

    /// The counted players' values of the tie-break at this index.
    pub fn terms(&self, standings: &Standings, tiebreak: usize) -> Vec<Value> {
        self.players.iter().filter_map(|&player| standings.values[tiebreak][player]).collect()
    }
}

impl Clubs {
    pub fn of(event: &Tournament, standings: &Standings) -> Clubs {
        let mut members: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for line in standings.lines().iter().filter(|line| line.rank.is_some()) {
            if let Some(key) = event.players[line.player].profile.club_key() {
                members.entry(key).or_default().push(line.player);
            }
        }
        let (mut ranked, mut too_small) = (Vec::new(), Vec::new());
        for members in members.into_values() {
            let club = event.players[members[0]].profile.club.clone();
            if members.len() < event.ranking.clubs.smallest {
                too_small.push(club);
                continue;
            }
            let players = counted(event, members);
            let points = players.iter().map(|&player| standings.sheets[player].points).sum();
            let mut score = ClubScore::new(club, points, players);
            if event.ranking.clubs.by_tiebreak {
                let sum = |index| Value::sum_as_written(&score.terms(standings, index));
                score.sums = (0..standings.tiebreaks.len()).map(sum).collect();
            }
            ranked.push(score);
        }
        rank(&mut ranked, &standings.tiebreaks);
        Clubs { ranked, too_small }
    }
}

/// Puts the clubs in order and gives them their places. Their sums are those of these `tiebreaks`.
pub fn rank(clubs: &mut [ClubScore], tiebreaks: &[Tiebreak]) {
    clubs.order_by(|a, b| compare(tiebreaks, a, b).0);
    for at in 1..clubs.len() {
        clubs[at].separation = compare(tiebreaks, &clubs[at - 1], &clubs[at]).1;
    }
    let ranks = Rank::down(clubs, |_, next| next.separation == Separation::None);
    clubs.iter_mut().zip(ranks).for_each(|(club, rank)| club.rank = rank);
}

/// Fills the girls' places first, and the others with the best of the rest. A girl's place stays
/// empty if the club has nobody for it.
fn counted(event: &Tournament, mut members: Vec<usize>) -> Vec<usize> {
    let rules = &event.ranking.clubs;
    let mut for_girls = rules.girls.min(rules.best_of);
    let mut open = rules.best_of - for_girls;
    members.retain(|&player| {
        let is_girl = event.players[player].profile.sex == Some(Sex::Female);
        let places = if is_girl && for_girls > 0 { &mut for_girls } else { &mut open };
        let has_place = *places > 0;
        *places -= usize::from(has_place);
        has_place
    });
    members
}

/// Returns which club stands first, and why. A direct encounter has no sum, so it is passed over.
fn compare(tiebreaks: &[Tiebreak], a: &ClubScore, b: &ClubScore) -> (Ordering, Separation) {
    let summed = tiebreaks.iter().enumerate().take(a.sums.len());
    let by_sums =
        summed.filter(|(_, tiebreak)| tiebreak.code != Code::De).map(|(index, tiebreak)| {
            let order = a.sums[index].cmp(&b.sums[index]);
            let order = if tiebreak.is_lower_better() { order } else { order.reverse() };
            (order, Separation::Tiebreak(index))
        });
    let mut criteria = [(b.points.cmp(&a.points), Separation::Points)].into_iter().chain(by_sums);
    criteria.find(|(order, _)| order.is_ne()).unwrap_or((Ordering::Equal, Separation::None))
}

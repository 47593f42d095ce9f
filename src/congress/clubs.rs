//! Clubs or schools over all the sections of an event, as at a school day with age groups.

use std::collections::BTreeMap;

use super::{Congress, Section};
use crate::model::Points;
use crate::model::ranking::Tiebreak;
use crate::standings::Standings;
use crate::standings::clubs::{self, ClubScore, Clubs};
use crate::standings::tiebreak::Value;
use crate::tournament::Stage;

pub struct ClubTotals<'a> {
    /// The sections that count. A later stage does not, as its players have scored already.
    pub sections: Vec<&'a Section>,
    /// Equal totals are separated only if every section separates them, and by the same tie-breaks.
    pub tiebreaks: Vec<Tiebreak>,
    /// The best club comes first. Its players are found through its parts.
    pub ranked: Vec<ClubScore>,
    /// Each club's score in each section where it has a place, under its name in lower case.
    parts: BTreeMap<String, Vec<Option<ClubScore>>>,
}

impl<'a> ClubTotals<'a> {
    /// There are none unless two sections have clubs.
    pub fn of(event: &'a Congress) -> Option<ClubTotals<'a>> {
        let sections = Vec::from_iter(event.sections().iter().filter(|own| {
            own.qualifying.is_none() && own.event.has_started() && own.event.has_clubs()
        }));
        if sections.len() < 2 {
            return None;
        }
        let (mut parts, mut lists) = (BTreeMap::new(), Vec::new());
        for (index, Section { event, .. }) in sections.iter().enumerate() {
            let standings = Standings::of(event);
            for score in Clubs::of(event, &standings).ranked {
                let own = parts.entry(score.club.to_lowercase());
                own.or_insert_with(|| vec![None; sections.len()])[index] = Some(score);
            }
            lists.push(event.ranking.clubs.by_tiebreak.then_some(standings.tiebreaks));
        }
        let common = lists.pop().flatten();
        let common = common.filter(|last| lists.iter().all(|own| own.as_ref() == Some(last)));
        let tiebreaks = common.unwrap_or_default();
        let mut ranked =
            Vec::from_iter(parts.values().filter_map(|own| total(own, tiebreaks.len())));
        clubs::rank(&mut ranked, &tiebreaks);
        Some(ClubTotals { sections, tiebreaks, ranked, parts })
    }

    /// The club's score in each of the sections.
    pub fn parts(&self, club: &ClubScore) -> &[Option<ClubScore>] {
        &self.parts[&club.club.to_lowercase()]
    }

    /// Whether the clubs have won something. They have not if all the event's prizes are for players.
    pub fn is_final_result(&self) -> bool {
        let rankings = || self.sections.iter().map(|section| &section.event.ranking);
        let is_contest = rankings().any(|own| !own.clubs.prizes.is_empty())
            || !rankings().any(|own| own.has_prizes());
        is_contest && self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.sections.iter().all(|section| section.event.stage() == Stage::Finished)
    }
}

/// A club's sum in each of its sections, of the tie-break at this index.
pub fn terms(parts: &[Option<ClubScore>], tiebreak: usize) -> Vec<Value> {
    parts.iter().flatten().map(|part| part.sums[tiebreak]).collect()
}

fn total(parts: &[Option<ClubScore>], tiebreaks: usize) -> Option<ClubScore> {
    let name = parts.iter().flatten().next()?.club.clone();
    let points: Points = parts.iter().flatten().map(|part| part.points).sum();
    let sums = (0..tiebreaks).map(|index| Value::sum_as_written(&terms(parts, index))).collect();
    Some(ClubScore { sums, ..ClubScore::new(name, points, Vec::new()) })
}

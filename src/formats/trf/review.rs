//! What a rating officer would send a report back for.

use std::collections::BTreeMap;

use super::time_control;
use crate::formats::entry_list::field;
use crate::model::{Entry, Profile, RoundIndex};
use crate::tournament::systems::Teams;
use crate::tournament::{Stage, Tournament};

/// How many characters a report has for a name.
pub const NAME_WIDTH: usize = 33;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unfinished,
    /// A match of a team event has some of its results.
    MatchesOpen,
    NoName,
    NoCity,
    NoFederation,
    NoDates,
    DatesOutOfOrder,
    NoRoundDates,
    NoArbiter,
    NoTimeControl,
    /// The time control cannot be put into the code of record 222.
    UnclearTimeControl,
    NoFideId,
    SharedFideId,
    NoPlayerFederation,
    NoBirthYear,
    NameTooLong,
    NameNotLatin,
}

type Test<'a> = &'a dyn Fn(&Profile) -> bool;

/// Each flaw, with the players that it is about as indexes in the starting order. Those who played no
/// game are not rated, so nothing is asked of them.
pub fn review(event: &Tournament) -> Vec<(Flaw, Vec<usize>)> {
    let details = &event.details;
    let days =
        Vec::from_iter((0..event.rounds.len()).map(|round| details.day_of(RoundIndex::new(round))));
    let is_in_order =
        [details.first_day].iter().chain(&days).chain([&details.last_day]).flatten().is_sorted();
    let mut fixtures = event.teams().into_iter().flat_map(Teams::all_fixtures);
    let of_event = [
        (Flaw::Unfinished, event.stage() != Stage::Finished),
        (Flaw::MatchesOpen, fixtures.any(|own| own.has_begun() && !own.is_over())),
        (Flaw::NoName, event.name.is_empty()),
        (Flaw::NoCity, details.city.is_empty()),
        (Flaw::NoFederation, !field::is_federation(&details.federation)),
        (Flaw::NoDates, details.first_day.and(details.last_day).is_none()),
        (Flaw::DatesOutOfOrder, !is_in_order),
        (Flaw::NoRoundDates, days.contains(&None)),
        (Flaw::NoArbiter, details.arbiter.is_empty()),
        (Flaw::NoTimeControl, details.rate.is_empty()),
        (
            Flaw::UnclearTimeControl,
            !details.rate.is_empty() && time_control(&details.rate).is_none(),
        ),
    ];
    let mut holders = BTreeMap::new();
    event
        .players
        .iter()
        .filter_map(|player| player.profile.fide_id)
        .for_each(|id| *holders.entry(id).or_insert(0) += 1);
    let of_players: [(Flaw, Test); 6] = [
        (Flaw::NoFideId, &|profile| profile.fide_id.is_none()),
        (Flaw::SharedFideId, &|profile| profile.fide_id.is_some_and(|id| holders[&id] > 1)),
        (Flaw::NoPlayerFederation, &|profile| !field::is_federation(&profile.federation)),
        (Flaw::NoBirthYear, &|profile| profile.born.is_none() && profile.rating.is_none()),
        (Flaw::NameTooLong, &|profile| profile.name.chars().count() > NAME_WIDTH),
        (Flaw::NameNotLatin, &|profile| {
            profile.name.chars().any(|c| c.is_alphabetic() && c > '\u{24f}')
        }),
    ];
    let records = event.records();
    let is_rated = |index: &usize| {
        event.rounds_begun() == 0
            || records[*index].iter().copied().any(|entry| Entry::played(entry).is_some())
    };
    let rated = Vec::from_iter((0..records.len()).filter(is_rated));
    let players = of_players.into_iter().map(|(flaw, has)| {
        (
            flaw,
            Vec::from_iter(
                rated.iter().copied().filter(|&index| has(&event.players[index].profile)),
            ),
        )
    });
    let found = of_event.into_iter().filter(|(_, has)| *has).map(|(flaw, _)| (flaw, Vec::new()));
    found.chain(players.filter(|(_, indexes)| !indexes.is_empty())).collect()
}

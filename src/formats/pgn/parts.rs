//! Sorts the games of a file into its events.
//!
//! The Event tag alone does not do that, since broadcasts and leagues name each round, match or
//! game by itself. So two names are one event if they share their players, and nobody has the same
//! round in both.

use std::collections::{BTreeMap, BTreeSet};

use super::Header;
use super::register::{is_somebody, key};
use crate::model::spelling::words;
use crate::sorting::Sort;

/// With a number after it, one of these is no part of the event's own name.
const STAGES: [&str; 10] =
    ["round", "rd", "game", "board", "runde", "ronde", "ronda", "turno", "тур", "партия"];

#[derive(Default)]
struct Part {
    /// The indexes of the part's games in the file.
    games: Vec<usize>,
    /// The numbers of the rounds that each player has.
    players: BTreeMap<Vec<String>, BTreeSet<usize>>,
}

impl Part {
    fn add(&mut self, index: usize, game: &Header) {
        self.games.push(index);
        for side in [&game.players.white, &game.players.black] {
            if is_somebody(side) {
                self.players.entry(key(side)).or_default().extend(game.round.first());
            }
        }
    }

    /// A third of the smaller part must be in both: one who changes section does not join two.
    fn goes_with(&self, other: &Part) -> bool {
        let mut pair = [self, other];
        pair.order_by_key(|part| part.players.len());
        let [small, large] = pair.map(|part| &part.players);
        let shared = small.iter().filter_map(|(name, rounds)| Some((rounds, large.get(name)?)));
        3 * shared.clone().count() >= small.len()
            && shared.into_iter().all(|(own, other)| own.is_disjoint(other))
    }
}

fn event_name(game: &Header) -> Vec<String> {
    let mut name = words(&game.event);
    let is_stage = |pair: &[String]| STAGES.contains(&&*pair[0]) && pair[1].parse::<u8>().is_ok();
    if let Some(stage) = name.windows(2).position(is_stage) {
        // What follows the round is a section, unless it names the players of a broadcast game.
        let players = words(&game.players.white.name);
        let names_players = name[stage..].iter().any(|word| players.contains(word));
        name.drain(stage..if names_players { name.len() } else { stage + 2 });
    }
    name
}

/// The events are in the order of their first games.
pub fn split(games: Vec<Header>) -> Vec<Vec<Header>> {
    let mut names = BTreeMap::new();
    let named = Vec::from_iter(games.iter().map(|game| {
        let next = names.len();
        *names.entry(event_name(game)).or_insert(next)
    }));
    if names.len() < 2 || names.len() == games.len() {
        return vec![games];
    }
    let mut parts = Vec::from_iter(names.iter().map(|_| Part::default()));
    games.iter().enumerate().for_each(|(index, game)| parts[named[index]].add(index, game));
    join(&mut parts);
    parts.retain(|part| !part.games.is_empty());
    parts.iter_mut().for_each(|part| part.games.sort_unstable());
    parts.order_by_key(|part| part.games[0]);
    let mut games = Vec::from_iter(games.into_iter().map(Some));
    let taken = |part: &Part| part.games.iter().filter_map(|&index| games[index].take()).collect();
    parts.iter().map(taken).collect()
}

/// Tries each part with those in which its players were last seen. Of two that go together, the
/// smaller is left empty.
fn join(parts: &mut [Part]) {
    let mut last_seen = BTreeMap::new();
    for mut own in 0..parts.len() {
        let names = parts[own].players.keys();
        let earlier =
            BTreeSet::from_iter(names.filter_map(|name| last_seen.insert(name.clone(), own)));
        for mut other in earlier {
            if !parts[own].goes_with(&parts[other]) {
                continue;
            }
            if parts[other].games.len() > parts[own].games.len() {
                std::mem::swap(&mut own, &mut other);
            }
            let Part { games, players } = std::mem::take(&mut parts[other]);
            parts[own].games.extend(games);
            for (name, rounds) in players {
                last_seen.insert(name.clone(), own);
                parts[own].players.entry(name).or_default().extend(rounds);
            }
        }
    }
}

//! What the tags of games say of an event.

use std::collections::{BTreeMap, BTreeSet};

use super::{Header, PgnError};
use crate::formats::rebuild::{self, Found};
use crate::formats::{OpenError, Opened, Remark};
use crate::model::{
    ByColour, Bye, ByeKind, Colour, Details, Game, Outcome, PlayerId, Profile, Round,
};
use crate::tournament::systems::Swiss;
use crate::tournament::{MAX_PLAYERS, Refusal, Tournament, words};

/// The same however the name is ordered, accented or punctuated.
fn key(profile: &Profile) -> Vec<String> {
    let mut words = words(&profile.name);
    words.sort_unstable();
    if words.is_empty() { vec![profile.name.clone()] } else { words }
}

/// Players are told apart by FIDE id where they have one, and else by name.
#[derive(Default)]
struct Register {
    profiles: Vec<Profile>,
    by_id: BTreeMap<u64, usize>,
    by_name: BTreeMap<Vec<String>, Vec<usize>>,
}

impl Register {
    fn enter(&mut self, profile: &Profile) -> PlayerId {
        // "Li, Wei" is "Wei Li", but not "Wei, Li".
        let is_other = |name: &str| {
            name.contains(',') && profile.name.contains(',') && words(name) != words(&profile.name)
        };
        let may_be = |place: &&usize| {
            profile.fide_id.and(self.profiles[**place].fide_id).is_none()
                && !is_other(&self.profiles[**place].name)
        };
        let known = profile
            .fide_id
            .and_then(|id| self.by_id.get(&id))
            .or_else(|| self.by_name.get(&key(profile))?.iter().find(may_be));
        let place = known.copied().unwrap_or(self.profiles.len());
        if place == self.profiles.len() {
            self.profiles.push(profile.clone());
            self.by_name.entry(key(profile)).or_default().push(place);
        }
        let own = &mut self.profiles[place];
        (own.rating, own.title, own.fide_id) = (
            own.rating.or(profile.rating),
            own.title.or(profile.title),
            own.fide_id.or(profile.fide_id),
        );
        self.by_id.extend(profile.fide_id.map(|id| (id, place)));
        PlayerId(place as u32 + 1)
    }
}

fn is_nobody(profile: &Profile) -> bool {
    ["bye", "spielfrei", "exempt"].contains(&&*profile.name.to_lowercase())
}

pub fn event(games: &[Header]) -> Result<Opened, OpenError> {
    if games.is_empty() {
        return Err(OpenError::NoEvent);
    }
    let (mut register, mut remarks) = (Register::default(), Vec::new());
    if let Some(opened) = super::outline::restore(games, &mut remarks) {
        return Ok(opened);
    }
    let mut seated = Vec::new();
    for game in games {
        let ids = ByColour { white: &game.players.white, black: &game.players.black }
            .map(|side| (!is_nobody(side)).then(|| register.enter(side)));
        if ids.white == ids.black {
            return Err(OpenError::Pgn(PgnError::OwnOpponent { line: game.line }));
        }
        if register.profiles.len() > MAX_PLAYERS {
            return Err(OpenError::Refused(Refusal::TooManyPlayers { limit: MAX_PLAYERS }));
        }
        remarks.extend(game.is_disputed.then_some(Remark::TwoResults { line: game.line }));
        seated.push((game, ids));
    }
    let has_rounds = games.iter().all(|game| !game.round.is_empty());
    if has_rounds {
        seated.sort_by_key(|(game, _)| &game.round);
    }
    // In a match, the same game can well be played twice.
    let are_numbered = has_rounds && register.profiles.len() > 2;
    let (mut rounds, mut next, mut seen) =
        (Vec::<Round>::new(), vec![0; register.profiles.len() + 1], BTreeMap::new());
    let mut days = Vec::new();
    for group in seated.chunk_by(|a, b| !has_rounds || a.0.round[0] == b.0.round[0]) {
        let first = rounds.len();
        for &(game, ids) in group {
            let same = (game.round.clone(), ids, game.date, game.outcome().to_string());
            if let Some(&first) = seen.get(&same).filter(|_| are_numbered) {
                remarks.push(Remark::RepeatedGame { line: game.line, first });
                continue;
            }
            seen.insert(same, game.line);
            // A player's second game under one number is a later sitting.
            let present = [ids.white, ids.black].into_iter().flatten().map(|id| id.0 as usize);
            let round = present.clone().map(|id| next[id]).fold(first, usize::max);
            if round >= rebuild::MAX_ROUNDS {
                return Err(OpenError::Refused(Refusal::RoundsOutOfRange {
                    least: 1,
                    limit: Swiss::MAX_ROUNDS,
                }));
            }
            present.for_each(|id| next[id] = round + 1);
            if round == rounds.len() {
                rounds.push(Round::default());
                days.push(game.date);
            }
            match (ids.white, ids.black) {
                (Some(white), Some(black)) => rounds[round]
                    .games
                    .push(Game { players: ByColour { white, black }, outcome: game.outcome() }),
                (white, black) => rounds[round].byes.extend(
                    white
                        .or(black)
                        .map(|player| Bye { player, kind: bye(game.outcome(), white.is_some()) }),
                ),
            }
        }
    }
    let numbers = BTreeSet::from_iter(games.iter().filter_map(|game| game.round.first().copied()));
    match numbers.last() {
        _ if !has_rounds && register.profiles.len() > 2 => remarks.push(Remark::NoRoundTags),
        Some(&last) if last > numbers.len() => {
            remarks.push(Remark::SomeRounds(numbers.into_iter().collect()))
        }
        _ => {}
    }
    let names =
        BTreeSet::from_iter(games.iter().map(|game| &game.event).filter(|name| !name.is_empty()));
    remarks.extend(
        (names.len() > 1 && names.len() < games.len()).then_some(Remark::SeveralNames(names.len())),
    );
    let details = Details {
        city: commonest(games, |game| &game.site),
        first_day: days.iter().flatten().min().copied(),
        last_day: days.iter().flatten().max().copied(),
        round_days: if days.iter().any(Option::is_some) { days } else { Vec::new() },
        ..Details::default()
    };
    let found = Found {
        name: commonest(games, |game| &game.event),
        details,
        profiles: register.profiles,
        rounds,
    };
    let swiss = found.into_swiss().map_err(OpenError::Refused)?;
    let event = rebuild::recognise(&swiss).unwrap_or(swiss);
    let has_gaps = event.swiss().is_some()
        && event.rounds.iter().any(|round| round.players().count() < event.players.len());
    remarks.extend(has_gaps.then_some(Remark::NoByes));
    Ok(Opened::by_id(event, remarks))
}

fn bye(outcome: Outcome, is_white: bool) -> ByeKind {
    match outcome.mark(Colour::BOTH[usize::from(!is_white)]) {
        "½" => ByeKind::Half,
        "0" | "−" => ByeKind::Absent,
        _ => ByeKind::Allocated,
    }
}

/// A broadcast names each game by itself, which is no name for the event.
fn commonest(games: &[Header], tag: impl Fn(&Header) -> &String) -> String {
    let mut counts = BTreeMap::new();
    games.iter().for_each(|game| *counts.entry(tag(game)).or_insert(0) += 1);
    let best = counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .filter(|&(_, count)| count > 1 || games.len() == 1);
    best.map(|(text, _)| text.clone()).unwrap_or_default()
}

/// The results that a file has for one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filling {
    /// For the boards that have none yet.
    pub outcomes: Vec<(usize, Outcome)>,
    /// Boards whose result differs from the file's. They are left as they are.
    pub disputed: Vec<usize>,
    /// Boards that the file has with the colours exchanged. The winner is the file's.
    pub reversed: Vec<usize>,
}

pub fn fill(event: &Tournament, round: usize, games: &[Header]) -> Filling {
    let mut filling = Filling::default();
    let games = Vec::from_iter(
        games
            .iter()
            .filter(|game| game.outcome() != Outcome::Pending)
            .map(|game| (game, Colour::BOTH.map(|side| key(&game.players[side])))),
    );
    for (board, own) in event.rounds.get(round).iter().flat_map(|round| &round.games).enumerate() {
        let seats = Colour::BOTH.map(|side| {
            event
                .player(own.players[side])
                .map(|player| (player.profile.fide_id, key(&player.profile)))
                .unwrap_or_default()
        });
        let meets_again = event
            .rounds
            .iter()
            .flat_map(|round| &round.games)
            .filter(|game| game.has(own.players.white) && game.has(own.players.black))
            .count()
            > 1;
        let found = games.iter().flat_map(|game| Colour::BOTH.map(|side| (game, side))).filter(
            |((game, keys), side)| {
                let is_seat = |seat: usize, side: Colour| {
                    seats[seat]
                        .0
                        .zip(game.players[side].fide_id)
                        .map_or(seats[seat].1 == keys[side as usize], |(a, b)| a == b)
                };
                // Where two meet more than once, only the tag says which game is meant.
                is_seat(0, *side)
                    && is_seat(1, !*side)
                    && (!meets_again || game.round.first() == Some(&(round + 1)))
            },
        );
        let Some(((game, _), side)) =
            found.min_by_key(|((game, _), side)| (game.round.first() != Some(&(round + 1)), *side))
        else {
            continue;
        };
        let outcome = game.outcome().seen_by(side);
        if own.is_pending() {
            filling.outcomes.push((board, outcome));
            filling.reversed.extend((side == Colour::Black).then_some(board));
        } else if own.outcome.to_string() != outcome.to_string() {
            filling.disputed.push(board);
        }
    }
    filling
}

//! What the tags of games say of an event.

use std::collections::{BTreeMap, BTreeSet};

use super::league::league;
use super::register::{Register, is_somebody};
use super::repeats::{Seated, without_repeats};
use super::{Header, PgnError, parts};
use crate::formats::meaning::{self, bye_for};
use crate::formats::rebuild::{self, Found};
use crate::formats::{OpenError, Opened, Remark};
use crate::model::{ByColour, Bye, ByeKind, Colour, Details, Game, Outcome, Round};
use crate::sorting::Sort;
use crate::tournament::systems::{Shape, Swiss};
use crate::tournament::{MAX_PLAYERS, Refusal};

/// Each event of a file.
pub fn events(games: Vec<Header>) -> Result<Vec<Opened>, OpenError> {
    let parts = parts::split(games);
    let has_players = |games: &&Vec<Header>| {
        games
            .iter()
            .any(|game| is_somebody(&game.players.white) || is_somebody(&game.players.black))
    };
    let events = parts.iter().filter(has_players).map(|games| event(games));
    let mut events = events.collect::<Result<Vec<_>, _>>()?;
    let unnamed = parts.iter().filter(|games| !has_players(games)).flatten();
    let first = events.first_mut().ok_or(OpenError::NoEvent)?;
    first.remarks.extend(unnamed.filter_map(unknown_player));
    Ok(events)
}

fn unknown_player(game: &Header) -> Option<Remark> {
    let sides = [&game.players.white, &game.players.black];
    let known = sides.into_iter().find(|side| is_somebody(side)).map(|side| side.name.clone());
    let is_unknown = sides.iter().any(|side| side.name.is_empty());
    is_unknown.then_some(Remark::UnknownPlayer { line: game.line, known })
}

/// The players, and the games that have at least one.
fn seat<'a>(
    games: &'a [Header],
    remarks: &mut Vec<Remark>,
) -> Result<(Register, Vec<Seated<'a>>), OpenError> {
    let (mut register, mut seated, mut open_byes) = (Register::new(games), Vec::new(), Vec::new());
    for game in games {
        let ids = ByColour { white: &game.players.white, black: &game.players.black }
            .map(|side| is_somebody(side).then(|| register.enter(side)));
        let unknown = unknown_player(game);
        let is_bye = unknown.is_none() && ids.white.xor(ids.black).is_some();
        remarks.extend(unknown);
        if ids.white.or(ids.black).is_none() {
            continue;
        }
        if ids.white == ids.black {
            return Err(OpenError::Pgn(PgnError::OwnOpponent { line: game.line }));
        }
        if register.profiles.len() > MAX_PLAYERS {
            return Err(OpenError::Refused(Refusal::TooManyPlayers { limit: MAX_PLAYERS }));
        }
        remarks.extend(game.is_disputed.then_some(Remark::TwoResults { line: game.line }));
        open_byes.extend((is_bye && game.outcome() == Outcome::Pending).then_some(game.line));
        seated.push((game, ids));
    }
    remarks.extend((!open_byes.is_empty()).then_some(Remark::ByesWithoutResult(open_byes)));
    remarks.extend(register.remarks());
    Ok((register, seated))
}

/// The games as one event, whatever their Event tags say.
pub fn event(games: &[Header]) -> Result<Opened, OpenError> {
    let mut remarks = Vec::new();
    if let Some(opened) = super::outline::restore(games, &mut remarks) {
        return Ok(opened);
    }
    let (register, seated) = seat(games, &mut remarks)?;
    if seated.is_empty() {
        return Err(OpenError::NoEvent);
    }
    let are_numbered = |games: &[Seated]| games.iter().all(|(game, _)| !game.round.is_empty());
    let is_match = register.profiles.len() <= 2;
    let may_repeat = are_numbered(&seated) && !is_match;
    let mut seated = without_repeats(seated, may_repeat, &mut remarks);
    let has_rounds = are_numbered(&seated);
    if has_rounds {
        seated.order_by_key(|(game, _)| &game.round);
        let rounds = seated.iter().map(|&(game, ids)| (game.round[0], ids));
        let twice = meaning::seated_twice(&register.profiles, rounds);
        remarks.extend(twice.into_iter().map(Remark::Doubt));
    }
    let (mut rounds, mut next) = (Vec::<Round>::new(), vec![0; register.profiles.len() + 1]);
    let mut days = Vec::new();
    for group in seated.chunk_by(|a, b| !has_rounds || a.0.round[0] == b.0.round[0]) {
        let first = rounds.len();
        for &(game, ids) in group {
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
                (Some(white), Some(black)) => {
                    rounds[round].games.push(Game::new(ByColour { white, black }, game.outcome()))
                }
                (white, black) => rounds[round].byes.extend(
                    white.or(black).map(|player| Bye { player, kind: bye(game, white.is_some()) }),
                ),
            }
        }
    }
    let numbers = BTreeSet::from_iter(games.iter().filter_map(|game| game.round.first().copied()));
    match numbers.last() {
        _ if !has_rounds && !is_match => remarks.push(Remark::NoRoundTags),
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
    let league = league(&swiss).map(Ok);
    let event = rebuild::recognise(&swiss).unwrap_or(swiss);
    let has_gaps = match event.shape() {
        Shape::RoundByRound(_) => {
            event.rounds.iter().any(|round| round.players().count() < event.players.len())
        }
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => false,
    };
    remarks.extend(has_gaps.then_some(Remark::NoByes));
    Ok(Opened { league, ..Opened::by_id(event, remarks).checked() })
}

/// A win against an unknown player is no pairing-allocated bye.
fn bye(game: &Header, is_white: bool) -> ByeKind {
    let side = if is_white { Colour::White } else { Colour::Black };
    let win = if game.players[!side].name.is_empty() { ByeKind::Full } else { ByeKind::Allocated };
    bye_for(game.outcome(), side, win)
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

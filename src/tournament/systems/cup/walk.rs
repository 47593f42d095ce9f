//! Walks a bracket with the results so far.

use std::collections::BTreeMap;

use super::bracket::{self, Part, Slot, Source};
use super::tie::{Means, Terms, TieGame, Verdict};
use super::{Extra, Format, Phase, Rulings};
use crate::model::{ByColour, Colour, Game, PlayerId, Round};
use crate::rng::Lots;
use crate::tournament::Facts;
use crate::tournament::systems::System;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Its tie is not over yet.
    Open,
    /// Nobody came through.
    Empty,
    Taken(PlayerId),
}

impl Seat {
    pub fn player(self) -> Option<PlayerId> {
        if let Seat::Taken(player) = self { Some(player) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    pub slot: Slot,
    pub seats: [Seat; 2],
    pub games: Vec<TieGame>,
    pub verdict: Verdict,
}

/// One sitting in the hall, which is one round of the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Session {
    pub level: usize,
    pub phase: Phase,
    pub number: usize,
}

impl Tie {
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.seats.into_iter().filter_map(Seat::player)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.verdict, Verdict::Won(..) | Verdict::Level | Verdict::Void)
    }

    pub fn winner(&self) -> Option<PlayerId> {
        if let Verdict::Won(winner, _) = self.verdict { Some(winner) } else { None }
    }

    pub fn loser(&self) -> Option<PlayerId> {
        self.winner().and_then(|winner| self.players().find(|&player| player != winner))
    }

    /// The first game that is still to be played.
    pub fn next_game(&self) -> Option<&TieGame> {
        self.games.iter().find(|game| game.game.is_pending())
    }

    pub fn session(&self, game: &TieGame) -> Session {
        Session { level: self.slot.level, phase: game.phase, number: game.number }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    /// Each after those that feed it.
    pub ties: Vec<Tie>,
    /// The place of the final.
    pub last: usize,
    /// Games that no tie needs now.
    pub unused: Vec<Game>,
}

pub(super) fn pair(players: ByColour<PlayerId>) -> [PlayerId; 2] {
    [players.white.min(players.black), players.white.max(players.black)]
}

struct Walk<'a> {
    facts: &'a Facts,
    format: &'a Format,
    plays_on: bool,
    rulings: &'a Rulings,
    /// The level from which each leaver is absent.
    leavers: BTreeMap<PlayerId, usize>,
    known: BTreeMap<[PlayerId; 2], Vec<Game>>,
    /// The ties begun with White less those begun with Black, and 1 if the last was with White.
    colours: BTreeMap<PlayerId, (isize, isize)>,
    ties: Vec<Tie>,
}

impl Cup {
    /// `None` unless these are the facts of a started knockout or match.
    pub fn of(facts: &Facts) -> Option<Cup> {
        let singles = || facts.players.iter().map(|player| vec![player.id]).collect();
        let (districts, extra, plays_on): (Vec<_>, _, _) = match &facts.system {
            _ if !facts.started => return None,
            System::Knockout(rules) if rules.dealt.is_empty() => (singles(), rules.extra, false),
            System::Knockout(rules) => {
                (rules.dealt.iter().map(|d| d.players.clone()).collect(), rules.extra, false)
            }
            System::Match(rules) => (singles(), Extra::None, rules.plays_on),
            _ => return None,
        };
        let (format, rulings) = facts.system.ties()?;
        let mut known: BTreeMap<_, Vec<Game>> = BTreeMap::new();
        for game in facts.rounds.iter().flat_map(|round| &round.games).chain(&rulings.set_aside) {
            known.entry(pair(game.players)).or_default().push(*game);
        }
        let leavers = facts.players.iter().filter_map(|p| Some((p.id, p.withdrawn?))).collect();
        let mut walk = Walk {
            facts,
            format,
            plays_on,
            rulings,
            leavers,
            known,
            colours: BTreeMap::new(),
            ties: Vec::new(),
        };
        if districts.len() + districts.first()?.len() < 3 {
            return None;
        }
        bracket::with_districts(&districts).into_iter().for_each(|slot| walk.play(slot));
        let last = walk.ties.len() - 1;
        match extra {
            Extra::None => {}
            Extra::ThirdPlace => walk.third_place(last),
            Extra::SecondPlace => walk.second_place(last),
        }
        // Games without a result are kept only to hold the places of later ones.
        let kept = |games: Vec<Game>| {
            let length = super::tie::up_to_last_result(games.iter().copied());
            games.into_iter().take(length)
        };
        Some(Cup {
            ties: walk.ties,
            last,
            unused: walk.known.into_values().flat_map(kept).collect(),
        })
    }

    /// The event's rounds, each with its sitting.
    pub fn sessions(&self) -> BTreeMap<Session, Round> {
        let mut sessions: BTreeMap<Session, Round> = BTreeMap::new();
        for tie in &self.ties {
            for game in &tie.games {
                sessions.entry(tie.session(game)).or_default().games.push(game.game);
            }
        }
        sessions
    }

    /// The round and the board of each of a tie's games.
    pub fn addresses(&self, tie: &Tie) -> Vec<(usize, usize)> {
        let sessions = self.sessions();
        let address = |game: &TieGame| {
            let (round, (_, seating)) =
                sessions.iter().enumerate().find(|(_, (at, _))| **at == tie.session(game))?;
            Some((round, seating.games.iter().position(|other| *other == game.game)?))
        };
        tie.games.iter().filter_map(address).collect()
    }

    /// The table of each board of a round, from 0. A tie keeps its table whatever the others do.
    pub fn tables(&self, round: usize) -> Vec<usize> {
        let Some(session) = self.sessions().into_keys().nth(round) else { return Vec::new() };
        let ties = self.ties.iter().filter(|tie| tie.slot.level == session.level).enumerate();
        ties.filter(|(_, tie)| tie.games.iter().any(|game| tie.session(game) == session))
            .map(|(table, _)| table)
            .collect()
    }

    /// Those who go past a round without a tie in it.
    pub fn resting(&self, round: usize) -> Vec<PlayerId> {
        let level = self.sessions().into_keys().nth(round).map(|session| session.level);
        let later =
            self.ties.iter().filter(|tie| level.is_some_and(|level| tie.slot.level > level));
        let entering =
            |source| if let Source::Player(player) = source { Some(player) } else { None };
        later.flat_map(|tie| tie.slot.sources).filter_map(entering).collect()
    }

    pub fn champion(&self) -> Option<PlayerId> {
        self.ties[self.last].winner()
    }

    pub fn is_over(&self) -> bool {
        self.ties.iter().all(Tie::is_over)
    }
}

impl Walk<'_> {
    fn seat(&self, source: Source) -> Seat {
        let (place, player): (_, fn(&Tie) -> Option<PlayerId>) = match source {
            Source::Player(player) => return Seat::Taken(player),
            Source::Winner(place) => (place, Tie::winner),
            Source::Loser(place) => (place, Tie::loser),
        };
        let tie = &self.ties[place];
        if tie.is_over() { player(tie).map_or(Seat::Empty, Seat::Taken) } else { Seat::Open }
    }

    fn play(&mut self, slot: Slot) {
        let seats = slot.sources.map(|source| self.seat(source));
        let (mut games, mut verdict) = match seats {
            [Seat::Taken(a), Seat::Taken(b)] => self.meet([a, b]),
            _ => (Vec::new(), Verdict::Waiting),
        };
        let is_here =
            |player: &PlayerId| self.leavers.get(player).is_none_or(|&from| from > slot.level);
        let here = Vec::from_iter(seats.into_iter().filter_map(Seat::player).filter(is_here));
        if here.len() < 2 && !seats.contains(&Seat::Open) {
            games.truncate(super::tie::up_to_last_result(games.iter().map(|game| game.game)));
            if matches!(verdict, Verdict::Waiting | Verdict::Playing | Verdict::AwaitsLot) {
                verdict = here
                    .first()
                    .map_or(Verdict::Void, |&player| Verdict::Won(player, Means::Walkover));
            }
        }
        if let Some(first) = games.first().map(|first| first.game) {
            self.known
                .entry(pair(first.players))
                .and_modify(|known| _ = known.drain(..games.len().min(known.len())));
            // A forfeited game gives nobody a colour.
            for (colour, weight) in
                Colour::BOTH.into_iter().zip([1, -1]).filter(|_| first.outcome.played().is_some())
            {
                let (balance, last) = self.colours.entry(first.players[colour]).or_default();
                (*balance, *last) = (*balance + weight, weight);
            }
        }
        self.ties.push(Tie { slot, seats, games, verdict });
    }

    fn meet(&self, [a, b]: [PlayerId; 2]) -> (Vec<TieGame>, Verdict) {
        let (upper_has_white, key) = (ByColour { white: a, black: b }, [a.min(b), a.max(b)]);
        let opener = |phase: Phase| {
            let [upper, lower] =
                [a, b].map(|player| self.colours.get(&player).copied().unwrap_or_default());
            let (stream, owed) = match phase {
                // The numbers of a match have been drawn for this very purpose.
                Phase::Main if matches!(self.facts.system, System::Match(_)) => (0, Some(true)),
                Phase::Main => (0, (upper != lower).then_some(upper < lower)),
                Phase::Decider => (1, None),
                Phase::Rung(rung) => (2 + rung as u64, None),
            };
            let by_lot = || {
                Lots::new(self.facts.seed, (u64::from(a.0) << 32 | u64::from(b.0)) ^ stream << 60)
                    .below(2)
                    == 0
            };
            if owed.unwrap_or_else(by_lot) { upper_has_white } else { upper_has_white.reversed() }
        };
        let lot = self.rulings.lots.iter().find(|&&lot| lot == [a, b] || lot == [b, a]);
        let terms = Terms {
            format: self.format,
            plays_on: self.plays_on,
            players: [a, b],
            known: self.known.get(&key).map_or(&[], Vec::as_slice),
            opener: &opener,
            lot: lot.map(|[winner, _]| *winner),
        };
        terms.play()
    }

    /// With three players, or a finalist who had no semi-final, there is nothing to play for. Nor is
    /// there if both missed a semi-final: the loser of the other one is then second.
    fn third_place(&mut self, last: usize) {
        let slot = self.ties[last].slot;
        let were_decided = |feeders: &[usize; 2]| {
            feeders.iter().all(|&semi| self.ties[semi].verdict != Verdict::Void)
        };
        if let Some(feeders) = slot.feeders().filter(were_decided) {
            self.play(Slot { part: Part::ThirdPlace, sources: feeders.map(Source::Loser), ..slot });
        }
    }

    /// Those who lost to the winner play in the order in which they went out, so that the
    /// finalist has one tie left.
    fn second_place(&mut self, last: usize) {
        let Some(champion) = self.ties[last].winner() else { return };
        let beaten = |&place: &usize| {
            self.ties[place].winner() == Some(champion) && self.ties[place].loser().is_some()
        };
        let mut losers = Vec::from_iter((0..=last).filter(beaten).map(Source::Loser)).into_iter();
        let (Some(mut holder), mut level) = (losers.next(), self.ties[last].slot.level) else {
            return;
        };
        while let Some(next) = losers.next() {
            level += 1;
            self.play(Slot {
                part: Part::SecondPlace,
                level,
                to_go: losers.len(),
                sources: [holder, next],
            });
            holder = Source::Winner(self.ties.len() - 1);
        }
    }
}

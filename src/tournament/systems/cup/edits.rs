//! What a knockout and a match have in common as systems.

use std::sync::Arc;

use super::walk::pair;
use super::{Cup, Format, Means, Phase, Tie, Verdict};
use crate::model::{Game, PlayerId};
use crate::tournament::systems::System;
use crate::tournament::{Facts, Refusal, Tournament};

/// What has happened in an event of ties besides its rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rulings {
    /// The winner and the loser of each lot.
    pub lots: Vec<[PlayerId; 2]>,
    /// Games that a correction has cut off. They count again if their tie comes to need them.
    pub set_aside: Vec<Game>,
}

impl System {
    pub fn ties(&self) -> Option<(&Format, &Rulings)> {
        match self {
            System::Knockout(rules) => Some((&rules.format, &rules.rulings)),
            System::Match(rules) => Some((&rules.format, &rules.rulings)),
            _ => None,
        }
    }

    pub fn ties_mut(&mut self) -> Option<(&mut Format, &mut Rulings)> {
        match self {
            System::Knockout(rules) => Some((&mut rules.format, &mut rules.rulings)),
            System::Match(rules) => Some((&mut rules.format, &mut rules.rulings)),
            _ => None,
        }
    }
}

/// Lays the rounds out as the results call for.
pub(super) fn settle(mut facts: Facts) -> Facts {
    if let (Some(cup), Some((_, rulings))) = (Cup::of(&facts), facts.system.ties_mut()) {
        facts.rounds = cup.sessions().into_values().map(Arc::new).collect();
        rulings.set_aside = cup.unused;
    }
    facts
}

pub(super) fn check(event: &Tournament, format: &Format, rulings: &Rulings) -> Result<(), Refusal> {
    format.check()?;
    let named =
        rulings.set_aside.iter().map(|game| pair(game.players)).chain(rulings.lots.iter().copied());
    named.flatten().try_for_each(|player| event.after_start().and(event.find(player).map(drop)))?;
    if event.has_started() {
        event.system.rules().admits(&event.players)?;
    }
    if settle(event.facts.clone()) == event.facts { Ok(()) } else { Err(Refusal::NotTheSchedule) }
}

/// Whether `system` leaves every result in its tie and phase, and every winner as it is. So the
/// ladder can be shortened when time runs out, as far as nobody has climbed it.
pub(in crate::tournament) fn keeps_results(event: &Tournament, system: &System) -> bool {
    let after = Facts { system: system.clone(), ..event.facts.clone() };
    let is_sound = system.ties().is_some_and(|(format, _)| format.check().is_ok());
    let Some((before, after)) = event.cup().zip(is_sound.then(|| Cup::of(&after)).flatten()) else {
        return false;
    };
    let played = |cup: &Cup| {
        let games = cup.ties.iter().flat_map(|tie| &tie.games);
        Vec::from_iter(games.filter(|game| !game.game.is_pending()).copied())
    };
    // A match that was won in its main games may be made longer, and is then open again.
    let is_prolonged = |tie: &Tie| {
        before.ties.len() == 1
            && matches!(tie.verdict, Verdict::Won(_, Means::Score))
            && tie.games.iter().all(|game| game.phase == Phase::Main)
    };
    let winner_stays = |(old, new): (&Tie, &Tie)| {
        old.winner().is_none() || old.winner() == new.winner() || is_prolonged(old)
    };
    played(&before) == played(&after) && before.ties.iter().zip(&after.ties).all(winner_stays)
}

impl Tournament {
    pub fn cup(&self) -> Option<Cup> {
        Cup::of(self)
    }

    pub(in crate::tournament) fn award(
        &self,
        facts: &mut Facts,
        lot: [PlayerId; 2],
    ) -> Result<(), Refusal> {
        let (cup, (_, rulings)) =
            self.cup().zip(facts.system.ties_mut()).ok_or(Refusal::NotInThisSystem)?;
        let is_theirs = |players: &mut dyn Iterator<Item = PlayerId>| {
            players.filter(|player| lot.contains(player)).count() == 2
        };
        let tie = cup.ties.iter().find(|tie| is_theirs(&mut tie.players()));
        if !tie.is_some_and(|tie| {
            matches!(tie.verdict, Verdict::AwaitsLot | Verdict::Won(_, Means::Lot))
        }) {
            return Err(Refusal::NoLotIsDue);
        }
        rulings.lots.retain(|other| !is_theirs(&mut other.iter().copied()));
        rulings.lots.push(lot);
        Ok(())
    }

    /// The first game of a phase sets the colours of the rest.
    pub(in crate::tournament) fn swap_colours(
        &self,
        facts: &mut Facts,
        round: usize,
        board: usize,
    ) -> Result<(), Refusal> {
        self.cup().ok_or(Refusal::NotInThisSystem)?;
        let game = self.game(round, board).ok_or(Refusal::NoSuchGame { round, board })?;
        Arc::make_mut(&mut facts.rounds[round]).games[board] =
            Game { players: game.players.reversed(), outcome: game.outcome.reversed() };
        Ok(())
    }
}

//! What a knockout and a match have in common as systems.

use std::sync::Arc;

use super::{Cup, Means, Phase, Tie, Verdict};
use crate::model::{Game, PlayerId};
use crate::tournament::systems::Bracket;
use crate::tournament::{Facts, Refusal, Tournament};

/// What has happened in an event of ties besides its rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rulings {
    /// The winner and the loser of each lot, and in a double elimination the level of their tie.
    pub lots: Vec<([PlayerId; 2], usize)>,
    /// Games that a correction has cut off. They count again if their tie comes to need them.
    pub set_aside: Vec<Game>,
    /// In a double elimination, the level of each round and then of each game that is set aside. So no
    /// correction can hand a game to another tie between the same players.
    pub levels: Vec<usize>,
}

/// Lays the rounds out as the results call for.
pub(super) fn settle(bracket: Bracket, mut facts: Facts) -> Facts {
    if let (Some(cup), Some((_, rulings))) = (bracket.cup(&facts), facts.system.ties_mut()) {
        let sessions = cup.sessions();
        let levels = sessions.keys().map(|own| own.level).chain(cup.unused.iter().map(|own| own.0));
        rulings.levels = levels.filter(|_| bracket.is_double()).collect();
        rulings.set_aside = cup.unused.into_iter().map(|(_, game)| game).collect();
        facts.rounds = sessions.into_values().map(Arc::new).collect();
    }
    facts
}

pub(super) fn check(bracket: Bracket, event: &Tournament) -> Result<(), Refusal> {
    bracket.format().check()?;
    let rulings = bracket.rulings();
    let named =
        rulings.set_aside.iter().map(Game::pair).chain(rulings.lots.iter().map(|lot| lot.0));
    named.flatten().try_for_each(|player| event.after_start().and(event.find(player).map(drop)))?;
    if event.has_started() {
        event.system.rules().admits(&event.players)?;
    }
    if settle(bracket, event.facts.clone()) == event.facts {
        Ok(())
    } else {
        Err(Refusal::NotTheSchedule)
    }
}

/// Whether the `new` rules leave every result in its tie and phase, and every winner as it is. So the
/// ladder can be shortened when time runs out, as far as nobody has climbed it.
pub(in crate::tournament) fn keeps_results(event: &Facts, old: Bracket, new: Bracket) -> bool {
    let after = new.format().check().ok().and_then(|()| new.cup(event));
    let Some((before, after)) = old.cup(event).zip(after) else { return false };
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

/// Records the winner and the loser of the lot that settles their tie.
pub(in crate::tournament) fn award(
    bracket: Bracket,
    facts: &mut Facts,
    lot: [PlayerId; 2],
) -> Result<(), Refusal> {
    let (cup, (_, rulings)) =
        bracket.cup(facts).zip(facts.system.ties_mut()).ok_or(Refusal::NotInThisSystem)?;
    let is_theirs = |[a, b]: [PlayerId; 2]| lot == [a, b] || lot == [b, a];
    let is_by_lot =
        |tie: &Tie| matches!(tie.verdict, Verdict::AwaitsLot | Verdict::Won(_, Means::Lot));
    let tie = cup.ties.iter().rfind(|tie| tie.pair().is_some_and(is_theirs) && is_by_lot(tie));
    let meeting = bracket.meeting(tie.ok_or(Refusal::NoLotIsDue)?.slot.level);
    rulings.lots.retain(|&(other, at)| !is_theirs(other) || at != meeting);
    rulings.lots.push((lot, meeting));
    Ok(())
}

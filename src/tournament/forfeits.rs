//! Withdrawals. A fixed schedule stays as it is, and the leaver forfeits what is left of it
//! (FIDE C.05, 6.4 and 6.6). A Swiss simply stops pairing the player, and in a cup the next
//! opponent has a walkover.

use std::sync::Arc;

use super::{Facts, Refusal, Tournament};
use crate::model::{ByColour, Colour, Game, Outcome, PlayerId};

/// The outcome of an unplayed game, given who has left by then.
pub fn unplayed(gone: ByColour<bool>) -> Outcome {
    match (gone.white, gone.black) {
        (false, false) => Outcome::Pending,
        (true, true) => Outcome::Forfeit { winner: None },
        (true, false) => Outcome::Forfeit { winner: Some(Colour::Black) },
        (false, true) => Outcome::Forfeit { winner: Some(Colour::White) },
    }
}

impl Tournament {
    pub(super) fn gone(&self, game: &Game, round: usize) -> ByColour<bool> {
        game.players.map(|id| self.player(id).is_some_and(|player| player.is_gone_in(round)))
    }

    /// Whether the outcome says no more than who has withdrawn, so that nobody entered it.
    pub(super) fn is_open(&self, game: &Game, round: usize) -> bool {
        game.is_pending() || game.outcome == unplayed(self.gone(game, round))
    }
}

pub fn withdraw(event: &Tournament, facts: &mut Facts, id: PlayerId) -> Result<(), Refusal> {
    event.after_start()?;
    let place = event.find(id)?;
    let from = first_round_missed(event, id);
    // In a Swiss, a withdrawal that was announced for later is brought forward.
    let is_gone = |since| since <= from || event.swiss().is_none();
    if event.players[place].withdrawn.is_some_and(is_gone) {
        return Ok(());
    }
    facts.players_mut()[place].withdrawn = Some(from);
    if event.system.rules().is_fixed() {
        // A game postponed from an earlier round will not be played either.
        settle(event, facts, id, true, |game, round| round >= from || game.is_pending());
    }
    Ok(())
}

pub fn readmit(event: &Tournament, facts: &mut Facts, id: PlayerId) -> Result<(), Refusal> {
    let Some(from) = facts.players_mut()[event.find(id)?].withdrawn.take() else { return Ok(()) };
    if event.system.rules().is_fixed() {
        // Rounds that the others have played since stay forfeited.
        let from = from.max(present_round(event));
        settle(event, facts, id, false, |_, round| round >= from);
    }
    Ok(())
}

fn first_round_missed(event: &Tournament, id: PlayerId) -> usize {
    if !event.system.rules().is_fixed() {
        return event.cup().map_or(event.rounds.len(), |cup| cup.next_level(id));
    }
    let has_result = |round: &usize| {
        event.rounds[*round].games.iter().any(|game| game.has(id) && !event.is_open(game, *round))
    };
    let after_last_result = (0..event.rounds.len()).rfind(has_result).map_or(0, |round| round + 1);
    after_last_result.max(present_round(event))
}

/// How far the event has come, going by the results that somebody entered. Neither a postponed
/// game nor a leaver's forfeits tell that.
fn present_round(event: &Tournament) -> usize {
    let has_begun =
        |round: &usize| event.rounds[*round].games.iter().any(|game| !event.is_open(game, *round));
    let last = (0..event.rounds.len()).rfind(has_begun);
    last.map_or(0, |round| round + usize::from(event.rounds[round].is_finished()))
}

/// Rewrites the player's open games that are `affected`, now that he or she `is_gone` or back.
fn settle(
    event: &Tournament,
    facts: &mut Facts,
    id: PlayerId,
    is_gone: bool,
    affected: impl Fn(&Game, usize) -> bool,
) {
    for (round, games) in event.rounds.iter().map(|round| &round.games).enumerate() {
        for (board, game) in games.iter().enumerate() {
            let Some(colour) = game.players.colour_of(&id) else { continue };
            if affected(game, round) && event.is_open(game, round) {
                let mut gone = event.gone(game, round);
                gone[colour] = is_gone;
                Arc::make_mut(&mut facts.rounds[round]).games[board].outcome = unplayed(gone);
            }
        }
    }
}

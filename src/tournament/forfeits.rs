//! Withdrawals. A fixed schedule stays as it is, and the leaver forfeits what is left of it
//! (FIDE C.05, 6.4 and 6.6). A Swiss simply stops pairing the player, and in a cup the next
//! opponent has a walkover.

use std::sync::Arc;

use super::systems::Shape;
use super::{Facts, Refusal, Tournament};
use crate::model::{ByColour, Colour, Game, Outcome, Player, PlayerId};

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
        let is_gone =
            |player: &Player| player.is_gone_in(round) || player.given_up.contains(&round);
        game.players.map(|id| self.player(id).is_some_and(is_gone))
    }

    /// Whether the outcome says no more than who has withdrawn, so that nobody entered it.
    pub fn is_open(&self, game: &Game, round: usize) -> bool {
        match game.outcome {
            Outcome::Pending => true,
            Outcome::Forfeit { .. } => game.outcome == unplayed(self.gone(game, round)),
            Outcome::Rated(_) | Outcome::Unrated(_) => false,
        }
    }

    /// How many of a round's results somebody has entered.
    pub fn results_entered(&self, round: usize) -> usize {
        self.rounds[round].games.iter().filter(|game| !self.is_open(game, round)).count()
    }

    /// The event as its scores count it. A leaver's forfeits are booked for all the rounds to come,
    /// but each counts only once its round is reached.
    pub fn without_booked_forfeits(&self) -> Tournament {
        let mut event = self.clone();
        for (round, facts) in self.rounds.iter().enumerate().skip(self.rounds_reached()) {
            for (board, game) in facts.games.iter().enumerate() {
                if !game.is_pending() && self.is_open(game, round) {
                    Arc::make_mut(&mut event.facts.rounds[round]).games[board].outcome =
                        Outcome::Pending;
                }
            }
        }
        event
    }
}

pub fn withdraw(event: &Tournament, facts: &mut Facts, id: PlayerId) -> Result<(), Refusal> {
    event.after_start()?;
    let index = event.find(id)?;
    let earlier = event.players[index].withdrawn;
    let from = match event.shape() {
        Shape::Fixed(_) if earlier.is_some() => return Ok(()),
        Shape::Fixed(_) => {
            let from = first_round_missed(event, id);
            facts.players_mut()[index].given_up = forfeit_the_rest(event, facts, id, from);
            Some(from)
        }
        // A withdrawal that was announced for later is brought forward.
        Shape::RoundByRound(_) => earlier.into_iter().chain([event.rounds.len()]).min(),
        Shape::Bracket(bracket) => earlier.or(bracket.cup(event).map(|cup| cup.next_level(id))),
    };
    facts.players_mut()[index].withdrawn = from;
    Ok(())
}

/// Forfeits the player's games of a fixed schedule `from` a round on. A game that is postponed from
/// an earlier round will not be played either. Returns the rounds so far whose games were open.
fn forfeit_the_rest(
    event: &Tournament,
    facts: &mut Facts,
    id: PlayerId,
    from: usize,
) -> Vec<usize> {
    let has_open_game = |&round: &usize| {
        event.rounds[round].games.iter().any(|game| game.has(id) && game.is_pending())
    };
    let so_far = from.max(event.rounds_reached()).min(event.rounds.len());
    let given_up = Vec::from_iter((0..so_far).filter(has_open_game));
    settle(event, facts, id, true, |round| round >= from || given_up.contains(&round));
    given_up
}

pub fn readmit(event: &Tournament, facts: &mut Facts, id: PlayerId) -> Result<(), Refusal> {
    let player = &mut facts.players_mut()[event.find(id)?];
    let Some(from) = player.withdrawn.take() else { return Ok(()) };
    let given_up = std::mem::take(&mut player.given_up);
    match event.shape() {
        Shape::RoundByRound(_) | Shape::Bracket(_) => {}
        Shape::Fixed(_) => {
            // Rounds that the others have played since stay forfeited.
            let from = from.max(present_round(event));
            settle(event, facts, id, false, |round| round >= from || given_up.contains(&round));
        }
    }
    Ok(())
}

/// The first round of a fixed schedule that the player misses by leaving now.
fn first_round_missed(event: &Tournament, id: PlayerId) -> usize {
    let has_result = |round: &usize| {
        event.rounds[*round].games.iter().any(|game| game.has(id) && !event.is_open(game, *round))
    };
    let after_last_result = (0..event.rounds.len()).rfind(has_result).map_or(0, |round| round + 1);
    after_last_result.max(present_round(event))
}

/// The last round reached in which somebody has entered a result, or the next if that is finished.
fn present_round(event: &Tournament) -> usize {
    let last = (0..event.rounds_reached()).rfind(|&round| event.results_entered(round) > 0);
    last.map_or(0, |round| round + usize::from(event.rounds[round].is_finished()))
}

/// Rewrites the player's open games in the rounds `affected`, now that he or she `is_gone` or back.
fn settle(
    event: &Tournament,
    facts: &mut Facts,
    id: PlayerId,
    is_gone: bool,
    affected: impl Fn(usize) -> bool,
) {
    for (round, games) in event.rounds.iter().map(|round| &round.games).enumerate() {
        for (board, game) in games.iter().enumerate() {
            let Some(colour) = game.players.colour_of(&id) else { continue };
            if affected(round) && event.is_open(game, round) {
                let mut gone = event.gone(game, round);
                gone[colour] = is_gone;
                Arc::make_mut(&mut facts.rounds[round]).games[board].outcome = unplayed(gone);
            }
        }
    }
}

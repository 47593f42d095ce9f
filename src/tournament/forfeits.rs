//! Withdrawals. A fixed schedule stays as it is, and the leaver forfeits what is left of it
//! (FIDE C.05, 6.4 and 6.6). A Swiss simply stops pairing the player, and in a cup the next
//! opponent has a walkover.

use std::sync::Arc;

use super::systems::Shape;
use super::{Facts, Refusal, Tournament};
use crate::model::{ByColour, Colour, Game, Outcome, Player, PlayerId, RoundIndex};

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
    pub(super) fn gone(&self, game: &Game, round: RoundIndex) -> ByColour<bool> {
        let is_gone =
            |player: &Player| player.is_gone_in(round) || player.given_up.contains(&round);
        game.players.map(|id| self.player(id).is_some_and(is_gone))
    }

    /// Whether the outcome says no more than who has withdrawn, so that nobody entered it.
    pub fn is_open(&self, game: &Game, round: RoundIndex) -> bool {
        match game.outcome {
            Outcome::Pending => true,
            Outcome::Forfeit { .. } => game.outcome == unplayed(self.gone(game, round)),
            Outcome::Rated(_) | Outcome::Unrated(_) => false,
        }
    }

    /// How many of a round's results somebody has entered.
    pub fn results_entered(&self, round: RoundIndex) -> usize {
        self.rounds[round].games.iter().filter(|game| !self.is_open(game, round)).count()
    }

    /// The event as its scores count it. A leaver's forfeits are booked for all the rounds to come,
    /// but each counts only once its round is reached.
    pub fn without_booked_forfeits(&self) -> Tournament {
        let mut event = self.clone();
        for (round, facts) in self.indexed_rounds().skip(self.rounds_reached()) {
            for (board, game) in facts.boards() {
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
        // The line-ups of the matches that have not begun do without the player.
        Shape::Matches(_) => earlier.or(Some(first_round_missed(event, id))),
        Shape::Fixed(_) => {
            let from = first_round_missed(event, id);
            facts.players_mut()[index].given_up = forfeit_the_rest(event, facts, id, from);
            Some(from)
        }
        // A withdrawal that was announced for later is brought forward.
        Shape::RoundByRound(_) => earlier.into_iter().chain([event.next_round()]).min(),
        Shape::Bracket(bracket) => {
            earlier.or(bracket.cup(event).map(|cup| RoundIndex::new(cup.next_level(id))))
        }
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
    from: RoundIndex,
) -> Vec<RoundIndex> {
    let has_open_game = |&round: &RoundIndex| {
        event.rounds[round].games.iter().any(|game| game.has(id) && game.is_pending())
    };
    let so_far = from.index().max(event.rounds_reached()).min(event.rounds.len());
    let given_up = Vec::from_iter(RoundIndex::first(so_far).filter(has_open_game));
    settle(event, facts, id, true, |round| round >= from || given_up.contains(&round));
    given_up
}

pub fn readmit(event: &Tournament, facts: &mut Facts, id: PlayerId) -> Result<(), Refusal> {
    let player = &mut facts.players_mut()[event.find(id)?];
    let Some(from) = player.withdrawn.take() else { return Ok(()) };
    let given_up = std::mem::take(&mut player.given_up);
    match event.shape() {
        Shape::RoundByRound(_) | Shape::Bracket(_) | Shape::Matches(_) => {}
        Shape::Fixed(_) => {
            // Rounds that the others have played since stay forfeited.
            let from = from.max(present_round(event));
            settle(event, facts, id, false, |round| round >= from || given_up.contains(&round));
        }
    }
    Ok(())
}

/// The first round of a fixed schedule that the player misses by leaving now.
fn first_round_missed(event: &Tournament, id: PlayerId) -> RoundIndex {
    let has_result = |round: &RoundIndex| {
        event.rounds[*round].games.iter().any(|game| game.has(id) && !event.is_open(game, *round))
    };
    let after_last_result =
        event.round_indexes().rfind(has_result).map_or(RoundIndex::FIRST, RoundIndex::next);
    after_last_result.max(present_round(event))
}

/// The last round reached in which somebody has entered a result, or the next if that is finished.
fn present_round(event: &Tournament) -> RoundIndex {
    let last =
        RoundIndex::first(event.rounds_reached()).rfind(|&round| event.results_entered(round) > 0);
    last.map_or(RoundIndex::FIRST, |round| event.unless_finished(round))
}

/// Rewrites the player's open games in the rounds `affected`, now that he or she `is_gone` or back.
fn settle(
    event: &Tournament,
    facts: &mut Facts,
    id: PlayerId,
    is_gone: bool,
    affected: impl Fn(RoundIndex) -> bool,
) {
    for (round, seating) in event.indexed_rounds() {
        for (board, game) in seating.boards() {
            let Some(colour) = game.players.colour_of(&id) else { continue };
            if affected(round) && event.is_open(game, round) {
                let mut gone = event.gone(game, round);
                gone[colour] = is_gone;
                Arc::make_mut(&mut facts.rounds[round]).games[board].outcome = unplayed(gone);
            }
        }
    }
}

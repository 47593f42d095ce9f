//! Which steps the arbiter is offered next, and what stands in their way.

use super::Desk;
use crate::model::{BoardIndex, PlayerId, RoundIndex};
use crate::pairing::berger;
use crate::pairing::swiss::safe_rounds;
use crate::tournament::Refusal;

/// The event has more rounds than its field is sure to be paired for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooManyRounds {
    /// Everyone has met everyone after `most` rounds.
    Impossible { most: usize },
    /// A round after the first `sure` may have no pairing.
    Uncertain { sure: usize },
}

impl Desk<'_> {
    /// Why the next round is not offered. An open game of the last round holds it back, unless the
    /// arbiter chooses to [pair on](Desk::may_pair_on); one of an earlier round does not.
    pub fn obstacle(self) -> Option<Refusal> {
        self.readiness().err().or(self.event.results_missing().filter(|_| self.is_playing()))
    }

    /// Whether the last sitting that was published still has a game without a result.
    pub(in crate::tournament) fn is_playing(self) -> bool {
        self.event.rounds.iter().rev().take(self.rules.games()).any(|round| !round.is_finished())
    }

    /// Whether a round is still to be paired, and fewer than two are expected in it.
    pub fn lacks_players(self) -> bool {
        self.round_to_come().is_some() && self.present().nth(1).is_none()
    }

    /// Only the last published round can become a draft again, and only while there is no other.
    pub fn may_take_back(self, round: RoundIndex) -> bool {
        self.event.sitting_after(round) == self.event.next_round() && self.rules.draft.is_none()
    }

    /// Whether the next round can be paired while games of this one are still out.
    pub fn may_pair_on(self, round: RoundIndex) -> bool {
        self.may_take_back(round)
            && self.round_to_come().is_some()
            && self.event.games_with(round).any(|own| !self.event.rounds[own].is_finished())
    }

    /// Those who forfeited this game and would be paired again. They have often gone home.
    pub fn perhaps_gone(self, round: RoundIndex, board: BoardIndex) -> Vec<PlayerId> {
        let matters = round.next() == self.event.next_round() && self.round_to_come().is_some();
        let game = self.event.game(round, board).filter(|_| matters);
        let is_in =
            |id: &_| self.event.player(*id).is_some_and(|player| player.withdrawn.is_none());
        game.into_iter().flat_map(|game| game.forfeited_by()).filter(is_in).collect()
    }

    pub fn too_many_rounds(self) -> Option<TooManyRounds> {
        let players = Some(self.event.players.len()).filter(|&players| players >= 2)?;
        let (sure, most) = (safe_rounds(players), berger::rounds_in_cycle(players));
        match self.rules.rounds / self.rules.games() {
            _ if self.rules.is_keizer() => None,
            rounds if rounds > most => Some(TooManyRounds::Impossible { most }),
            rounds if rounds > sure => Some(TooManyRounds::Uncertain { sure }),
            _ => None,
        }
    }
}

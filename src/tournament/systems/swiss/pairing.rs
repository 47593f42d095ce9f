//! From the event to a pairing engine and back: pairing a round, and explaining one.

use super::{Act, Desk};
use crate::model::{Bye, ByeKind, Game, PlayerId, Round, RoundIndex};
use crate::pairing::swiss::explain::{self, Reason};
use crate::rng::Seed;
use crate::tournament::Refusal;

/// Who is to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Scope {
    Everyone,
    /// The draft's boards stay as they are.
    ThoseWithoutGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Question {
    /// Why does this player have that board, or the bye?
    Why(PlayerId),
    /// Why do these two not meet?
    WhyNot([PlayerId; 2]),
}

pub struct Explanation {
    /// The reasons name players by their indexes in `players`.
    pub reasons: Vec<Reason>,
    /// The starting order from which the round was paired.
    pub players: Vec<PlayerId>,
}

impl Desk<'_> {
    /// Why the next round cannot be paired, if it cannot. Games still out do not prevent it.
    pub fn readiness(self) -> Result<(), Refusal> {
        self.event.after_start()?;
        let round = self.round_to_come().ok_or(Refusal::AllRoundsPaired)?;
        self.present().nth(1).map(drop).ok_or(Refusal::TooFewPresent { round })
    }

    /// The act that drafts the next round. `progress` is told how many players of all are settled.
    pub fn pair(
        self,
        scope: Scope,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Act, Refusal> {
        self.readiness()?;
        let (round, draft) = (self.event.next_round(), self.rules.draft.as_ref());
        let mut situation = self.situation_now(round);
        let kept = draft.filter(|_| scope == Scope::ThoseWithoutGame);
        let mut seating = Round {
            games: kept.map(|draft| draft.round.games.clone()).unwrap_or_default(),
            byes: Vec::new(),
        };
        for index in Vec::from_iter(seating.players().filter_map(|id| situation.index_of(id))) {
            situation.position.entrants[index].present = false;
        }

        let attempt = draft.map_or(0, |draft| draft.attempt.wrapping_add(1));
        let seed = Seed(self.event.seed.0.wrapping_add(attempt.into()));
        let pairing = situation.method.engine().pair(&situation.position, seed, progress);
        let pairing = pairing.map_err(|_| {
            if seating.games.is_empty() {
                Refusal::NoPairingLeft { round }
            } else {
                Refusal::RestCannotMeet
            }
        })?;
        let id = |index: usize| situation.players[index];
        seating.games.extend(pairing.boards.iter().map(|board| Game::pending(board.map(id))));
        seating
            .byes
            .extend(pairing.bye.map(|index| Bye { player: id(index), kind: ByeKind::Allocated }));
        Ok(Act::Draft { round, seating, attempt })
    }

    /// Answers a question about the draft, or about a published round from what it was paired from.
    pub fn explain(self, round: RoundIndex, question: Question) -> Result<Explanation, Refusal> {
        let seating = self.round(round).ok_or(Refusal::NotTheNextRound)?;
        let situation = self.situation(round);
        let (position, method) = (&situation.position, situation.method);
        let shown = situation.pairing(seating);
        let index = |id| situation.index_of(id).ok_or(Refusal::UnknownPlayer(id));
        let reasons = match question {
            Question::Why(player) => explain::why(position, method, &shown, index(player)?),
            Question::WhyNot([a, b]) => {
                explain::why_not(position, method, &shown, index(a)?, index(b)?)
            }
        };
        Ok(Explanation { reasons, players: situation.players })
    }
}

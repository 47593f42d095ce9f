//! From the event to a pairing engine and back: pairing a round, and explaining one.

use std::cmp::Reverse;

use super::{Act, Desk, Situation, Swiss};
use crate::model::{Bye, ByeKind, Game, PlayerId, Round, RoundIndex};
use crate::pairing::swiss::explain::{self, Bar, Reason};
use crate::rng::Seed;
use crate::sorting::Sort;
use crate::tournament::systems::System;
use crate::tournament::{Command, Refusal};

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
        let pairing = situation.method.pair(&situation.position, seed, progress);
        let pairing = pairing.map_err(|_| {
            if seating.games.is_empty() {
                self.blocking_club(&situation).unwrap_or(Refusal::NoPairingLeft { round })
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

    /// If the next round could be paired were club-mates free to meet, this names the club that is most
    /// in the way: the largest that blocks it alone, or else the largest of all.
    fn blocking_club(self, situation: &Situation) -> Option<Refusal> {
        const TRIED: usize = 5;
        let round =
            Some(self.event.next_round()).filter(|&at| self.rules.keeps_clubs_apart_in(at))?;
        let indexes = |club: &[PlayerId]| {
            let mut indexes = Vec::from_iter(club.iter().filter_map(|&id| situation.index_of(id)));
            indexes.sort_unstable();
            indexes
        };
        let frees_round = |lifted: &[Vec<PlayerId>]| {
            let mut position = situation.position.clone();
            position.forbidden.iter_mut().for_each(|set| set.sort_unstable());
            let lifted = Vec::from_iter(lifted.iter().map(|club| indexes(club)));
            position.forbidden.retain(|set| !lifted.contains(set));
            situation.method.pair(&position, self.event.seed, &mut |_, _| ()).is_ok()
        };
        let mut clubs = Vec::from_iter(self.clubs());
        let present = |club: &[PlayerId]| {
            indexes(club).into_iter().filter(|&at| situation.position.entrants[at].present).count()
        };
        clubs.order_by_key(|club| Reverse(present(club)));
        frees_round(&clubs).then_some(())?;
        let alone = clubs.chunks(1).take(TRIED).find(|club| frees_round(club));
        let club = alone.unwrap_or(&clubs).first()?;
        let name = self.event.player(club[0])?.profile.club.clone();
        Some(Refusal::ClubBlocksRound { round, club: name, players: present(club) })
    }

    /// The command that lets club-mates meet from the next round on, where it cannot be helped.
    pub fn lifting_clubs_apart(self) -> Command {
        let apart_rounds = self.event.rounds.len();
        let (clubs_apart, clubs_apart_where_possible) = (apart_rounds > 0, true);
        let rules =
            Swiss { clubs_apart, apart_rounds, clubs_apart_where_possible, ..self.rules.clone() };
        Command::SetSystem(System::Swiss(rules))
    }

    /// Answers a question about the draft, or about a published round from what it was paired from.
    pub fn explain(self, round: RoundIndex, question: Question) -> Result<Explanation, Refusal> {
        let round = self.event.first_game_of(round);
        let seating = self.round(round).ok_or(Refusal::NotTheNextRound)?;
        let situation = self.situation(round);
        let (position, method) = (&situation.position, situation.method);
        let shown = situation.pairing(seating);
        let index = |id| situation.index_of(id).ok_or(Refusal::UnknownPlayer(id));
        let mut reasons = match question {
            Question::Why(player) => explain::why(position, method, &shown, index(player)?),
            Question::WhyNot([a, b]) => {
                explain::why_not(position, method, &shown, index(a)?, index(b)?)
            }
        };
        if self.rules.two_games {
            // The engine has seen two rounds as one, and the second games' points as virtual ones.
            reasons.retain(|reason| !matches!(reason, Reason::VirtualPoints { .. }));
            for reason in &mut reasons {
                if let Reason::Barred(_, Bar::Met { round }) = reason {
                    *round *= 2;
                }
            }
        }
        Ok(Explanation { reasons, players: situation.players })
    }
}

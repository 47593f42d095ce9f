//! From the event to a pairing engine and back.

use std::collections::{BTreeMap, BTreeSet};

use super::{Act, Swiss};
use crate::model::{Bye, ByeKind, Colour, Entry, Game, PlayerId, Points, Round};
use crate::pairing::swiss::{Entrant, Method, Pairing, Position, dutch, lot};
use crate::rng::{Lots, Seed};
use crate::standings;
use crate::tournament::{Refusal, Tournament};

/// Rounds use the streams from 1 on, and the draw of numbers has 0.
const COLOUR_STREAM: u64 = 1 << 32;

/// Who is to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Scope {
    Everyone,
    /// The draft's boards stay as they are.
    ThoseWithoutGame,
}

impl Swiss {
    /// The event before a round: a published one, or the next.
    pub fn position(&self, event: &Tournament, round: usize) -> Position {
        let expected: BTreeSet<PlayerId> = event.present().collect();
        let records = standings::records(event).into_iter().zip(event.players.iter());
        let entrants = records.map(|(mut record, player)| {
            let present = match record.get(round) {
                Some(entry) => matches!(entry, Entry::Game { .. } | Entry::Bye(ByeKind::Allocated)),
                None => expected.contains(&player.id),
            };
            record.truncate(round);
            record.iter_mut().for_each(|entry| *entry = entry.for_pairing());
            Entrant { present, ..Entrant::new(record) }
        });
        let mut entrants: Vec<Entrant> = entrants.collect();
        for boost in &self.boosts {
            for place in boost.players.iter().filter_map(|id| event.place(*id)) {
                let points = &mut entrants[place].virtual_points;
                points.resize(round + 1, Points::ZERO);
                points
                    .iter_mut()
                    .take(boost.rounds.end)
                    .skip(boost.rounds.start)
                    .for_each(|p| *p = boost.points);
            }
        }
        let by_lot = || Colour::BOTH[Lots::new(event.seed, COLOUR_STREAM).below(2)];
        Position {
            entrants,
            scoring: event.scoring,
            forbidden: self.forbidden_in(event, round),
            planned_rounds: self.rounds,
            initial_colour: self.initial_colour.unwrap_or_else(by_lot),
        }
    }

    fn forbidden_in(&self, event: &Tournament, round: usize) -> Vec<Vec<usize>> {
        let mut clubs = BTreeMap::<String, Vec<usize>>::new();
        for (place, player) in event.players.iter().enumerate().filter(|_| self.clubs_apart) {
            if let Some(club) = player.profile.club_key() {
                clubs.entry(club).or_default().push(place);
            }
        }
        let sets = self.forbidden.iter().filter(|set| set.rounds.contains(&round));
        let sets = sets.map(|set| set.players.iter().filter_map(|id| event.place(*id)).collect());
        sets.chain(clubs.into_values().filter(|club| club.len() > 1)).collect()
    }

    /// Why the next round cannot be paired, if it cannot. Games still out do not prevent it.
    pub fn readiness(&self, event: &Tournament) -> Result<(), Refusal> {
        event.after_start()?;
        let round = event.rounds.len();
        if round >= self.rounds {
            return Err(Refusal::AllRoundsPaired);
        }
        if event.present().nth(1).is_none() {
            Err(Refusal::TooFewPresent { round })
        } else {
            Ok(())
        }
    }

    /// The act that drafts the next round. `progress` is told how many players of all are settled.
    pub fn pair(
        &self,
        event: &Tournament,
        scope: Scope,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Act, Refusal> {
        self.readiness(event)?;
        let round = event.rounds.len();
        let mut position = self.position(event, round);
        let kept = self.draft.as_ref().filter(|_| scope == Scope::ThoseWithoutGame);
        let mut seating = Round {
            games: kept.map(|draft| draft.round.games.clone()).unwrap_or_default(),
            byes: Vec::new(),
        };
        seating
            .players()
            .filter_map(|id| event.place(id))
            .for_each(|place| position.entrants[place].present = false);

        let attempt = self.draft.as_ref().map_or(0, |draft| draft.attempt.wrapping_add(1));
        let pairing = match self.method {
            Method::Dutch => dutch::pair_reporting(&position, progress),
            Method::Lot => lot::pair(&position, Seed(event.seed.0.wrapping_add(attempt.into()))),
        };
        let pairing = pairing.map_err(|_| {
            if seating.games.is_empty() {
                Refusal::NoPairingLeft { round }
            } else {
                Refusal::RestCannotMeet
            }
        })?;
        let id = |place: usize| event.players[place].id;
        seating.games.extend(pairing.boards.iter().map(|board| Game::pending(board.map(id))));
        seating
            .byes
            .extend(pairing.bye.map(|place| Bye { player: id(place), kind: ByeKind::Allocated }));
        Ok(Act::Draft { round, seating, attempt })
    }
}

impl Tournament {
    /// A round or the draft, as an engine would have given it.
    pub fn pairing(&self, round: usize) -> Option<Pairing> {
        let round = self.round_or_draft(round)?;
        let place = |id| self.place(id).unwrap_or_default();
        let bye = round.byes.iter().find(|bye| bye.kind == ByeKind::Allocated);
        Some(Pairing {
            boards: round.games.iter().map(|game| game.players.map(place)).collect(),
            bye: bye.map(|bye| place(bye.player)),
        })
    }
}

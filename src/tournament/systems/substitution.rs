//! A reserve takes over a seat in a team match. Substitutions may be booked for any round and in any
//! order, and cancelled, as long as no game with a result changes hands.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Competitors, Squads};
use crate::model::{Colour, PlayerId, Round, RoundIndex, Side};
use crate::sorting::Sort;
use crate::tournament::{Facts, Refusal, Tournament, forfeits};

/// From `round` on, `player` has the `seat` of his or her team. Seats are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub round: RoundIndex,
    pub seat: usize,
    pub player: PlayerId,
}

impl Substitution {
    /// The player who had the seat until then.
    pub fn replaced(self, event: &Tournament) -> Option<PlayerId> {
        let mut earlier = squads(event).ok()?;
        earlier.substitutions.retain(|other| *other != self);
        earlier.line_up(event, event.player(self.player)?.side, self.round).get(self.seat).copied()
    }

    /// It takes the place of any other that was booked for the same seat and round.
    pub(in crate::tournament) fn apply(
        self,
        event: &Tournament,
        facts: &mut Facts,
    ) -> Result<(), Refusal> {
        event.after_start()?;
        let mut squads = squads(event)?;
        let reserve = &event.players[event.find(self.player)?];
        let seats = squads.line_up(event, reserve.side, self.round);
        let is_free = reserve.withdrawn.is_none() && !seats.contains(&self.player);
        if !is_free || self.seat >= seats.len() || !event.is_published(self.round) {
            return Err(Refusal::CannotTakeSeat(self.player));
        }
        let is_superseded = |other: &Substitution| {
            other.seat == self.seat
                && (other.round == self.round
                    || (other.round > self.round && other.player == self.player))
        };
        let superseded =
            Vec::from_iter(squads.changes(event, reserve.side).copied().filter(is_superseded));
        squads.substitutions.retain(|other| !superseded.contains(other));
        squads.substitutions.push(self);
        squads.substitutions.order_by_key(|change| change.round);
        reseat(event, facts, squads, reserve.side)
    }

    pub(in crate::tournament) fn cancel(
        self,
        event: &Tournament,
        facts: &mut Facts,
    ) -> Result<(), Refusal> {
        let mut squads = squads(event)?;
        squads.substitutions.retain(|other| *other != self);
        reseat(event, facts, squads, event.players[event.find(self.player)?].side)
    }
}

fn squads(event: &Tournament) -> Result<Squads, Refusal> {
    match event.competitors() {
        Competitors::Sides(squads) => Ok(squads.clone()),
        Competitors::Individuals | Competitors::Teams(_) => Err(Refusal::NotInThisSystem),
    }
}

/// Gives the team's games to those who hold the seats under the `new` substitutions.
fn reseat(event: &Tournament, facts: &mut Facts, new: Squads, side: Side) -> Result<(), Refusal> {
    let old = facts.system.squads_mut().ok_or(Refusal::NotInThisSystem)?;
    // From the last round back, so that a refusal names the last round that is in the way.
    for round in event.round_indexes().rev() {
        let [before, after] = [&*old, &new].map(|squads| squads.line_up(event, side, round));
        if (1..after.len()).any(|seat| after[..seat].contains(&after[seat])) {
            return Err(Refusal::TwoSeats { round });
        }
        let successors =
            BTreeMap::from_iter(before.into_iter().zip(after).filter(|(old, new)| old != new));
        let Round { games, byes } = Arc::make_mut(&mut facts.rounds[round]);
        for game in games {
            for colour in Colour::BOTH {
                let Some(&successor) = successors.get(&game.players[colour]) else { continue };
                if !event.is_open(game, round) {
                    return Err(Refusal::SeatSettled { round });
                }
                game.players[colour] = successor;
                game.outcome = forfeits::unplayed(event.gone(game, round));
            }
        }
        for bye in byes {
            bye.player = successors.get(&bye.player).copied().unwrap_or(bye.player);
        }
    }
    *old = new;
    Ok(())
}

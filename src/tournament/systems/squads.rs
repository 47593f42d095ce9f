//! The two teams of a match. A schedule pairs their seats, so that a reserve can take one over.

use std::collections::BTreeSet;

use super::{Cost, Substitution};
use crate::model::{BoardIndex, Colour, Player, PlayerId, RoundIndex, Side};
use crate::pairing::fairness::Meeting;
use crate::rng::{Lots, Seed};
use crate::tournament::{Facts, Refusal, Tournament, check};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Squads {
    /// A name may be empty; the page then says "Team I" and "Team II".
    pub names: [String; 2],
    /// Each side's substitutions stand in the order of their rounds.
    pub substitutions: Vec<Substitution>,
    /// It counts only while the finished match is level, after its tie-breaks too.
    pub decider: Option<Decider>,
}

/// What settled a level match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decider {
    pub winner: Side,
    /// Whether a lot chose the winner. Otherwise a play-off did.
    pub by_lot: bool,
}

impl Decider {
    /// An event always draws the same lot, so drawing again gains nothing.
    pub fn drawn(seed: Seed) -> Decider {
        /// No other draw of an event uses this stream of its seed.
        const STREAM: u64 = u64::MAX;
        let mut sides = Side::BOTH;
        Lots::new(seed, STREAM).shuffle(&mut sides);
        Decider { winner: sides[0], by_lot: true }
    }
}

/// A game of the match as a cell of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub meeting: Meeting,
    pub board: BoardIndex,
}

fn starters(players: &[Player], side: Side) -> impl Iterator<Item = PlayerId> {
    players.iter().filter(move |p| p.side == side && !p.reserve).map(|player| player.id)
}

impl Squads {
    /// How many seats each team has.
    pub fn sizes(players: &[Player]) -> [usize; 2] {
        Side::BOTH.map(|side| starters(players, side).count())
    }

    /// Who has each of a team's seats in a round.
    pub fn line_up(&self, event: &Tournament, side: Side, round: RoundIndex) -> Vec<PlayerId> {
        let mut seats: Vec<PlayerId> = starters(&event.players, side).collect();
        for change in self.changes(event, side).filter(|change| change.round <= round) {
            if let Some(seat) = seats.get_mut(change.seat) {
                *seat = change.player;
            }
        }
        seats
    }

    /// The first round still to be played in which the player could take over a seat.
    pub fn first_free_round(&self, event: &Tournament, player: &Player) -> Option<RoundIndex> {
        let is_free = |&round: &RoundIndex| {
            player.withdrawn.is_none()
                && !self.line_up(event, player.side, round).contains(&player.id)
        };
        event.round_indexes().skip(event.public_round().index()).find(is_free)
    }

    /// Everyone who has had each of a team's seats, the starter first.
    pub fn seats(&self, event: &Tournament, side: Side) -> Vec<Vec<PlayerId>> {
        let mut seats = vec![Vec::new(); starters(&event.players, side).count()];
        for round in event.round_indexes() {
            for (seat, player) in seats.iter_mut().zip(self.line_up(event, side, round)) {
                if !seat.contains(&player) {
                    seat.push(player);
                }
            }
        }
        seats
    }

    /// The substitutions of one team.
    pub fn changes(&self, event: &Tournament, side: Side) -> impl Iterator<Item = &Substitution> {
        let in_team = move |id| event.player(id).is_some_and(|player| player.side == side);
        self.substitutions.iter().filter(move |change| in_team(change.player))
    }

    /// The stored games by seat. `None` if one of them is not between two seats.
    pub fn seatings(&self, event: &Tournament) -> Option<Vec<Seating>> {
        let mut seatings = Vec::new();
        for (round, seating) in event.indexed_rounds() {
            let [rows, columns] = Side::BOTH.map(|side| self.line_up(event, side, round));
            for (board, game) in seating.boards() {
                let colour = Colour::BOTH.into_iter().find(|&c| rows.contains(&game.players[c]))?;
                let row = rows.iter().position(|id| *id == game.players[colour])?;
                let column = columns.iter().position(|id| *id == game.players[!colour])?;
                seatings.push(Seating {
                    meeting: Meeting { row, column, round: round.index(), colour },
                    board,
                });
            }
        }
        Some(seatings)
    }

    /// The seatings, if they are as many as the system plans.
    pub(super) fn check(&self, event: &Tournament) -> Result<Vec<Seating>, Refusal> {
        self.names.iter().try_for_each(|name| check::name(name))?;
        let mut planned = Cost { rounds: 0, games: 0 };
        if event.has_started() {
            event.system.rules().admits(&event.players)?;
            planned = event.system.rules().cost(&event.players);
        }
        let in_event = |c: &Substitution| {
            c.round.index() < planned.rounds && event.index_of(c.player).is_some()
        };
        let agrees =
            event.rounds.len() == planned.rounds && self.substitutions.iter().all(in_event);
        let seatings = agrees.then(|| self.seatings(event)).flatten();
        seatings.filter(|seatings| seatings.len() == planned.games).ok_or(Refusal::NotTheSchedule)
    }

    /// One list becomes two teams: by club if there are just two clubs, or else down the middle.
    pub(in crate::tournament) fn divide(&self, facts: &mut Facts) {
        if facts.players.iter().any(|player| player.side == Side::Second) {
            return;
        }
        let present =
            || facts.players.iter().filter(|player| !player.is_gone_in(RoundIndex::FIRST));
        let mut clubs: Vec<_> = present().map(|player| player.profile.club_key()).collect();
        let first_club = clubs.first().cloned().flatten();
        clubs.sort();
        clubs.dedup();
        let by_club = matches!(clubs[..], [Some(_), Some(_)]);
        let first_half = BTreeSet::from_iter(
            present().take(present().count().div_ceil(2)).map(|player| player.id),
        );
        let mut names = self.names.clone();
        for player in facts.players_mut().iter_mut().rev() {
            let is_first = if by_club {
                player.profile.club_key() == first_club
            } else {
                first_half.contains(&player.id)
            };
            player.side = if is_first { Side::First } else { Side::Second };
            if by_club && !player.is_gone_in(RoundIndex::FIRST) {
                names[player.side as usize].clone_from(&player.profile.club);
            }
        }
        if let Some(squads) = facts.system.squads_mut() {
            squads.names = names;
        }
    }
}

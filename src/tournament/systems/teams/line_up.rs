//! Who sits at which board for a team.

use std::sync::Arc;

use super::{BoardOrder, Card, Roster, Teams};
use crate::model::{Colour, PlayerId, RoundIndex, TeamId};
use crate::pairing::schiller;
use crate::tournament::{Facts, Tournament};

/// A player for each board, or none where it stays empty.
pub type LineUp = Vec<Option<PlayerId>>;

pub(super) fn withdrawn(event: &Facts) -> Vec<PlayerId> {
    event
        .players
        .iter()
        .filter(|player| player.withdrawn.is_some())
        .map(|player| player.id)
        .collect()
}

impl Teams {
    /// The first players of the roster who have not withdrawn.
    pub fn usual_line_up(
        &self,
        event: &Facts,
        round: RoundIndex,
        card: &Card,
        side: Colour,
    ) -> LineUp {
        self.line_up_without(&withdrawn(event), round, card, side)
    }

    /// A team that has left a league fields nobody, and so forfeits the match.
    pub(super) fn line_up_without(
        &self,
        away: &[PlayerId],
        round: RoundIndex,
        card: &Card,
        side: Colour,
    ) -> LineUp {
        let (team, boards) = (card.teams[side], card.boards.len());
        let has_left = self.has_left(team, round);
        let seats =
            self.roster(team).iter().map(|id| (!has_left && !away.contains(id)).then_some(*id));
        // In a Schiller nobody moves up, since a seat stands for a list of opponents.
        let mut line_up =
            LineUp::from_iter(seats.filter(|own| own.is_some() || self.rules.is_schiller));
        line_up.resize(boards, None);
        if self.rules.is_schiller && side == Colour::Black {
            line_up.rotate_left(schiller::shift(round.index() % boards, boards) % boards);
        }
        line_up
    }

    pub(super) fn has_left(&self, team: TeamId, round: RoundIndex) -> bool {
        self.competition.player(team).is_some_and(|own| own.given_up.contains(&round))
            || self.competition.is_withdrawn_in(team, round)
    }

    /// In a Schiller a reserve takes over the seat of whoever has withdrawn.
    pub(super) fn seat_reserves(&mut self, event: &Facts) {
        let is_here = |id| event.players.iter().any(|own| own.id == id && own.withdrawn.is_none());
        for Roster { players, .. } in Arc::make_mut(&mut self.rosters) {
            for seat in 0..self.rules.boards.min(players.len()) {
                let reserve = (self.rules.boards..players.len()).find(|&at| is_here(players[at]));
                if let Some(reserve) = reserve.filter(|_| !is_here(players[seat])) {
                    players.swap(seat, reserve);
                }
            }
        }
    }

    /// The line-up after a tap on one of the team's players. Whoever plays steps out, the others move
    /// up, and the next reserve comes in at the bottom. Whoever does not play comes in, if need be in
    /// place of the last board.
    pub fn toggled(
        &self,
        event: &Tournament,
        card: &Card,
        side: Colour,
        player: PlayerId,
    ) -> LineUp {
        let (roster, now) = (self.roster(card.teams[side]), card.line_up(side));
        let mut playing =
            Vec::from_iter(roster.iter().copied().filter(|id| now.contains(&Some(*id))));
        if playing.contains(&player) {
            let below = roster.iter().rev().take_while(|id| !playing.contains(id));
            let is_here =
                |id: &&PlayerId| event.player(**id).is_some_and(|own| own.withdrawn.is_none());
            let reserve = below.filter(is_here).last().copied();
            playing.retain(|id| *id != player);
            playing.extend(reserve);
        } else {
            playing.truncate(now.len() - 1);
            playing.push(player);
        }
        let mut line_up =
            LineUp::from_iter(roster.iter().filter(|id| playing.contains(id)).copied().map(Some));
        line_up.resize(now.len(), None);
        line_up
    }

    /// The first two of a line-up who sit the wrong way round, the one at the higher board first.
    pub fn out_of_order(
        &self,
        event: &Tournament,
        card: &Card,
        side: Colour,
    ) -> Option<[PlayerId; 2]> {
        let roster = self.roster(card.teams[side]);
        let place = |id| roster.iter().position(|own| *own == id);
        let rating = |id| event.rating(&event.player(id)?.profile);
        let is_wrong = |above, below| match self.rules.board_order {
            BoardOrder::Roster => place(above) > place(below),
            BoardOrder::Rating(tolerance) => (rating(above).zip(rating(below)))
                .is_some_and(|(above, below)| below > above.saturating_add(tolerance)),
            BoardOrder::Free => false,
        };
        let seated = Vec::from_iter(card.line_up(side).into_iter().flatten());
        seated.iter().enumerate().find_map(|(at, &above)| {
            Some([above, *seated[at + 1..].iter().find(|&&below| is_wrong(above, below))?])
        })
    }
}

//! A game for somebody who walks in after the round was paired.

use std::collections::BTreeSet;

use super::Desk;
use crate::model::{ByColour, ByeKind, Colour, Player, PlayerId};

impl Desk<'_> {
    /// Two who can be seated together in the last round or the draft with no other board changed
    /// (C.04.2, 4.4): a latecomer and the player who has the bye, or else two latecomers.
    pub fn spare_pair(self) -> Option<ByColour<PlayerId>> {
        let number = self.event.last_round();
        let round = self.round(number).filter(|round| !round.is_finished())?;
        let listed = BTreeSet::from_iter(round.players());
        let is_late = |player: &&Player| {
            let is_new = player.joined > number.index()
                && !round.games.iter().any(|game| game.has(player.id));
            let is_unlisted = !listed.contains(&player.id) && !player.leave.contains_key(&number);
            (is_new || is_unlisted) && !player.is_gone_in(self.event.next_round())
        };
        let mut late = self.event.players.iter().filter(is_late).map(|player| player.id);
        let odd_one = round.byes.iter().find(|bye| bye.kind == ByeKind::Allocated);
        let first = odd_one
            .map(|bye| bye.player)
            .or_else(|| late.next().filter(|_| self.rules.draft.is_none()))?;
        Some(ByColour::with(self.colour_due(first), first, late.find(|id| *id != first)?))
    }

    /// The colour that the player has had less often, or else not last time.
    fn colour_due(self, id: PlayerId) -> Colour {
        let games = self.event.rounds.iter().flat_map(|round| &round.games);
        let played = games.filter(|game| game.outcome.played().is_some());
        let had: Vec<Colour> = played.filter_map(|game| game.players.colour_of(&id)).collect();
        let count = |colour: &Colour| {
            (had.iter().filter(|had| *had == colour).count(), had.last() == Some(colour))
        };
        Colour::BOTH.into_iter().min_by_key(count).unwrap_or(Colour::White)
    }
}

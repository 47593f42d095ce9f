//! Who plays in which round.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Desk, Draft, seating};
use crate::model::{Bye, ByeKind, Player, PlayerId, RoundIndex};
use crate::tournament::{Facts, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    /// The player misses this round only.
    Away(ByeKind),
    /// The player misses every round from this one on.
    Withdrawn,
}

impl Attendance {
    /// What the player has announced for a round that is not published yet.
    fn expected(player: &Player, round: RoundIndex) -> Attendance {
        match player.leave.get(&round) {
            _ if player.is_gone_in(round) => Attendance::Withdrawn,
            Some(kind) => Attendance::Away(*kind),
            None => Attendance::Present,
        }
    }
}

/// Where a pairing plays two games, it holds for both.
pub fn set(
    facts: &mut Facts,
    index: usize,
    round: RoundIndex,
    attendance: Attendance,
) -> Result<(), Refusal> {
    facts.games_with(round).try_for_each(|round| set_in(facts, index, round, attendance))
}

fn set_in(
    facts: &mut Facts,
    index: usize,
    round: RoundIndex,
    attendance: Attendance,
) -> Result<(), Refusal> {
    let (id, next) = (facts.players[index].id, facts.next_round());
    if let Some(published) = facts.rounds.get_mut(round.index()) {
        let has_game = published.games.iter().any(|game| game.has(id));
        let (Attendance::Away(kind), false) = (attendance, has_game) else {
            return Err(Refusal::RoundIsPublished { round });
        };
        let byes = &mut Arc::make_mut(published).byes;
        byes.retain(|bye| bye.player != id);
        byes.push(Bye { player: id, kind });
        return Ok(());
    }
    let player = &mut facts.players_mut()[index];
    if attendance == Attendance::Withdrawn {
        player.withdrawn = Some(player.withdrawn.map_or(round, |from| from.min(round)));
        return Ok(());
    }
    // Whoever is back in a later round was absent in between.
    if let Some(from) = player.withdrawn.take_if(|from| *from <= round) {
        player.leave.extend(
            RoundIndex::first(round.index())
                .skip(from.max(next).index())
                .map(|missed| (missed, ByeKind::Absent)),
        );
    }
    match attendance {
        Attendance::Away(kind) => player.leave.insert(round, kind),
        _ => player.leave.remove(&round),
    };
    Ok(())
}

/// A draft never seats a player who is away: the opponent waits for another.
pub fn unseat_the_absent(draft: &mut Draft, facts: &Facts) {
    let present: BTreeSet<PlayerId> = present(facts).collect();
    for id in Vec::from_iter(draft.round.players().filter(|id| !present.contains(id))) {
        seating::unseat(Arc::make_mut(&mut draft.round), id);
    }
}

fn present(facts: &Facts) -> impl Iterator<Item = PlayerId> {
    let is_present =
        |player: &&Player| Attendance::expected(player, facts.next_round()) == Attendance::Present;
    facts.players.iter().filter(is_present).map(|player| player.id)
}

impl<'a> Desk<'a> {
    /// Those expected in the next round.
    pub fn present(self) -> impl Iterator<Item = PlayerId> + 'a {
        present(self.event)
    }

    pub(in crate::tournament) fn without_game(
        self,
        number: RoundIndex,
    ) -> Vec<(PlayerId, Option<ByeKind>)> {
        let Some(round) = self.round(number) else { return Vec::new() };
        let listed: BTreeSet<PlayerId> = round.players().collect();
        let is_missing = |p: &&Player| !listed.contains(&p.id) && !p.is_gone_in(number);
        let is_published = self.event.is_published(number);
        let reason = |player: &Player| {
            if is_published { Some(ByeKind::Absent) } else { player.leave.get(&number).copied() }
        };
        let others = self.event.players.iter().filter(is_missing).map(|p| (p.id, reason(p)));
        round.byes.iter().map(|bye| (bye.player, Some(bye.kind))).chain(others).collect()
    }

    /// There is no answer where the player was paired in a published round, which leaves nothing to decide.
    pub fn attendance(self, id: PlayerId, round: RoundIndex) -> Option<Attendance> {
        let player = self.event.player(id)?;
        let Some(published) = self.event.round(round) else {
            return Some(Attendance::expected(player, round));
        };
        match published.byes.iter().find(|bye| bye.player == id).map(|bye| bye.kind) {
            Some(ByeKind::Allocated) => None,
            Some(kind) => Some(Attendance::Away(kind)),
            None if published.games.iter().any(|game| game.has(id)) => None,
            None if player.is_gone_in(round) => Some(Attendance::Withdrawn),
            None => Some(Attendance::Away(ByeKind::Absent)),
        }
    }
}

/// Whom the letters typed at a check-in mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Nobody,
    Only(PlayerId),
    Several,
}

impl Desk<'_> {
    /// The round for which players are checked in now. There is none once the last is published.
    pub fn round_to_come(self) -> Option<RoundIndex> {
        Some(self.event.next_round()).filter(|next| next.index() < self.rules.rounds)
    }

    /// Opening check-in marks everyone absent, so it is done once for a round, and before its draft.
    pub fn may_open_check_in(self) -> Result<(), Refusal> {
        let rules = self.rules;
        let round = self.round_to_come().ok_or(Refusal::AllRoundsPaired)?;
        if rules.check_in == Some(round) {
            Err(Refusal::CheckInIsOpen)
        } else if rules.draft.is_some() {
            Err(Refusal::CheckInWouldEmptyDraft)
        } else {
            Ok(())
        }
    }

    /// If the letters fit several players, they mean the one who is still expected.
    pub fn arrival(self, typed: &str) -> Arrival {
        let found = self.event.search(typed);
        let is_expected = |id: &&PlayerId| {
            self.attendance(**id, self.event.next_round()) != Some(Attendance::Present)
        };
        match (&found[..], &Vec::from_iter(found.iter().filter(is_expected))[..]) {
            ([], _) => Arrival::Nobody,
            ([only], _) | (_, &[only]) => Arrival::Only(*only),
            _ => Arrival::Several,
        }
    }

    pub fn half_point_byes(self, id: PlayerId) -> usize {
        let is_half = |round: &RoundIndex| {
            self.attendance(id, *round) == Some(Attendance::Away(ByeKind::Half))
        };
        RoundIndex::first(self.rules.rounds).filter(is_half).count() / self.rules.games()
    }

    /// In a published round the only question is what an absence is worth.
    pub fn allows(self, round: RoundIndex, attendance: Attendance) -> bool {
        !self.event.is_published(round) || matches!(attendance, Attendance::Away(_))
    }
}

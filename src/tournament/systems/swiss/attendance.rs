//! Who plays in which round.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Draft, seating};
use crate::model::{Bye, ByeKind, Player, PlayerId};
use crate::tournament::{Facts, Refusal, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    /// For this round only.
    Away(ByeKind),
    /// From this round on.
    Withdrawn,
}

impl Attendance {
    /// In a round that is not published yet.
    fn expected(player: &Player, round: usize) -> Attendance {
        match player.leave.get(&round) {
            _ if player.is_gone_in(round) => Attendance::Withdrawn,
            Some(kind) => Attendance::Away(*kind),
            None => Attendance::Present,
        }
    }
}

pub fn set(
    facts: &mut Facts,
    place: usize,
    round: usize,
    attendance: Attendance,
) -> Result<(), Refusal> {
    let (id, next) = (facts.players[place].id, facts.rounds.len());
    if let Some(published) = facts.rounds.get_mut(round) {
        let has_game = published.games.iter().any(|game| game.has(id));
        let (Attendance::Away(kind), false) = (attendance, has_game) else {
            return Err(Refusal::RoundIsPublished { round });
        };
        let byes = &mut Arc::make_mut(published).byes;
        byes.retain(|bye| bye.player != id);
        byes.push(Bye { player: id, kind });
        return Ok(());
    }
    let player = &mut facts.players_mut()[place];
    if attendance == Attendance::Withdrawn {
        player.withdrawn = Some(player.withdrawn.map_or(round, |from| from.min(round)));
        return Ok(());
    }
    // Whoever is back in a later round was absent in between.
    if let Some(from) = player.withdrawn.take_if(|from| *from <= round) {
        player.leave.extend((from.max(next)..round).map(|missed| (missed, ByeKind::Absent)));
    }
    match attendance {
        Attendance::Away(kind) => player.leave.insert(round, kind),
        _ => player.leave.remove(&round),
    };
    Ok(())
}

/// A draft never seats a player who is away: the opponent waits for another.
pub fn unseat_the_absent(draft: &mut Draft, facts: &Facts) {
    let present: BTreeSet<PlayerId> = facts.present().collect();
    for id in Vec::from_iter(draft.round.players().filter(|id| !present.contains(id))) {
        seating::unseat(Arc::make_mut(&mut draft.round), id);
    }
}

impl Facts {
    /// Those expected in the next round.
    pub fn present(&self) -> impl Iterator<Item = PlayerId> {
        let is_present = |player: &&Player| {
            Attendance::expected(player, self.rounds.len()) == Attendance::Present
        };
        self.players.iter().filter(is_present).map(|player| player.id)
    }

    /// Everyone still in the event who has no game in a round or in the draft, and why not. A
    /// player who is present but has no place in the draft has no reason.
    pub fn without_game(&self, round: usize) -> Vec<(PlayerId, Option<ByeKind>)> {
        let Some(facts) = self.round_or_draft(round) else { return Vec::new() };
        let listed: BTreeSet<PlayerId> = facts.players().collect();
        // In a fixed schedule only reserves are in neither list.
        let is_missing =
            |p: &&Player| self.swiss().is_some() && !listed.contains(&p.id) && !p.is_gone_in(round);
        let others = self.players.iter().filter(is_missing).map(|player| {
            let is_published = round < self.rounds.len();
            (
                player.id,
                if is_published {
                    Some(ByeKind::Absent)
                } else {
                    player.leave.get(&round).copied()
                },
            )
        });
        facts.byes.iter().map(|bye| (bye.player, Some(bye.kind))).chain(others).collect()
    }
}

impl Tournament {
    /// None where the player was paired in a published round, which leaves nothing to decide.
    pub fn attendance(&self, id: PlayerId, round: usize) -> Option<Attendance> {
        let player = self.player(id)?;
        let Some(published) = self.rounds.get(round) else {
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

impl Tournament {
    /// The round for which players are checked in now. There is none once the last is published.
    pub fn round_to_come(&self) -> Option<usize> {
        Some(self.rounds.len()).filter(|&next| next < self.planned_rounds())
    }

    /// Opening check-in marks everyone absent, so it is done once for a round, and before its draft.
    pub fn may_open_check_in(&self) -> Result<(), Refusal> {
        let rules = self.swiss().ok_or(Refusal::NotInThisSystem)?;
        let round = self.round_to_come().ok_or(Refusal::AllRoundsPaired)?;
        if rules.check_in == Some(round) {
            Err(Refusal::CheckInIsOpen)
        } else if rules.draft.is_some() {
            Err(Refusal::CheckInWouldEmptyDraft)
        } else {
            Ok(())
        }
    }

    /// Of several whom the letters fit, the one who is still expected.
    pub fn arrival(&self, typed: &str) -> Arrival {
        let found = self.search(typed);
        let is_expected =
            |id: &&PlayerId| self.attendance(**id, self.rounds.len()) != Some(Attendance::Present);
        match (&found[..], &Vec::from_iter(found.iter().filter(is_expected))[..]) {
            ([], _) => Arrival::Nobody,
            ([only], _) | (_, &[only]) => Arrival::Only(*only),
            _ => Arrival::Several,
        }
    }

    pub fn half_point_byes(&self, id: PlayerId) -> usize {
        let is_half =
            |round: &usize| self.attendance(id, *round) == Some(Attendance::Away(ByeKind::Half));
        (0..self.planned_rounds()).filter(is_half).count()
    }

    /// In a published round the only question is what an absence is worth.
    pub fn allows(&self, round: usize, attendance: Attendance) -> bool {
        round >= self.rounds.len() || matches!(attendance, Attendance::Away(_))
    }
}

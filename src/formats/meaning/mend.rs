//! The answers to doubts: merging two players, and leaving one out.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::is_earned;
use crate::formats::rebuild;
use crate::model::{Bye, ByeKind, Colour, Game, Outcome, PlayerId, Profile, Round};
use crate::tournament::systems::{Numbering, Shape, Swiss, System};
use crate::tournament::{Facts, Tournament};

/// Players are given by the numbers of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mend {
    /// The first takes the other's games, and what only the other's profile says.
    Merge { kept: u32, other: u32 },
    /// Each opponent keeps the score, as a bye.
    LeaveOut(u32),
}

/// Follows merges, so that a mend still finds a player whom an earlier one has merged.
#[derive(Default)]
struct Merged(BTreeMap<u32, u32>);

impl Merged {
    fn now(&self, mut id: u32) -> u32 {
        while let Some(&kept) = self.0.get(&id) {
            id = kept;
        }
        id
    }

    /// Who goes, and who takes over. None if the mend has nothing left to do.
    fn resolve(&self, mend: Mend) -> Option<(u32, Option<u32>)> {
        let (gone, kept) = match mend {
            Mend::Merge { kept, other } => (self.now(other), Some(self.now(kept))),
            Mend::LeaveOut(id) => (self.now(id), None),
        };
        (Some(gone) != kept).then_some((gone, kept))
    }
}

pub fn mend_list<Team>(rows: Vec<(Profile, Team)>, mends: &[Mend]) -> Vec<(Profile, Team)> {
    let (mut rows, mut merged) = (BTreeMap::from_iter((1..).zip(rows)), Merged::default());
    for &mend in mends {
        let Some((gone, kept)) = merged.resolve(mend) else { continue };
        if let (Some((other, _)), Some((own, _))) =
            (rows.remove(&gone), kept.and_then(|id| rows.get_mut(&id)))
        {
            complete(own, other);
        }
        merged.0.extend(kept.map(|kept| (gone, kept)));
    }
    rows.into_values().collect()
}

/// The event with the mends made. There is none if the merges would give somebody two games in one
/// round.
pub fn mend_event(event: &Tournament, mends: &[Mend]) -> Option<Tournament> {
    if mends.is_empty() {
        return Some(event.clone());
    }
    // A fixed schedule or a bracket does not outlive a change of its field, but any rounds make a
    // Swiss, whose games may then show a system anew.
    let mut rules = match event.shape() {
        Shape::RoundByRound(rules) => rules.clone(),
        Shape::Fixed(_) | Shape::Matches(_) | Shape::Bracket(_) => Swiss {
            rounds: event.rounds.len().max(1),
            numbering: Numbering::Hand,
            ..Swiss::for_field(event.players.len())
        },
    };
    let (mut facts, mut merged) = (Facts::clone(event), Merged::default());
    for &mend in mends {
        let Some((gone, kept)) = merged.resolve(mend) else { continue };
        merged.0.extend(kept.map(|kept| (gone, kept)));
        let (gone, kept) = (PlayerId(gone), kept.map(PlayerId));
        remove(&mut facts, gone, kept);
        let sets = rules.forbidden.iter_mut().map(|set| &mut set.players);
        for players in sets.chain(rules.boosts.iter_mut().map(|boost| &mut boost.players)) {
            players.retain(|&id| id != gone);
        }
    }
    let is_whole = facts.rounds.len() >= rules.rounds;
    // The mended rounds are taken to have been paired from the mended list.
    let facts = Facts { system: System::Swiss(rules), bases: Vec::new(), ..facts };
    let swiss = Tournament::try_from(facts).ok()?;
    Some(is_whole.then(|| rebuild::recognise(&swiss)).flatten().unwrap_or(swiss))
}

fn remove(facts: &mut Facts, gone: PlayerId, kept: Option<PlayerId>) {
    let players = Arc::make_mut(&mut facts.players);
    let Some(index) = players.iter().position(|player| player.id == gone) else { return };
    let other = players.remove(index);
    if let Some(own) = players.iter_mut().find(|player| Some(player.id) == kept) {
        complete(&mut own.profile, other.profile);
        own.withdrawn = own.withdrawn.zip(other.withdrawn).map(|(own, other)| own.max(other));
    }
    let win =
        if facts.scoring.bye == facts.scoring.win { ByeKind::Allocated } else { ByeKind::Full };
    for round in facts.rounds.iter_mut().map(Arc::make_mut) {
        round.byes.retain(|bye| is_earned(bye.kind));
        match kept {
            Some(kept) => hand_over(round, gone, kept),
            None => leave_out(round, gone, win),
        }
    }
}

fn hand_over(round: &mut Round, gone: PlayerId, kept: PlayerId) {
    let seats = round.games.iter_mut().flat_map(|game| {
        let Game { players, .. } = game;
        [&mut players.white, &mut players.black]
    });
    let seats = seats.chain(round.byes.iter_mut().map(|bye| &mut bye.player));
    seats.filter(|id| **id == gone).for_each(|id| *id = kept);
}

fn leave_out(round: &mut Round, gone: PlayerId, win: ByeKind) {
    round.byes.retain(|bye| bye.player != gone);
    let Some(board) = round.games.iter().position(|game| game.has(gone)) else { return };
    let Game { players, outcome, .. } = round.games.remove(board);
    let side = if players.white == gone { Colour::Black } else { Colour::White };
    round.byes.push(Bye { player: players[side], kind: bye_for(outcome, side, win) });
}

/// The bye that is worth what one side took from a game. A game without a result is worth nothing.
pub fn bye_for(outcome: Outcome, side: Colour, win: ByeKind) -> ByeKind {
    match outcome.mark(side) {
        "1" | "+" => win,
        "½" => ByeKind::Half,
        _ => ByeKind::Absent,
    }
}

fn complete(own: &mut Profile, other: Profile) {
    own.rating = own.rating.or(other.rating);
    own.title = own.title.or(other.title);
    own.fide_id = own.fide_id.or(other.fide_id);
    own.born = own.born.or(other.born);
    own.birthday = own.birthday.or(other.birthday);
    own.sex = own.sex.or(other.sex);
    own.k = own.k.or(other.k);
    own.age = own.age.or(other.age);
    own.national_rating = own.national_rating.or(other.national_rating);
    own.has_paid |= other.has_paid;
    own.requested_byes.extend(other.requested_byes);
    for (own, other) in [
        (&mut own.club, other.club),
        (&mut own.team, other.team),
        (&mut own.federation, other.federation),
        (&mut own.labels, other.labels),
        (&mut own.section, other.section),
        (&mut own.national_id, other.national_id),
    ] {
        if own.is_empty() {
            *own = other;
        }
    }
}

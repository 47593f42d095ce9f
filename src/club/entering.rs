//! Members as the players of an event: who is in it, and the club ratings by which it is seeded.

use super::{Club, Directory, Ledger};
use crate::congress::{Congress, Section, SectionId};
use crate::model::{Player, PlayerId, Profile};
use crate::tournament::Command;

/// Where a member is in an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub section: SectionId,
    pub player: PlayerId,
    /// Whether he or she is expected in the next round.
    pub is_present: bool,
}

impl Club {
    /// For each member, the seat in the event, if any.
    pub fn seats(&self, event: &Congress) -> Vec<Option<Seat>> {
        let (directory, mut seats) = (Directory::of(&self.members), vec![None; self.members.len()]);
        for Section { id, event, .. } in event.sections() {
            for player in event.players.iter() {
                let is_present = player.absence(event.next_round()).is_none();
                let seat = Seat { section: *id, player: player.id, is_present };
                directory.find(&player.profile).inspect(|&member| seats[member] = Some(seat));
            }
        }
        seats
    }

    /// The club rating that the member with this index brings to a section of the event with this
    /// `key`. An event that is not rated is seeded by the club's usual pace.
    pub fn rating_in(
        &self,
        member: usize,
        key: &str,
        section: &Section,
        ledger: &Ledger,
    ) -> Option<u16> {
        let pace =
            self.rating.pace(key, &section.event.details.rate).unwrap_or(self.rating.usual_pace);
        self.rating.is_on.then(|| ledger.0[member].ratings[pace as usize].value())
    }

    /// The commands that give a section's members their present names and ratings, and take out those
    /// who have been made anonymous.
    pub fn renewing(&self, section: &Section) -> [Command; 2] {
        let (directory, mut gone, mut profiles) = (Directory::of(&self.members), vec![], vec![]);
        for Player { id, profile, .. } in section.event.players.iter() {
            let Some(member) = directory.find(profile).map(|at| &self.members[at]) else {
                continue;
            };
            if member.is_anonymous {
                gone.push(*id);
            } else {
                let (age, section) = (profile.age, profile.section.clone());
                profiles.push((*id, Profile { age, section, ..member.entry(profile.club_rating) }));
            }
        }
        [Command::Refresh(profiles), Command::RemovePlayers(gone)]
    }

    /// The command that gives the section's members their present club ratings, unless they have them.
    pub fn refreshing(&self, key: &str, section: &Section, ledger: &Ledger) -> Option<Command> {
        let directory = Directory::of(&self.members);
        let refreshed = |Player { id, profile, .. }: &Player| {
            let club_rating = self.rating_in(directory.find(profile)?, key, section, ledger);
            (club_rating != profile.club_rating)
                .then(|| (*id, Profile { club_rating, ..profile.clone() }))
        };
        let changes = Vec::from_iter(section.event.players.iter().filter_map(refreshed));
        (!changes.is_empty()).then_some(Command::Refresh(changes))
    }
}

//! The list of members: adding, merging and removing people.

use super::{Club, Directory};
use crate::congress::{Congress, Edit};
use crate::model::{MemberId, Player, Profile};
use crate::rng::Seed;
use crate::tournament::Command;
use crate::tournament::alike::{self, Difference};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    pub profile: Profile,
    /// The club rating before the first game. It is kept apart from the profile's ratings, so that
    /// a new rating list does not rewrite the past.
    pub start: Option<u16>,
    /// Earlier names and merged entries, by which old events may know the person.
    pub aliases: Vec<Profile>,
    /// The person's games still count for the others, but he or she is in no list.
    pub is_anonymous: bool,
}

impl Member {
    fn new(id: MemberId, profile: &Profile) -> Member {
        let (profile, start) = (lasting(profile), profile.rating.or(profile.national_rating));
        Member { id, profile, start, aliases: Vec::new(), is_anonymous: false }
    }

    pub fn name(&self) -> &str {
        &self.profile.name
    }

    /// The member as a player of a new event.
    pub fn entry(&self, club_rating: Option<u16>) -> Profile {
        Profile { member: Some(self.id), club_rating, ..self.profile.clone() }
    }

    /// Its own id, and those of the entries that were merged into it.
    pub fn ids(&self) -> impl Iterator<Item = MemberId> {
        [self.id].into_iter().chain(self.aliases.iter().filter_map(|alias| alias.member))
    }

    /// An old name is remembered, so that the games played under it stay the member's.
    pub fn set_profile(&mut self, profile: Profile) {
        let old = std::mem::replace(&mut self.profile, profile);
        if old.name_key() != self.profile.name_key() {
            self.aliases.push(old);
        }
    }

    /// Fills what is unknown from `other`.
    fn complete(&mut self, other: &Profile) {
        let own = &mut self.profile;
        (own.rating, own.title) = (own.rating.or(other.rating), own.title.or(other.title));
        (own.fide_id, own.sex) = (own.fide_id.or(other.fide_id), own.sex.or(other.sex));
        (own.born, own.birthday) = (own.born.or(other.born), own.birthday.or(other.birthday));
        own.national_rating = own.national_rating.or(other.national_rating);
        let texts = [&mut own.club, &mut own.federation, &mut own.national_id, &mut own.labels];
        let others = [&other.club, &other.federation, &other.national_id, &other.labels];
        for (text, other) in texts.into_iter().zip(others).filter(|(text, _)| text.is_empty()) {
            text.clone_from(other);
        }
    }
}

/// The profile without what belongs to one event.
fn lasting(profile: &Profile) -> Profile {
    Profile {
        age: None,
        section: String::new(),
        has_paid: false,
        member: None,
        club_rating: None,
        requested_byes: Vec::new(),
        ..profile.clone()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub new: usize,
    pub known: usize,
}

impl Club {
    pub fn index_of(&self, id: MemberId) -> Option<usize> {
        self.members.iter().position(|member| member.ids().any(|own| own == id))
    }

    /// Adds those who are not members yet, and fills the blanks of the others. The ratings of a list
    /// that `is_latest` replace the members' own, as those of an old event must not.
    pub fn add(&mut self, profiles: &[Profile], is_latest: bool, seed: Seed) -> Added {
        let (directory, mut added) = (Directory::of(&self.members), Added::default());
        let found = Vec::from_iter(
            profiles.iter().map(|own| (directory.find(own), directory.has_namesake(own))),
        );
        let ids = (seed.0.wrapping_mul(10_000)..).map(MemberId);
        for ((profile, (found, has_namesake)), id) in profiles.iter().zip(found).zip(ids) {
            if found.is_none() && !has_namesake {
                self.members.push(Member::new(id, profile));
                added.new += 1;
                continue;
            }
            added.known += 1;
            let member = found.map(|at| &mut self.members[at]);
            let Some(member) = member.filter(|member| !member.is_anonymous) else { continue };
            member.complete(profile);
            if is_latest {
                let own = &mut member.profile;
                own.rating = profile.rating.or(own.rating);
                own.national_rating = profile.national_rating.or(own.national_rating);
            }
        }
        added
    }

    /// Pairs of members who may be one person, the earlier first.
    pub fn duplicates(&self) -> Vec<[MemberId; 2]> {
        let members = Vec::from_iter(self.members.iter().filter(|member| !member.is_anonymous));
        let alike = alike::earlier(members.iter().map(|member| member.name()));
        let mut numbered = std::collections::BTreeMap::new();
        let mut pairs = Vec::new();
        for (at, (member, alike)) in members.iter().zip(alike).enumerate() {
            // Names that differ in one letter are more often those of a brother and a sister.
            let by_name = alike.into_iter().filter(|&(earlier, difference)| {
                difference != Difference::Letter
                    && !super::directory::are_told_apart(&members[earlier].profile, &member.profile)
            });
            let by_number = member.profile.fide_id.and_then(|id| numbered.insert(id, at));
            let mut earlier = by_number.into_iter().chain(by_name.map(|(earlier, _)| earlier));
            let pair = |earlier: usize| [members[earlier].id, member.id];
            pairs.extend(
                earlier.find(|&own| !self.different.contains(&sorted(pair(own)))).map(pair),
            );
        }
        pairs
    }

    pub fn tell_apart(&mut self, pair: [MemberId; 2]) {
        self.different.insert(sorted(pair));
    }

    /// Makes one person of two, under the name of the one who is `kept`.
    pub fn merge(&mut self, kept: MemberId, other: MemberId) {
        let (Some(at), Some(gone)) = (self.index_of(kept), self.index_of(other)) else { return };
        if at != gone {
            let (other, kept) = (self.members[gone].clone(), &mut self.members[at]);
            kept.complete(&other.profile);
            kept.start = kept.start.or(other.start);
            kept.aliases.push(other.entry(None));
            kept.aliases.extend(other.aliases);
            self.members.remove(gone);
        }
    }

    /// The events keep the name, as that of a guest.
    pub fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        self.different.retain(|pair| !pair.contains(&id));
    }

    /// Leaves nothing of the person but the `name` that is given, and the ids that link the games.
    /// The events must first have had [`Club::anonymising`], which still needs the real name.
    pub fn anonymise(&mut self, id: MemberId, name: &str) {
        if let Some(member) = self.index_of(id).map(|at| &mut self.members[at]) {
            let link = |id| Profile { member: Some(id), ..Profile::named(name) };
            member.aliases = member.ids().skip(1).map(link).collect();
            (member.profile, member.is_anonymous) = (Profile::named(name), true);
        }
    }

    /// The edit that gives the member that `name` in an event, if he or she is in it. The ratings
    /// stay, because the opponents' figures rest on them.
    pub fn anonymising(&self, id: MemberId, name: &str, event: &Congress) -> Option<Edit> {
        let (directory, index) = (Directory::of(&self.members), self.index_of(id)?);
        let renamed = |player: &Player| {
            let Profile { rating, national_rating, club_rating, .. } = player.profile;
            let blank = Profile { member: Some(id), ..Profile::named(name) };
            (player.id, Profile { rating, national_rating, club_rating, ..blank })
        };
        event.in_each(|section| {
            let players = section.event.players.iter();
            let own = players.filter(|player| directory.find(&player.profile) == Some(index));
            Some(Vec::from_iter(own.map(renamed)))
                .filter(|own| !own.is_empty())
                .map(Command::Refresh)
        })
    }
}

fn sorted([a, b]: [MemberId; 2]) -> [MemberId; 2] {
    [a.min(b), a.max(b)]
}

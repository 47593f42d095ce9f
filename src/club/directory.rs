//! Which member a player of some event is.

use std::collections::BTreeMap;

use super::Member;
use crate::model::spelling::words;
use crate::model::{MemberId, Profile};

pub struct Directory<'a> {
    members: &'a [Member],
    by_id: BTreeMap<MemberId, usize>,
    by_fide_id: BTreeMap<u64, usize>,
    by_national_id: BTreeMap<&'a str, usize>,
    by_name: BTreeMap<String, Vec<usize>>,
}

/// The same for names that differ only in case, accents, punctuation or the order of their words.
pub fn name_key(name: &str) -> String {
    let mut words = words(name);
    words.sort_unstable();
    words.join(" ")
}

pub fn are_told_apart(a: &Profile, b: &Profile) -> bool {
    fn differ<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_some_and(|(a, b)| a != b)
    }
    differ(a.fide_id, b.fide_id) || differ(national_id(a), national_id(b)) || differ(a.born, b.born)
}

/// How well two profiles of one name agree, the surest sign first. Those told apart have no likeness.
pub fn likeness(a: &Profile, b: &Profile) -> Option<[bool; 3]> {
    (!are_told_apart(a, b)).then(|| [a.born == b.born, a.club == b.club, a.rating == b.rating])
}

fn national_id(profile: &Profile) -> Option<&str> {
    Some(&*profile.national_id).filter(|id| !id.is_empty())
}

impl<'a> Directory<'a> {
    pub fn of(members: &'a [Member]) -> Directory<'a> {
        let (by_id, by_fide_id, by_national_id, by_name) = Default::default();
        let mut directory = Directory { members, by_id, by_fide_id, by_national_id, by_name };
        for (at, member) in members.iter().enumerate() {
            directory.by_id.extend(member.ids().map(|id| (id, at)));
            for profile in member.aliases.iter().chain([&member.profile]) {
                directory.by_fide_id.extend(profile.fide_id.map(|id| (id, at)));
                directory.by_national_id.extend(national_id(profile).map(|id| (id, at)));
                let namesakes = directory.by_name.entry(name_key(&profile.name)).or_default();
                namesakes.extend((!namesakes.contains(&at)).then_some(at));
            }
        }
        directory
    }

    /// The member's index. A player who was not entered from the list is known by a number, or else
    /// by the name. Where namesakes cannot be told apart, nobody is guessed.
    pub fn find(&self, player: &Profile) -> Option<usize> {
        let linked = player.member.and_then(|id| self.by_id.get(&id));
        let numbered = || player.fide_id.and_then(|id| self.by_fide_id.get(&id));
        let registered = || national_id(player).and_then(|id| self.by_national_id.get(id));
        linked.or_else(numbered).or_else(registered).copied().or_else(|| self.named(player))
    }

    /// Whether the player could be a member of that name, though it may not be known which.
    pub(super) fn has_namesake(&self, player: &Profile) -> bool {
        !self.fitting(player).is_empty()
    }

    fn named(&self, player: &Profile) -> Option<usize> {
        let mut fitting = self.fitting(player);
        fitting.sort_unstable();
        let (best, at) = fitting.pop()?;
        fitting.last().is_none_or(|(next, _)| *next != best).then_some(at)
    }

    fn fitting(&self, player: &Profile) -> Vec<([bool; 3], usize)> {
        let fit = |&at: &usize| {
            let member = &self.members[at];
            let profiles = member.aliases.iter().chain([&member.profile]);
            Some((profiles.filter_map(|own| likeness(own, player)).max()?, at))
        };
        self.by_name.get(&name_key(&player.name)).into_iter().flatten().filter_map(fit).collect()
    }
}

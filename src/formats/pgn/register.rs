//! Who is who among the names in the tags.

use std::collections::{BTreeMap, BTreeSet};

use super::Header;
use crate::formats::Remark;
use crate::formats::meaning::is_stand_in;
use crate::model::spelling::words;
use crate::model::{Colour, PlayerId, Profile};

/// The same however the name is ordered, accented or punctuated.
pub fn key(profile: &Profile) -> Vec<String> {
    let mut words = words(&profile.name);
    words.sort_unstable();
    if words.is_empty() { vec![profile.name.clone()] } else { words }
}

/// Whether the side names a player, and is neither unknown nor a bye.
pub fn is_somebody(side: &Profile) -> bool {
    !side.name.is_empty() && !is_stand_in(&side.name)
}

fn share_a_word(a: &Profile, b: &Profile) -> bool {
    let other = key(b);
    key(a).iter().any(|word| other.contains(word))
}

/// Players are told apart by FIDE id where they have one of their own, and else by name.
#[derive(Default)]
pub struct Register {
    pub profiles: Vec<Profile>,
    by_id: BTreeMap<u64, usize>,
    by_name: BTreeMap<Vec<String>, Vec<usize>>,
    /// The ids that the file gives to more than one person.
    shared_ids: BTreeSet<u64>,
    /// For an id, an unrelated name that was taken for its holder's.
    aliases: BTreeMap<u64, String>,
}

impl Register {
    /// Two names with one id are two people if they have different opponents in one round. Where no
    /// round is given, they are if they have no word in common.
    pub fn new(games: &[Header]) -> Register {
        let (mut seats, mut shared_ids) = (BTreeMap::new(), BTreeSet::new());
        for (game, side) in games.iter().flat_map(|game| Colour::BOTH.map(|side| (game, side))) {
            let (own, opponent) = (&game.players[side], &game.players[!side]);
            let Some(id) = own.fide_id else { continue };
            let round = game.round.first();
            let (first, met) = *seats.entry((id, round)).or_insert((own, opponent));
            let are_two = first.name != own.name
                && match round {
                    Some(_) => key(first) != key(own) && key(met) != key(opponent),
                    None => !share_a_word(first, own),
                };
            shared_ids.extend(are_two.then_some(id));
        }
        Register { shared_ids, ..Register::default() }
    }

    pub fn enter(&mut self, profile: &Profile) -> PlayerId {
        let own_id = profile.fide_id.filter(|id| !self.shared_ids.contains(id));
        let holder = own_id.and_then(|id| self.by_id.get(&id)).copied();
        let index = holder.or_else(|| self.namesake(profile)).unwrap_or(self.profiles.len());
        if index == self.profiles.len() {
            self.profiles.push(profile.clone());
            self.by_name.entry(key(profile)).or_default().push(index);
        }
        let own = &mut self.profiles[index];
        (own.rating, own.title, own.fide_id) = (
            own.rating.or(profile.rating),
            own.title.or(profile.title),
            own.fide_id.or(profile.fide_id),
        );
        if let Some(id) = own_id {
            self.by_id.insert(id, index);
            if own.name != profile.name && !share_a_word(own, profile) {
                self.aliases.insert(id, profile.name.clone());
            }
        }
        PlayerId(index as u32 + 1)
    }

    fn namesake(&self, profile: &Profile) -> Option<usize> {
        self.by_name.get(&key(profile))?.iter().copied().find(|&index| {
            let known = &self.profiles[index];
            // "Li, Wei" is "Wei Li", but not "Wei, Li".
            let is_reversed = known.name.contains(',')
                && profile.name.contains(',')
                && words(&known.name) != words(&profile.name);
            !is_reversed && known.fide_id.zip(profile.fide_id).is_none_or(|(a, b)| a == b)
        })
    }

    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.aliases.iter().map(|(&fide_id, alias)| Remark::TwoNames {
            fide_id,
            names: [self.profiles[self.by_id[&fide_id]].name.clone(), alias.clone()],
        })
    }
}

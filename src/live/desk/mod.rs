//! The laptops that hold the whole event. One is the desk, and any other is a standby.

mod ledger;
mod publish;
mod station;

use std::collections::BTreeMap;

pub use ledger::{Dispute, Ledger, Received};
pub use publish::{Order, Published};
use serde::{Deserialize, Serialize};
pub use station::{Act, Own, Station};

use super::link::{DeputyLink, StandbyLink, ViewerLink};
use super::wire::{Channel, Entropy, Key, Signer, Term};
use crate::congress::Congress;

const VERSION: u32 = 1;
/// The most deputies of an event, with those who are revoked, and the most characters in a name.
pub const MAX_DEPUTIES: usize = 50;
pub const MAX_DEPUTY_NAME: usize = 60;

/// What a laptop stores of live mode. It is kept beside the event and never in it, so no file has a key.
#[derive(Clone, Serialize, Deserialize)]
pub struct Laptop {
    version: u32,
    pub relay: String,
    /// The address at which other devices reach the app, if that is not the laptop's own.
    pub site: String,
    signer: Signer,
    copy_key: Key,
    token: String,
    pub common: Common,
    /// Live mode is over, but the relay may still hold records.
    pub is_ending: bool,
    /// The digest and the time of the copy that a standby holds.
    copy: Option<(String, u64)>,
    /// The revision at which the stored event was last that copy. Any other has this laptop's edits.
    copied_at: u32,
    /// The text of a [`Copy`] with edits that the desk has not seen, from when this laptop was the desk.
    orphan: Option<String>,
    /// The store's ids of the versions that were set aside.
    pub other_versions: Vec<String>,
}

/// What a standby needs besides the event.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Common {
    term: Term,
    poster: Key,
    old_posters: Vec<Key>,
    pub deputies: Vec<Deputy>,
    pub ledger: Ledger,
    /// Until then no copy is sent, so the players' details stay on the desk.
    pub has_standby: bool,
    /// For each laptop, the last of its revisions that is in the event or has been set aside.
    seen: BTreeMap<String, u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Deputy {
    pub name: String,
    pub is_revoked: bool,
    signer: Signer,
    key: Key,
}

#[derive(Serialize, Deserialize)]
struct Copy {
    common: Common,
    event: Congress,
}

/// The name of the one sheet that holds a [`Copy`].
const COPY: &str = "copy";

impl Laptop {
    pub fn desk(relay: String, site: String, now: u64, entropy: &mut Entropy) -> Laptop {
        let link = StandbyLink { relay, signer: entropy.signer(), copy_key: entropy.key() };
        let mut laptop = Laptop { site, ..Laptop::standby(link, entropy) };
        laptop.common.poster = entropy.key();
        laptop.take_over(now);
        laptop
    }

    pub fn standby(link: StandbyLink, entropy: &mut Entropy) -> Laptop {
        Laptop {
            version: VERSION,
            relay: link.relay,
            site: String::new(),
            signer: link.signer,
            copy_key: link.copy_key,
            token: entropy.token(),
            common: Common::default(),
            is_ending: false,
            copy: None,
            copied_at: 0,
            orphan: None,
            other_versions: Vec::new(),
        }
    }

    /// There is none if the text is damaged, or from a later release.
    pub fn read(text: &str) -> Option<Laptop> {
        serde_json::from_str(text).ok().filter(|laptop: &Laptop| laptop.version <= VERSION)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn is_desk(&self) -> bool {
        self.common.term.laptop == self.token
    }

    /// Is told the revision under which the event of an [`Act::Adopt`] was stored.
    pub fn adopted(&mut self, revision: u32) {
        self.copied_at = revision;
    }

    pub fn take_over(&mut self, now: u64) {
        let number = self.common.term.number.saturating_add(1);
        self.common.term = Term { number, since: now, laptop: self.token.clone() };
        self.copy = None;
    }

    pub fn revoke_poster(&mut self, entropy: &mut Entropy) {
        let old = std::mem::replace(&mut self.common.poster, entropy.key());
        self.common.old_posters.push(old);
    }

    pub fn add_deputy(&mut self, name: &str, entropy: &mut Entropy) {
        let (name, signer, key) = (name.trim().to_owned(), entropy.signer(), entropy.key());
        self.common.deputies.push(Deputy { name, is_revoked: false, signer, key });
    }

    pub fn viewer_link(&self) -> ViewerLink {
        ViewerLink { relay: self.relay.clone(), poster: self.channel(self.common.poster) }
    }

    pub fn deputy_link(&self, deputy: &Deputy) -> DeputyLink {
        let (relay, letters) = (self.relay.clone(), self.channel(deputy.key));
        DeputyLink { relay, letters, signer: deputy.signer }
    }

    pub fn standby_link(&self) -> StandbyLink {
        StandbyLink { relay: self.relay.clone(), signer: self.signer, copy_key: self.copy_key }
    }

    fn channel(&self, key: Key) -> Channel {
        Channel { author: self.signer.author, key }
    }

    /// The keys of the desk's channels that are closed. A standby leaves them to the desk.
    fn withdrawn_keys(&self) -> Vec<Key> {
        if !self.is_desk() {
            return Vec::new();
        }
        let deputies = self.common.deputies.iter().filter(|own| own.is_revoked || self.is_ending);
        let last = [self.common.poster, self.copy_key].into_iter().filter(|_| self.is_ending);
        self.common
            .old_posters
            .iter()
            .copied()
            .chain(deputies.map(|own| own.key))
            .chain(last)
            .collect()
    }

    /// What is common to the laptops, as it stands at this `revision` of the stored event.
    fn common_at(&self, revision: u32) -> Common {
        let mut common = self.common.clone();
        if revision != self.copied_at {
            common.seen.insert(self.token.clone(), revision);
        }
        common
    }
}

impl Deputy {
    fn entries(&self) -> Channel {
        Channel { author: self.signer.author, key: self.key }
    }
}

impl Common {
    fn has_seen(&self, other: &Common) -> bool {
        other.seen.iter().all(|(laptop, revision)| self.seen.get(laptop) >= Some(revision))
    }

    /// Whether it has the other's deputies, revocations and entries.
    fn includes(&self, other: &Common) -> bool {
        let mut both = self.clone();
        both.absorb(other);
        (&both.old_posters, &both.deputies, &both.ledger)
            == (&self.old_posters, &self.deputies, &self.ledger)
    }

    /// Takes in what another desk did while the two were cut off. What either revoked stays revoked.
    fn absorb(&mut self, other: &Common) {
        for (laptop, &revision) in &other.seen {
            let known = self.seen.entry(laptop.clone()).or_default();
            *known = revision.max(*known);
        }
        for key in &other.old_posters {
            if !self.old_posters.contains(key) {
                self.old_posters.push(*key);
            }
        }
        if self.old_posters.contains(&self.poster) && !self.old_posters.contains(&other.poster) {
            self.poster = other.poster;
        }
        for deputy in &other.deputies {
            match self.deputies.iter_mut().find(|own| own.key == deputy.key) {
                Some(own) => own.is_revoked |= deputy.is_revoked,
                None => self.deputies.push(deputy.clone()),
            }
        }
        let place = |theirs: usize| {
            let key = other.deputies.get(theirs)?.key;
            self.deputies.iter().position(|own| own.key == key)
        };
        self.ledger.absorb(&other.ledger, place);
    }
}

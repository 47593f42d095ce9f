//! Writes the records that a laptop owes the relay. It is the costly step, so the worker takes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{COPY, Copy, Laptop};
use crate::congress::Congress;
use crate::live::entry::Letter;
use crate::live::tables;
use crate::live::wire::{
    Author, Bulletin, Entropy, Key, Pen, Publisher, Record, Sent, Sheet, Term, TooLarge,
};
use crate::text::Lang;

/// A standby's copy may be this many seconds behind.
const COPY_PATIENCE: u64 = 3;

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub(super) laptop: Laptop,
    pub(super) event: Congress,
    pub(super) revision: u32,
    /// A deputy is told of a result only once the desk has saved it.
    pub(super) is_saved: bool,
    pub(super) sent: Sent,
    /// The records of closed channels that the relay still holds, each with its name and time.
    pub(super) leftovers: Vec<(Author, String, u64)>,
    pub(super) time: u64,
    pub(super) seed: Key,
}

#[derive(Serialize, Deserialize)]
pub struct Published {
    pub(super) records: Vec<Record>,
    pub(super) sent: Sent,
    pub(super) due: Option<u64>,
}

impl Order {
    pub fn run(mut self, lang: Lang) -> Result<Published, TooLarge> {
        let (mut entropy, before) = (Entropy::new(self.seed), std::mem::take(&mut self.sent));
        let blanks = self.blanks(&mut entropy);
        let laptop = &self.laptop;
        let term = match laptop.is_desk() {
            true => laptop.common.term.clone(),
            false => Term { laptop: laptop.token.clone(), ..Term::default() },
        };
        let pen = Pen { signer: laptop.signer, time: self.time, entropy: &mut entropy };
        let mut publisher = Publisher::new(pen, term, before);
        laptop.withdrawn_keys().into_iter().for_each(|key| publisher.withdraw(key));
        if !laptop.is_desk() {
            publisher.publish(self.copy(laptop.orphan.clone()))?;
        } else if !laptop.is_ending {
            self.as_desk(&mut publisher, lang)?;
        }
        let due = publisher.due;
        let (mut records, sent) = publisher.finish();
        records.extend(blanks);
        Ok(Published { records, sent, due })
    }

    fn as_desk(&self, publisher: &mut Publisher, lang: Lang) -> Result<(), TooLarge> {
        let common = &self.laptop.common;
        publisher.publish(tables::bulletin(&self.event, common.poster, lang))?;
        let copy = common.has_standby.then(|| {
            let copy =
                Copy { common: self.laptop.common_at(self.revision), event: self.event.clone() };
            serde_json::to_string(&copy).unwrap_or_default()
        });
        publisher.publish(self.copy(copy))?;
        let received = common.ledger.verdicts(&self.event);
        let deputies = common.deputies.iter().enumerate();
        for (place, deputy) in deputies.filter(|(_, own)| self.is_saved && !own.is_revoked) {
            let mut verdicts = BTreeMap::<String, BTreeMap<_, _>>::new();
            for (own, verdict) in received.iter().filter(|(own, _)| own.deputy == Some(place)) {
                verdicts
                    .entry(own.entry.visit.clone())
                    .or_default()
                    .insert(own.entry.number, *verdict);
            }
            let body = Letter { deputy: deputy.name.clone(), poster: common.poster, verdicts };
            let letter = Bulletin { key: deputy.key, body, sheets: Vec::new(), is_dated: false };
            // Only a link that is abused makes a letter too large, and that must hold up no other.
            let _ = publisher.publish(letter);
        }
        Ok(())
    }

    /// Even without a copy, its head tells the other laptops this one's term.
    fn copy(&self, text: Option<String>) -> Bulletin<()> {
        let sheet = text.map(|text| Sheet { name: COPY.into(), text, patience: COPY_PATIENCE });
        Bulletin {
            key: self.laptop.copy_key,
            body: (),
            sheets: Vec::from_iter(sheet),
            is_dated: true,
        }
    }

    fn blanks(&self, entropy: &mut Entropy) -> Vec<Record> {
        let deputies = self.laptop.common.deputies.iter().map(|own| own.signer);
        let signers = Vec::from_iter(deputies.chain([self.laptop.signer]));
        let blanks = self.leftovers.iter().filter_map(|(author, name, written)| {
            let signer = *signers.iter().find(|own| own.author == *author)?;
            Some(Pen { signer, time: self.time.max(written + 1), entropy }.blank(name))
        });
        blanks.collect()
    }
}

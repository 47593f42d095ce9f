//! A deputy's phone. It sends every entry again and again until a letter from the desk has a verdict
//! on it, and so also to a standby that has taken over without it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Letter, MAX_BATCH, MAX_ENTRIES, Verdict};
use super::link::DeputyLink;
use super::programme::Board;
use super::wire::{Channel, Connection, Entropy, Pen, Reader, Record, Tag, pack};
use crate::model::Outcome;

/// The seconds after which entries without a verdict are sent again.
const AGAIN: u64 = 30;

/// What the phone stores. An entry is in it before it is shown or sent.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notebook {
    pub notes: Vec<Note>,
    letters: Reader<Letter>,
}

/// An entry with the words that the deputy saw, which outlast its game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub entry: Entry,
    pub table: String,
    /// White comes first.
    pub names: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Queued,
    /// The relay has it, and the desk has not answered.
    Sent,
    Answered(Verdict),
}

impl Status {
    /// The result to show on a board: the deputy's own while it is on its way or in dispute, and
    /// otherwise the desk's.
    pub fn shown(self, entered: Outcome, at_desk: Outcome) -> Outcome {
        match self {
            Status::Answered(Verdict::Declined | Verdict::Replaced) => at_desk,
            _ => entered,
        }
    }
}

pub struct Deputy {
    link: DeputyLink,
    entropy: Entropy,
    visit: String,
    notebook: Notebook,
    /// The entries of the last record, with its time and the connection's epoch.
    posted: (Vec<Entry>, u64, u32),
    delivered: BTreeSet<(String, u32)>,
}

impl Deputy {
    pub fn new(link: DeputyLink, notebook: Notebook, mut entropy: Entropy) -> Deputy {
        let (visit, posted, delivered) = (entropy.token(), Default::default(), BTreeSet::new());
        Deputy { link, entropy, visit, notebook, posted, delivered }
    }

    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// Takes in what another tab has stored, so that neither overwrites the other's entries.
    pub fn merge(&mut self, stored: Notebook) {
        let name = |note: &Note| (note.entry.visit.clone(), note.entry.number);
        let known = BTreeSet::from_iter(self.notebook.notes.iter().map(name));
        let others = stored.notes.into_iter().filter(|note| !known.contains(&name(note)));
        self.notebook.notes.extend(others);
    }

    /// There is no entry past the limit, or from a link that is revoked.
    pub fn enter(&mut self, board: &Board, outcome: Outcome, names: [String; 2], now: u64) -> bool {
        let number = self.notebook.notes.len();
        let is_possible = number < MAX_ENTRIES && !self.is_revoked();
        if is_possible {
            let played = board.played.with(outcome);
            let entry =
                Entry { visit: self.visit.clone(), number: number as u32, time: now, played };
            self.notebook.notes.push(Note { entry, table: board.table.clone(), names });
        }
        is_possible
    }

    pub fn is_revoked(&self) -> bool {
        self.notebook.letters.is_withdrawn
    }

    pub fn letter(&self) -> Option<&Letter> {
        self.notebook.letters.latest().map(|head| &head.body)
    }

    /// The viewers' channel, which the deputy reads too.
    pub fn poster(&self) -> Option<Channel> {
        let letter = self.letter().filter(|_| !self.is_revoked())?;
        Some(Channel { key: letter.poster, ..self.link.letters })
    }

    pub fn status(&self, entry: &Entry) -> Status {
        match self.letter().and_then(|letter| letter.verdict(entry)) {
            Some(verdict) => Status::Answered(verdict),
            None if self.delivered.contains(&(entry.visit.clone(), entry.number)) => Status::Sent,
            None => Status::Queued,
        }
    }

    /// Takes a record if one has come, and sends what is due. Says whether there is news.
    pub fn turn(&mut self, relay: &mut Connection, record: Option<&Record>, now: u64) -> bool {
        let letters = self.link.letters;
        let has_letter =
            record.is_some_and(|own| self.notebook.letters.take(&letters, own, false, now));
        relay.subscribe("letters", Channel::filter(&[letters], &[Tag::Head]));
        if !relay.is_idle(now) || !relay.is_complete("letters") || self.is_revoked() {
            return has_letter;
        }
        let (posted, time, epoch) = &self.posted;
        let (has_arrived, known) = (*epoch == relay.epoch(), self.delivered.len());
        let arrived = posted.iter().filter(|_| has_arrived);
        self.delivered.extend(arrived.map(|entry| (entry.visit.clone(), entry.number)));

        let entries = self.notebook.notes.iter().map(|note| &note.entry);
        let open = entries.filter(|entry| !matches!(self.status(entry), Status::Answered(_)));
        let open = Vec::from_iter(open.take(MAX_BATCH).cloned());
        let is_due =
            open.iter().any(|entry| !has_arrived || !posted.contains(entry) || now >= time + AGAIN);
        if is_due && now > *time {
            relay.post([self.seal(&open, now)]);
            self.posted = (open, now, relay.epoch());
        }
        has_letter || self.delivered.len() > known
    }

    fn seal(&mut self, entries: &[Entry], time: u64) -> Record {
        let (key, text) =
            (self.link.letters.key, serde_json::to_string(entries).unwrap_or_default());
        let mut pen = Pen { signer: self.link.signer, time, entropy: &mut self.entropy };
        let name = pen.channel(key).head_name(&self.visit);
        pen.seal(key, Tag::Head, &name, &pack(&text))
    }
}

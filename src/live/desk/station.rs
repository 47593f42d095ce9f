//! A laptop at work: what it asks of the relay, what it makes of the answers, and when it publishes.

use std::collections::BTreeSet;

use super::{COPY, Copy, Deputy, Laptop, Order, Published};
use crate::congress::{Congress, Edit};
use crate::live::wire::{Author, Channel, Connection, Key, Reader, Record, Sent, Tag, unpack};

/// The desk publishes at least this often, in seconds, so that readers know it is there.
const HEARTBEAT: u64 = 20;
/// After this many seconds everything is sent again, so that nothing expires on an open desk.
const RENEWAL: u64 = 24 * 60 * 60;
/// More than an event of a hundred sections has. Only a link that is abused gives more.
const MAX_LEFTOVERS: usize = 2_000;
/// The most bytes in a deputy's record once it is unpacked.
const MAX_ENTRIES_TEXT: usize = 100_000;

/// The event as this laptop has it.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    pub event: &'a Congress,
    /// It rises with every save.
    pub revision: u32,
    pub is_saved: bool,
}

/// What the shell must do, in this order, before it stores the [`Laptop`].
pub enum Act {
    Enter(Edit),
    /// Keeps this version as an event of its own.
    SetAside(Congress),
    /// Replaces the event by the desk's.
    Adopt(Congress),
    /// Forgets the keys: live mode is over.
    Finish,
}

pub struct Station {
    laptop: Laptop,
    /// Rises with every change of the laptop.
    changes: u64,
    copies: Reader<()>,
    /// The digests of the copies that need no second look.
    examined: BTreeSet<String>,
    /// The records of closed channels, until the relay has taken the blanks for them.
    leftovers: Vec<(Author, String, u64)>,
    output: Output,
    /// The time of the last records that this laptop wrote.
    written: u64,
}

/// What was published in one epoch of the connection.
#[derive(Default)]
struct Output {
    epoch: u32,
    began: u64,
    sent: Sent,
    /// The changes and the revision that it holds, and whether that was saved.
    state: Option<(u64, u32, bool)>,
    /// How many of the leftovers its last order blanks.
    blanked: usize,
    due: u64,
    is_ordered: bool,
}

impl Station {
    pub fn new(laptop: Laptop) -> Station {
        Station {
            laptop,
            changes: 0,
            copies: Reader::default(),
            examined: BTreeSet::new(),
            leftovers: Vec::new(),
            output: Output::default(),
            written: 0,
        }
    }

    pub fn laptop(&self) -> &Laptop {
        &self.laptop
    }

    pub fn laptop_mut(&mut self) -> &mut Laptop {
        self.changes += 1;
        &mut self.laptop
    }

    /// When a standby's copy was last known to be the latest, on this laptop's clock.
    pub fn copy_time(&self) -> Option<u64> {
        self.laptop.copy.as_ref().map(|(_, time)| self.copies.local_time(*time))
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Takes a record if one has come, and draws the consequences of all that is known.
    pub fn turn(
        &mut self,
        relay: &mut Connection,
        record: Option<&Record>,
        own: Own,
        now: u64,
    ) -> Vec<Act> {
        record.into_iter().for_each(|record| self.take(record, relay, now));
        if self.output.epoch == relay.epoch() && relay.is_idle(now) && !self.output.is_ordered {
            self.leftovers.drain(..std::mem::take(&mut self.output.blanked));
        }
        if self.copies.is_withdrawn && !self.laptop.is_ending {
            return vec![Act::Finish];
        }
        let highest = self.copies.latest().map(|head| head.term.clone());
        if let Some(term) = highest.filter(|term| *term > self.laptop.common.term) {
            let laptop = self.laptop_mut();
            (laptop.common.term, laptop.copy, laptop.is_ending) = (term, None, false);
            self.leftovers.clear();
            self.output.blanked = 0;
        }
        self.subscribe(relay);
        if !relay.is_complete("laptops") {
            Vec::new()
        } else if !self.laptop.is_desk() {
            self.follow(own)
        } else if self.laptop.is_ending {
            let is_swept = relay.is_complete("leftovers") && relay.is_idle(now);
            Vec::from_iter((is_swept && !self.owes(relay, own)).then_some(Act::Finish))
        } else {
            match record.and_then(|record| self.receive(record, own, now)) {
                Some(edits) => edits.into_iter().map(Act::Enter).collect(),
                None => self.examine_rivals(own, now),
            }
        }
    }

    fn copy_channel(&self) -> Channel {
        self.laptop.channel(self.laptop.copy_key)
    }

    /// The deputies whose entries this laptop takes, each with its place in the list.
    fn deputies(&self) -> impl Iterator<Item = (usize, &Deputy)> {
        let is_taking = self.laptop.is_desk() && !self.laptop.is_ending;
        let deputies = self.laptop.common.deputies.iter().enumerate();
        deputies.filter(move |(_, own)| is_taking && !own.is_revoked)
    }

    fn closed_channels(&self) -> Vec<Channel> {
        let keys = self.laptop.withdrawn_keys();
        let deputies = self.laptop.common.deputies.iter().filter(|own| keys.contains(&own.key));
        let own = keys.iter().map(|&key| self.laptop.channel(key));
        own.chain(deputies.map(Deputy::entries)).collect()
    }

    fn subscribe(&mut self, relay: &mut Connection) {
        let (channel, laptop) = (self.copy_channel(), &self.laptop);
        relay.subscribe("laptops", Channel::filter(&[channel], &[Tag::Head]));
        let copies = self.copies.want(&channel, |head, _| match laptop.is_desk() {
            true => head.term.laptop != laptop.token,
            false => head.term == laptop.common.term,
        });
        relay.subscribe("copies", copies);
        let deputies = Vec::from_iter(self.deputies().map(|(_, own)| own.entries()));
        // Entries are asked for only once it is known that this laptop is still the desk.
        let is_known = relay.is_complete("laptops");
        relay.subscribe("entries", Channel::filter(&deputies, &[Tag::Head]).filter(|_| is_known));
        let leftovers = Channel::filter(&self.closed_channels(), &[Tag::Head, Tag::Part]);
        relay.subscribe("leftovers", leftovers);
    }

    fn take(&mut self, record: &Record, relay: &Connection, now: u64) {
        let is_of = |own: &Channel| own.has(record, Tag::Head) || own.has(record, Tag::Part);
        if let Some(closed) = self.closed_channels().into_iter().find(is_of) {
            let leftover = (record.pubkey, record.name().to_owned(), record.created_at);
            let is_new =
                self.leftovers.len() < MAX_LEFTOVERS && !self.leftovers.contains(&leftover);
            if is_new && record.name() != closed.notice_name() && closed.open(record, now).is_some()
            {
                self.leftovers.push(leftover);
            }
        }
        // Even a desk that is ending must hear whether another has taken over.
        let channel = self.copy_channel();
        let is_own = record.name() == channel.head_name(&self.laptop.token);
        // The echo of a record that was just written is not worth a check of its signature.
        let is_echo = is_own && record.created_at <= self.written;
        let is_fresh = relay.is_complete("laptops");
        if !is_echo && self.copies.take(&channel, record, is_fresh, now) && is_own {
            self.written = record.created_at;
        }
    }

    fn receive(&mut self, record: &Record, own: Own, now: u64) -> Option<Vec<Edit>> {
        let (place, deputy) =
            self.deputies().find(|(_, own)| own.entries().has(record, Tag::Head))?;
        let text = unpack(&deputy.entries().open(record, now)?, MAX_ENTRIES_TEXT)?;
        let (name, entries) = (deputy.name.clone(), serde_json::from_str(&text).ok()?);
        let ledger = &mut self.laptop.common.ledger;
        let known = ledger.len();
        let edits = ledger.receive((place, &name), entries, own.event);
        self.changes += u64::from(ledger.len() > known);
        Some(edits)
    }

    /// A standby takes the desk's copy. Edits of its own that the desk has not seen are set aside, and
    /// offered to the desk until it has them.
    fn follow(&mut self, own: Own) -> Vec<Act> {
        let head = self.copies.latest().filter(|head| head.term == self.laptop.common.term);
        let Some((head, listed)) = head.and_then(|head| Some((head, head.sheets.get(COPY)?)))
        else {
            return Vec::new();
        };
        let latest = (listed.digest.clone(), listed.time);
        match &self.laptop.copy {
            Some(held) if *held == latest || held.1 > listed.time => return Vec::new(),
            Some(held) if held.0 == listed.digest => {
                self.laptop_mut().copy = Some(latest);
                return Vec::new();
            }
            _ => {}
        }
        let is_unreadable = self.examined.contains(&listed.digest);
        let text = (!is_unreadable).then(|| self.copies.sheet(&self.copy_channel(), head, COPY));
        let Some(text) = text.flatten() else { return Vec::new() };
        let Some(Copy { common, event }) = read(&text) else {
            self.examined.insert(latest.0);
            return Vec::new();
        };
        let (laptop, mut acts) = (self.laptop_mut(), Vec::new());
        let before = laptop.common_at(own.revision);
        let has_edits = !common.has_seen(&before) && !event.has_facts_of(own.event);
        let is_covered = |own: Copy| common.has_seen(&own.common) && common.includes(&own.common);
        if has_edits || !common.includes(&before) {
            let orphan = Copy { common: before, event: own.event.clone() };
            laptop.orphan = serde_json::to_string(&orphan).ok();
            acts.extend(has_edits.then_some(Act::SetAside(orphan.event)));
        } else if laptop.orphan.as_deref().and_then(read).is_some_and(is_covered) {
            laptop.orphan = None;
        }
        (laptop.common, laptop.copy) = (common, Some(latest));
        acts.push(Act::Adopt(event));
        acts
    }

    /// The desk keeps every version with edits that it has not seen, and notes where its results differ.
    fn examine_rivals(&mut self, own: Own, now: u64) -> Vec<Act> {
        // This laptop's own orphan has been set aside already.
        let mut copies = Vec::from_iter(self.laptop.orphan.take().map(|text| (text, false)));
        let channel = self.copy_channel();
        for head in self.copies.heads().iter().filter(|head| head.term.laptop != self.laptop.token)
        {
            let listed = head.sheets.get(COPY).filter(|own| !self.examined.contains(&own.digest));
            if let Some((listed, text)) =
                listed.and_then(|own| Some((own, self.copies.sheet(&channel, head, COPY)?)))
            {
                self.examined.insert(listed.digest.clone());
                copies.push((text, true));
            }
        }
        let mut acts = Vec::new();
        for (Copy { common, event }, is_new) in
            copies.iter().filter_map(|(text, is_new)| Some((read(text)?, *is_new)))
        {
            let is_seen = is_new && self.laptop.common_at(own.revision).has_seen(&common);
            let laptop = self.laptop_mut();
            laptop.common.absorb(&common);
            if !is_seen && !event.has_facts_of(own.event) {
                laptop.common.ledger.compare(&event, own.event, now);
                acts.extend(is_new.then_some(Act::SetAside(event)));
            }
        }
        acts
    }

    fn state(&self, own: Own) -> Option<(u64, u32, bool)> {
        Some((self.changes, own.revision, own.is_saved))
    }

    /// Whether the relay lacks something that this laptop knows.
    fn owes(&self, relay: &Connection, own: Own) -> bool {
        let output = &self.output;
        let is_sent = output.epoch == relay.epoch() && output.state == self.state(own);
        !is_sent || output.is_ordered || !self.leftovers.is_empty()
    }

    /// The work of publishing, if it is due. There is one a second at most, since a relay replaces a
    /// record only by a later one. Its outcome goes to [`Station::published`].
    pub fn order(
        &mut self,
        relay: &Connection,
        own: Own,
        now: u64,
        seed: impl Fn() -> Key,
    ) -> Option<Order> {
        let has_news = self.laptop.is_desk() || self.laptop.orphan.is_some();
        let is_due = self.owes(relay, own) || now >= self.output.due;
        let is_free = relay.is_complete("laptops") && relay.is_idle(now) && !self.output.is_ordered;
        if !has_news || !is_due || !is_free || now == self.written {
            return None;
        }
        if self.output.epoch != relay.epoch() || now > self.output.began + RENEWAL {
            self.output = Output { epoch: relay.epoch(), began: now, ..Output::default() };
        }
        (self.output.state, self.output.is_ordered) = (self.state(own), true);
        self.output.blanked = self.leftovers.len();
        self.written = now.max(self.written + 1);
        Some(Order {
            laptop: self.laptop.clone(),
            event: own.event.clone(),
            revision: own.revision,
            is_saved: own.is_saved,
            sent: self.output.sent.clone(),
            leftovers: self.leftovers.clone(),
            time: self.written,
            seed: seed(),
        })
    }

    /// An order that failed is tried again with the next change or heartbeat.
    pub fn published(&mut self, relay: &mut Connection, published: Option<Published>, now: u64) {
        (self.output.is_ordered, self.output.due) = (false, now + HEARTBEAT);
        match published {
            Some(Published { records, sent, due }) if self.output.epoch == relay.epoch() => {
                relay.post(records);
                self.output.sent = sent;
                self.output.due = due.map_or(self.output.due, |due| due.min(self.output.due));
            }
            // Nothing may count as withdrawn that has not been.
            _ => {
                self.output.blanked = 0;
                self.output.state.take_if(|_| self.laptop.is_ending);
            }
        }
    }
}

fn read(text: &str) -> Option<Copy> {
    serde_json::from_str(text).ok()
}

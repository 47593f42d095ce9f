//! Puts the bulletins of a channel together again, from records that may come late, twice or in any order.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bulletin::{MAX_HEAD, MAX_PARTS, MAX_SHEET, Notice, digest, part_name};
use super::{Channel, Filter, Head, Listed, Record, Tag, unpack};

/// Beyond this many laptops, the one with the lowest term is forgotten.
const MAX_LAPTOPS: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
pub struct Reader<T> {
    /// The latest head of each laptop, in the order of their terms.
    heads: Vec<Head<T>>,
    pub is_withdrawn: bool,
    /// How many seconds this device's clock is ahead of the desk's, and whether this visit measured it.
    #[serde(default)]
    lead: i64,
    #[serde(skip)]
    is_measured: bool,
    /// The parts that are wanted, by name, each with its time and content once it has come.
    #[serde(skip)]
    parts: BTreeMap<String, (u64, Vec<u8>)>,
}

impl<T> Default for Reader<T> {
    fn default() -> Reader<T> {
        Reader {
            heads: Vec::new(),
            is_withdrawn: false,
            lead: 0,
            is_measured: false,
            parts: BTreeMap::new(),
        }
    }
}

impl<T: DeserializeOwned> Reader<T> {
    pub fn heads(&self) -> &[Head<T>] {
        &self.heads
    }

    /// The head of the laptop that is the desk.
    pub fn latest(&self) -> Option<&Head<T>> {
        self.heads.last()
    }

    /// Forgets all but that the channel is withdrawn.
    pub fn clear(&mut self) {
        *self = Reader { is_withdrawn: self.is_withdrawn, ..Reader::default() };
    }

    /// A time of the desk's as this device's clock would have it.
    pub fn local_time(&self, time: u64) -> u64 {
        time.saturating_add_signed(self.lead)
    }

    /// Says whether the record was news. One that `is_fresh` came as it was written, and not from the
    /// relay's store, so the quickest of those tells how the clocks differ.
    pub fn take(&mut self, channel: &Channel, record: &Record, is_fresh: bool, now: u64) -> bool {
        if self.is_withdrawn {
            return false;
        }
        if channel.has(record, Tag::Head) {
            let is_news = self.take_head(channel, record, now).is_some();
            if is_news
                && is_fresh
                && self.latest().is_some_and(|head| head.time == record.created_at)
            {
                let lead = now as i64 - record.created_at as i64;
                self.lead = if self.is_measured { lead.min(self.lead) } else { lead };
                self.is_measured = true;
            }
            return is_news;
        }
        let known = self.parts.get_mut(record.name()).filter(|(time, _)| record.created_at > *time);
        let opened = known.and_then(|known| Some((known, channel.open(record, now)?)));
        opened.map(|(known, content)| *known = (record.created_at, content)).is_some()
    }

    fn take_head(&mut self, channel: &Channel, record: &Record, now: u64) -> Option<()> {
        let text = unpack(&channel.open(record, now)?, MAX_HEAD)?;
        let Notice::<T>::Head(head) = serde_json::from_str(&text).ok()? else {
            self.is_withdrawn = true;
            return Some(());
        };
        let is_rival = |other: &Head<T>| other.term.laptop != head.term.laptop;
        let is_latest = self.heads.iter().all(|other| is_rival(other) || other.time < head.time);
        let is_sound = |sheet: &Listed| sheet.parts <= MAX_PARTS && sheet.time <= head.time;
        if !is_latest || head.time != record.created_at || !head.sheets.values().all(is_sound) {
            return None;
        }
        self.heads.retain(is_rival);
        self.heads.insert(self.heads.partition_point(|other| other.term < head.term), head);
        self.heads.drain(..self.heads.len().saturating_sub(MAX_LAPTOPS));
        Some(())
    }

    /// Asks for those sheets of each head that `is_wanted` picks, and drops the parts of all others.
    pub fn want(
        &mut self,
        channel: &Channel,
        is_wanted: impl Fn(&Head<T>, &str) -> bool,
    ) -> Option<Filter> {
        let mut parts = BTreeMap::new();
        for head in &self.heads {
            for (sheet, listed) in head.sheets.iter().filter(|(sheet, _)| is_wanted(head, sheet)) {
                let label = channel.sheet_label(&head.term.laptop, sheet);
                for name in (0..listed.parts).map(|index| part_name(&label, index)) {
                    parts.insert(name.clone(), self.parts.remove(&name).unwrap_or_default());
                }
            }
        }
        self.parts = parts;
        Filter::named(channel.author, self.parts.keys().cloned().collect())
    }

    /// The text of a sheet, once every part has come in the version that the `head` lists.
    pub fn sheet(&self, channel: &Channel, head: &Head<T>, sheet: &str) -> Option<String> {
        let (listed, label) =
            (head.sheets.get(sheet)?, channel.sheet_label(&head.term.laptop, sheet));
        let parts = (0..listed.parts).map(|index| {
            self.parts.get(&part_name(&label, index))?.1.strip_prefix(listed.digest.as_bytes())
        });
        let packed = parts.collect::<Option<Vec<_>>>()?.concat();
        unpack(&packed, MAX_SHEET).filter(|text| digest(text) == listed.digest)
    }
}

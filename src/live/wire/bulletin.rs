//! What a laptop publishes on a channel: a small head, which changes often, and the sheets that it lists.
//! A sheet is sent only when it has changed, in parts that any relay takes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Channel, Key, Pen, Record, Tag, pack};

/// The most bytes in a record before it is sealed, and the most parts of a sheet.
const PART: usize = 40_000;
pub(super) const MAX_PARTS: usize = 100;
/// The most bytes in a head and in a sheet before they are packed.
pub(super) const MAX_HEAD: usize = 1 << 20;
pub(super) const MAX_SHEET: usize = 32 << 20;
/// A sheet that may wait is sent no faster than this many bytes a second, since every phone gets it.
const PACE: usize = 500;

/// A laptop's time as the desk. Of two terms, the greater prevails.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Term {
    /// One more with each takeover.
    pub number: u32,
    pub since: u64,
    pub laptop: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Notice<T> {
    Head(Head<T>),
    /// The channel is closed for good.
    Withdrawn,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head<T> {
    pub term: Term,
    pub time: u64,
    pub sheets: BTreeMap<String, Listed>,
    pub body: T,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub digest: String,
    pub parts: usize,
    /// When its text was last the latest.
    pub time: u64,
}

pub struct Sheet {
    pub name: String,
    pub text: String,
    /// The most seconds for which a change may be held back.
    pub patience: u64,
}

pub struct Bulletin<T> {
    pub key: Key,
    pub body: T,
    pub sheets: Vec<Sheet>,
    /// The head is sent even if nothing has changed, so that readers know how old their copy is.
    pub is_dated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TooLarge;

/// What the relay has been sent, by label.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sent {
    sheets: BTreeMap<String, SentSheet>,
    heads: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SentSheet {
    listed: Listed,
    at: u64,
    bytes: usize,
}

pub(super) fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..12])
}

impl Channel {
    /// Each laptop has names of its own, so two that both take themselves for the desk overwrite nothing.
    pub fn head_name(&self, laptop: &str) -> String {
        self.label(&format!("head/{laptop}"))
    }

    pub(super) fn sheet_label(&self, laptop: &str, sheet: &str) -> String {
        self.label(&format!("sheet/{laptop}/{sheet}"))
    }

    /// The name of the notice that the channel is withdrawn.
    pub fn notice_name(&self) -> String {
        self.label("withdrawn")
    }
}

pub(super) fn part_name(label: &str, index: usize) -> String {
    format!("{label}.{index}")
}

/// Turns bulletins into the records that the relay still lacks.
pub struct Publisher<'a> {
    pub pen: Pen<'a>,
    term: Term,
    before: Sent,
    sent: Sent,
    pub records: Vec<Record>,
    /// When a sheet that was held back should follow.
    pub due: Option<u64>,
}

impl<'a> Publisher<'a> {
    pub fn new(pen: Pen<'a>, term: Term, before: Sent) -> Publisher<'a> {
        let sent = Sent { heads: before.heads.clone(), ..Sent::default() };
        Publisher { pen, term, before, sent, records: Vec::new(), due: None }
    }

    pub fn publish<T: Serialize>(&mut self, bulletin: Bulletin<T>) -> Result<(), TooLarge> {
        let Bulletin { key, body, sheets, is_dated } = bulletin;
        let sheets = sheets.into_iter().map(|own| Ok((own.name.clone(), self.sheet(key, &own)?)));
        let sheets = sheets.collect::<Result<_, _>>()?;
        let mut head = Head { term: self.term.clone(), time: 0, sheets, body: &body };
        let name = self.pen.channel(key).head_name(&self.term.laptop);
        if is_dated || self.is_new(&name, &json(&head)) {
            head.time = self.pen.time;
            let text = json(&Notice::Head(head));
            let packed = pack(&text);
            if text.len() > MAX_HEAD || packed.len() > PART {
                return Err(TooLarge);
            }
            self.records.push(self.pen.seal(key, Tag::Head, &name, &packed));
        }
        Ok(())
    }

    pub fn withdraw(&mut self, key: Key) {
        let (name, text) = (self.pen.channel(key).notice_name(), json(&Notice::<()>::Withdrawn));
        if self.is_new(&name, &text) {
            self.records.push(self.pen.seal(key, Tag::Head, &name, &pack(&text)));
        }
    }

    fn is_new(&mut self, name: &str, text: &str) -> bool {
        let digest = digest(text);
        self.sent.heads.insert(name.to_owned(), digest.clone()) != Some(digest)
    }

    fn sheet(&mut self, key: Key, sheet: &Sheet) -> Result<Listed, TooLarge> {
        let label = self.pen.channel(key).sheet_label(&self.term.laptop, &sheet.name);
        let (digest, time) = (digest(&sheet.text), self.pen.time);
        let due = |old: &SentSheet| old.at + sheet.patience.min((old.bytes / PACE) as u64);
        let sent = match self.before.sheets.get(&label).cloned() {
            Some(old) if old.listed.digest == digest => {
                SentSheet { listed: Listed { time, ..old.listed }, ..old }
            }
            Some(old) if time < due(&old) => {
                self.due = self.due.into_iter().chain([due(&old)]).min();
                old
            }
            _ => {
                let packed = pack(&sheet.text);
                let parts = packed.len().div_ceil(PART);
                if sheet.text.len() > MAX_SHEET || parts > MAX_PARTS {
                    return Err(TooLarge);
                }
                for (index, part) in packed.chunks(PART).enumerate() {
                    let (name, part) = (part_name(&label, index), [digest.as_bytes(), part]);
                    self.records.push(self.pen.seal(key, Tag::Part, &name, &part.concat()));
                }
                SentSheet { listed: Listed { digest, parts, time }, at: time, bytes: packed.len() }
            }
        };
        self.sent.sheets.insert(label, sent.clone());
        Ok(sent.listed)
    }

    /// Blanks the parts that no head lists any more, such as those of a round that was taken back.
    pub fn finish(mut self) -> (Vec<Record>, Sent) {
        for (label, old) in &self.before.sheets {
            let kept = self.sent.sheets.get(label).map_or(0, |new| new.listed.parts);
            for index in kept..old.listed.parts {
                self.records.push(self.pen.blank(&part_name(label, index)));
            }
        }
        (self.records, self.sent)
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

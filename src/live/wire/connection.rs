//! A conversation with a relay (NIP-01), without the socket. Records go one at a time, each after the
//! relay has taken the last, so they arrive in order and a slow relay is never flooded.

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::record::KIND;
use super::{Author, Record};

/// A longer message from the relay is not read.
const MAX_MESSAGE: usize = 1 << 16;
/// The most characters that are shown of a relay's reason.
const MAX_REASON: usize = 160;
/// The seconds to wait for the relay's answer to a record, and after a refusal.
const PATIENCE: u64 = 15;
const PAUSE: u64 = 5;

#[derive(Clone, PartialEq, Serialize)]
pub struct Filter {
    kinds: [u32; 1],
    authors: Vec<Author>,
    #[serde(rename = "#t", skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
    #[serde(rename = "#d", skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
}

impl Filter {
    /// An empty list would ask for everything, so it gives no filter.
    pub(super) fn tagged(authors: Vec<Author>, tags: Vec<String>) -> Option<Filter> {
        (!tags.is_empty()).then(|| Filter { kinds: [KIND], authors, tags, names: Vec::new() })
    }

    pub(super) fn named(author: Author, names: Vec<String>) -> Option<Filter> {
        let (kinds, authors) = ([KIND], vec![author]);
        (!names.is_empty()).then(|| Filter { kinds, authors, tags: Vec::new(), names })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum State {
    /// The first try is under way.
    #[default]
    Connecting,
    Open,
    /// The relay answers, but has refused the last record or request for this reason.
    Refused(String),
    Closed,
}

struct Subscription {
    id: String,
    filter: Filter,
    /// The relay has sent all that it had stored.
    is_complete: bool,
    /// When to ask again, if the relay has closed it.
    retry: Option<u64>,
}

#[derive(Default)]
pub struct Connection {
    state: State,
    /// Rises whenever the relay may have lost or missed what was posted before.
    epoch: u32,
    subscriptions: BTreeMap<&'static str, Subscription>,
    subscribed: u32,
    requests: Vec<String>,
    outbox: VecDeque<Record>,
    /// When the first record of the outbox was sent, if it has been.
    sent_at: Option<u64>,
    paused_until: u64,
}

impl Connection {
    pub fn opened(&mut self) {
        self.restart(State::Open);
    }

    pub fn closed(&mut self) {
        self.restart(State::Closed);
    }

    fn restart(&mut self, state: State) {
        *self = Connection { state, epoch: self.epoch + 1, ..Connection::default() };
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    fn is_open(&self) -> bool {
        matches!(self.state, State::Open | State::Refused(_))
    }

    pub fn epoch(&self) -> u32 {
        self.epoch
    }

    /// Keeps one subscription for each `purpose`. It asks the relay only if the filter has changed.
    pub fn subscribe(&mut self, purpose: &'static str, filter: Option<Filter>) {
        let known = self.subscriptions.get(purpose).map(|known| &known.filter);
        if !self.is_open() || known == filter.as_ref() {
            return;
        }
        if let Some(old) = self.subscriptions.remove(purpose) {
            self.requests.push(message(&("CLOSE", old.id)));
        }
        if let Some(filter) = filter {
            self.subscribed += 1;
            let id = self.subscribed.to_string();
            self.requests.push(message(&("REQ", &id, &filter)));
            self.subscriptions
                .insert(purpose, Subscription { id, filter, is_complete: false, retry: None });
        }
    }

    /// Whether all that the relay had stored for this purpose has arrived.
    pub fn is_complete(&self, purpose: &str) -> bool {
        self.subscriptions.get(purpose).is_some_and(|own| own.is_complete)
    }

    pub fn post(&mut self, records: impl IntoIterator<Item = Record>) {
        self.outbox.extend(records);
    }

    /// Whether the relay has taken all that was posted in this epoch, and more may follow.
    pub fn is_idle(&self, now: u64) -> bool {
        self.is_open() && self.outbox.is_empty() && now >= self.paused_until
    }

    /// The messages that are to be sent now.
    pub fn messages(&mut self, now: u64) -> Vec<String> {
        if self.sent_at.is_some_and(|sent| now > sent + PATIENCE) {
            self.give_up();
        }
        self.subscriptions.retain(|_, own| own.retry.is_none_or(|retry| now < retry));
        let mut messages = std::mem::take(&mut self.requests);
        let may_send = self.is_open() && self.sent_at.is_none() && now >= self.paused_until;
        if let Some(record) = self.outbox.front().filter(|_| may_send) {
            messages.push(message(&("EVENT", record)));
            self.sent_at = Some(now);
        }
        messages
    }

    fn give_up(&mut self) {
        self.outbox.clear();
        self.sent_at = None;
        self.epoch += 1;
    }

    /// Takes a message from the relay. A record in it is not yet checked in any way.
    pub fn hear(&mut self, text: &str, now: u64) -> Option<Record> {
        let text = Some(text).filter(|text| text.len() <= MAX_MESSAGE)?;
        let fields: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let subject: String = field(&fields, 1)?;
        match field::<String>(&fields, 0)?.as_str() {
            "EVENT" => return field(&fields, 2),
            "EOSE" => {
                self.subscriptions.values_mut().find(|own| own.id == subject)?.is_complete = true;
                if now >= self.paused_until {
                    self.recover();
                }
            }
            "CLOSED" => {
                self.subscriptions.values_mut().find(|own| own.id == subject)?.retry =
                    Some(now + PAUSE);
                self.refuse(&field::<String>(&fields, 2).unwrap_or_default());
            }
            "OK" => {
                let awaited = self.outbox.front().filter(|_| self.sent_at.is_some())?;
                // Some relays leave the id out of a refusal.
                if subject.is_empty() || subject == hex::encode(awaited.id) {
                    let reason = field::<String>(&fields, 3).unwrap_or_default();
                    self.answered(field(&fields, 2)?, &reason, now);
                }
            }
            _ => {}
        }
        None
    }

    fn answered(&mut self, is_taken: bool, reason: &str, now: u64) {
        self.sent_at = None;
        if is_taken || reason.starts_with("duplicate:") {
            self.outbox.pop_front();
            return self.recover();
        }
        self.paused_until = now + PAUSE;
        self.refuse(reason);
        // Any other fault may lie in the record, so it is written anew.
        if !reason.starts_with("rate-limited:") {
            self.give_up();
        }
    }

    fn recover(&mut self) {
        if self.subscriptions.values().all(|own| own.retry.is_none()) {
            self.state = State::Open;
        }
    }

    fn refuse(&mut self, reason: &str) {
        self.state = State::Refused(reason.chars().take(MAX_REASON).collect());
    }
}

fn message(fields: &impl Serialize) -> String {
    serde_json::to_string(fields).unwrap_or_default()
}

fn field<T: DeserializeOwned>(fields: &[&RawValue], at: usize) -> Option<T> {
    serde_json::from_str(fields.get(at)?.get()).ok()
}

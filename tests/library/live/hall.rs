//! A desk, phones and a relay in memory, a second at a time. The browser tests use a real relay.

use std::collections::BTreeMap;

use quadrille::congress::{Congress, Edit, SectionId};
use quadrille::live::deputy::{Deputy, Status};
use quadrille::live::desk::{Act, Dispute, Laptop, Own, Station};
use quadrille::live::programme::{Board, Topic};
use quadrille::live::viewer::Viewer;
use quadrille::live::wire::{Channel, Connection, Entropy, Key, Record};
use quadrille::model::{Outcome, Profile, RoundIndex};
use quadrille::rng::Seed;
use quadrille::text::Lang;
use quadrille::tournament::systems::System;
use quadrille::tournament::{Command, History, Tournament};
use serde_json::{Value, json};

use crate::setting::outcome_at;

pub const START: u64 = 1_800_000_000;
pub const FIRST_ROUND: Topic = Topic::Round(SectionId::ONLY, RoundIndex::FIRST);

pub fn entropy(seed: u64) -> Entropy {
    let mut key = Key::default();
    key.0[..8].copy_from_slice(&seed.to_le_bytes());
    Entropy::new(key)
}

pub fn round_robin(players: usize) -> Congress {
    let names = (0..players).map(|at| Profile::named(format!("Player {at:03}"))).collect();
    let system = System::RoundRobin(Default::default());
    Tournament::with_entries(Seed(1), system, vec![names]).unwrap().started().unwrap().into()
}

/// Keeps the latest record of each author and name, and remembers every one that it was sent.
#[derive(Default)]
pub struct Relay {
    pub stored: BTreeMap<(String, String), Record>,
    pub log: Vec<Record>,
}

fn matches(filter: &Value, record: &Record) -> bool {
    let has = |field: &str, value: &str| {
        filter[field].as_array().is_none_or(|list| list.contains(&json!(value)))
    };
    let tag = record.tags.iter().find(|tag| tag[0] == "t").map_or("", |tag| &tag[1]);
    has("authors", &record.pubkey.to_string()) && has("#d", record.name()) && has("#t", tag)
}

/// One device's socket.
#[derive(Default)]
pub struct Socket {
    connection: Connection,
    is_open: bool,
    filters: BTreeMap<String, Value>,
    /// How much of the relay's log it has been sent.
    read: usize,
    pub inbox: Vec<String>,
}

impl Socket {
    pub fn cut(&mut self) {
        self.connection.closed();
        (self.is_open, self.filters, self.inbox) = Default::default();
    }

    pub fn deliver(&mut self, record: &Record) {
        self.inbox.push(json!(["EVENT", "1", record]).to_string());
    }

    /// Passes messages both ways until there are no more.
    fn run(
        &mut self,
        relay: &mut Relay,
        now: u64,
        mut turn: impl FnMut(&mut Connection, Option<&Record>),
    ) {
        if !std::mem::replace(&mut self.is_open, true) {
            self.connection.opened();
            self.read = relay.log.len();
        }
        self.inbox.push(String::new());
        loop {
            for record in &relay.log[std::mem::replace(&mut self.read, relay.log.len())..] {
                if self.filters.values().any(|filter| matches(filter, record)) {
                    self.deliver(record);
                }
            }
            if self.inbox.is_empty() {
                return;
            }
            let record = self.connection.hear(&self.inbox.remove(0), now);
            turn(&mut self.connection, record.as_ref());
            for message in self.connection.messages(now) {
                self.answer(relay, &serde_json::from_str(&message).unwrap());
            }
        }
    }

    fn answer(&mut self, relay: &mut Relay, message: &Value) {
        match message[0].as_str().unwrap() {
            "REQ" => {
                relay
                    .stored
                    .values()
                    .filter(|own| matches(&message[2], own))
                    .for_each(|own| self.deliver(own));
                self.inbox.push(json!(["EOSE", message[1]]).to_string());
                self.filters.insert(message[1].to_string(), message[2].clone());
            }
            "CLOSE" => _ = self.filters.remove(&message[1].to_string()),
            _ => {
                let record: Record = serde_json::from_value(message[1].clone()).unwrap();
                let place = (record.pubkey.to_string(), record.name().to_owned());
                if relay.stored.get(&place).is_none_or(|old| old.created_at < record.created_at) {
                    relay.stored.insert(place, record.clone());
                }
                self.inbox.push(json!(["OK", message[1]["id"], true, ""]).to_string());
                relay.log.push(record);
            }
        }
    }
}

pub struct Desk {
    pub station: Station,
    pub history: History<Congress>,
    pub socket: Socket,
    pub set_aside: Vec<Congress>,
    pub is_saved: bool,
    pub has_finished: bool,
    revision: u32,
    entropy: Entropy,
}

impl Desk {
    fn with(laptop: Laptop, event: Congress, entropy: Entropy) -> Desk {
        let (station, history, socket) =
            (Station::new(laptop), History::new(event), Socket::default());
        let set_aside = Vec::new();
        Desk {
            station,
            history,
            socket,
            set_aside,
            is_saved: true,
            has_finished: false,
            revision: 1,
            entropy,
        }
    }

    pub fn new(event: Congress) -> Desk {
        let mut entropy = entropy(1);
        let laptop = Laptop::desk("ws://relay/".into(), String::new(), START, &mut entropy);
        Desk::with(laptop, event, entropy)
    }

    pub fn standby(&mut self, seed: u64) -> Desk {
        self.station.laptop_mut().common.has_standby = true;
        let mut entropy = entropy(seed);
        let mut laptop = Laptop::standby(self.station.laptop().standby_link(), &mut entropy);
        laptop.adopted(1);
        Desk::with(laptop, Tournament::new(Seed(0)).into(), entropy)
    }

    pub fn deputy(&mut self, name: &str) -> Phone {
        self.station.laptop_mut().add_deputy(name, &mut self.entropy);
        let laptop = self.station.laptop();
        let link = laptop.deputy_link(laptop.common.deputies.last().unwrap());
        let deputy = Deputy::new(link, Default::default(), Entropy::new(self.entropy.key()));
        Phone { deputy: Some(deputy), ..self.viewer() }
    }

    pub fn viewer(&self) -> Phone {
        Phone::of(self.station.laptop().viewer_link().poster)
    }

    pub fn event(&self) -> &Congress {
        self.history.present()
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut History<Congress>)) {
        change(&mut self.history);
        self.revision += 1;
    }

    pub fn command(&mut self, command: Command) {
        self.edit(|history| history.apply(Edit::In(SectionId::ONLY, command)).unwrap());
    }

    pub fn enter(&mut self, board: usize, outcome: Outcome) {
        self.command(outcome_at(0, board, outcome));
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        self.event().first().rounds[0].games.iter().map(|game| game.outcome).collect()
    }

    pub fn disputes(&self) -> Vec<Dispute> {
        self.station.laptop().common.ledger.disputes(self.event())
    }

    pub fn run(&mut self, relay: &mut Relay, now: u64) {
        let mut socket = std::mem::take(&mut self.socket);
        socket.run(relay, now, |connection, record| self.turn(connection, record, now));
        self.socket = socket;
    }

    fn turn(&mut self, connection: &mut Connection, record: Option<&Record>, now: u64) {
        let own =
            Own { event: self.history.present(), revision: self.revision, is_saved: self.is_saved };
        for act in self.station.turn(connection, record, own, now) {
            match act {
                Act::Enter(edit) => self.edit(|history| history.apply(edit).unwrap()),
                Act::SetAside(version) => self.set_aside.push(version),
                Act::Adopt(event) => {
                    self.edit(|history| *history = History::new(event));
                    self.station.laptop_mut().adopted(self.revision);
                }
                Act::Finish => self.has_finished = true,
            }
        }
        let own =
            Own { event: self.history.present(), revision: self.revision, is_saved: self.is_saved };
        let seed = self.entropy.key();
        if let Some(order) =
            self.station.order(connection, own, now, || seed).filter(|_| !self.has_finished)
        {
            self.station.published(connection, order.run(Lang::En).ok(), now);
        }
    }
}

pub struct Phone {
    pub viewer: Viewer,
    pub deputy: Option<Deputy>,
    pub socket: Socket,
    pub wanted: Vec<Topic>,
}

impl Phone {
    pub fn of(poster: Channel) -> Phone {
        let (viewer, socket) = (Viewer::new(poster), Socket::default());
        Phone { viewer, deputy: None, socket, wanted: vec![FIRST_ROUND] }
    }

    pub fn run(&mut self, relay: &mut Relay, now: u64) {
        let Phone { viewer, deputy, socket, wanted } = self;
        socket.run(relay, now, |connection, record| {
            if let Some(deputy) = deputy {
                deputy.turn(connection, record, now);
                if let Some(poster) = deputy.poster().filter(|own| *own != viewer.poster) {
                    *viewer = Viewer::new(poster);
                }
            }
            viewer.turn(connection, record, wanted, now);
        });
    }

    pub fn boards(&self) -> Vec<Board> {
        self.viewer.page(self.wanted[0]).unwrap_or_default().boards
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        self.boards().iter().map(|board| board.played.outcome.0).collect()
    }

    pub fn enter(&mut self, board: usize, outcome: Outcome) {
        let board = &self.boards()[board];
        assert!(self.deputy.as_mut().unwrap().enter(board, outcome, Default::default(), START));
    }

    pub fn statuses(&self) -> Vec<Status> {
        let deputy = self.deputy.as_ref().unwrap();
        deputy.notebook().notes.iter().map(|note| deputy.status(&note.entry)).collect()
    }
}

pub struct Hall {
    pub relay: Relay,
    pub now: u64,
}

impl Hall {
    pub fn new() -> Hall {
        Hall { relay: Relay::default(), now: START }
    }

    /// Lets these devices talk for a few seconds. Any other is asleep meanwhile.
    pub fn run(&mut self, desks: &mut [&mut Desk], phones: &mut [&mut Phone]) {
        for _ in 0..5 {
            self.second(desks, phones);
        }
    }

    pub fn second(&mut self, desks: &mut [&mut Desk], phones: &mut [&mut Phone]) {
        self.now += 1;
        desks.iter_mut().for_each(|desk| desk.run(&mut self.relay, self.now));
        phones.iter_mut().for_each(|phone| phone.run(&mut self.relay, self.now));
    }
}

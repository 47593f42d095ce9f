//! The line to a relay: the library's side of the conversation, joined to the socket in its worker.

use js_sys::Array;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::formats::snapshot::LinkError;
use quadrille::live::link::MAX_ADDRESS;
use quadrille::live::wire::{Connection, Key, Record, State};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Url, Worker};

use super::text;
use crate::app::platform::{self, is_loopback, on_window, scripts};

/// Is called with each record that arrives, and without one twice a second.
type Turn = Box<dyn Fn(Line, &mut Connection, Option<&Record>)>;

#[derive(Clone, Copy)]
pub struct Line {
    relay: StoredValue<Connection>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
    turn: StoredValue<Turn, LocalStorage>,
    pub state: RwSignal<State>,
}

impl Line {
    /// It is open while there is an `address`, and for as long as the current view lives.
    pub fn open(
        address: Memo<Option<String>>,
        turn: impl Fn(Line, &mut Connection, Option<&Record>) + 'static,
    ) -> Line {
        let line = Line {
            relay: StoredValue::default(),
            worker: StoredValue::new_local(None),
            turn: StoredValue::new_local(Box::new(turn)),
            state: RwSignal::default(),
        };
        Effect::new(move || {
            line.hang_up();
            line.relay.update_value(Connection::closed);
            line.state.set(State::Connecting);
            address.read().iter().for_each(|address| line.dial(address));
        });
        on_cleanup(move || line.hang_up());
        on_window(ev::online, move |_| line.tell(""));
        on_window(ev::Custom::<ev::Event>::new("visibilitychange"), move |_| line.tell(""));
        line
    }

    fn dial(self, address: &str) {
        let Ok(worker) = scripts::start_socket() else { return self.state.set(State::Closed) };
        let hear = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
            let parts = Array::from(&message.data());
            let [kind, text] = [0, 1].map(|at| parts.get(at).as_string().unwrap_or_default());
            self.hear(&kind, &text);
        });
        worker.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
        // The worker's script did not come, as when the page was opened just before the network went.
        let own = address.to_owned();
        let again = Closure::once_into_js(move || self.redial(own));
        worker.set_onerror(Some(again.unchecked_ref()));
        _ = worker.post_message(&address.into());
        self.worker.set_value(Some(worker));
    }

    fn redial(self, address: String) {
        let failed = self.worker.try_get_value();
        self.state.try_set(State::Closed);
        let again = move || {
            if failed.is_some() && self.worker.try_get_value() == failed {
                self.hang_up();
                self.dial(&address);
            }
        };
        set_timeout(again, std::time::Duration::from_secs(5));
    }

    fn hang_up(self) {
        if let Some(worker) = self.worker.try_update_value(Option::take).flatten() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }

    fn tell(self, text: &str) {
        self.worker
            .try_with_value(|worker| worker.as_ref().map(|own| own.post_message(&text.into())));
    }

    fn hear(self, kind: &str, text: &str) {
        let Some(mut relay) = self.relay.try_update_value(std::mem::take) else { return };
        match kind {
            "opened" => relay.opened(),
            "closed" => relay.closed(),
            _ => {}
        }
        let record = relay.hear(text, platform::seconds());
        self.turn.with_value(|turn| untrack(|| turn(self, &mut relay, record.as_ref())));
        relay.messages(platform::seconds()).iter().for_each(|message| self.tell(message));
        let is_trying = self.state.get_untracked() == State::Connecting && kind != "closed";
        if !(is_trying && *relay.state() == State::Closed) {
            let state = relay.state();
            self.state.maybe_update(|old| std::mem::replace(old, state.clone()) != *state);
        }
        self.relay.set_value(relay);
    }

    /// Takes a turn without waiting for the next tick.
    pub fn hurry(self) {
        spawn_local(async move { self.hear("tick", "") });
    }
}

pub fn seed() -> Key {
    let mut bytes = [0; 32];
    let crypto = window().crypto();
    let filled = crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser that runs the app has a secure generator");
    Key(bytes)
}

/// The relay that the site's host suggests, in `<meta name="relay">`.
pub fn default_relay() -> String {
    let tag = platform::select("meta[name=relay]");
    tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default()
}

fn is_https() -> bool {
    location().protocol().is_ok_and(|protocol| protocol == "https:")
}

/// A relay's address as people type it. Without a scheme, it is as secure as this page.
pub fn relay_address(typed: &str) -> Result<Url, &'static str> {
    let typed = typed.trim();
    let address = match typed.split_once("://") {
        Some(("http", rest)) => format!("ws://{rest}"),
        Some(("https", rest)) => format!("wss://{rest}"),
        Some(_) => typed.to_owned(),
        None => format!("{}://{typed}", if is_https() { "wss" } else { "ws" }),
    };
    let url = Url::new(&address).ok().filter(|url| {
        let is_plain = url.username().is_empty() && !address.contains(['#', ' ']);
        ["ws:", "wss:"].contains(&&*url.protocol()) && is_plain && url.href().len() <= MAX_ADDRESS
    });
    match url {
        None => Err(text::bad_relay()),
        Some(url) if is_https() && url.protocol() == "ws:" && !is_loopback(&url.hostname()) => {
            Err(text::insecure_relay())
        }
        Some(url) => Ok(url),
    }
}

/// The relay that a link names.
pub fn relay_of_link(relay: &str) -> Result<Url, LinkError> {
    let url = Url::new(relay).ok().filter(|url| ["ws:", "wss:"].contains(&&*url.protocol()));
    url.ok_or(LinkError::Damaged)
}

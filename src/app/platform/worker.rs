//! The worker. It does its jobs one at a time, in the order of their coming, and a busy one can be
//! stopped only by ending it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Array;
use quadrille::jobs::{self, Message};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker};

/// The owner of some jobs, who can cancel them.
#[derive(Clone, Copy, PartialEq)]
pub struct Client(usize);

/// Hears each message about a job, with the file that came with it.
pub type Listener = Rc<dyn Fn(Message, Option<Blob>)>;

struct Order {
    client: Client,
    message: Array,
    listener: Listener,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    /// A job sent now would be lost.
    #[default]
    Loading,
    Idle,
    /// It is working on the first of the orders.
    Busy,
}

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    phase: Phase,
    orders: VecDeque<Order>,
    clients: usize,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

impl Client {
    pub fn new() -> Client {
        STATE.with_borrow_mut(|state| {
            state.clients += 1;
            Client(state.clients)
        })
    }

    pub fn order(self, order: &jobs::Order, file: Option<Blob>, listener: Listener) {
        let message =
            Array::of2(&serde_json::to_string(order).unwrap_or_default().into(), &file.into());
        STATE.with_borrow_mut(|state| {
            state.orders.push_back(Order { client: self, message, listener })
        });
        go_on();
    }

    pub fn is_waiting(self) -> bool {
        STATE.with_borrow(|state| state.orders.iter().any(|order| order.client == self))
    }

    /// A worker that is still loading goes on doing so, for the next job.
    pub fn cancel(self) {
        STATE.with_borrow_mut(|state| {
            if state.phase == Phase::Busy && state.orders[0].client == self {
                state.end();
            }
            state.orders.retain(|order| order.client != self);
        });
        go_on();
    }
}

impl State {
    fn start(&mut self) {
        let hear = |message: MessageEvent| {
            let parts = Array::from(&message.data());
            match parts.get(0).as_string().and_then(|text| serde_json::from_str(&text).ok()) {
                Some(message) => hear(message, parts.get(1).dyn_into().ok()),
                None => fail(),
            }
        };
        if self.worker.is_none()
            && let Ok(worker) = super::scripts::start_worker()
        {
            let hear = Closure::<dyn Fn(MessageEvent)>::new(hear).into_js_value();
            worker.set_onmessage(Some(hear.unchecked_ref()));
            worker
                .set_onerror(Some(Closure::<dyn Fn()>::new(fail).into_js_value().unchecked_ref()));
            self.worker = Some(worker);
        }
    }

    fn end(&mut self) {
        self.phase = Phase::Loading;
        if let Some(worker) = self.worker.take() {
            // An ended worker may still report an error, which would pass for its successor's.
            worker.set_onerror(None);
            worker.set_onmessage(None);
            worker.terminate();
        }
    }
}

/// Starts the worker ahead of its first job.
pub fn warm_up() {
    STATE.with_borrow_mut(State::start);
}

/// Gives up downloads that may have stalled, and the worker that waits for them, so that the next
/// job begins anew.
pub fn dismiss() {
    super::scripts::abandon_downloads();
    STATE.with_borrow_mut(|state| {
        if state.phase != Phase::Busy {
            state.end();
        }
    });
    go_on();
}

/// Starts the next job, if its turn has come.
fn go_on() {
    let cannot_start = STATE.with_borrow_mut(|state| {
        let Some(message) = state.orders.front().map(|order| order.message.clone()) else {
            return false;
        };
        state.start();
        let Some(worker) = &state.worker else { return true };
        if state.phase == Phase::Idle {
            let _ = worker.post_message(&message);
            state.phase = Phase::Busy;
        }
        false
    });
    if cannot_start {
        fail();
    }
}

/// Each of the other orders gets a try with a new worker.
fn fail() {
    STATE.with_borrow_mut(State::end);
    finish(Message::Failed, None);
}

fn finish(message: Message, file: Option<Blob>) {
    if let Some(order) = STATE.with_borrow_mut(|state| state.orders.pop_front()) {
        (order.listener)(message, file);
    }
    go_on();
}

fn hear(message: Message, file: Option<Blob>) {
    if let Message::Progress { .. } = message {
        let listener = STATE.with_borrow(|state| Some(state.orders.front()?.listener.clone()));
        return listener.map_or((), |listener| listener(message, None));
    }
    STATE.with_borrow_mut(|state| state.phase = Phase::Idle);
    if let Message::Ready = message { go_on() } else { finish(message, file) }
}

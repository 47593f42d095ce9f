//! The worker. It does its jobs one at a time, in the order of their coming, and a busy one can be
//! stopped only by ending it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Array;
use quadrille::jobs::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker};

/// Whose jobs they are.
#[derive(Clone, Copy, PartialEq)]
pub struct Client(usize);

/// Hears each reply with its file, or `None` if the worker fails.
type Listener = Rc<dyn Fn(Option<Reply>, Option<Blob>)>;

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
    /// With the first of the orders.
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

    pub fn order(self, job: &Job, file: Option<Blob>, listener: Listener) {
        let message =
            Array::of2(&serde_json::to_string(job).unwrap_or_default().into(), &file.into());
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
                Some(reply) => hear(reply, parts.get(1).dyn_into().ok()),
                None => fail(),
            }
        };
        if self.worker.is_none()
            && let Ok(worker) = Worker::new(&super::scripts::address("js/worker.js"))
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

/// Starts the worker ahead of its first job. It is a second download, so only pages that may
/// need it do this.
pub fn warm_up() {
    STATE.with_borrow_mut(State::start);
}

/// Ends a worker that has no job in hand: the page is done with it, or its download may have stalled.
pub fn dismiss() {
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
    finish(None, None);
}

fn finish(reply: Option<Reply>, file: Option<Blob>) {
    if let Some(order) = STATE.with_borrow_mut(|state| state.orders.pop_front()) {
        (order.listener)(reply, file);
    }
    go_on();
}

fn hear(reply: Reply, file: Option<Blob>) {
    if let Reply::Progress { .. } = reply {
        let listener = STATE.with_borrow(|state| Some(state.orders.front()?.listener.clone()));
        return listener.map_or((), |listener| listener(Some(reply), None));
    }
    STATE.with_borrow_mut(|state| state.phase = Phase::Idle);
    if let Reply::Ready = reply { go_on() } else { finish(Some(reply), file) }
}

//! The worker. It does one job at a time, and a busy one can be stopped only by ending it.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use quadrille::jobs::{Job, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker};

/// Hears each reply with its file, or `None` if the worker fails.
type Listener = Rc<dyn Fn(Option<Reply>, Option<Blob>)>;

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    is_ready: bool,
    /// A job sent before the worker is ready would be lost.
    unsent: Option<Array>,
    listener: Option<Listener>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

/// Starts the worker ahead of its first job. It is a second download, so only pages that may
/// need it do this.
pub fn warm_up() {
    if STATE.with_borrow(|state| state.worker.is_some()) {
        return;
    }
    let Ok(worker) = Worker::new(&super::scripts::address("js/worker.js")) else {
        return fail();
    };
    let hear = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        let parts = Array::from(&message.data());
        match parts.get(0).as_string().and_then(|text| serde_json::from_str(&text).ok()) {
            Some(reply) => hear(reply, parts.get(1).dyn_into().ok()),
            None => fail(),
        }
    });
    worker.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(Closure::<dyn Fn()>::new(fail).into_js_value().unchecked_ref()));
    STATE.with_borrow_mut(|state| state.worker = Some(worker));
}

/// Replaces the job in hand, if there is one.
pub fn run(
    job: &Job,
    file: Option<Blob>,
    listener: impl Fn(Option<Reply>, Option<Blob>) + 'static,
) {
    cancel();
    STATE.with_borrow_mut(|state| {
        state.unsent =
            serde_json::to_string(job).ok().map(|job| Array::of2(&job.into(), &file.into()));
        state.listener = Some(Rc::new(listener));
    });
    warm_up();
    send();
}

/// A worker that has not been sent the job yet goes on loading, for the next one.
pub fn cancel() {
    let (listener, unsent) =
        STATE.with_borrow_mut(|state| (state.listener.take(), state.unsent.take()));
    if listener.is_some() && unsent.is_none() {
        end();
    }
}

/// When the page no longer needs it.
pub fn dismiss() {
    end();
}

fn end() -> Option<Listener> {
    let state = STATE.take();
    if let Some(worker) = state.worker {
        // An ended worker may still report an error, which would pass for its successor's.
        worker.set_onerror(None);
        worker.set_onmessage(None);
        worker.terminate();
    }
    state.listener
}

fn fail() {
    if let Some(listener) = end() {
        listener(None, None);
    }
}

fn send() {
    STATE.with_borrow_mut(|state| {
        if let (Some(worker), Some(job)) = (&state.worker, state.unsent.take_if(|_| state.is_ready))
        {
            let _ = worker.post_message(&job);
        }
    });
}

fn hear(reply: Reply, file: Option<Blob>) {
    let listener = match reply {
        Reply::Ready => {
            STATE.with_borrow_mut(|state| state.is_ready = true);
            return send();
        }
        Reply::Progress { .. } => STATE.with_borrow(|state| state.listener.clone()),
        _ => STATE.with_borrow_mut(|state| state.listener.take()),
    };
    if let Some(listener) = listener {
        listener(Some(reply), file);
    }
}

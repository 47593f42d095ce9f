//! The Web Worker: decodes a job, calls the library, encodes the replies.

#[cfg(target_arch = "wasm32")]
fn main() {
    use quadrille::jobs::{Job, Reply};
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    /// More often than this, progress would only slow the work down.
    const PROGRESS_MS: f64 = 50.0;

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    fn send(reply: &Reply) {
        let _ = scope().post_message(&serde_json::to_string(reply).unwrap_or_default().into());
    }

    let work = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        let mut last = js_sys::Date::now();
        let mut progress = |done, of| {
            if js_sys::Date::now() - last > PROGRESS_MS {
                last = js_sys::Date::now();
                send(&Reply::Progress { done, of });
            }
        };
        send(&match serde_json::from_str::<Job>(&message.data().as_string().unwrap_or_default()) {
            Ok(job) => job.run(&mut progress),
            Err(error) => Reply::Refused(error.to_string()),
        });
    });
    scope().set_onmessage(Some(work.into_js_value().unchecked_ref()));
    send(&Reply::Ready);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

//! The Web Worker: decodes a job, calls the library, encodes the replies. A message either way is
//! a JSON text and perhaps a file.

#[cfg(target_arch = "wasm32")]
mod blob;

#[cfg(target_arch = "wasm32")]
fn main() {
    use js_sys::{Array, Uint8Array};
    use quadrille::jobs::{Job, Reply};
    use wasm_bindgen::prelude::*;
    use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

    /// More often than this, progress would only slow the work down.
    const PROGRESS_MS: f64 = 50.0;

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    fn send(reply: &Reply, bytes: &[u8]) {
        let file = (!bytes.is_empty())
            .then(|| Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok())
            .flatten();
        let _ = scope().post_message(&Array::of2(
            &serde_json::to_string(reply).unwrap_or_default().into(),
            &file.into(),
        ));
    }

    let work = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        let mut last = js_sys::Date::now();
        let mut progress = |done, of| {
            if js_sys::Date::now() - last > PROGRESS_MS {
                last = js_sys::Date::now();
                send(&Reply::Progress { done, of }, &[]);
            }
        };
        let parts = Array::from(&message.data());
        let mut file = blob::Reader::new(parts.get(1).dyn_into().ok());
        let (reply, bytes) =
            match serde_json::from_str::<Job>(&parts.get(0).as_string().unwrap_or_default()) {
                Ok(job) => job.run(&mut file, &mut progress),
                Err(error) => (Reply::Refused(error.to_string()), Vec::new()),
            };
        send(&reply, &bytes);
    });
    scope().set_onmessage(Some(work.into_js_value().unchecked_ref()));
    send(&Reply::Ready, &[]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

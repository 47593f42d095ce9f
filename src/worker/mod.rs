//! The Web Worker: decodes an order, calls the library, and encodes the reply. A message either way
//! is a JSON text and perhaps a file.

mod blob;
mod parts;

use js_sys::{Array, Date, Uint8Array};
use quadrille::jobs::{Context, Message, Order};
use quadrille::text::{Lang, Volume};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

use crate::download;

/// More often than this, reporting progress would only slow the work down.
const PROGRESS_MS: f64 = 50.0;

pub fn start() {
    let hear = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        spawn_local(async move {
            let (reply, file) = answer(Array::from(&message.data())).await.unzip();
            send(&reply.unwrap_or(Message::Failed), &file.unwrap_or_default());
        });
    });
    scope().set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    send(&Message::Ready, &[]);
}

async fn answer(message: Array) -> Option<(Message, Vec<u8>)> {
    let order: Order = serde_json::from_str(&message.get(0).as_string()?).ok()?;
    let lang = Lang::from_tag(&order.language)?;
    download::words(lang, Volume::Main).await?;
    if let Some(volume) = order.name.volume() {
        download::words(lang, volume).await?;
    }
    let run = parts::runner(order.name).await.ok()?;

    let mut last = Date::now();
    let progress = &mut |done, of| {
        if Date::now() - last > PROGRESS_MS {
            last = Date::now();
            send(&Message::Progress { done, of }, &[]);
        }
    };
    let input = &mut blob::Reader::new(message.get(1).dyn_into().ok());
    let mut context = Context { lang, input, output: Vec::new(), progress };
    Some((run(&order, &mut context), context.output))
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(message: &Message, bytes: &[u8]) {
    let file = (!bytes.is_empty())
        .then(|| Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok())
        .flatten();
    let text = serde_json::to_string(message).unwrap_or_default();
    let _ = scope().post_message(&Array::of2(&text.into(), &file.into()));
}

//! IndexedDB: slower than localStorage, but a finished write survives a power cut.

use js_sys::{Array, Promise};
use leptos::ev::Custom;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

#[wasm_bindgen(raw_module = "../js/connection.js")]
extern "C" {
    fn state() -> Option<String>;
}

#[wasm_bindgen(raw_module = "../js/mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = read)]
    fn js_read(id: &str) -> Promise;
    #[wasm_bindgen(js_name = ids)]
    fn js_ids() -> Promise;
    #[wasm_bindgen(js_name = write)]
    fn js_write(id: &str, text: &str, displaced: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = erase)]
    fn js_erase(id: &str) -> Promise;
    #[wasm_bindgen(js_name = erasePoints)]
    fn js_erase_points(id: &str) -> Promise;
    #[wasm_bindgen(js_name = points)]
    fn js_points(id: &str) -> Promise;
    #[wasm_bindgen(js_name = addPoint)]
    fn js_add_point(id: &str, label: &str, text: &str) -> Promise;
    #[wasm_bindgen(js_name = readExtra)]
    fn js_read_extra(key: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = writeExtra)]
    fn js_write_extra(key: &str, value: &JsValue) -> Promise;
}

/// Why the mirror gave no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// It is slow to open, or another tab has stalled in a save.
    Silent,
    Failed,
}

pub fn trouble() -> Option<Trouble> {
    state().map(|state| if state == "silent" { Trouble::Silent } else { Trouble::Failed })
}

/// Comes on the window when the mirror answers again, or may have been cleared.
pub fn changed() -> Custom<Event> {
    Custom::new("mirrorchange")
}

fn answer(promise: Promise) -> impl Future<Output = Result<JsValue, Trouble>> {
    let answer = JsFuture::from(promise);
    async move { answer.await.map_err(|_| trouble().unwrap_or(Trouble::Failed)) }
}

/// Starts at once, so that many events can be on their way together.
pub fn read(id: &str) -> impl Future<Output = Result<Option<String>, Trouble>> + use<> {
    let asked = answer(js_read(id));
    async move { Ok(asked.await?.as_string()) }
}

pub async fn ids() -> Result<Vec<String>, Trouble> {
    Ok(Array::from(&answer(js_ids()).await?).iter().filter_map(|id| id.as_string()).collect())
}

/// Starts at once, so that writes keep their order; the future tells whether it reached the disk.
/// `displaced` is shown the stored text, and may give an id under which to keep it.
pub fn write<F>(id: &str, text: &str, displaced: F) -> impl Future<Output = bool> + use<F>
where
    F: FnMut(String) -> Option<String> + 'static,
{
    // A write that has been given up on may still run, so JavaScript owns the closure.
    let displaced = Closure::<dyn FnMut(String) -> Option<String>>::new(displaced).into_js_value();
    let written = JsFuture::from(js_write(id, text, &displaced));
    async move { written.await.is_ok() }
}

pub async fn erase(id: &str) {
    let _ = JsFuture::from(js_erase(id)).await;
}

pub async fn erase_points(id: &str) {
    let _ = JsFuture::from(js_erase_points(id)).await;
}

/// A text that is kept beside the events, for a caller that must know a failure from an absence.
pub async fn extra_text(key: &str) -> Result<Option<String>, Trouble> {
    Ok(answer(js_read_extra(&key.into())).await?.as_string())
}

/// What is kept beside the events.
pub async fn extra(key: &str) -> Option<JsValue> {
    JsFuture::from(js_read_extra(&key.into())).await.ok().filter(|value| !value.is_undefined())
}

/// `None` removes it. Says whether that reached the disk.
pub async fn set_extra(key: &str, value: Option<JsValue>) -> bool {
    JsFuture::from(js_write_extra(key, &value.unwrap_or_default())).await.is_ok()
}

/// An event as it was at the edit that `label` tells of.
#[derive(Clone, PartialEq)]
pub struct RestorePoint {
    pub milliseconds: f64,
    pub label: String,
}

pub async fn add_point(id: &str, label: &str, text: &str) {
    let _ = JsFuture::from(js_add_point(id, label, text)).await;
}

/// The oldest comes first.
pub async fn points(id: &str) -> Vec<RestorePoint> {
    let keys =
        JsFuture::from(js_points(id)).await.map(|keys| Array::from(&keys)).unwrap_or_default();
    let point = |key: Array| {
        Some(RestorePoint { milliseconds: key.get(1).as_f64()?, label: key.get(2).as_string()? })
    };
    keys.iter().filter_map(|key| point(Array::from(&key))).collect()
}

pub async fn point(id: &str, point: &RestorePoint) -> Option<String> {
    let key = Array::of3(&id.into(), &point.milliseconds.into(), &(&point.label).into());
    JsFuture::from(js_read_extra(&key)).await.ok()?.as_string()
}

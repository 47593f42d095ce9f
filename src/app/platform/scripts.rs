//! The functions of `src/js`, but for the mirror's.

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../js/parts.js")]
extern "C" {
    pub fn prefetch(part: &str);
    #[wasm_bindgen(js_name = prefetchAll)]
    pub fn prefetch_all();
}

#[wasm_bindgen(raw_module = "../js/downloads.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker() -> Result<web_sys::Worker, JsValue>;
    #[wasm_bindgen(catch, js_name = startSocket)]
    pub fn start_socket() -> Result<web_sys::Worker, JsValue>;
    #[wasm_bindgen(js_name = abandon)]
    pub fn abandon_downloads();
}

#[wasm_bindgen(raw_module = "../js/rescue.js")]
extern "C" {
    /// The texts of the saves that no store has taken yet, by event. They outlive a panic.
    pub fn unsaved() -> Map;
    pub fn rescue(cause: &str);
}

#[wasm_bindgen(raw_module = "../js/offline.js")]
extern "C" {
    pub fn register();
    #[wasm_bindgen(js_name = keepLiveMode)]
    pub fn keep_live_mode();
    #[wasm_bindgen(js_name = updateReady)]
    pub fn update_ready() -> Promise;
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
}

#[wasm_bindgen(raw_module = "../js/device.js")]
extern "C" {
    pub fn persist();
    pub fn persisted() -> Promise;
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake();
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
}

#[wasm_bindgen(raw_module = "../js/autosave.js")]
extern "C" {
    #[wasm_bindgen(js_name = isPossible)]
    pub fn can_autosave() -> bool;
    #[wasm_bindgen(js_name = choose)]
    pub fn choose_file(id: &str, name: &str) -> Promise;
    #[wasm_bindgen(js_name = resume)]
    pub fn resume_file(id: &str) -> Promise;
    #[wasm_bindgen(js_name = stop)]
    pub fn stop_file(id: &str) -> Promise;
    #[wasm_bindgen(js_name = write)]
    pub fn write_file(id: &str, text: &JsValue) -> Promise;
}

/// Gives `None` if the promise is rejected.
pub async fn settled(promise: Promise) -> Option<JsValue> {
    wasm_bindgen_futures::JsFuture::from(promise).await.ok()
}

//! localStorage: answers at once, holds about 5 MB, and reaches the disk when it pleases.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

/// The store is shared with every other app on the host.
const PREFIX: &str = "quadrille.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused {
    Denied,
    Full,
}

/// gloo-storage throws through wasm when storage is denied, so ask the window first.
fn storage() -> Result<web_sys::Storage, Refused> {
    match window().local_storage() {
        Ok(Some(_)) => Ok(LocalStorage::raw()),
        _ => Err(Refused::Denied),
    }
}

pub fn get(key: &str) -> Option<String> {
    storage().ok()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Unlike [`get`], it does not copy the text.
pub fn has(key: &str) -> bool {
    let key = format!("{PREFIX}{key}").into();
    storage().is_ok_and(|storage| js_sys::Reflect::has(&storage, &key) == Ok(true))
}

pub fn set(key: &str, text: &str) -> Result<(), Refused> {
    storage()?.set_item(&format!("{PREFIX}{key}"), text).map_err(|_| Refused::Full)
}

pub fn remove(key: &str) {
    if let Ok(storage) = storage() {
        let _ = storage.remove_item(&format!("{PREFIX}{key}"));
    }
}

pub fn keys() -> Vec<String> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?);
    keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
}

//! Files in and out.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use quadrille::formats::{MAX_BYTES, TextError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlElement, Url};

/// Offers `text` as a file named after `title`.
pub fn download(title: &str, extension: &str, text: &str) {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(80).collect();
    let name = format!("{}.{extension}", if stem.is_empty() { "quadrille" } else { &stem });
    let offer = || -> Result<(), JsValue> {
        let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(
            &text.into(),
        ))?)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", &name)?;
        link.click();
        set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
        Ok(())
    };
    if let Err(error) = offer() {
        leptos::logging::error!("{error:?}");
    }
}

/// None if the browser cannot read the file at all.
pub async fn read(file: File) -> Option<Result<Vec<u8>, TextError>> {
    if file.size() > MAX_BYTES as f64 {
        return Some(Err(TextError::TooLarge));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Ok(Uint8Array::new(&buffer).to_vec()))
}

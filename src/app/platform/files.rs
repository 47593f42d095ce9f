//! Files in and out.

use std::ops::Range;
use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, event_target, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Event, File, HtmlCanvasElement, HtmlElement, HtmlImageElement,
    HtmlInputElement, Url,
};

/// Offers `text` as a file named after `title`.
pub fn download(title: &str, extension: &str, text: &str) {
    of_text(text).inspect(|file| download_file(title, extension, file));
}

pub fn download_file(title: &str, extension: &str, file: &Blob) {
    if let Err(error) =
        Url::create_object_url_with_blob(file).and_then(|url| offer(title, extension, url))
    {
        leptos::logging::error!("{error:?}");
    }
}

pub fn of_text(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()
}

pub fn name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(80).collect();
    format!("{}.{extension}", if stem.is_empty() { "quadrille" } else { &stem })
}

fn offer(title: &str, extension: &str, url: String) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", &name(title, extension))?;
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}

/// Offers an SVG picture of this `size` as a PNG, large enough for print.
pub async fn download_png(title: &str, svg: &str, size: [usize; 2]) -> Result<(), JsValue> {
    // Phones refuse a canvas with a side of more than 4,096 pixels.
    let scale = size[0].clamp(1600, 4000) as f64 / size[0] as f64;
    let [width, height] = size.map(|side| (side as f64 * scale).round());
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    offer(title, "png", canvas.to_data_url()?)
}

/// Gives `None` if that part of the file cannot be read, or is not UTF-8.
pub async fn text(file: &Blob, bytes: Range<usize>) -> Option<String> {
    let part = file.slice_with_f64_and_f64(bytes.start as f64, bytes.end as f64).ok()?;
    String::from_utf8(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?).to_vec())
        .ok()
}

/// The file that was chosen in an input. The input is cleared, or choosing the same file again would
/// be no change.
pub fn picked(change: &Event) -> Option<File> {
    let input: HtmlInputElement = event_target(change);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

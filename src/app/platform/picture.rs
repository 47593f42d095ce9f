//! Image files, which the browser decodes and scales.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use js_sys::{Reflect, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// A larger file would hold up the page while it is read.
const MOST_BYTES: f64 = 20e6;

pub struct Picture(HtmlImageElement);

impl Picture {
    /// There is none if the file is too large, or is no image that the browser knows.
    pub async fn read(file: &Blob) -> Option<Picture> {
        if file.size() > MOST_BYTES {
            return None;
        }
        let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec();
        let image = HtmlImageElement::new().ok()?;
        // The page's security policy allows images from data URLs, but not from blobs.
        image.set_src(&format!("data:{};base64,{}", file.type_(), STANDARD.encode(bytes)));
        JsFuture::from(image.decode()).await.ok()?;
        Some(Picture(image))
    }

    /// Draws it on white, with no side longer than `side` pixels, as an image of the MIME type `kind`.
    pub fn data_url(&self, side: u32, kind: &str) -> Option<String> {
        let size = [self.0.natural_width(), self.0.natural_height()].map(|own| own.max(1));
        let scale = (f64::from(side) / f64::from(size[0].max(size[1]))).min(1.0);
        let [width, height] = size.map(|own| (f64::from(own) * scale).ceil());
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
        context.set_fill_style_str("white");
        context.fill_rect(0.0, 0.0, width, height);
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&self.0, 0.0, 0.0, width, height)
            .ok()?;
        canvas.to_data_url_with_type(kind).ok()
    }
}

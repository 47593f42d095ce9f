//! The site's text files, for the page and for the worker.

use js_sys::Promise;
use quadrille::text::{Lang, Volume};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "../js/downloads.js")]
extern "C" {
    fn download(path: &str) -> Promise;
}

/// A text file of the site, or `None` if it cannot be fetched.
pub async fn text(path: &str) -> Option<String> {
    JsFuture::from(download(path)).await.ok()?.as_string()
}

/// Makes a volume of a language ready for use, or gives `None` if it cannot be fetched.
pub async fn words(lang: Lang, volume: Volume) -> Option<()> {
    if !lang.has(volume) {
        let folder = match volume {
            Volume::Main => "locales",
            Volume::Squares => "locales/squares",
            Volume::Lab => "locales/lab",
            Volume::Lessons => "locales/lessons",
            Volume::Sections => "locales/sections",
            Volume::Club => "locales/club",
            Volume::Teams => "locales/teams",
            Volume::Live => "locales/live",
            Volume::Worker => "locales/worker",
        };
        let source = text(&format!("{folder}/{}.txt", lang.code())).await;
        // Some hosts, and the sign-in pages of networks, answer every address with a page of their own.
        lang.install(volume, source.filter(|source| source.starts_with("# Quadrille"))?);
    }
    Some(())
}

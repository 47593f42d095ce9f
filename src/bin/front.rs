//! The app with only the pages that people arrive at. The linker drops the rest, which keeps the
//! first download small; the whole app takes over when another page is opened.

#[cfg(target_arch = "wasm32")]
#[path = "../app/mod.rs"]
mod app;

#[cfg(target_arch = "wasm32")]
const IS_FRONT: bool = true;

fn main() {
    #[cfg(target_arch = "wasm32")]
    app::start();
}

//! The browser's program: thin shells for the page and for its worker, over the library. It is
//! compiled once, and `site/` cuts it into parts that are fetched when they are first needed.

#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod download;
#[cfg(target_arch = "wasm32")]
mod worker;

fn main() {
    #[cfg(target_arch = "wasm32")]
    if web_sys::window().is_some() { app::start() } else { worker::start() }
}

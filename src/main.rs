//! The browser app: a thin shell of views and storage over the library.

#[cfg(target_arch = "wasm32")]
mod app;

#[cfg(target_arch = "wasm32")]
const IS_FRONT: bool = false;

fn main() {
    #[cfg(target_arch = "wasm32")]
    app::start();
}

//! The browser's services: storage, files, the worker, the focus and the clock.

pub mod channel;
pub mod files;
mod focus;
mod kept;
mod keys;
pub mod local;
pub mod mirror;
pub mod picture;
pub mod scripts;
pub mod worker;

use std::time::Duration;

pub use focus::{
    focus_if_lost, focus_in_place, focus_soon, is_second_click, is_typing, keep_focus, once_drawn,
    select, select_all, target,
};
pub use kept::Kept;
pub use keys::latin_key;
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use quadrille::rng::Seed;
use wasm_bindgen::JsCast;

pub fn milliseconds() -> u64 {
    js_sys::Date::now() as u64
}

/// The seconds since 1970.
pub fn seconds() -> u64 {
    milliseconds() / 1000
}

/// Milliseconds since 1970, for as long as the current view lives.
pub fn clock() -> RwSignal<u64> {
    let now = RwSignal::new(milliseconds());
    let tick = move || now.set(milliseconds());
    if let Ok(clock) = set_interval_with_handle(tick, Duration::from_millis(250)) {
        on_cleanup(move || clock.clear());
    }
    now
}

/// The seconds since 1970 on the device's own clock, so that the day is the one on its calendar.
pub fn local_seconds() -> u64 {
    let behind = js_sys::Date::new_0().get_timezone_offset() as i64;
    seconds().saturating_add_signed(-60 * behind)
}

pub fn this_year() -> u16 {
    js_sys::Date::new_0().get_full_year() as u16
}

fn random() -> u64 {
    let mut bytes = [0; 8];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.map_or_else(|_| milliseconds(), |_| u64::from_le_bytes(bytes))
}

/// Short enough to be read out in the hall and written on the pairing sheet.
pub fn new_seed() -> Seed {
    Seed(100_000_000 + random() % 900_000_000)
}

/// Names an event or a tab.
pub fn new_token() -> String {
    format!("{:010x}", random() >> 24)
}

pub fn date(seconds: u64, locale: &str) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#);
    let date = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    date.to_locale_string(locale, &options.unwrap_or_default()).into()
}

/// Listens to the window for as long as the current view lives.
pub fn on_window<E>(event: E, listener: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(move || handle.remove());
}

/// The address of this page, without its fragment.
pub fn own_site() -> String {
    location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

/// Whether a host name means this computer, so that a link to it is of no use on another.
pub fn is_loopback(host: &str) -> bool {
    ["localhost", "127.0.0.1", "[::1]"].contains(&host)
}

pub fn print() {
    let _ = window().print();
}

/// Gives the printer this HTML in place of the page, or the page again. See `style/print.css`.
pub fn set_printout(html: Option<&str>) {
    if let Some((printout, page)) = select("#printout").zip(select("body")) {
        printout.set_class_name(if html.is_some() { "paper" } else { "" });
        printout.set_inner_html(html.unwrap_or_default());
        _ = page.class_list().toggle_with_force("printing", html.is_some());
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        scripts::rescue("stopped");
    }));
}

/// Writes at once, while the browser still counts the click. `then` hears whether the text reached the
/// clipboard, which a page served without HTTPS does not have.
pub fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    if !window().is_secure_context() {
        return then(false);
    }
    let written = window().navigator().clipboard().write_text(text);
    leptos::task::spawn_local(async move { then(scripts::settled(written).await.is_some()) });
}

/// Storage that ends with the tab.
pub fn tab_memory() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

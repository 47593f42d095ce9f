//! The pages of phones and screens: a viewer's, the projector's and a deputy's.

mod boards;
mod deputy;
mod feed;
mod place;
mod projector;
mod viewer;

pub use deputy::page as deputy;
use leptos::prelude::*;
pub use projector::page as projector;
use quadrille::formats::snapshot::LinkError;
use quadrille::live::wire::Author;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use viewer::page as viewer;

use super::{line, text};
use crate::app::binding::Binding;
use crate::app::pages::dead_end;
use crate::app::platform::local;
use crate::app::widgets::{form, keyed, row, translated};

/// Shows a `page` that connects to the `relay`. Anyone can make a link, so the user is asked first,
/// unless the relay is on the site's own host or is the one that the host suggests.
fn with_consent(
    relay: &str,
    page: impl Fn() -> AnyView + Send + Sync + 'static,
) -> Result<AnyView, LinkError> {
    let url = line::relay_of_link(relay)?;
    let is_default =
        line::relay_address(&line::default_relay()).is_ok_and(|own| own.href() == url.href());
    let is_own = location().hostname().is_ok_and(|own| own == url.hostname());
    let (host, key) = (url.host(), format!("relay.{}", url.host()));
    let is_agreed = RwSignal::new(is_default || is_own || local::has(&key));
    let (host, key) = (StoredValue::new(host), StoredValue::new(key));
    let agree = move || {
        // Without storage the question comes back with the next visit.
        let _ = local::set(&key.read_value(), "");
        is_agreed.set(true);
    };
    let question = move || {
        let answer = row("actions", form::button("primary", text::connect(), agree));
        dead_end(
            text::follow_live(),
            view! { <p>{text::ask_to_connect(&host.read_value())}</p> {answer} },
        )
    };
    Ok(keyed(move || is_agreed.get(), move |is| if is { page() } else { translated(question) }))
}

fn stored<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&local::get(key)?).ok()
}

/// Says whether the value was stored.
fn store(key: &str, value: &impl Serialize) -> bool {
    serde_json::to_string(value).is_ok_and(|text| local::set(key, &text).is_ok())
}

/// A choice that this device remembers for one event, whichever poster led to it.
fn remembered<T>(what: &str, event: Author) -> Binding<T>
where
    T: Clone + Default + Send + Sync + Serialize + DeserializeOwned,
{
    let key = format!("{what}.{event}");
    let value = RwSignal::new(stored(&key).unwrap_or_default());
    let set = move |new: T| {
        store(&key, &new);
        value.set(new);
    };
    Binding::new(move || value.get(), set)
}

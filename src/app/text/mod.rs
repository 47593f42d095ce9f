//! The words of the app. They are in `locales/*/app`, and each message is a function here, so the
//! compiler finds a wrong argument and a message that nothing uses. The hand-written functions only
//! choose a message or give it its values.
//!
//! A change of language builds the page anew, so views can treat their words as constants.

/// A function for each message in `locales/en/app`, written by the build script.
mod words {
    #[allow(unused_imports, reason = "which types are needed depends on the messages")]
    use quadrille::model::{Colour, Points};
    use quadrille::text::{Argument, Number};

    use super::lang;

    include!(concat!(env!("OUT_DIR"), "/app.rs"));
}

mod dates;
mod events;
mod keys;
mod names;
mod storage;

pub use dates::*;
pub use events::*;
pub use keys::*;
use leptos::prelude::*;
pub use names::*;
use quadrille::text::Lang;
pub use storage::*;
pub use words::*;

use super::platform::{self, local};
use super::widgets::keyed;

const KEY: &str = "language";

thread_local! {
    static LANGUAGE: ArcRwSignal<Lang> = {
        let mut wanted = local::get(KEY).into_iter().chain(platform::languages());
        ArcRwSignal::new(declare(wanted.find_map(|tag| Lang::from_tag(&tag)).unwrap_or_default()))
    };
}

/// Tells the browser, for its hyphenation and for screen readers.
fn declare(lang: Lang) -> Lang {
    document().document_element().map(|page| page.set_attribute("lang", lang.code()));
    lang
}

pub fn lang() -> Lang {
    LANGUAGE.with(GetUntracked::get_untracked)
}

/// The language, for the key of a view that is built anew when it changes.
pub fn watch_language() -> Lang {
    LANGUAGE.with(Get::get)
}

pub fn translated(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    keyed(watch_language, move |_| view())
}

pub fn switch_to(lang: Lang) {
    // Without storage the choice lasts until the tab closes.
    let _ = local::set(KEY, lang.code());
    LANGUAGE.with(|language| language.set(declare(lang)));
}

/// For a window that has no switch of its own.
pub fn follow_other_tabs() {
    let chosen = local::get(KEY).and_then(|tag| Lang::from_tag(&tag));
    chosen.filter(|chosen| *chosen != lang()).into_iter().for_each(switch_to);
}

//! The words of the app, in English and Russian. Each message is a function, so the compiler
//! finds a missing translation, a wrong argument and a message that nothing uses.
//!
//! A change of language builds the page anew, so views can treat their words as constants.

/// `name "English" "Russian";` or `name(arguments) [derived = value] "English" "Russian";`
macro_rules! messages {
    ($($name:ident $(($($arguments:tt)*))? $([$($derived:tt)*])? $en:literal $ru:literal;)*) => {
        $(messages!(@one $name $(($($arguments)*))? $([$($derived)*])? $en $ru);)*
    };
    // Any text in a sentence may be a name in a right-to-left script.
    (@isolate) => {};
    (@isolate $text:ident: &str $(, $($rest:tt)*)?) => {
        let $text = quadrille::text::isolated($text);
        messages!(@isolate $($($rest)*)?);
    };
    (@isolate $other:ident: $type:ty $(, $($rest:tt)*)?) => {
        messages!(@isolate $($($rest)*)?);
    };
    (@one $name:ident $en:literal $ru:literal) => {
        pub fn $name() -> &'static str {
            super::lang().pick($en, $ru)
        }
    };
    (@one $name:ident ($($arguments:tt)*) $([$($local:ident = $value:expr),*])? $en:literal $ru:literal) => {
        pub fn $name($($arguments)*) -> String {
            $($(let $local = $value;)*)?
            messages!(@isolate $($arguments)*);
            quadrille::say!(super::lang(), $en, $ru)
        }
    };
}

/// A function for each message in `locales/en/app`, written by the build script.
mod words {
    #[allow(unused_imports)]
    use quadrille::model::{Colour, Points};
    #[allow(unused_imports)]
    use quadrille::text::{Argument, Number};

    #[allow(unused_imports)]
    use super::lang;

    include!(concat!(env!("OUT_DIR"), "/app.rs"));
}

mod common;
mod cups;
mod desk;
mod entries;
mod files;
mod hall;
mod lab;
mod lessons;
mod play;
mod saving;
mod schedules;
mod standings;

pub use common::*;
pub use cups::*;
pub use desk::*;
pub use entries::*;
pub use files::*;
pub use hall::*;
pub use lab::*;
use leptos::prelude::*;
pub use lessons::*;
pub use play::*;
use quadrille::text::{Lang, Noun};
pub use saving::*;
pub use schedules::*;
pub use standings::*;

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

/// The names of those who meet, as in `Alder – Birch`.
pub fn versus<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names.into_iter().map(quadrille::text::isolated)).join(" – ")
}

fn count(n: usize, noun: Noun) -> String {
    lang().count(n, noun)
}

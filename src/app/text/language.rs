//! The language of the page. `js/arrival.js` chooses the first one, before the app has arrived.

use leptos::prelude::*;
use quadrille::text::{Lang, Volume};

use crate::app::platform::local;
use crate::download;

const KEY: &str = "language";

thread_local! {
    static LANGUAGE: ArcRwSignal<Lang> = {
        let declared = document().document_element().and_then(|page| page.get_attribute("lang"));
        ArcRwSignal::new(declared.and_then(|tag| Lang::from_tag(&tag)).unwrap_or_default())
    };
}

pub fn lang() -> Lang {
    LANGUAGE.with(GetUntracked::get_untracked)
}

/// The language, for the key of a view that is built anew when it changes.
pub fn watch_language() -> Lang {
    LANGUAGE.with(Get::get)
}

/// Fetches further volumes of the page's language, even if that changes meanwhile.
pub async fn fetch(volumes: &[Volume]) -> Option<()> {
    while let Some(&volume) = volumes.iter().find(|&&volume| !lang().has(volume)) {
        download::words(lang(), volume).await?;
    }
    Some(())
}

/// Gives `None`, and changes nothing, if the language cannot be downloaded.
pub async fn switch_to(lang: Lang) -> Option<()> {
    // The choice is kept at once, so that it outlives a reload during the download. Without storage
    // it lasts until the tab closes.
    let keep = |lang: Lang| _ = local::set(KEY, lang.code());
    keep(lang);
    for volume in Volume::ALL {
        if self::lang().has(volume) && download::words(lang, volume).await.is_none() {
            keep(self::lang());
            return None;
        }
    }
    // The browser needs to know, for its hyphenation and for screen readers.
    document().document_element().map(|page| page.set_attribute("lang", lang.code()));
    LANGUAGE.with(|language| language.set(lang));
    Some(())
}

/// Takes up a choice made in another window, for a window that has no switch of its own.
pub async fn follow_other_tabs() {
    let chosen = local::get(KEY).and_then(|tag| Lang::from_tag(&tag));
    if let Some(chosen) = chosen.filter(|chosen| *chosen != lang()) {
        switch_to(chosen).await;
    }
}

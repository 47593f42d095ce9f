//! Events on this device. Carries out what `quadrille::store` decides.

pub mod backup;
pub mod club;
pub mod hall;
mod listing;
pub mod ratings;
mod session;

use leptos::prelude::ArcTrigger;
use leptos::task::spawn_local;
pub use listing::{Gap, has_any_locally, list, may_have_any};
use quadrille::congress::{Congress, Origin};
use quadrille::formats::saved::{self, Stamp};
use quadrille::store::{self, Found};
pub use session::Session;
use wasm_bindgen::JsValue;

use super::platform::channel::{self, News};
use super::platform::local::{self, Refused};
use super::platform::{self, Kept, mirror, scripts};
use super::text;
use crate::app::toast;

const KEY: &str = "event.";

thread_local! {
    /// Tells the list of events that this tab has changed it; other tabs tell by the channel.
    pub static CHANGES: ArcTrigger = ArcTrigger::new();
    static WRITER: String = platform::new_token();
}

/// Where the keys of an event's live mode are stored.
pub fn live_key(id: &str) -> String {
    format!("live.{id}")
}

fn next_stamp(stamp: &Stamp) -> Stamp {
    WRITER.with(|writer| stamp.next(writer, platform::milliseconds() / 1000))
}

fn unsaved(id: &str) -> Option<String> {
    scripts::unsaved().get(&id.into()).as_string()
}

/// What localStorage and the mirror hold.
async fn copies(id: &str) -> [Option<String>; 2] {
    let mirrored = mirror::read(id).await.unwrap_or_default();
    [local::get(&format!("{KEY}{id}")), mirrored]
}

pub async fn load(id: &str) -> Found {
    let [local, mirrored] = copies(id).await;
    store::choose(unsaved(id).or(local), mirrored).with_origin(id)
}

/// Stores the event and tells the other tabs before it returns; the future waits for the disk.
fn save(id: &str, event: &Congress, stamp: &Stamp) -> impl Future<Output = Kept> + use<> {
    let text = saved::write_whole(event, Some(stamp));
    let kept = put(id, &text, stamp);
    channel::send(id, News::Saved(text));
    kept
}

fn put(id: &str, text: &str, stamp: &Stamp) -> impl Future<Output = Kept> + use<> {
    let (id, stamp) = (id.to_owned(), stamp.clone());
    let (own_id, own_stamp) = (id.clone(), stamp.clone());
    let displaced = move |stored: &str| {
        store::displaced(&own_id, stored, &own_stamp)
            .inspect(|_| toast::warn(text::version_set_aside()))
    };
    let locally = put_locally(&id, text, &displaced);
    let waiting = locally.is_err().then(|| text.to_owned());
    if locally.is_err() {
        scripts::unsaved().set(&JsValue::from(&id), &text.into());
    } else {
        scripts::unsaved().delete(&JsValue::from(&id));
        listing::forget(&id);
    }
    let mirrored = mirror::write(&id, text, move |stored| displaced(&stored));
    async move {
        match (locally, mirrored.await) {
            (Ok(()), true) => Kept::Saved,
            (Ok(()), false) => Kept::WithoutMirror,
            (Err(refused), false) => Kept::InMemory(refused),
            (Err(refused), true) => after_mirroring(&id, waiting, &stamp, refused).await,
        }
    }
}

/// Follows up a save that the mirror took and localStorage `refused`. `text` is what it left waiting.
async fn after_mirroring(id: &str, text: Option<String>, stamp: &Stamp, refused: Refused) -> Kept {
    let has_room = refused == Refused::Full && make_room(id).await;
    // A later save may be waiting in its place, and will do the rest.
    let Some(text) = text.filter(|text| unsaved(id).as_ref() == Some(text)) else {
        return Kept::InMirror(refused);
    };
    scripts::unsaved().delete(&id.into());
    if has_room && local::set(&format!("{KEY}{id}"), &text).is_ok() {
        listing::forget(id);
        return Kept::Saved;
    }
    drop_outdated(id, stamp);
    if !listing::is_noted(id) || stamp.deleted {
        listing::note(id, &store::choose(None, Some(text)));
    }
    Kept::InMirror(refused)
}

/// Whether localStorage has the event, or knows that the mirror has. If not, it has been cleared.
fn is_known_locally(id: &str) -> bool {
    local::has(&format!("{KEY}{id}")) || listing::is_noted(id)
}

/// An old copy in localStorage would pass for the event on a day when the mirror is slow.
fn drop_outdated(id: &str, stamp: &Stamp) {
    let key = format!("{KEY}{id}");
    let old = local::get(&key).and_then(|text| saved::stamp(&text).ok());
    if old.is_some_and(|old| old != *stamp && stamp.includes(&old)) {
        local::remove(&key);
    }
}

/// localStorage holds only some five large events. Others than this one give up their copies there,
/// if the mirror has the very same. Says whether any did.
async fn make_room(id: &str) -> bool {
    let mut has_room = false;
    for key in local::keys() {
        let Some(other) = key.strip_prefix(KEY).filter(|other| *other != id) else { continue };
        let mirrored = mirror::read(other).await.unwrap_or_default();
        if mirrored.is_some() && mirrored == local::get(&key) {
            local::remove(&key);
            listing::note(other, &store::choose(None, mirrored));
            has_room = true;
        }
    }
    has_room
}

fn put_locally(
    id: &str,
    text: &str,
    displaced: &impl Fn(&str) -> Option<String>,
) -> Result<(), Refused> {
    let key = format!("{KEY}{id}");
    if let Some(stored) = local::get(&key)
        && let Some(aside) = displaced(&stored)
    {
        local::set(&format!("{KEY}{aside}"), &stored)?;
    }
    local::set(&key, text)
}

/// Keeps `text` as an event of its own, unless the save with this `stamp` includes it.
fn set_aside(id: &str, text: &str, stamp: &Stamp) {
    if let (Some(aside), Ok(own)) = (store::displaced(id, text, stamp), saved::stamp(text)) {
        toast::warn(text::version_set_aside());
        watch(put(&aside, text, &own));
    }
}

/// For saves outside an open event, which has its own display of how they went.
fn watch(kept: impl Future<Output = Kept> + 'static) {
    spawn_local(async move {
        if let kept @ Kept::InMemory(_) = kept.await {
            text::storage_trouble(kept).into_iter().for_each(toast::warn);
        }
    });
}

/// Stores a new event and gives its id. That is also its key, unless it brings one from a file.
pub fn create(event: &Congress) -> String {
    let (id, mut event) = (platform::new_token(), event.clone());
    let Origin { key, made } = &mut event.origin;
    if key.is_empty() {
        key.clone_from(&id);
    }
    if *made == 0 {
        *made = platform::local_seconds();
    }
    watch(save(&id, &event, &next_stamp(&Stamp::default())));
    id
}

/// Stores another laptop's version of the event with this id, and gives the id of that.
pub fn keep_beside(id: &str, version: &Congress) -> String {
    let aside = store::aside(id, &platform::new_token());
    watch(save(&aside, version, &next_stamp(&Stamp::default())));
    aside
}

fn keep_in_bin(event: &Congress) {
    let mut stamp = next_stamp(&Stamp::default());
    stamp.deleted = true;
    watch(save(&platform::new_token(), event, &stamp));
}

/// Edits the latest version of an event that is not open in this tab.
pub async fn amend(id: &str, change: impl FnOnce(&mut Congress, &mut Stamp)) {
    if let Found::Event { mut event, stamp } = load(id).await {
        let mut stamp = next_stamp(&stamp);
        change(&mut event, &mut stamp);
        watch(save(id, &event, &stamp));
    }
}

/// Removes an event from every store, with no way back.
pub async fn erase(id: &str) {
    // A tab that has the event open must hear first, or it would take this for a loss and save again.
    channel::send(id, News::Erased);
    listing::forget(id);
    local::remove(&format!("{KEY}{id}"));
    local::remove(&live_key(id));
    hall::forget(id);
    backup::forget(id);
    scripts::unsaved().delete(&id.into());
    mirror::erase(id).await;
}

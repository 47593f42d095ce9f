//! The rating list on this device: one file of buckets, of which a search reads a few.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::Array;
use leptos::prelude::*;
use quadrille::formats::rating_list::{self, Catalogue, Pace};
use quadrille::model::{PlayerId, Profile};
use quadrille::tournament::Tournament;
use wasm_bindgen::JsCast;
use web_sys::Blob;

use crate::app::platform::{files, mirror};

const KEY: &str = "ratings";

pub struct RatingList {
    name: String,
    catalogue: Catalogue,
    buckets: Blob,
}

thread_local! {
    static KEPT: RefCell<Option<Rc<RatingList>>> = RefCell::default();
    static ABOUT: ArcRwSignal<Option<(String, usize)>> = ArcRwSignal::new(None);
}

fn adopt(list: Option<RatingList>) {
    let about = list.as_ref().map(|list| (list.name.clone(), list.catalogue.players));
    KEPT.set(list.map(Rc::new));
    ABOUT.with(|signal| signal.set(about));
}

/// The name of its file, and how many players it has.
pub fn about() -> Option<(String, usize)> {
    ABOUT.with(Get::get)
}

pub fn kept() -> Option<Rc<RatingList>> {
    KEPT.with_borrow(Clone::clone)
}

pub async fn load() {
    let read = |stored| {
        let parts = Array::from(&stored);
        let catalogue = serde_json::from_str(&parts.get(1).as_string()?).ok()?;
        Some(RatingList {
            name: parts.get(0).as_string()?,
            catalogue,
            buckets: parts.get(2).dyn_into().ok()?,
        })
    };
    if kept().is_none() {
        adopt(mirror::extra(KEY).await.and_then(read));
    }
}

/// Says whether it was stored. If not, it serves until the tab closes.
pub async fn keep(name: String, catalogue: Catalogue, buckets: Blob) -> bool {
    let stored = Array::of3(
        &(&name).into(),
        &serde_json::to_string(&catalogue).unwrap_or_default().into(),
        &buckets,
    );
    adopt(Some(RatingList { name, catalogue, buckets }));
    mirror::set_extra(KEY, Some(stored.into())).await
}

pub async fn forget() {
    adopt(None);
    mirror::set_extra(KEY, None).await;
}

impl RatingList {
    async fn bucket(&self, key: &str) -> String {
        let Some(bytes) = self.catalogue.find(key) else { return String::new() };
        files::text(&self.buckets, bytes).await.unwrap_or_default()
    }

    async fn name_buckets(&self, typed: &str) -> Vec<String> {
        let mut buckets = Vec::new();
        for key in rating_list::name_buckets(typed) {
            buckets.push(self.bucket(&key).await);
        }
        buckets
    }

    async fn with_id(&self, id: u64, pace: Pace) -> Option<Profile> {
        let ids = self.bucket(&rating_list::id_bucket(id)).await;
        let names = self.bucket(rating_list::forwarded(&ids, id)?).await;
        Some(rating_list::with_id(&names, id)?.profile(pace))
    }

    /// By FIDE id, or the `most` strongest by a few letters.
    pub async fn search(&self, typed: &str, pace: Pace, most: usize) -> Vec<Profile> {
        if let Ok(id) = typed.trim().parse() {
            return Vec::from_iter(self.with_id(id, pace).await);
        }
        let mut found = BTreeMap::new();
        for key in rating_list::search_buckets(typed) {
            for record in rating_list::search(&self.bucket(&key).await, typed).take(most) {
                let profile = record.profile(pace);
                found.insert((Reverse(profile.rating), profile.fide_id), profile);
            }
        }
        found.into_values().take(most).collect()
    }

    /// The players whose details the list would change, with the new ones.
    pub async fn changes(&self, event: &Tournament, pace: Pace) -> Vec<(PlayerId, Profile)> {
        let mut changes = Vec::new();
        for player in event.players.iter() {
            let own = &player.profile;
            let listed = match own.fide_id {
                Some(id) => self.with_id(id, pace).await,
                None => rating_list::namesake(&self.name_buckets(&own.name).await, own, pace),
            };
            changes.extend(
                listed
                    .map(|listed| (player.id, rating_list::refreshed(own, listed)))
                    .filter(|(_, new)| new != own),
            );
        }
        changes
    }
}

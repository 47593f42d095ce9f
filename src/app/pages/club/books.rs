//! The club with the events on this device, kept up to date with the other tabs.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::club::{Archive, Club, Ledger};
use quadrille::store::{self, Found};

use crate::app::platform::channel::{self, News};
use crate::app::platform::{mirror, on_window};
use crate::app::store::{CHANGES, Gap, club, list};

#[derive(Clone, Copy)]
pub struct Books {
    pub club: Memo<Arc<Club>>,
    pub archive: Memo<Arc<Archive>>,
    /// It is worked out only for a view that reads it.
    pub ledger: Memo<Arc<Ledger>>,
    /// Why events may be missing from every figure.
    pub gap: RwSignal<Option<Gap>>,
    stored: RwSignal<Option<Vec<(String, Found)>>>,
}

pub fn archive_of(stored: &[(String, Found)]) -> Archive {
    store::archive(stored.iter().map(|(id, found)| (id.as_str(), found)))
}

impl Books {
    /// They are followed for as long as the current view lives.
    pub fn open() -> Books {
        let (stored, gap) = (RwSignal::new(None::<Vec<(String, Found)>>), RwSignal::new(None));
        let read = move || {
            spawn_local(async move {
                let listing = list().await;
                gap.try_set(listing.gap);
                stored.try_set(Some(listing.events));
            });
        };
        club::follow();
        Effect::new(move || {
            CHANGES.with(Track::track);
            read();
        });
        on_window(mirror::changed(), move |_| read());
        channel::listen(move |id, news| {
            let found = match news {
                News::Saved(text) => store::choose(Some(text.clone()), None).with_origin(id),
                News::Erased => Found::Missing,
                News::Asked | News::Tab(_) | News::Hall(_) | News::Club(_) => return,
            };
            if let Some(stored) = &mut *stored.write() {
                stored.retain(|(own, _)| own != id);
                stored.insert(0, (id.to_owned(), found));
            }
        });
        let club = Memo::new(|_| club::current());
        let archive =
            Memo::new(move |_| Arc::new(archive_of(stored.read().as_deref().unwrap_or_default())));
        let ledger = Memo::new(move |_| Arc::new(Ledger::of(&club.read(), &archive.read())));
        Books { club, archive, ledger, gap, stored }
    }

    pub fn are_read(self) -> bool {
        self.stored.read().is_some() && club::state() != club::State::Loading
    }
}

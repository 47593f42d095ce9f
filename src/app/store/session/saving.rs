//! Keeping an open event in step with the stores and with the other tabs.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille::congress::Congress;
use quadrille::formats::saved::{self, Stamp};
use quadrille::store::tabs::{Message, Role, Tab};
use quadrille::store::{Found, Stores};
use quadrille::tournament::History;

use super::Session;
use crate::app::platform::Kept;
use crate::app::platform::channel::{self, News};
use crate::app::platform::on_window;
use crate::app::platform::{local, mirror};
use crate::app::store::{
    WRITER, copies, is_known_locally, live_key, next_stamp, put, save, set_aside, unsaved,
};

/// How long a takeover waits for a writer that may be frozen or gone.
const PATIENCE: Duration = Duration::from_millis(1500);
/// How long a result in a large event waits for its save.
const DELAY: Duration = Duration::from_millis(40);
/// How often a tab looks whether its event is still stored.
const CHECK: Duration = Duration::from_secs(1);

impl Session {
    pub(super) fn watch(self, lost: impl Fn(Found) + 'static) {
        let id = self.id();
        channel::listen(move |about, news| match news {
            _ if about != id => {}
            News::Tab(message) => self.hear(message),
            News::Asked if untrack(|| self.role()) == Role::Writer => self.tell(),
            News::Asked | News::Hall(_) | News::Club(_) => {}
            News::Erased => lost(Found::Missing),
            News::Saved(text) => match saved::read_whole(text) {
                Ok((event, stamp)) => self.follow(event, stamp, text),
                Err(error) => lost(Found::Unreadable { error, text: text.clone(), spare: None }),
            },
        });
        let may_write = Memo::new(move |_| !self.is_following());
        Effect::new(move || {
            if may_write.get() {
                self.verify();
            }
        });
        on_window(mirror::changed(), move |_| self.verify());
        on_window(ev::storage, move |_| {
            let is_live = local::has(&live_key(&self.id.read_value()));
            self.is_live.maybe_update(|old| std::mem::replace(old, is_live) != is_live);
        });
        // Nothing tells a tab that the browser has cleared localStorage under it.
        let check = move || {
            if self.kept.get_untracked() == Kept::Saved && !is_known_locally(&self.id.read_value())
            {
                self.verify();
            }
        };
        if let Ok(clock) = set_interval_with_handle(check, CHECK) {
            on_cleanup(move || clock.clear());
        }
        on_window(ev::beforeunload, move |leaving| {
            self.catch_up();
            if unsaved(&self.id.read_value()).is_some() {
                leaving.prevent_default();
            }
        });
        on_window(ev::pagehide, move |_| self.leave());
        on_cleanup(move || self.leave());
    }

    /// What this tab has loaded or heard is not "Saved" until both stores are seen to have it.
    fn verify(self) {
        let (id, stamp) = (self.id(), self.stamp.get_untracked());
        spawn_local(async move {
            let copies = copies(&id).await;
            let is_same = self.stamp.try_get_untracked().as_ref() == Some(&stamp);
            if !is_same || self.is_due.get_value() || untrack(|| self.is_following()) {
                return;
            }
            match Stores::beside(&stamp, &copies) {
                Stores::InStep => self.kept.set(Kept::Saved),
                Stores::Behind => self.report(put(&id, &self.text(), &stamp)),
                Stores::Ahead(text) => {
                    if let Ok((event, stamp)) = saved::read_whole(text) {
                        self.follow(event, stamp, text);
                        self.verify();
                    }
                }
            }
        });
    }

    pub(super) fn save_soon(self) {
        self.is_due.set_value(true);
        self.say_saving();
        set_timeout(move || self.catch_up(), DELAY);
    }

    fn catch_up(self) {
        if self.is_due.try_get_value() == Some(true) {
            self.save();
        }
    }

    /// The revision of the event as it stands. A result that waits for its save gets it now.
    pub fn revision(self) -> u32 {
        self.catch_up();
        self.stamp.with_untracked(|stamp| stamp.revision)
    }

    /// Takes the desk's version, as a standby does.
    pub fn adopt(self, event: Congress) {
        if event != self.whole() {
            self.history.set(History::new(event));
            self.save();
        }
    }

    /// A warning stays up between saves, and does not blink with every key.
    fn say_saving(self) {
        if self.kept.get_untracked() == Kept::Saved {
            self.kept.set(Kept::Saving);
        }
    }

    pub fn save(self) {
        self.is_due.set_value(false);
        let stamp = self.stamp.with_untracked(next_stamp);
        let kept = self
            .history
            .with_untracked(|history| save(&self.id.read_value(), history.present(), &stamp));
        self.stamp.set(stamp);
        self.report(kept);
    }

    /// Shows how the save of the present stamp goes, unless this tab has made a later one.
    fn report(self, kept: impl Future<Output = Kept> + 'static) {
        let stamp = self.stamp.get_untracked();
        self.say_saving();
        spawn_local(async move {
            let kept = kept.await;
            let is_overtaken = |now: &Stamp| *now != stamp && WRITER.with(|own| now.writer == *own);
            if self.stamp.try_with_untracked(is_overtaken) == Some(false)
                && !self.is_due.get_value()
            {
                self.kept.set(kept);
            }
        });
    }

    pub fn take_over(self) {
        self.send(self.tab.try_update(Tab::take_over));
        set_timeout(move || _ = self.tab.try_update(Tab::stop_waiting), PATIENCE);
    }

    fn leave(self) {
        self.catch_up();
        self.send(self.tab.try_update(Tab::leave).flatten());
    }

    pub(super) fn send(self, message: Option<Message>) {
        if let (Some(message), Some(id)) = (message, self.id.try_get_value()) {
            channel::send(&id, News::Tab(message));
        }
    }

    fn text(self) -> String {
        saved::write_whole(&self.whole(), Some(&self.stamp.get_untracked()))
    }

    fn tell(self) {
        self.catch_up();
        channel::send(&self.id.read_value(), News::Saved(self.text()));
    }

    fn hear(self, message: &Message) {
        self.catch_up();
        if let Some(reply) = self.tab.try_update(|tab| tab.hear(message)).flatten() {
            self.tell();
            self.send(Some(reply));
        }
    }

    /// Another tab has saved. Where the versions have diverged, both tabs go on with the same
    /// one, and the other is kept beside it.
    fn follow(self, mut event: Congress, stamp: Stamp, text: &str) {
        self.catch_up();
        let (id, own) = (self.id.get_value(), self.stamp.get_untracked());
        if !stamp.prevails_over(&own) {
            return set_aside(&id, text, &own);
        }
        if !stamp.includes(&own) {
            set_aside(&id, &self.text(), &stamp);
        }
        // A tab of an older release saves the event without its origin.
        event.origin = self.whole().origin;
        if event != self.whole() {
            self.history.set(History::new(event));
        }
        self.stamp.set(stamp);
    }
}

//! Keeps an open event live: carries out what the library's station decides, and stores its keys.

use leptos::ev;
use leptos::prelude::*;
use quadrille::congress::Congress;
use quadrille::live::desk::{Act, Dispute, Laptop, Own, Published, Station};
use quadrille::live::wire::{Connection, Record};
use quadrille::store::tabs;

use crate::app::pages::live::line::{self, Line};
use crate::app::pages::live::{status, text};
use crate::app::platform::{self, Kept, local, on_window, scripts};
use crate::app::route::{self, Route, Tab};
use crate::app::store::{self, Session, live_key};
use crate::app::toast;
use crate::app::widgets::work::Work;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Off,
    Desk,
    Standby,
    Ending,
    /// Keys are stored that this release cannot read.
    Unreadable,
}

#[derive(Clone, Copy)]
pub struct Live {
    pub line: Line,
    pub role: Memo<Role>,
    inner: Inner,
}

/// All that a turn needs. It stands apart from [`Live`] because the line is opened with its turn.
#[derive(Clone, Copy)]
struct Inner {
    session: Session,
    /// It notifies only when the laptop has changed.
    station: RwSignal<Option<Station>>,
    /// The station's count of changes when it was last stored.
    stored: StoredValue<u64>,
    disputes: RwSignal<Vec<Dispute>>,
    /// The station's changes and the event's revision from which the disputes were derived.
    judged: StoredValue<Option<(u64, u32)>>,
    work: Work,
    /// The outcome of the last order, until the next turn takes it.
    outcome: StoredValue<Option<Option<Published>>>,
    trouble: RwSignal<Option<&'static str>>,
}

impl Live {
    /// It lasts while the event is open, whichever screen or section is shown.
    pub fn of(session: Session) -> Live {
        session.lasting_in_all(|| Live::new(session))
    }

    fn new(session: Session) -> Live {
        let inner = Inner {
            session,
            station: RwSignal::new(None),
            stored: StoredValue::new(0),
            disputes: RwSignal::default(),
            judged: StoredValue::new(None),
            work: Work::new(),
            outcome: StoredValue::new(None),
            trouble: RwSignal::new(None),
        };
        inner.load();
        // Only the tab that writes the event is on the line. The others read what it stores.
        on_window(ev::storage, move |change| {
            if change.key().is_some_and(|key| key.ends_with(&inner.key())) {
                inner.load();
            }
        });
        let role = Memo::new(move |_| match inner.station.read().as_ref().map(Station::laptop) {
            None if session.is_live.get() => Role::Unreadable,
            None => Role::Off,
            Some(laptop) if !laptop.is_desk() => Role::Standby,
            Some(laptop) if laptop.is_ending => Role::Ending,
            Some(_) => Role::Desk,
        });
        Effect::new(move || {
            if session.role() == tabs::Role::Successor && session.is_live.get() {
                session.take_over();
            }
        });
        let address = Memo::new(move |_| {
            let relay = inner.station.read().as_ref()?.laptop().relay.clone();
            (session.role() == tabs::Role::Writer).then_some(relay)
        });
        Effect::new(move || address.read().iter().for_each(|_| scripts::keep_live_mode()));
        let line = Line::open(address, move |line, relay, record| inner.turn(line, relay, record));
        Live { line, role, inner }
    }

    pub fn session(self) -> Session {
        self.inner.session
    }

    pub fn disputes(self) -> RwSignal<Vec<Dispute>> {
        self.inner.disputes
    }

    /// Reads from the laptop's state, and gives the default while live mode is off.
    pub fn read<T: Default>(self, read: impl FnOnce(&Laptop) -> T) -> T {
        self.inner.station.read().as_ref().map(|own| read(own.laptop())).unwrap_or_default()
    }

    pub fn copy_time(self) -> Option<u64> {
        self.inner.station.read().as_ref()?.copy_time()
    }

    pub fn change(self, change: impl FnOnce(&mut Laptop)) {
        self.inner.with_station(|station| change(station.laptop_mut()));
        self.inner.store();
        self.inner.judge();
        self.line.hurry();
    }

    /// Keys that are not stored would leave records that nobody can withdraw.
    pub fn begin(self, laptop: &Laptop) -> Result<(), &'static str> {
        local::set(&self.inner.key(), &laptop.text()).or(Err(text::keys_not_stored()))?;
        self.inner.load();
        Ok(())
    }

    pub fn forget(self) {
        self.inner.forget();
    }

    /// What keeps this laptop from sending or receiving, if anything does.
    pub fn hindrance(self) -> Option<String> {
        let trouble = self.inner.trouble.get().map(String::from);
        status::hindrance(&self.line.state.read(), None, 0).or(trouble)
    }
}

impl Inner {
    /// Where localStorage has the laptop's state.
    fn key(self) -> String {
        live_key(&self.session.id())
    }

    fn load(self) {
        let text = local::get(&self.key());
        // The session hears only of what other tabs store, so it must be told of this tab's changes.
        self.session.is_live.set(text.is_some());
        self.station.set(text.as_deref().and_then(Laptop::read).map(Station::new));
        self.stored.set_value(0);
        self.judged.set_value(None);
        self.outcome.set_value(None);
        self.tell_session();
        self.judge();
    }

    fn forget(self) {
        local::remove(&self.key());
        self.load();
    }

    fn with_station<T>(self, act: impl FnOnce(&mut Station) -> T) -> Option<T> {
        self.station.try_update_untracked(|station| station.as_mut().map(act)).flatten()
    }

    /// Says whether this laptop has just stopped being the desk.
    fn tell_session(self) -> bool {
        let is_standby = self.with_station(|own| !own.laptop().is_desk()).unwrap_or(false);
        let has_changed = self.session.is_standby.get_untracked() != is_standby;
        if has_changed {
            self.session.is_standby.set(is_standby);
        }
        has_changed && is_standby
    }

    fn store(self) {
        let unstored = self.with_station(|station| {
            (station.changes() != self.stored.get_value())
                .then(|| (station.changes(), station.laptop().text()))
        });
        let Some((changes, text)) = unstored.flatten() else { return };
        if local::set(&self.key(), &text).is_err() {
            toast::warn(text::keys_not_stored());
        }
        self.stored.set_value(changes);
        self.station.notify();
        if self.tell_session() {
            self.alert(text::other_laptop_took_over().into());
        }
    }

    /// Derives the disputes anew if anything has changed. No result key waits for this.
    fn judge(self) {
        let (event, revision) = (self.session.whole(), self.session.revision());
        let judged = self.with_station(|station| (station.changes(), revision));
        let before = self.judged.get_value();
        if before == judged && judged.is_some() {
            return;
        }
        self.judged.set_value(judged);
        let disputes = self.with_station(|own| {
            let laptop = own.laptop();
            if laptop.is_desk() { laptop.common.ledger.disputes(&event) } else { Vec::new() }
        });
        let (disputes, known) = (disputes.unwrap_or_default(), self.disputes.get_untracked());
        if disputes.len() > known.len() && before.is_some() {
            self.alert(text::results_wait(disputes.len()));
        }
        if disputes != known {
            self.disputes.set(disputes);
        }
    }

    fn alert(self, words: String) {
        let id = self.session.id();
        let tab = Route::event(&id, Tab::Live);
        let is_elsewhere = move || matches!(route::current(), Route::Event { id: own, tab, .. } if own == id && tab != Tab::Live);
        toast::offer_while(is_elsewhere, words, text::have_a_look(), move || route::go(&tab));
    }

    fn own<'a>(self, event: &'a Congress) -> Own<'a> {
        let revision = self.session.revision();
        let is_saved =
            !matches!(self.session.kept.get_untracked(), Kept::Saving | Kept::InMemory(_));
        Own { event, revision, is_saved }
    }

    fn turn(self, line: Line, relay: &mut Connection, record: Option<&Record>) {
        let (session, now) = (self.session, platform::seconds());
        if session.role() != tabs::Role::Writer || session.is_deleted() {
            return;
        }
        let (event, outcome) =
            (session.whole(), self.outcome.try_update_value(Option::take).flatten());
        let own = self.own(&event);
        let acts = self.with_station(|station| {
            outcome.into_iter().for_each(|outcome| station.published(relay, outcome, now));
            station.turn(relay, record, own, now)
        });
        acts.into_iter().flatten().for_each(|act| self.carry_out(act));
        self.store();
        self.judge();

        let event = session.whole();
        let own = self.own(&event);
        if let Some(order) =
            self.with_station(|station| station.order(relay, own, now, line::seed)).flatten()
        {
            self.work.add(&order, None, move |reply, _| {
                let trouble = match reply {
                    Ok(Some(_)) => None,
                    Ok(None) => Some(text::too_large_for_live()),
                    Err(_) => Some(text::worker_failed()),
                };
                self.trouble
                    .try_maybe_update(|old| (std::mem::replace(old, trouble) != trouble, ()));
                self.outcome.try_set_value(Some(reply.ok().flatten()));
                line.hurry();
            });
        }
    }

    fn carry_out(self, act: Act) {
        match act {
            Act::Enter(edit) => _ = self.session.change(edit),
            Act::SetAside(version) => {
                let id = store::keep_beside(&self.session.id(), &version);
                self.with_station(|station| station.laptop_mut().other_versions.push(id));
                self.alert(text::other_version_kept().into());
            }
            Act::Adopt(event) => {
                self.session.adopt(event);
                let revision = self.session.revision();
                self.with_station(|station| station.laptop_mut().adopted(revision));
            }
            Act::Finish => {
                toast::tell(text::live_has_ended());
                self.forget();
            }
        }
    }
}

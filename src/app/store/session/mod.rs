//! One open event: its history, this tab's right to write it, and how the last save went.

mod editing;
mod saving;

use std::cell::Cell;
use std::collections::BTreeMap;

use leptos::prelude::*;
use quadrille::congress::{Congress, SectionId};
use quadrille::formats::saved::Stamp;
use quadrille::model::{BoardIndex, RoundIndex};
use quadrille::store::Found;
use quadrille::store::tabs::{Role, Tab};
use quadrille::tournament::systems::teams::TeamAct;
use quadrille::tournament::{Command, History, Step, Tournament};

use super::{WRITER, live_key};
use crate::app::platform::{Kept, local, milliseconds};
use crate::app::route::{self, Route};

thread_local! {
    /// The event that was open last, so that a look at the guide does not cost its undo.
    static LEFT: Cell<Option<(String, History<Congress>)>> = const { Cell::new(None) };
}

/// The open event as seen from one of its sections, or from above them all. The sessions of one
/// event share its history and its saving.
#[derive(Clone, Copy)]
pub struct Session {
    id: StoredValue<String>,
    pub history: RwSignal<History<Congress>>,
    pub congress: Memo<Congress>,
    /// A session of all the sections has none.
    pub section: Option<SectionId>,
    /// The section's tournament. A session of all the sections has the first, for the settings that
    /// they share.
    pub event: Memo<Tournament>,
    /// A session of a team event's competition has the event around it here.
    around: Option<Memo<Tournament>>,
    stamp: RwSignal<Stamp>,
    tab: RwSignal<Tab>,
    pub kept: RwSignal<Kept>,
    /// Whether this browser has keys of live mode for the event, and whether another laptop is the desk.
    pub is_live: RwSignal<bool>,
    pub is_standby: RwSignal<bool>,
    /// Whether a result waits for its save.
    is_due: StoredValue<bool>,
    /// The round and board of the result that was last undone or redone.
    pub revisited: RwSignal<Option<(RoundIndex, BoardIndex)>>,
    /// It owns whatever must outlast a change of tab.
    owner: StoredValue<Owner>,
    /// The sessions of the sections that have been visited, and their owner.
    sections: StoredValue<(BTreeMap<SectionId, Session>, Owner)>,
}

impl Session {
    /// Gives the session of all the sections. `lost` is told when another tab makes the event
    /// unreadable or erases it.
    pub fn open(
        id: String,
        event: Congress,
        stamp: Stamp,
        lost: impl Fn(Found) + 'static,
    ) -> Session {
        let (tab, hello) = WRITER.with(|writer| Tab::open(writer, milliseconds()));
        let left = LEFT.take().filter(|(own, history)| *own == id && *history.present() == event);
        let history =
            RwSignal::new(left.map_or_else(|| History::new(event), |(_, history)| history));
        let congress = Memo::new(move |_| history.read().present().clone());
        let session = Session {
            is_live: RwSignal::new(local::has(&live_key(&id))),
            is_standby: RwSignal::new(false),
            id: StoredValue::new(id),
            history,
            congress,
            section: None,
            event: Memo::new(move |_| congress.read().first().clone()),
            around: None,
            stamp: RwSignal::new(stamp),
            tab: RwSignal::new(tab),
            kept: RwSignal::new(Kept::Saved),
            is_due: StoredValue::new(false),
            revisited: RwSignal::new(None),
            owner: StoredValue::new(Owner::new()),
            sections: StoredValue::new((BTreeMap::new(), Owner::new())),
        };
        on_cleanup(move || LEFT.set(session.id.try_get_value().zip(history.try_get_untracked())));
        session.watch(lost);
        session.send(Some(hello));
        session
    }

    /// The session of one section. It lasts while the event is open, so that a pairing which is
    /// under way finds its section, whatever the user has turned to.
    pub fn of(self, section: SectionId) -> Session {
        if let Some(known) = self.sections.read_value().0.get(&section) {
            return *known;
        }
        let congress = self.congress;
        // The views of a section that has gone may still ask for it, until they are gone too.
        let event = move |last: Option<&Tournament>| {
            let congress = congress.read();
            congress
                .section(section)
                .map(|own| &own.event)
                .or(last)
                .unwrap_or(congress.first())
                .clone()
        };
        let owner = self.sections.read_value().1.clone();
        let session = owner.with(|| Session {
            section: Some(section),
            event: Memo::new(event),
            revisited: RwSignal::new(None),
            owner: StoredValue::new(Owner::new()),
            ..self
        });
        self.sections.write_value().0.insert(section, session);
        session
    }

    /// The session of a team event's competition, in which the players are the teams. So the desk, the
    /// bracket and the standings serve teams as they serve players. Any other event is its own.
    pub fn competition(self) -> Session {
        if self.event.read_untracked().teams().is_none() {
            return self;
        }
        // The event may cease to have teams while its views are still on the screen.
        let competition = move |last: Option<&Tournament>| {
            let event = self.event.read();
            last.filter(|_| event.teams().is_none()).unwrap_or(event.competition()).clone()
        };
        self.lasting(|| Session { event: Memo::new(competition), around: Some(self.event), ..self })
    }

    /// The section's whole tournament, even in the session of its competition.
    pub fn outermost(self) -> Tournament {
        self.around.unwrap_or(self.event).get_untracked()
    }

    /// The session's one value of this type. It is made on first use, and lasts while the event is open.
    pub fn lasting<T: Clone + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        owned_by(&self.owner.get_value(), make)
    }

    /// The same for a value that all the sections share.
    pub fn lasting_in_all<T: Clone + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        let owner = self.sections.read_value().1.clone();
        owned_by(&owner, make)
    }

    pub fn id(self) -> String {
        self.id.get_value()
    }

    /// An event's only section needs no mention in its address.
    pub fn route(self, tab: route::Tab) -> Route {
        let section = self.section.filter(|_| self.congress.read_untracked().is_divided());
        Route::Event { id: self.id(), section, tab }
    }

    pub fn role(self) -> Role {
        self.tab.with(Tab::role)
    }

    pub fn is_read_only(self) -> bool {
        self.is_following() || self.is_standby.get()
    }

    /// Whether another tab writes the event.
    pub fn is_following(self) -> bool {
        matches!(self.role(), Role::Follower | Role::Waiting)
    }

    pub fn is_deleted(self) -> bool {
        self.stamp.with(|stamp| stamp.deleted)
    }

    /// The tournament as it is now, for handlers; views read `event`.
    pub fn now(self) -> Tournament {
        self.event.get_untracked()
    }

    /// The same for the event with all its sections.
    pub fn whole(self) -> Congress {
        self.congress.get_untracked()
    }

    /// The last step, if it was an edit of this section.
    pub fn last_step(self) -> Option<Step> {
        let step = self.history.read().done().last()?.in_section(self.section?)?;
        if self.around.is_none() {
            return Some(step);
        }
        let command = match step.command {
            Command::Teams(TeamAct::Compete(command)) => *command,
            command @ (Command::Start { .. } | Command::Desk(_)) => command,
            _ => return None,
        };
        let [before, after] = [step.before, step.after].map(|event| event.competition().clone());
        Some(Step { command, before, after })
    }

    pub fn restore(self) {
        self.stamp.update(|stamp| stamp.deleted = false);
        self.save();
    }
}

fn owned_by<T: Clone + Send + Sync + 'static>(owner: &Owner, make: impl FnOnce() -> T) -> T {
    owner.with(|| {
        use_context().unwrap_or_else(|| {
            let value = make();
            provide_context(value.clone());
            value
        })
    })
}

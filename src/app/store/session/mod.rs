//! One open event: its history, this tab's right to write it, and how the last save went.

mod saving;

use std::cell::Cell;

use leptos::prelude::*;
use quadrille::formats::saved::Stamp;
use quadrille::model::{BoardIndex, RoundIndex};
use quadrille::store::Found;
use quadrille::store::tabs::{Role, Tab};
use quadrille::tournament::{Command, History, Refusal, Tournament};

use super::{WRITER, backup};
use crate::app::platform::Kept;
use crate::app::platform::milliseconds;
use crate::app::toast;
use crate::app::{route, text};

/// With more games than this, writing the event takes a good part of a frame. A result is then shown
/// first and saved a moment later, together with any that follow it.
const MANY_GAMES: usize = 1000;

thread_local! {
    /// The event that was open last, so that a look at the guide does not cost its undo.
    static LEFT: Cell<Option<(String, History)>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Session {
    id: StoredValue<String>,
    pub history: RwSignal<History>,
    pub event: Memo<Tournament>,
    stamp: RwSignal<Stamp>,
    tab: RwSignal<Tab>,
    pub kept: RwSignal<Kept>,
    /// Whether a result waits for its save.
    is_due: StoredValue<bool>,
    /// The round and board of the result that was last undone or redone.
    pub revisited: RwSignal<Option<(RoundIndex, BoardIndex)>>,
    /// It owns whatever must outlast a change of tab.
    owner: StoredValue<Owner>,
}

impl Session {
    /// `lost` is told when another tab makes the event unreadable or erases it.
    pub fn open(
        id: String,
        event: Tournament,
        stamp: Stamp,
        lost: impl Fn(Found) + 'static,
    ) -> Session {
        let (tab, hello) = WRITER.with(|writer| Tab::open(writer, milliseconds()));
        let left = LEFT.take().filter(|(own, history)| *own == id && *history.present() == event);
        let history =
            RwSignal::new(left.map_or_else(|| History::new(event), |(_, history)| history));
        let session = Session {
            id: StoredValue::new(id),
            history,
            event: Memo::new(move |_| history.with(|history| history.present().clone())),
            stamp: RwSignal::new(stamp),
            tab: RwSignal::new(tab),
            kept: RwSignal::new(Kept::Saved),
            is_due: StoredValue::new(false),
            revisited: RwSignal::new(None),
            owner: StoredValue::new(Owner::new()),
        };
        on_cleanup(move || LEFT.set(session.id.try_get_value().zip(history.try_get_untracked())));
        session.watch(lost);
        session.send(Some(hello));
        session
    }

    /// The event's one value of this type. It is made on first use, and lasts while the event is open.
    pub fn lasting<T: Clone + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(|| {
            use_context().unwrap_or_else(|| {
                let value = make();
                provide_context(value.clone());
                value
            })
        })
    }

    pub fn id(self) -> String {
        self.id.get_value()
    }

    pub fn route(self, tab: route::Tab) -> route::Route {
        route::Route::Event { id: self.id.get_value(), tab }
    }

    pub fn role(self) -> Role {
        self.tab.with(Tab::role)
    }

    pub fn is_read_only(self) -> bool {
        matches!(self.role(), Role::Follower | Role::Waiting)
    }

    pub fn is_deleted(self) -> bool {
        self.stamp.with(|stamp| stamp.deleted)
    }

    /// The event as it is now, for handlers; views read `event`.
    pub fn now(self) -> Tournament {
        self.event.get_untracked()
    }

    /// Applies and saves an edit, or tells the user why not. Says whether it was made.
    pub fn edit(self, command: Command) -> bool {
        self.attempt(command).inspect_err(|reason| toast::warn(reason.clone())).is_ok()
    }

    /// The same for a command that may have been refused in the making.
    pub fn edit_with(self, command: Result<Command, Refusal>) -> bool {
        command
            .inspect_err(|why| toast::warn(text::lang().refusal(why)))
            .is_ok_and(|c| self.edit(c))
    }

    /// An edit with wide effects: says what was done, and offers to undo it.
    pub fn edit_aloud(self, command: Command) -> bool {
        let before = self.now();
        let is_made = self.edit(command);
        let after = self.now();
        let last = self.history.with_untracked(|history| history.done().last().cloned());
        if let Some(step) = last.filter(|_| after != before) {
            let own = self.id();
            let is_open =
                move || matches!(route::current(), route::Route::Event { id, .. } if id == own);
            toast::offer_while(is_open, text::lang().step(&step), text::undo(), move || {
                if self.event.try_get_untracked().is_some_and(|now| now == after) {
                    self.step_by(-1);
                } else {
                    toast::warn(text::undo_from_history());
                }
            });
        }
        is_made
    }

    /// For forms that show the reason themselves.
    pub fn attempt(self, command: Command) -> Result<(), String> {
        let before = self.event.try_get_untracked();
        let games = before
            .iter()
            .flat_map(|event| &event.rounds)
            .map(|round| round.games.len())
            .sum::<usize>();
        let may_wait = matches!(command, Command::SetOutcome { .. }) && games > MANY_GAMES;
        self.change(may_wait, |history| history.apply(command))?;
        let last = self.history.with_untracked(|history| history.done().last().cloned());
        if let Some(step) = last.filter(|step| Some(&step.before) == before.as_ref()) {
            backup::note_step(self.id(), step, self.now());
        }
        Ok(())
    }

    /// Undoes or redoes until `done` steps are in force. Says whether this tab may.
    pub fn travel(self, done: usize) -> bool {
        let travelled = self.change(false, |history| {
            history.travel(done);
            Ok(())
        });
        travelled.map_err(toast::warn).is_ok()
    }

    /// Undoes (−1) or redoes (1) a step, and says which, as it may be on another screen.
    pub fn step_by(self, steps: isize) {
        let (done, step) = self.history.with_untracked(|history| {
            let step = if steps < 0 { history.done().last() } else { history.undone().first() };
            (history.done().len(), step.cloned())
        });
        if let Some(step) = step.filter(|_| self.travel(done.saturating_add_signed(steps))) {
            let told = text::lang().step(&step);
            toast::tell(if steps < 0 { text::undone(&told) } else { text::redone(&told) });
            if let Command::SetOutcome { round, board, .. } = step.command {
                self.revisited.set(Some((round, board)));
            }
        }
    }

    fn change(
        self,
        may_wait: bool,
        change: impl FnOnce(&mut History) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        // A field that loses the focus as its page closes still reports its change.
        match self.tab.try_with_untracked(Tab::role) {
            Some(Role::Writer) => {}
            Some(Role::Successor) => self.take_over(),
            _ => return Err(text::following().into()),
        }
        let before = self.now();
        let changed = self.history.try_update(change).unwrap_or(Ok(()));
        // Views are drawn after this returns, so a fault in one cannot lose an edit saved here.
        if self.now() != before {
            // Undo ends with the tab, so results must not depend on it.
            if quadrille::store::drops_results(&before, &self.now()) {
                super::keep_in_bin(&before);
            }
            if may_wait { self.save_soon() } else { self.save() }
        }
        changed.map_err(|refusal| text::lang().refusal(&refusal))
    }

    pub fn restore(self) {
        self.stamp.update(|stamp| stamp.deleted = false);
        self.save();
    }
}

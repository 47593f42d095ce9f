//! Edits of the open event, and their undoing.

use std::time::Duration;

use leptos::prelude::*;
use quadrille::congress::{Congress, Edit};
use quadrille::store::tabs::{Role, Tab};
use quadrille::tournament::{Command, History, Refusal};

use super::Session;
use crate::app::route::{self, Route};
use crate::app::store::{backup, keep_in_bin};
use crate::app::text::{self, lang};
use crate::app::toast;

/// With more games than this, writing the event takes a good part of a frame. A result is then shown
/// first and saved a moment later, together with any that follow it.
const MANY_GAMES: usize = 1000;

impl Session {
    /// A field that loses the focus as its page closes still reports its change, and gets no edit.
    fn in_section(self, command: Command) -> Option<Edit> {
        let first = self.congress.try_with_untracked(|event| event.sections()[0].id)?;
        let command = if self.around.is_some() { command.for_competition() } else { command };
        Some(Edit::In(self.section.unwrap_or(first), command))
    }

    /// Applies and saves an edit of the section, or tells the user why not. Says whether it was made.
    pub fn edit(self, command: Command) -> bool {
        self.in_section(command).is_some_and(|edit| self.change(edit))
    }

    /// The same for a command that may have been refused in the making.
    pub fn edit_with(self, command: Result<Command, Refusal>) -> bool {
        command.inspect_err(|why| toast::warn(lang().refusal(why))).is_ok_and(|c| self.edit(c))
    }

    /// An edit with wide effects: says what was done, and offers to undo it.
    pub fn edit_aloud(self, command: Command) -> bool {
        self.in_section(command).is_some_and(|edit| self.change_aloud(edit))
    }

    /// For forms that show the reason themselves.
    pub fn attempt(self, command: Command) -> Result<(), String> {
        self.apply(self.in_section(command).ok_or(text::following())?)
    }

    /// Like [`Session::edit`], for any edit of the whole event.
    pub fn change(self, edit: Edit) -> bool {
        self.apply(edit).map_err(toast::warn).is_ok()
    }

    pub fn change_aloud(self, edit: Edit) -> bool {
        let before = self.whole();
        let is_made = self.change(edit);
        let after = self.whole();
        let told = self.history.read_untracked().done().last().map(|step| lang().edit(step));
        if let Some(told) = told.filter(|_| after != before) {
            let own = self.id();
            let is_open = move || matches!(route::current(), Route::Event { id, .. } if id == own);
            toast::offer_while(is_open, told, text::undo(), move || {
                if self.congress.try_get_untracked().is_some_and(|now| now == after) {
                    self.step_by(-1);
                } else {
                    toast::warn(text::undo_from_history());
                }
            });
        }
        is_made
    }

    fn apply(self, edit: Edit) -> Result<(), String> {
        let before = self.congress.try_get_untracked().ok_or(text::following())?;
        let is_result = edit.is_result();
        let is_large = self.is_large(&before);
        self.revise(is_result && is_large, |history| history.apply(edit))?;
        let last = self.history.with_untracked(|history| history.done().last().cloned());
        if let Some(step) = last.filter(|step| step.before == before) {
            let wait = Duration::from_millis(if is_large { 400 } else { 50 });
            backup::note_step(self.id(), step, wait);
        }
        if !is_result {
            warn_of_new_teams(&before, &self.whole());
        }
        Ok(())
    }

    /// The players of the other sections take at least as long to write as so many games.
    fn is_large(self, event: &Congress) -> bool {
        let games = event.events().flat_map(|own| &own.rounds).map(|round| round.games.len());
        let others = event.sections().iter().filter(|own| Some(own.id) != self.section);
        games.chain(others.map(|other| other.event.players.len())).sum::<usize>() > MANY_GAMES
    }

    /// Undoes or redoes until `done` steps are in force. Says whether this tab may.
    pub fn travel(self, done: usize) -> bool {
        let travelled = self.revise(false, |history| {
            history.travel_keeping_reports(done);
            Ok(())
        });
        travelled.map_err(toast::warn).is_ok()
    }

    /// Undoes (−1) or redoes (1) a step, and says which, as it may be on another screen. Undo passes
    /// over the results that deputies have entered.
    pub fn step_by(self, steps: isize) {
        let next = self.history.with_untracked(|history| match steps {
            ..0 => history.last_own().map(|at| (at, history.done()[at].clone())),
            _ => history.undone().first().map(|step| (history.done().len() + 1, step.clone())),
        });
        if let Some((_, step)) = next.filter(|(done, _)| self.travel(*done)) {
            let told = lang().edit(&step);
            toast::tell(if steps < 0 { text::undone(&told) } else { text::redone(&told) });
            if let Edit::In(section, Command::SetOutcome { round, board, .. }) = step.command
                && self.section == Some(section)
            {
                self.revisited.set(Some((round, board)));
            }
        }
    }

    fn revise(
        self,
        may_wait: bool,
        change: impl FnOnce(&mut History<Congress>) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        match self.tab.try_with_untracked(Tab::role) {
            _ if self.is_standby.try_get_untracked() == Some(true) => {
                return Err(text::standby_cannot_edit().into());
            }
            Some(Role::Writer) => {}
            Some(Role::Successor) => self.take_over(),
            _ => return Err(text::following().into()),
        }
        let before = self.whole();
        let changed = self.history.try_update(change).unwrap_or(Ok(()));
        // Views are drawn after this returns, so a fault in one cannot lose an edit saved here.
        let after = self.whole();
        if after != before {
            // Undo ends with the tab, so results must not depend on it.
            if quadrille::store::drops_results(&before, &after) {
                keep_in_bin(&before);
            }
            if may_wait { self.save_soon() } else { self.save() }
        }
        changed.map_err(|refusal| lang().refusal(&refusal))
    }
}

/// A slip in a latecomer's team would otherwise enter a team of one unseen.
fn warn_of_new_teams(before: &Congress, after: &Congress) {
    for (old, new) in before.events().zip(after.events()).filter(|(old, _)| old.has_started()) {
        let (Some(old), Some(new)) = (old.teams(), new.teams()) else { continue };
        let entered = new.competition.players.get(old.competition.players.len());
        entered.into_iter().for_each(|team| toast::warn(text::new_team(team.name())));
    }
}

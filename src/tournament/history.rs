//! Undo and redo. Each step keeps the event as it was; the copies share all that did not change.

use super::{Command, Refusal, Tournament};

/// Older steps are forgotten, so that memory stays level over a long event.
const MAX_STEPS: usize = 500;

/// What can have a history: a tournament, or an event of several sections.
pub trait Editable: Clone + PartialEq {
    type Command: Clone;

    fn edited(&self, command: &Self::Command) -> Result<Self, Refusal>;

    /// The ids of what is undone may be known elsewhere, so they stay used up.
    fn keep_used_ids(&mut self, undone: &Self);
}

impl Editable for Tournament {
    type Command = Command;

    fn edited(&self, command: &Command) -> Result<Tournament, Refusal> {
        self.apply(command)
    }

    fn keep_used_ids(&mut self, undone: &Tournament) {
        self.facts.last_ids.catch_up(undone.last_ids);
    }
}

#[derive(Clone)]
pub struct Step<T: Editable = Tournament> {
    pub command: T::Command,
    pub before: T,
    pub after: T,
}

#[derive(Clone)]
pub struct History<T: Editable> {
    present: T,
    /// The steps, from the oldest.
    steps: Vec<Step<T>>,
    /// How many of `steps` are in force; the rest can be redone.
    done: usize,
}

impl<T: Editable> History<T> {
    pub fn new(present: T) -> History<T> {
        History { present, steps: Vec::new(), done: 0 }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// The steps in force, from the oldest.
    pub fn done(&self) -> &[Step<T>] {
        &self.steps[..self.done]
    }

    /// The steps that can be redone, from the next one.
    pub fn undone(&self) -> &[Step<T>] {
        &self.steps[self.done..]
    }

    /// On error nothing has changed. An edit that changes nothing leaves no step.
    pub fn apply(&mut self, command: T::Command) -> Result<(), Refusal> {
        let after = self.present.edited(&command)?;
        if after != self.present {
            let before = std::mem::replace(&mut self.present, after.clone());
            self.steps.truncate(self.done);
            if self.steps.len() == MAX_STEPS {
                self.steps.remove(0);
            }
            self.steps.push(Step { command, before, after });
            self.done = self.steps.len();
        }
        Ok(())
    }

    /// Undoes or redoes until `done` steps are in force, or as near to that as there are steps.
    pub fn travel(&mut self, done: usize) {
        self.done = done.min(self.steps.len());
        let before_next = self.undone().first().map(|next| &next.before);
        if let Some(target) = before_next.or(self.done().last().map(|last| &last.after)) {
            let mut target = target.clone();
            target.keep_used_ids(&self.present);
            self.present = target;
        }
    }
}

//! Undo and redo. Each step keeps the event as it was; the copies share all that did not change.

use super::{Command, Refusal, Tournament};

/// Older steps are forgotten, so that memory stays level over a long event.
const MAX_STEPS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub command: Command,
    pub before: Tournament,
    after: Tournament,
}

#[derive(Clone, Debug)]
pub struct History {
    present: Tournament,
    /// The steps, from the oldest.
    steps: Vec<Step>,
    /// How many of `steps` are in force; the rest can be redone.
    done: usize,
}

impl History {
    pub fn new(present: Tournament) -> History {
        History { present, steps: Vec::new(), done: 0 }
    }

    pub fn present(&self) -> &Tournament {
        &self.present
    }

    /// The steps in force, from the oldest.
    pub fn done(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// The steps that can be redone, from the next one.
    pub fn undone(&self) -> &[Step] {
        &self.steps[self.done..]
    }

    /// On error nothing has changed. An edit that changes nothing leaves no step.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let after = self.present.apply(&command)?;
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
        let last_ids = self.present.last_ids;
        if let Some(next) = self.undone().first() {
            self.present = next.before.clone();
        } else if let Some(last) = self.done().last() {
            self.present = last.after.clone();
        }
        // The ids of what is undone may be known elsewhere, so they stay used up.
        self.present.facts.last_ids.catch_up(last_ids);
    }
}

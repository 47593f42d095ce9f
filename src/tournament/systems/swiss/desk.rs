//! An event that is paired round by round, as its arbiter sees it.

use std::sync::Arc;

use super::Swiss;
use crate::model::{Round, RoundIndex};
use crate::tournament::systems::System;
use crate::tournament::{Command, Tournament};

/// An event together with its rules for pairing round by round. It answers the questions that only
/// such an event has: who is present, what a round breaks, and why it was paired so.
#[derive(Clone, Copy)]
pub struct Desk<'a> {
    pub event: &'a Tournament,
    pub rules: &'a Swiss,
}

impl Swiss {
    /// The desk of the event whose rules these are.
    pub fn desk<'a>(&'a self, event: &'a Tournament) -> Desk<'a> {
        Desk { event, rules: self }
    }
}

impl<'a> Desk<'a> {
    /// A published round, or the draft if it is the next.
    pub fn round(self, number: RoundIndex) -> Option<&'a Arc<Round>> {
        let draft = self.rules.draft.as_ref().filter(|_| number == self.event.next_round());
        self.event.round(number).or(draft.map(|draft| &draft.round))
    }

    /// The command that ends the event with the rounds that are published.
    pub fn finishing(self) -> Command {
        let rules = Swiss { rounds: self.event.rounds.len(), ..self.rules.clone() };
        Command::SetSystem(System::Swiss(rules))
    }
}

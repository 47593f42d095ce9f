//! Which tab writes an event. The tabs settle it by broadcast, because Web Locks are absent on
//! plain http, and because a lock can arrive before the data that it guards.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Writer,
    Follower,
    /// Has asked to take over, and waits for the writer's last save.
    Waiting,
    /// The writer has left. The first tab to edit, or to open the event, takes its place.
    Successor,
}

impl Role {
    /// Whether the tab writes, or has asked to.
    fn has_claim(self) -> bool {
        matches!(self, Role::Writer | Role::Waiting)
    }
}

/// The stronger claim writes: a later takeover, or else the tab that opened the event first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Claim {
    takeovers: u32,
    opened: Reverse<u64>,
    tab: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    Claim(Claim),
    /// The sender has stopped writing.
    Yield,
    /// The writer has closed the event.
    Leave,
}

/// One tab's part in the protocol. A tab sends its last save ahead of every reply; a channel
/// keeps the order of one sender's messages, so whoever takes over has every edit.
#[derive(Clone, Debug)]
pub struct Tab {
    role: Role,
    claim: Claim,
    /// The most takeovers that any claim has had.
    heard: u32,
}

impl Tab {
    /// A tab writes until it hears of a stronger claim, so that it never waits for silence.
    pub fn open(tab: &str, milliseconds: u64) -> (Tab, Message) {
        let claim = Claim { takeovers: 0, opened: Reverse(milliseconds), tab: tab.to_owned() };
        (Tab { role: Role::Writer, claim: claim.clone(), heard: 0 }, Message::Claim(claim))
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn take_over(&mut self) -> Message {
        self.role = if self.role == Role::Follower { Role::Waiting } else { Role::Writer };
        self.heard += 1;
        self.claim.takeovers = self.heard;
        Message::Claim(self.claim.clone())
    }

    /// A writer that is frozen or has crashed never yields.
    pub fn stop_waiting(&mut self) {
        if self.role == Role::Waiting {
            self.role = Role::Writer;
        }
    }

    pub fn leave(&mut self) -> Option<Message> {
        let was_writing = self.role.has_claim();
        self.role = Role::Successor;
        was_writing.then_some(Message::Leave)
    }

    /// The reply to broadcast, if any.
    pub fn hear(&mut self, message: &Message) -> Option<Message> {
        match (message, self.role) {
            (Message::Claim(rival), role) => {
                self.heard = self.heard.max(rival.takeovers);
                let is_writing = role.has_claim();
                if is_writing && self.claim > *rival {
                    return Some(Message::Claim(self.claim.clone()));
                }
                self.role = Role::Follower;
                return is_writing.then_some(Message::Yield);
            }
            (Message::Yield | Message::Leave, Role::Waiting) => self.role = Role::Writer,
            (Message::Leave, Role::Follower) => self.role = Role::Successor,
            (Message::Yield | Message::Leave, _) => {}
        }
        None
    }
}

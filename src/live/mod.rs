//! Live mode: an event that other devices follow through a Nostr relay, which serves as a sealed mailbox.
//!
//! One laptop, the desk, writes the event. Viewers read its tables, a standby reads a whole copy, and
//! deputies send it results. Each of these is a state machine here, which is given the records that
//! arrive, the time and a seed. The shell owns the socket and the stores.

pub mod deputy;
pub mod desk;
pub mod entry;
pub mod link;
pub mod programme;
pub mod tables;
pub mod viewer;
pub mod wire;

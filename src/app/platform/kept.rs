//! Which stores hold the latest save.

use super::local::Refused;

/// How a save went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kept {
    Saving,
    Saved,
    /// It is in IndexedDB only.
    InMirror(Refused),
    /// It is in localStorage only, which can lose the last minutes in a power cut.
    WithoutMirror,
    /// It lasts only until the tab closes.
    InMemory(Refused),
}

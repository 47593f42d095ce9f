//! Which save of an event a stored text is, and what it was made from.

use serde::{Deserialize, Serialize};

/// How many earlier writers a stamp remembers.
const MEMORY: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// One more than that of the save it was made from.
    pub revision: u32,
    /// A token of the tab that saved it.
    pub writer: String,
    /// The other writers whose work it contains, with the last revision of each, oldest first.
    earlier: Vec<(String, u32)>,
    /// Seconds since 1970.
    pub time: u64,
    /// The event is in the bin, from where it can be restored.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
}

impl Stamp {
    /// The stamp of a save made from this one.
    pub fn next(&self, writer: &str, time: u64) -> Stamp {
        let mut earlier = self.earlier.clone();
        earlier.push((self.writer.clone(), self.revision));
        earlier.retain(|(other, revision)| other != writer && *revision > 0);
        earlier.drain(..earlier.len().saturating_sub(MEMORY));
        let revision = self.revision.saturating_add(1);
        Stamp { revision, writer: writer.to_owned(), earlier, time, deleted: self.deleted }
    }

    /// Which of two saves to go on with. Every tab decides alike, and for the later one if one
    /// includes the other.
    pub fn prevails_over(&self, other: &Stamp) -> bool {
        (self.revision, self.time, &self.writer) > (other.revision, other.time, &other.writer)
    }

    /// Whether this save is `other` or was made from it, so that it may replace it.
    pub fn includes(&self, other: &Stamp) -> bool {
        let is_forgotten = self.earlier.len() == MEMORY && other.revision < self.earlier[0].1;
        let known = self.earlier.iter().map(|(writer, revision)| (writer, *revision));
        is_forgotten
            || (known.chain([(&self.writer, self.revision)]))
                .any(|(writer, revision)| *writer == other.writer && other.revision <= revision)
    }
}

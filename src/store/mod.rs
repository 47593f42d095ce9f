//! The decisions behind saving, apart from the browser that carries them out.
//!
//! Every save goes to localStorage, which answers at once, and to IndexedDB, which survives a
//! power cut. Two rules keep every edit: [`tabs`] lets one tab write at a time, and whatever a
//! save would replace without including it is first [set aside](displaced) as an event of its own.

mod archive;
pub mod tabs;

pub use archive::archive;

use crate::congress::{Congress, Origin};
use crate::formats::saved::{self, ReadError, Stamp};
use crate::tournament::Tournament;

/// What the two stores hold under one id.
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Missing,
    Event {
        event: Congress,
        stamp: Stamp,
    },
    /// The text must be left as it is and offered for download. The other store may have a `spare`.
    Unreadable {
        error: ReadError,
        text: String,
        spare: Option<Congress>,
    },
}

impl Found {
    /// An event from before events had origins is known by its `id`, and dates from its last save.
    pub fn with_origin(mut self, id: &str) -> Found {
        if let Found::Event { event, stamp } = &mut self
            && event.origin.key.is_empty()
        {
            let key = id.split(ASIDE).next().unwrap_or(id).to_owned();
            event.origin = Origin { key, made: stamp.time };
        }
        self
    }
}

/// The later of the two copies. Where they have diverged, the next save sets the other aside.
pub fn choose(local: Option<String>, mirror: Option<String>) -> Found {
    let mirror = mirror.filter(|mirror| Some(mirror) != local.as_ref());
    let (mut readable, mut unreadable) = (Vec::new(), None);
    for text in [mirror, local].into_iter().flatten() {
        match saved::read_whole(&text) {
            Ok(copy) => readable.push(copy),
            Err(error) => unreadable = Some((error, text)),
        }
    }
    let latest = readable.into_iter().reduce(|a, b| if a.1.prevails_over(&b.1) { a } else { b });
    match (unreadable, latest) {
        (Some((error, text)), spare) => {
            Found::Unreadable { error, text, spare: spare.map(|(event, _)| event) }
        }
        (None, Some((event, stamp))) => Found::Event { event, stamp },
        (None, None) => Found::Missing,
    }
}

/// The id under which the `stored` text must be kept before the save with this `stamp` replaces
/// it, unless that save includes it. Every tab and both stores arrive at the same id, so a
/// version is set aside only once.
pub fn displaced(id: &str, stored: &str, stamp: &Stamp) -> Option<String> {
    match saved::stamp(stored) {
        Ok(old) if stamp.includes(&old) => None,
        Ok(old) => Some(aside(id, &format!("{}{}", old.writer, old.revision))),
        Err(_) => Some(aside(id, &format!("{}{}", stamp.writer, stamp.revision))),
    }
}

const ASIDE: char = '~';

/// The id of a version that is kept beside the event with this `id`.
pub fn aside(id: &str, version: &str) -> String {
    format!("{id}{ASIDE}{version}")
}

pub fn was_set_aside(id: &str) -> bool {
    id.contains(ASIDE)
}

/// Whether an edit takes away more than one played game, or a whole round that has results.
pub fn drops_results(before: &Congress, after: &Congress) -> bool {
    before.sections().iter().any(|old| match after.section(old.id) {
        Some(new) => old.event.rounds != new.event.rounds && loses_games(&old.event, &new.event),
        None => old.event.rounds.iter().any(|round| round.has_results()),
    })
}

fn loses_games(before: &Tournament, after: &Tournament) -> bool {
    let played =
        |event: &Tournament| event.rounds.iter().map(|round| round.played()).sum::<usize>();
    before.rounds.iter().skip(after.rounds.len()).any(|round| round.has_results())
        || played(before) > played(after) + 1
}

/// How the stores stand to the version that a tab holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stores<'a> {
    /// Both stores have that very version.
    InStep,
    /// One lacks it.
    Behind,
    /// One has this text, which prevails over it.
    Ahead(&'a str),
}

impl<'a> Stores<'a> {
    pub fn beside(own: &Stamp, copies: &'a [Option<String>; 2]) -> Stores<'a> {
        let mut stores = Stores::InStep;
        for text in copies {
            match text.as_deref().map(|text| (text, saved::stamp(text))) {
                Some((text, Ok(stored))) if stored.prevails_over(own) => {
                    return Stores::Ahead(text);
                }
                Some((_, Ok(stored))) if stored == *own => {}
                _ => stores = Stores::Behind,
            }
        }
        stores
    }
}

//! Putting a rating list on its shelves.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Record, id_shelf, name_shelf};
use crate::tournament::words;

/// Where each shelf is in the file, in bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue {
    pub players: usize,
    /// The keys of the shelves in order, each with the byte at which its shelf ends.
    shelves: Vec<(String, usize)>,
}

impl Catalogue {
    pub fn find(&self, shelf: &str) -> Option<Range<usize>> {
        let index = self.shelves.binary_search_by(|(key, _)| key.as_str().cmp(shelf)).ok()?;
        Some(index.checked_sub(1).map_or(0, |before| self.shelves[before].1)..self.shelves[index].1)
    }
}

#[derive(Default)]
pub struct Shelver {
    shelves: BTreeMap<String, String>,
    players: usize,
}

impl Shelver {
    pub fn add(&mut self, record: Record) {
        let [name, id, ..] = record.0;
        let start = &name[..name.char_indices().nth(8).map_or(name.len(), |(at, _)| at)];
        let (Some(word), Ok(number)) = (words(start).into_iter().next(), id.parse()) else {
            return;
        };
        let key = name_shelf(&word);
        self.shelves.entry(id_shelf(number)).or_default().extend([id, "\t", &key, "\n"]);
        let line = record.0.map(|field| if field == "0" { "" } else { field }).join("\t");
        self.shelves.entry(key).or_default().extend([line.trim_end(), "\n"]);
        self.players += 1;
    }

    pub fn finish(self) -> (Catalogue, Vec<u8>) {
        let mut file = Vec::with_capacity(self.shelves.values().map(String::len).sum());
        let mut shelves = Vec::new();
        for (key, shelf) in self.shelves {
            let mut lines = Vec::from_iter(shelf.split_inclusive('\n'));
            let strength = |line: &str| {
                line.trim_end()
                    .split('\t')
                    .skip(6)
                    .step_by(2)
                    .find_map(|rating| rating.parse::<u16>().ok())
            };
            if !key.starts_with('#') {
                lines.sort_by_cached_key(|line| Reverse(strength(line)));
            }
            lines.iter().for_each(|line| file.extend(line.as_bytes()));
            shelves.push((key, file.len()));
        }
        (Catalogue { players: self.players, shelves }, file)
    }
}

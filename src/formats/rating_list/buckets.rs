//! Putting a rating list into buckets.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Record, id_bucket, name_bucket};
use crate::model::spelling::words;
use crate::sorting::Sort;

/// Where each bucket is in the file, in bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue {
    pub players: usize,
    /// The keys of the buckets in order, each with the byte at which its bucket ends.
    #[serde(rename = "shelves")]
    buckets: Vec<(String, usize)>,
}

impl Catalogue {
    pub fn find(&self, bucket: &str) -> Option<Range<usize>> {
        let index = self.buckets.binary_search_by(|(key, _)| key.as_str().cmp(bucket)).ok()?;
        Some(index.checked_sub(1).map_or(0, |before| self.buckets[before].1)..self.buckets[index].1)
    }
}

#[derive(Default)]
pub struct Indexer {
    buckets: BTreeMap<String, String>,
    players: usize,
}

impl Indexer {
    pub fn add(&mut self, record: Record) {
        let [name, id, ..] = record.0;
        let start = &name[..name.char_indices().nth(8).map_or(name.len(), |(at, _)| at)];
        let (Some(word), Ok(number)) = (words(start).into_iter().next(), id.parse()) else {
            return;
        };
        let key = name_bucket(&word);
        self.buckets.entry(id_bucket(number)).or_default().extend([id, "\t", &key, "\n"]);
        let line = record.0.map(|field| if field == "0" { "" } else { field }).join("\t");
        self.buckets.entry(key).or_default().extend([line.trim_end(), "\n"]);
        self.players += 1;
    }

    pub fn finish(self) -> (Catalogue, Vec<u8>) {
        let mut file = Vec::with_capacity(self.buckets.values().map(String::len).sum());
        let mut buckets = Vec::new();
        for (key, bucket) in self.buckets {
            let mut lines = Vec::from_iter(bucket.split_inclusive('\n'));
            let strength = |line: &str| {
                line.trim_end()
                    .split('\t')
                    .skip(6)
                    .step_by(2)
                    .find_map(|rating| rating.parse::<u16>().ok())
            };
            if !key.starts_with('#') {
                lines.order_by_key(|line| Reverse(strength(line)));
            }
            lines.iter().for_each(|line| file.extend(line.as_bytes()));
            buckets.push((key, file.len()));
        }
        (Catalogue { players: self.players, buckets }, file)
    }
}

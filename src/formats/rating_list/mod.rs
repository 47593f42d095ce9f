//! FIDE's rating list, rearranged so that a search reads one small part of it.
//!
//! The players stand in *buckets*, by the first letters of their names and strongest first. Further
//! buckets lead from a FIDE id to the bucket of the name. The browser keeps all buckets as one file.

mod buckets;
mod read;
mod russian;

pub use buckets::{Catalogue, Indexer};
pub use read::{MAX_BYTES, MAX_PLAYERS, RatingError, is_rating_list, read};

use std::collections::BTreeSet;

use super::entry_list::field;
use crate::model::Profile;
use crate::model::spelling::words;

pub use crate::model::Pace;

/// One player: name, id, federation, sex, title, year of birth, then rating and K for each pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record<'a>([&'a str; 12]);

impl<'a> Record<'a> {
    fn of_line(line: &'a str) -> Record<'a> {
        let mut fields = line.split('\t');
        Record(std::array::from_fn(|_| fields.next().unwrap_or("")))
    }

    /// For a player without a rapid or blitz rating, the standard rating and its K stand in.
    pub fn profile(self, pace: Pace) -> Profile {
        let [name, id, federation, sex, title, born, ..] = self.0;
        let rating_at = |pace: Pace| field::rating(self.0[6 + 2 * pace as usize]);
        let pace = if rating_at(pace).is_some() { pace } else { Pace::Standard };
        let rating = rating_at(pace);
        let number = |text: &str| text.parse().ok().filter(|&number| number > 0);
        Profile {
            rating,
            k: rating.and(number(self.0[7 + 2 * pace as usize])),
            title: field::title(title),
            federation: federation.to_owned(),
            fide_id: field::fide_id(id),
            born: number(born),
            sex: field::sex(sex),
            ..Profile::named(name)
        }
    }
}

const LETTERS: usize = 3;

fn name_bucket(word: &str) -> String {
    word.chars().take(LETTERS).collect()
}

pub fn id_bucket(id: u64) -> String {
    format!("#{}", id % 997)
}

/// Any of the words typed may be the surname.
pub fn name_buckets(typed: &str) -> Vec<String> {
    let mut buckets = Vec::from_iter(words(typed).iter().take(4).map(|word| name_bucket(word)));
    buckets.dedup();
    buckets
}

/// The same, with the buckets of each spelling of a Russian word.
pub fn search_buckets(typed: &str) -> BTreeSet<String> {
    let russian = sought(typed).into_iter().filter(|word| russian::is_russian(word));
    let latin = russian.flat_map(|word| russian::beginnings(&word, LETTERS));
    latin.map(|start| name_bucket(&start)).chain(name_buckets(typed)).collect()
}

/// The list has no patronymics, so a Russian word counts only as the first or the second.
fn sought(typed: &str) -> Vec<String> {
    let words = words(typed).into_iter().enumerate();
    words.filter(|(at, word)| *at < 2 || !russian::is_russian(word)).map(|(_, word)| word).collect()
}

fn begins(start: &str, word: &str) -> bool {
    word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}

/// Looks in the bucket of an id for the key of the bucket that has its owner's name.
pub fn forwarded(bucket: &str, id: u64) -> Option<&str> {
    let start = format!("{id}\t");
    bucket.lines().find_map(|line| line.strip_prefix(&start))
}

pub fn with_id(bucket: &str, id: u64) -> Option<Record<'_>> {
    let id = id.to_string();
    let line = |(at, _): (usize, &str)| {
        bucket[bucket[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next()
    };
    bucket.match_indices(&id).filter_map(line).map(Record::of_line).find(|record| record.0[1] == id)
}

/// Those in whose name each word typed begins a word.
pub fn search<'a>(bucket: &'a str, typed: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
    let wanted =
        Vec::from_iter(sought(typed).into_iter().map(|word| (russian::is_russian(&word), word)));
    let fits = move |line: &&str| {
        let name = line.split('\t').next().unwrap_or("");
        wanted.iter().all(|(is_russian, start)| {
            let fits =
                |word: &str| begins(start, word) || (*is_russian && russian::begins(start, word));
            if name.is_ascii() {
                name.split(|c: char| !c.is_ascii_alphanumeric()).any(fits)
            } else {
                words(name).iter().any(|word| fits(word))
            }
        })
    };
    bucket.lines().filter(fits).map(Record::of_line)
}

/// `own` with the list's rating, and with whatever else it lacked. The name stays as it was entered,
/// and so does a rating where the list has none.
pub fn refreshed(own: &Profile, listed: Profile) -> Profile {
    let own = own.clone();
    Profile {
        rating: listed.rating.or(own.rating),
        k: listed.k.or(own.k),
        title: listed.title.or(own.title),
        fide_id: listed.fide_id,
        born: own.born.or(listed.born),
        sex: own.sex.or(listed.sex),
        federation: listed.federation,
        ..own
    }
}

/// The one player in these buckets who has `own`'s whole name, and no other year of birth.
pub fn namesake(buckets: &[String], own: &Profile, pace: Pace) -> Option<Profile> {
    let sorted = |name: &str| BTreeSet::from_iter(words(name));
    let found = buckets
        .iter()
        .flat_map(|bucket| search(bucket, &own.name))
        .map(|record| record.profile(pace));
    let mut same = found.filter(|listed| {
        sorted(&listed.name) == sorted(&own.name)
            && own.born.zip(listed.born).is_none_or(|(a, b)| a == b)
    });
    same.next().filter(|first| same.all(|other| other.fide_id == first.fide_id))
}

//! Finds one person under two spellings.

use super::{Doubt, Entrant};
use crate::model::Profile;
use crate::tournament::alike::{self, Difference};

/// One person's ratings on two lists or dates differ by no more than this.
const RATING_DRIFT: u16 = 100;

fn differ<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
    a.zip(b).is_some_and(|(a, b)| a != b)
}

/// Whether the file shows the two to be different people. One FIDE ID for both is a doubt of its own.
fn are_told_apart(a: &Profile, b: &Profile) -> bool {
    a.fide_id.and(b.fide_id).is_some()
        || differ(a.born, b.born)
        || differ(a.birthday, b.birthday)
        || differ(a.sex, b.sex)
        || differ(a.club_key(), b.club_key())
        || a.rating.zip(b.rating).is_some_and(|(a, b)| a.abs_diff(b) > RATING_DRIFT)
}

fn doubt(a: &Entrant, b: &Entrant, difference: Difference) -> Option<Doubt> {
    let (own, other) = (a.profile, b.profile);
    if let Some(round) = a.shared_round(b) {
        let is_same = own.name == other.name && own.rating == other.rating;
        return is_same
            .then(|| Doubt::TwiceInRound { name: own.name.clone(), round: round.number() });
    }
    // Two who take turns at the board are suspect. Without games, the names must be closer.
    let allowed = if !a.rounds.is_empty() && !b.rounds.is_empty() {
        Difference::Shortened
    } else if differ(own.rating, other.rating) {
        Difference::Form
    } else {
        Difference::Slip
    };
    (difference <= allowed).then(|| Doubt::Alike(a.with(b)))
}

/// Each player raises at most one doubt, and it is about an earlier player.
pub fn doubts(people: &[&Entrant]) -> Vec<Doubt> {
    let alike = alike::earlier(people.iter().map(|entrant| &*entrant.profile.name));
    let first_doubt = |(b, alike): (&&Entrant, Vec<(usize, Difference)>)| {
        alike.into_iter().find_map(|(earlier, difference)| {
            let a = people[earlier];
            doubt(a, b, difference).filter(|_| !are_told_apart(a.profile, b.profile))
        })
    };
    people.iter().zip(alike).filter_map(first_doubt).collect()
}

//! The names of a pair of opponents.

use quadrille::text::isolated;

/// The names of those who meet, as in `Alder – Birch`.
pub fn versus<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names.into_iter().map(isolated)).join(" – ")
}

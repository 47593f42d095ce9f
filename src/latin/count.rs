//! How many Latin squares there are.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rows::{self, Row};
use super::{TooLarge, within};

pub const MAX_COMPUTED: usize = 7;
pub const MAX_KNOWN: usize = MAX_COMPUTED + PUBLISHED.len();

/// The reduced squares of orders 8 to 11 (OEIS A000315), and who counted them.
const PUBLISHED: [(u128, &str); 4] = [
    (535_281_401_856, "Wells, 1967"),
    (377_597_570_964_258_816, "Bammel, Rothstein, 1975"),
    (7_580_721_483_160_132_811_489_280, "McKay, Rogoyski, 1995"),
    (5_363_937_773_277_371_298_119_673_540_771_840, "McKay, Wanless, 2005"),
];

/// The counts are in decimal, since the total at order 11 is too large for any machine word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub reduced: String,
    pub total: String,
    /// Where a value that was not computed here comes from.
    pub published: Option<String>,
}

pub fn factorial(n: usize) -> u128 {
    (1..=n as u128).product()
}

/// `order` is at least 1.
pub fn count(order: usize, progress: &mut dyn FnMut(usize, usize)) -> Result<Count, TooLarge> {
    within(order, MAX_KNOWN)?;
    let published = order.checked_sub(MAX_COMPUTED + 1).map(|index| PUBLISHED[index]);
    let reduced = published.map_or_else(|| reduced(order, progress), |(value, _)| value);
    Ok(Count {
        reduced: reduced.to_string(),
        total: product(reduced, factorial(order) * factorial(order - 1)),
        published: published.map(|(_, source)| source.to_owned()),
    })
}

/// Under a first row in order, second rows with the same cycle lengths have equally many
/// completions, so one of each kind is counted. The second row may start with any of n − 1
/// symbols; in a reduced square it starts with one of them.
fn reduced(order: usize, progress: &mut dyn FnMut(usize, usize)) -> u128 {
    if order == 1 {
        return 1;
    }
    let mut kinds: BTreeMap<Vec<usize>, (Row, u128)> = BTreeMap::new();
    for second in rows::permutations(order) {
        let lengths = cycle_lengths(&second);
        if !lengths.contains(&1) {
            kinds.entry(lengths).or_insert((rows::row(&second), 0)).1 += 1;
        }
    }
    let first = rows::row(&Vec::from_iter(0..order));
    let mut squares = 0;
    for (done, &(second, alike)) in kinds.values().enumerate() {
        progress(done, kinds.len());
        rows::each_completion(order, &[first, second], &mut |_| squares += alike);
    }
    squares / (order as u128 - 1)
}

/// The length of each element's cycle, sorted.
fn cycle_lengths(permutation: &[usize]) -> Vec<usize> {
    let length = |start: usize| {
        let onward = |&at: &usize| Some(permutation[at]).filter(|&next| next != start);
        std::iter::successors(Some(start), onward).count()
    };
    let mut lengths = Vec::from_iter((0..permutation.len()).map(length));
    lengths.sort_unstable();
    lengths
}

/// Long multiplication by a `factor` below 10²⁰.
fn product(large: u128, factor: u128) -> String {
    const BASE: u128 = 10_u128.pow(18);
    let low = large % BASE * factor;
    match large / BASE * factor + low / BASE {
        0 => low.to_string(),
        high => format!("{high}{:018}", low % BASE),
    }
}

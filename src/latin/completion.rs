//! Fills the blanks of a grid, or says why they cannot be filled.

use super::{Axis, Clash, Entry, Grid, Square, TooLarge, members, within};
use crate::rng::{Lots, Seed};

/// The problem is NP-complete, and contrived grids take long at any order near this.
pub const MAX_ORDER: usize = 32;

/// Two coordinates that no entry has yet: a cell without a symbol, a row that lacks a symbol, or
/// a column that lacks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    /// The coordinate to be found.
    pub open: Axis,
    /// Its `open` coordinate means nothing.
    pub known: Entry,
}

impl Need {
    fn met_by(self, value: usize) -> Entry {
        let mut entry = self.known;
        entry[self.open as usize] = value;
        entry
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoCompletion {
    TooLarge(TooLarge),
    Clash(Clash),
    /// Nothing meets `need` once the `forced` entries, each the only choice, are written in.
    Unmet {
        need: Need,
        forced: Vec<Entry>,
    },
    /// Every choice ends in an unmet need.
    Exhausted,
}

/// The entries so far. `taken[i][j][a]` is the set of `j` coordinates of those whose `i`
/// coordinate is `a`.
#[derive(Clone)]
struct Filling {
    grid: Grid,
    taken: [[Vec<u64>; 3]; 3],
}

impl Filling {
    fn new(grid: &Grid) -> Result<Filling, NoCompletion> {
        within(grid.order(), MAX_ORDER).map_err(NoCompletion::TooLarge)?;
        if let Some(clash) = grid.clashes().into_iter().next() {
            return Err(NoCompletion::Clash(clash));
        }
        let taken = [(); 3].map(|()| [(); 3].map(|()| vec![0; grid.order()]));
        let mut filling = Filling { grid: Grid::empty(grid.order()), taken };
        grid.entries().for_each(|entry| filling.toggle(entry));
        Ok(filling)
    }

    /// Writes an entry, or rubs it out again.
    fn toggle(&mut self, entry: Entry) {
        let spot = (entry[0], entry[1]);
        self.grid.set(spot, self.grid.get(spot).xor(Some(entry[2])));
        for (i, sets) in self.taken.iter_mut().enumerate() {
            for (j, set) in sets.iter_mut().enumerate() {
                set[entry[i]] ^= 1 << entry[j];
            }
        }
    }

    /// The need with the fewest ways to meet it, and those ways. Cells come first, as they are
    /// the easiest to see.
    fn tightest(&self) -> Option<(Need, u64)> {
        let all = (1 << self.grid.order()) - 1;
        let mut tightest = None;
        let mut fewest = u32::MAX;
        for (open, i, j) in [(Axis::Symbol, 0, 1), (Axis::Column, 0, 2), (Axis::Row, 1, 2)] {
            let k = open as usize;
            for a in 0..self.grid.order() {
                for b in members(all & !self.taken[i][j][a]) {
                    let ways = all & !(self.taken[i][k][a] | self.taken[j][k][b]);
                    if ways.count_ones() < fewest {
                        let mut known = [0; 3];
                        (known[i], known[j]) = (a, b);
                        (tightest, fewest) =
                            (Some((Need { open, known }, ways)), ways.count_ones());
                    }
                }
            }
        }
        tightest
    }

    /// Writes every entry that is the only way to meet a need.
    fn deduce(&mut self) -> Result<Vec<(Need, Entry)>, NoCompletion> {
        let mut steps: Vec<(Need, Entry)> = Vec::new();
        while let Some((need, ways)) = self.tightest().filter(|(_, ways)| ways.count_ones() < 2) {
            let Some(way) = members(ways).next() else {
                let forced = steps.into_iter().map(|(_, entry)| entry).collect();
                return Err(NoCompletion::Unmet { need, forced });
            };
            self.toggle(need.met_by(way));
            steps.push((need, need.met_by(way)));
        }
        Ok(steps)
    }

    /// Whether it could be filled; `None` when `patience` for dead ends ran out first.
    fn search(&mut self, lots: &mut Lots, patience: &mut u64) -> Option<bool> {
        let Some((need, ways)) = self.tightest() else { return Some(true) };
        let mut entries = Vec::from_iter(members(ways).map(|way| need.met_by(way)));
        lots.shuffle(&mut entries);
        for entry in entries {
            self.toggle(entry);
            if self.search(lots, patience)? {
                return Some(true);
            }
            self.toggle(entry);
        }
        *patience = patience.checked_sub(1)?;
        Some(false)
    }
}

/// The entries that follow one from another without a guess, each with the need that forces it.
pub fn deductions(grid: &Grid) -> Result<Vec<(Need, Entry)>, NoCompletion> {
    Filling::new(grid)?.deduce()
}

pub fn complete(grid: &Grid) -> Result<Square, NoCompletion> {
    let mut start = Filling::new(grid)?;
    start.deduce()?;
    // An early bad guess can cost any amount of time, so the search starts over now and then.
    // Its patience grows, so it stays exhaustive.
    let (mut lots, mut patience) = (Lots::new(Seed(0), 0), 256_u64);
    loop {
        let mut filling = start.clone();
        match filling.search(&mut lots, &mut { patience }) {
            Some(true) => return Square::new(filling.grid).ok_or(NoCompletion::Exhausted),
            Some(false) => return Err(NoCompletion::Exhausted),
            None => patience = patience.saturating_add(patience / 4),
        }
    }
}

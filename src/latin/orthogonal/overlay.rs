//! The check of orthogonality, which knows nothing of the constructions.

use crate::latin::{Grid, Spot};

/// How often each ordered pair shows when one grid lies on another of the same order.
pub struct Overlay<'a> {
    grids: [&'a Grid; 2],
    times: Vec<usize>,
}

impl<'a> Overlay<'a> {
    pub fn of(first: &'a Grid, second: &'a Grid) -> Overlay<'a> {
        let order = first.order();
        let mut times = vec![0; order * order];
        for (a, b) in first.spots().filter_map(|spot| first.get(spot).zip(second.get(spot))) {
            times[a * order + b] += 1;
        }
        Overlay { grids: [first, second], times }
    }

    pub fn times(&self, (a, b): (usize, usize)) -> usize {
        self.times[a * self.grids[0].order() + b]
    }

    pub fn distinct(&self) -> usize {
        self.times.iter().filter(|&&times| times > 0).count()
    }

    pub fn is_orthogonal(&self) -> bool {
        !self.times.contains(&0)
    }

    pub fn missing(&self) -> impl Iterator<Item = (usize, usize)> {
        self.grids[0].spots().filter(|&pair| self.times(pair) == 0)
    }

    /// The cells whose pair shows elsewhere too.
    pub fn repeated(&self) -> impl Iterator<Item = Spot> {
        let [first, second] = self.grids;
        let pair = |spot| first.get(spot).zip(second.get(spot));
        first.spots().filter(move |&spot| pair(spot).is_some_and(|pair| self.times(pair) > 1))
    }
}

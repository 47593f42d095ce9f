//! Double elimination: whoever loses in the winners' bracket drops into the losers' bracket, and
//! whoever loses there is out. The winners of the two meet in the grand final.

use super::bracket::{Part, Slot, Source, depth};
use crate::model::PlayerId;

pub const MAX_PLAYERS: usize = 256;

/// The loser of tie `i` of the winners' second round drops beside survivor `i ^ mask`, with the first
/// of these masks; the third round uses the second, and so on. They keep those who have met apart for
/// as long as any masks can: the first rematch can come in the losers' round 3 with 8 players, and in
/// rounds 4, 5, 7, 8 and 9 as the field doubles.
pub fn masks(field: usize) -> &'static [usize] {
    match depth(field) {
        0..=2 => &[],
        3 => &[1],
        4 => &[3, 0],
        5 => &[7, 1, 1],
        6 => &[15, 3, 2, 0],
        7 => &[31, 4, 4, 0, 1],
        _ => &[63, 4, 4, 4, 2, 0],
    }
}

/// A place in a full bracket. It is empty where the field is too small to fill it.
type Place = Option<Source>;

struct Layout(Vec<Slot>);

impl Layout {
    /// Gives the winner and the loser. Whoever faces an empty place goes on without a tie.
    fn meet(
        &mut self,
        sides: [Place; 2],
        part: Part,
        level: usize,
        to_go: usize,
    ) -> (Place, Place) {
        let [Some(upper), Some(lower)] = sides else { return (sides[0].or(sides[1]), None) };
        self.0.push(Slot { part, level, to_go, sources: [upper, lower] });
        (Some(Source::Winner(self.0.len() - 1)), Some(Source::Loser(self.0.len() - 1)))
    }
}

/// The ties for two or more `seeds`, the best first, in the order of play and up to the grand final.
/// The brackets are played side by side, and the losers' round `r` is at level `r`.
pub fn lay_out(seeds: &[PlayerId], masks: &[usize]) -> Vec<Slot> {
    let rounds = depth(seeds.len()).max(1);
    let mut order = vec![0];
    for _ in 0..rounds {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    let mut unbeaten =
        Vec::from_iter(order.iter().map(|&at| seeds.get(at).copied().map(Source::Player)));
    let (mut layout, mut survivors) = (Layout(Vec::new()), Vec::<Place>::new());
    let losers_final = 2 * rounds - 2;
    for round in 0..rounds {
        let (level, to_go) = ((2 * round).saturating_sub(1), rounds - 1 - round);
        let ties =
            unbeaten.chunks(2).map(|two| layout.meet([two[0], two[1]], Part::Main, level, to_go));
        let (winners, dropped): (Vec<Place>, Vec<Place>) = ties.unzip();
        unbeaten = winners;
        if round == 0 {
            survivors = dropped;
            continue;
        }
        let mut play =
            |sides, level| layout.meet(sides, Part::Losers, level, losers_final - level).0;
        let halved = Vec::from_iter(survivors.chunks(2).map(|two| play([two[0], two[1]], level)));
        let mask = masks.get(round - 1).copied().unwrap_or(0);
        let joined = halved.into_iter().enumerate();
        survivors =
            joined.map(|(at, survivor)| play([dropped[at ^ mask], survivor], level + 1)).collect();
    }
    layout.meet([unbeaten[0], survivors[0]], Part::GrandFinal, losers_final + 1, 0);
    layout.0
}

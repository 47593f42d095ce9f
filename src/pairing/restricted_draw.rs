//! A draw of Berger numbers that keeps club-mates apart in the last rounds.
//!
//! FIDE's Varma tables do this for 9 to 24 players in at most four groups. A search from a
//! fair lot keeps the same promise for any field and any number of clubs.

use super::berger::{self, Berger};
use crate::rng::Lots;

/// The last three rounds are guarded, as in Varma's tables, but in a small field less than half of
/// a cycle is.
pub fn guarded_rounds(players: usize) -> usize {
    (berger::rounds_in_cycle(players) / 2).min(3)
}

/// Exchanges places in `order` until no two `mates` meet in the guarded rounds, or no exchange
/// helps: a club may be too large for that. Clashes then avoid the very last rounds.
pub fn separate<T>(order: &mut [T], mates: impl Fn(&T, &T) -> bool, lots: &mut Lots) {
    let Ok(table) = Berger::new(order.len(), 1) else { return };
    let rounds = table.rounds();
    let guarded = &rounds[rounds.len() - guarded_rounds(order.len())..];
    let mut late_opponents = vec![Vec::new(); order.len()];
    for (lateness, round) in guarded.iter().enumerate() {
        for board in &round.boards {
            late_opponents[board.white].push((board.black, lateness + 2));
            late_opponents[board.black].push((board.white, lateness + 2));
        }
    }
    let cost = |order: &[T], number: usize| -> usize {
        let clashes = late_opponents[number].iter();
        clashes
            .filter(|(other, _)| mates(&order[number], &order[*other]))
            .map(|clash| clash.1)
            .sum()
    };
    let clashing = |order: &[T]| (0..order.len()).any(|number| cost(order, number) > 0);

    // A worse draw is sometimes kept in the early sweeps, which gets the search out of dead ends.
    const SWEEPS: usize = 400;
    for sweep in 0..SWEEPS {
        if !clashing(order) {
            return;
        }
        for _ in 0..10 * order.len() {
            let (a, b) = (lots.below(order.len()), lots.below(order.len()));
            let before = cost(order, a) + cost(order, b);
            order.swap(a, b);
            let loss = (cost(order, a) + cost(order, b)).saturating_sub(before);
            if !(0..loss).all(|_| lots.below(SWEEPS * 2) + sweep < SWEEPS * 9 / 10) {
                order.swap(a, b);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Seed;

    /// These club sizes fill Varma's four sets, and so can be kept apart.
    #[test]
    fn whatever_fits_varmas_tables_is_kept_apart() {
        let fields: [&[usize]; 8] = [
            &[3, 3, 2, 2],
            &[3, 3, 2, 1],
            &[5, 4, 3, 2],
            &[6, 5, 3, 2],
            &[7, 6, 3, 2],
            &[8, 7, 3, 2],
            &[10, 9, 3, 2],
            &[30, 30, 20, 20],
        ];
        for (sizes, seed) in fields.into_iter().flat_map(|f| (0..20).map(move |s| (f, s))) {
            let mut clubs: Vec<usize> =
                sizes.iter().enumerate().flat_map(|(club, &size)| vec![club; size]).collect();
            separate(&mut clubs, |a, b| a == b, &mut Lots::new(Seed(seed), 0));
            let rounds = Berger::new(clubs.len(), 1).unwrap().rounds();
            for board in rounds.iter().rev().take(3).flat_map(|round| &round.boards) {
                assert_ne!(clubs[board.white], clubs[board.black], "{sizes:?}, seed {seed}");
            }
        }
    }
}

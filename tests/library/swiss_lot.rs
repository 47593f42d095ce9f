//! Swiss by lot, against a brute force over every pairing and every choice of colours.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille::model::{ByColour, ByeKind, Colour, Entry, Outcome, Points, Scoring};
use quadrille::pairing::swiss::{Entrant, NoPairing, Pairing, Position, lot, safe_rounds};
use quadrille::rng::{Lots, Seed};

/// How badly each of the six wishes fares.
type Faults = [i64; 6];

fn field(players: usize) -> Position {
    Position::new(players, 99)
}

fn present(position: &Position) -> Vec<usize> {
    (0..position.entrants.len()).filter(|&player| position.entrants[player].present).collect()
}

fn score(position: &Position, player: usize) -> i64 {
    let points = position.entrants[player].record.iter().map(|e| e.points(&position.scoring));
    points.sum::<Points>().hundredths().into()
}

fn games(position: &Position, player: usize) -> impl Iterator<Item = (usize, Colour)> {
    position.entrants[player].record.iter().filter_map(|entry| entry.played())
}

fn may_meet(position: &Position, a: usize, b: usize) -> bool {
    games(position, a).all(|(opponent, _)| opponent != b)
        && !position.forbidden.iter().any(|set| set.contains(&a) && set.contains(&b))
}

fn add(a: Faults, b: Faults) -> Faults {
    std::array::from_fn(|wish| a[wish] + b[wish])
}

fn bye_faults(position: &Position, player: usize) -> Faults {
    let record = &position.entrants[player].record;
    let byes = record.iter().filter(|&&entry| entry == Entry::Bye(ByeKind::Allocated)).count();
    [byes as i64, 0, score(position, player), 0, 0, 0]
}

fn board_faults(position: &Position, board: ByColour<usize>) -> Faults {
    let gap = score(position, board.white) - score(position, board.black);
    let mut faults = [0, 0, 0, gap * gap, 0, 0];
    for colour in Colour::BOTH {
        let past: Vec<Colour> = games(position, board[colour]).map(|(_, had)| had).collect();
        faults[1] += i64::from(past.ends_with(&[colour; 2]));
        if past.ends_with(&[colour]) {
            faults[4] += 1;
            faults[5] += 2 * past.iter().filter(|&&had| had == colour).count() as i64;
            faults[5] -= past.len() as i64;
        }
    }
    faults
}

/// The faults of a pairing, having checked that it is legal and in board order.
fn faults(position: &Position, pairing: &Pairing) -> Faults {
    let boards = &pairing.boards;
    let mut seated: Vec<usize> =
        boards.iter().flat_map(|board| [board.white, board.black]).chain(pairing.bye).collect();
    seated.sort_unstable();
    assert_eq!(seated, present(position));
    assert!(boards.iter().all(|board| may_meet(position, board.white, board.black)));
    let scores = boards.iter().map(|board| board.map(|player| score(position, player)));
    assert!(scores.map(|s| (s.white.max(s.black), s.white.min(s.black))).rev().is_sorted());
    let bye = pairing.bye.map_or([0; 6], |player| bye_faults(position, player));
    boards.iter().map(|&board| board_faults(position, board)).fold(bye, add)
}

fn fewest_faults(position: &Position, players: &[usize]) -> Option<Faults> {
    let Some((&first, rest)) = players.split_first() else { return Some([0; 6]) };
    let bye = (players.len() % 2 == 1).then(|| fewest_faults(position, rest)).flatten();
    let with = |&other: &usize| {
        let others: Vec<usize> = rest.iter().copied().filter(|&player| player != other).collect();
        let boards = Colour::BOTH.map(|c| board_faults(position, ByColour::with(c, first, other)));
        Some(add(boards.into_iter().min()?, fewest_faults(position, &others)?))
    };
    let paired = rest.iter().filter(|&&other| may_meet(position, first, other)).filter_map(with);
    paired.chain(bye.map(|others| add(others, bye_faults(position, first)))).min()
}

/// The faults of the best pairing that integer-blossom finds, for an even field.
fn fewest_faults_by_peer(position: &Position) -> Faults {
    let order = position.entrants.len();
    let board = |a, b| {
        let [white, black] = Colour::BOTH.map(|c| board_faults(position, ByColour::with(c, a, b)));
        white.min(black)
    };
    let cost = |cell: usize| {
        let (a, b) = (cell / order, cell % order);
        let [_, thrice, _, gap, repeats, surplus] = board(a, b).map(i128::from);
        let barred = i128::from(!may_meet(position, a, b));
        (barred << 90) + (thrice << 70) + (gap << 30) + (repeats << 15) + surplus
    };
    let costs: Vec<i128> = (0..order * order).map(cost).collect();
    let mates = integer_blossom::min_weight_perfect_matching(&costs, order);
    (0..order).filter(|&a| a < mates[a]).map(|a| board(a, mates[a])).fold([0; 6], add)
}

fn play(position: &mut Position, pairing: &Pairing, outcomes: &[Outcome], lots: &mut Lots) {
    for entrant in position.entrants.iter_mut().filter(|entrant| !entrant.present) {
        let kind = [ByeKind::Absent, ByeKind::Half, ByeKind::Full][lots.below(3)];
        entrant.record.push(Entry::Bye(kind));
    }
    position.record(pairing, |_| outcomes[lots.below(outcomes.len())]);
}

const USUAL: [Outcome; 3] = [Outcome::WHITE_WINS, Outcome::DRAW, Outcome::BLACK_WINS];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_round_is_the_best_there_is(players in 0..10_usize, clubs in 0..3, seed: u64) {
        let mut lots = Lots::new(Seed(seed), 0);
        let outcomes: Vec<_> = Outcome::all().filter(|&o| o != Outcome::Pending).collect();
        let mut position = field(players);
        position.scoring = [Scoring::CLASSICAL, Scoring::FOOTBALL][lots.below(2)];
        position.forbidden = (0..clubs).map(|_| (0..3).map(|_| lots.below(12)).collect()).collect();
        for round in 0..12 {
            if lots.below(10) == 0 && position.entrants.len() < 11 {
                let record = vec![Entry::Bye(ByeKind::Absent); round];
                position.entrants.push(Entrant::new(record));
            }
            position.entrants.iter_mut().for_each(|entrant| entrant.present = lots.below(8) > 0);
            let pairing = lot::pair(&position, Seed(seed)).ok();
            let found = pairing.as_ref().map(|pairing| faults(&position, pairing));
            prop_assert_eq!(found, fewest_faults(&position, &present(&position)));
            let Some(mut pairing) = pairing else { break };
            // An arbiter's changes make colour histories that the draw itself would avoid.
            for board in pairing.boards.iter_mut().filter(|_| lots.below(5) == 0) {
                *board = board.reversed();
            }
            play(&mut position, &pairing, &outcomes, &mut lots);
        }
    }
}

#[test]
fn large_fields_are_paired_as_well_as_integer_blossom_pairs_them() {
    for outcomes in [&USUAL[..], &[Outcome::WHITE_WINS], &[Outcome::DRAW]] {
        let mut lots = Lots::new(Seed(2), 0);
        let mut position = field(130);
        position.forbidden = vec![(0..130).step_by(4).collect()];
        for _ in 0..13 {
            let pairing = lot::pair(&position, Seed(2)).unwrap();
            assert_eq!(faults(&position, &pairing), fewest_faults_by_peer(&position));
            play(&mut position, &pairing, outcomes, &mut lots);
        }
    }
}

#[test]
fn over_a_thousand_players_in_two_clubs_are_paired_as_well_as_integer_blossom_pairs_them() {
    let mut lots = Lots::new(Seed(3), 0);
    let mut position = field(1_004);
    position.forbidden = vec![(0..502).collect(), (502..1_004).collect()];
    for round in 1..=5 {
        let pairing = lot::pair(&position, Seed(3)).unwrap();
        if round == 5 {
            assert_eq!(faults(&position, &pairing), fewest_faults_by_peer(&position));
        }
        play(&mut position, &pairing, &USUAL, &mut lots);
    }
    position.entrants[0].present = false;
    position.entrants[1].present = false;
    assert_eq!(lot::pair(&position, Seed(3)), Err(NoPairing));
}

#[test]
fn round_one_follows_the_numbers_of_those_present() {
    let mut position = field(6);
    position.entrants[1].present = false;
    let boards = vec![ByColour { white: 0, black: 2 }, ByColour { white: 3, black: 4 }];
    assert_eq!(lot::pair(&position, Seed(7)), Ok(Pairing { boards, bye: Some(5) }));
}

#[test]
fn a_finished_round_robin_leaves_no_pairing() {
    let mut position = field(4);
    for _ in 0..3 {
        let pairing = lot::pair(&position, Seed(1)).unwrap();
        play(&mut position, &pairing, &USUAL, &mut Lots::new(Seed(1), 0));
    }
    assert_eq!(lot::pair(&position, Seed(1)), Err(NoPairing));
}

#[test]
fn a_seed_repeats_its_draw_and_equal_opponents_are_equally_likely() {
    let mut position = field(12);
    let first = lot::pair(&position, Seed(0)).unwrap();
    play(&mut position, &first, &[Outcome::DRAW], &mut Lots::new(Seed(0), 0));
    let mut met = [0; 12];
    for seed in (0..2000).map(Seed) {
        let pairing = lot::pair(&position, seed).unwrap();
        assert_eq!(lot::pair(&position, seed).as_ref(), Ok(&pairing));
        met[pairing.boards.iter().find(|board| board.black == 0).unwrap().white] += 1;
    }
    assert!([3, 5, 7, 9, 11].iter().all(|&other| (340..460).contains(&met[other])), "{met:?}");
}

/// Every round that avoids the pairs in `met`, as `met` with that round's pairs added.
fn next_rounds(met: u64, players: &[usize]) -> Vec<u64> {
    let Some((&first, rest)) = players.split_first() else { return vec![met] };
    let pair = |other: usize| 1 << (8 * first + other);
    let with = |&other: &usize| {
        let others: Vec<usize> = rest.iter().copied().filter(|&player| player != other).collect();
        next_rounds(met | pair(other), &others)
    };
    rest.iter().filter(|&&other| met & pair(other) == 0).flat_map(with).collect()
}

#[test]
fn safe_rounds_is_where_the_first_dead_end_lies() {
    for players in 2..=8_usize {
        let seats: Vec<usize> = (0..players.next_multiple_of(2)).collect();
        // All first rounds are alike.
        let mut histories = BTreeSet::from([next_rounds(0, &seats)[0]]);
        let mut rounds = 1;
        while histories.iter().all(|&met| !next_rounds(met, &seats).is_empty()) {
            histories = histories.iter().flat_map(|&met| next_rounds(met, &seats)).collect();
            rounds += 1;
        }
        assert_eq!(safe_rounds(players), rounds, "{players} players");
    }
    assert_eq!([0, 1, 21, 130].map(safe_rounds), [0, 0, 11, 65]);
}

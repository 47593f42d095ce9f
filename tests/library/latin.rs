//! Latin squares, against published values and brute force.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use quadrille::lab::{Board, Layer, link};
use quadrille::latin::code::{BASE, Code, Reading};
use quadrille::latin::completion::{self, NoCompletion};
use quadrille::latin::isotopy::Class;
use quadrille::latin::orthogonal::{self, NoPair};
use quadrille::latin::puzzle::{Level, ORDERS, Puzzle};
use quadrille::latin::{
    Axis, Grid, Square, TooLarge, census, count, magic, random, shading, transversals,
};
use quadrille::rng::{Lots, Seed};

pub fn grid(cells: &str) -> Grid {
    link::read(cells, "").unwrap().square
}

/// Every completion, found cell by cell.
fn completions(start: &Grid) -> Vec<Grid> {
    let Some((row, column)) = start.spots().find(|&spot| start.get(spot).is_none()) else {
        return vec![start.clone()];
    };
    let n = start.order();
    let fits = |&s: &usize| {
        (0..n).all(|i| start.get((row, i)) != Some(s) && start.get((i, column)) != Some(s))
    };
    let with = |symbol| {
        let mut next = start.clone();
        next.set((row, column), Some(symbol));
        completions(&next)
    };
    (0..n).filter(fits).flat_map(with).collect()
}

/// The definition: any two of row, column and the grids' symbols show all n² pairs.
fn are_mutually_orthogonal(grids: &[&Grid]) -> bool {
    let n = grids[0].order();
    let mut arrays: Vec<Vec<usize>> =
        vec![(0..n * n).map(|i| i / n).collect(), (0..n * n).map(|i| i % n).collect()];
    arrays.extend(
        grids.iter().map(|grid| grid.spots().map(|spot| grid.get(spot).unwrap()).collect()),
    );
    (0..arrays.len()).flat_map(|a| (0..a).map(move |b| (a, b))).all(|(a, b)| {
        let mut seen = vec![false; n * n];
        (0..n * n).all(|i| !std::mem::replace(&mut seen[arrays[a][i] * n + arrays[b][i]], true))
    })
}

fn shuffled(square: &Grid, lots: &mut Lots) -> Square {
    let shuffle = |grid: Grid, axis| {
        let mut to = Vec::from_iter(0..grid.order());
        lots.shuffle(&mut to);
        grid.permuted(axis, |i| to[i])
    };
    Square::new(Axis::ALL.into_iter().fold(square.clone(), shuffle)).unwrap()
}

#[test]
fn clashes_name_their_line_and_cells() {
    let clashes = grid("1210-0000-0030-0030").clashes();
    let found = Vec::from_iter(clashes.into_iter().map(|c| (c.axis, c.line, c.symbol, c.spots)));
    assert_eq!(
        found,
        [(Axis::Row, 0, 0, vec![(0, 0), (0, 2)]), (Axis::Column, 2, 2, vec![(2, 2), (3, 2)])]
    );
}

#[test]
fn a_grid_is_completed_exactly_when_brute_force_can() {
    let (mut lots, mut outcomes) = (Lots::new(Seed(1), 0), BTreeSet::new());
    for round in 0..3000 {
        let (n, mut start) = (4 + round % 3, Grid::empty(4 + round % 3));
        while start.blanks() > n * n * (5 + round % 2) / 10 {
            let mut next = start.clone();
            next.set((lots.below(n), lots.below(n)), Some(lots.below(n)));
            start = if next.clashes().is_empty() { next } else { start };
        }
        let (all, found) = (completions(&start), completion::complete(&start));
        assert_eq!(
            found.as_ref().is_ok_and(|square| all.contains(square)),
            !all.is_empty(),
            "{start:?}"
        );
        assert_eq!(found.is_err(), all.is_empty());
        for (_, [row, column, symbol]) in completion::deductions(&start).unwrap_or_default() {
            assert!(all.iter().all(|square| square.get((row, column)) == Some(symbol)));
        }
        let outcome = match found {
            Ok(_) => "completed",
            Err(NoCompletion::Unmet { forced, .. }) if forced.is_empty() => "unmet",
            Err(NoCompletion::Unmet { .. }) => "unmet later",
            Err(_) => "exhausted",
        };
        outcomes.insert(outcome);
    }
    assert_eq!(Vec::from_iter(outcomes), ["completed", "unmet", "unmet later"]);
    // Three cells of row 1 share two symbols, which no single cell or symbol shows.
    let crowded = grid("000000-345000-456000-563000-634000-000000");
    assert_eq!(completion::complete(&crowded), Err(NoCompletion::Exhausted));
}

#[test]
fn an_empty_grid_is_completed_up_to_the_limit() {
    for order in [1, 2, 9, 20, completion::MAX_ORDER] {
        assert!(are_mutually_orthogonal(&[&completion::complete(&Grid::empty(order)).unwrap()]));
    }
    assert_eq!(completion::complete(&Grid::empty(33)), Err(NoCompletion::TooLarge(TooLarge(32))));
}

#[test]
fn every_square_of_orders_2_to_4_is_about_as_likely() {
    // The 0.1% points of χ² with one degree of freedom fewer than there are squares.
    for (order, squares, bound) in [(2, 2, 10.8), (3, 12, 31.3), (4, 576, 685.5)] {
        let (mut lots, mut seen) = (Lots::new(Seed(2), 0), BTreeMap::new());
        for _ in 0..squares * 30 {
            *seen.entry(random::square(order, &mut lots).unwrap()).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|count| (count - 30.0_f64).powi(2) / 30.0).sum();
        assert!(
            seen.len() == squares && chi_squared < bound,
            "{order}: {} squares, {chi_squared}",
            seen.len()
        );
    }
}

#[test]
fn random_squares_of_order_5_fall_into_its_classes_by_their_sizes() {
    // 6 of the 56 reduced squares are isotopic to the cyclic one, and only they have 15 transversals.
    let mut lots = Lots::new(Seed(3), 0);
    let draws = (0..5600).map(|_| random::square(5, &mut lots).unwrap());
    let cyclic = draws.filter(|square| transversals::all(square).unwrap().len() == 15).count();
    assert!((525..675).contains(&cyclic), "{cyclic}");
}

#[test]
fn a_class_is_kept_by_shuffling_and_by_reduction() {
    let mut lots = Lots::new(Seed(4), 0);
    for order in 1..=7 {
        let square = random::square(order, &mut lots).unwrap();
        let class = Class::of(&square).unwrap();
        assert_eq!(Class::of(&shuffled(&square, &mut lots)).unwrap(), class);
        let [columns, rows] = quadrille::latin::isotopy::reduction(&square);
        let reduced =
            square.permuted(Axis::Column, |c| columns[c]).permuted(Axis::Row, |r| rows[r]);
        assert!(reduced.is_reduced() && reduced.is_latin());
    }
    // n · n! arrangements, and n² · φ(n) symmetries.
    assert_eq!(Class::of(&Square::cyclic(7)).unwrap().reduced_squares(), 120);
    let classes = [1, 2, 3, 4, 5].map(|order| census::classes(order).unwrap().len());
    assert_eq!(classes, [1, 1, 1, 2, 2]);
}

#[test]
fn the_census_of_order_6_is_bitmans_and_tarrys() {
    let surveys = census::census(6, &mut |_, _| ()).unwrap();
    let mut found = Vec::from_iter(
        surveys.iter().map(|s| (s.transversals, s.fair_shadings, s.reduced_squares)),
    );
    found.sort_unstable();
    let published = [
        (1, (0, 0, 20)),
        (1, (0, 0, 40)),
        (1, (0, 0, 60)),
        (3, (0, 0, 120)),
        (1, (0, 512, 540)),
        (3, (0, 640, 360)),
        (3, (8, 544, 1080)),
        (3, (8, 640, 540)),
        (1, (8, 704, 1080)),
        (1, (8, 800, 1080)),
        (3, (24, 640, 36)),
        (1, (32, 1792, 180)),
    ];
    assert_eq!(
        found,
        Vec::from_iter(published.into_iter().flat_map(|(times, class)| vec![class; times]))
    );
    assert!(surveys.iter().all(|survey| !survey.has_mate));
    let shaded = surveys
        .into_iter()
        .filter_map(|s| Some(Board { dark: s.fair_shading?, ..Board::new(s.square) }));
    let fair = shaded
        .filter_map(|board| board.fairness())
        .filter(|f| f.player_imbalance + f.round_imbalance == 0);
    assert_eq!(fair.count(), 16);
}

#[test]
fn transversals_of_cyclic_squares_are_as_published() {
    // OEIS A006717.
    let counts =
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|n| transversals::all(&Square::cyclic(n)).unwrap().len());
    assert_eq!(counts, [1, 0, 3, 0, 15, 0, 133, 0, 2025]);
}

#[test]
fn a_mate_is_found_exactly_when_there_is_one() {
    let mate = |square: &Square| {
        transversals::mate(square.order(), &transversals::all(square).unwrap(), &mut |_, _| ())
    };
    let all = completions(&Grid::empty(4));
    let mut mated = 0;
    for square in &all {
        let found = mate(&Square::new(square.clone()).unwrap());
        assert_eq!(
            found.is_some(),
            all.iter().any(|other| are_mutually_orthogonal(&[square, other]))
        );
        mated += usize::from(found.is_some_and(|found| are_mutually_orthogonal(&[square, &found])));
    }
    assert_eq!(mated, 144);
    for order in [1, 7, 8, 9, 10] {
        let square = shuffled(&orthogonal::pair(order).unwrap()[0], &mut Lots::new(Seed(5), 0));
        assert!(are_mutually_orthogonal(&[&square, &mate(&square).unwrap()]));
    }
}

#[test]
fn every_order_but_2_and_6_has_a_pair() {
    for order in 1..=200 {
        match orthogonal::pair(order) {
            Ok([a, b]) => {
                assert!(a.order() == order && are_mutually_orthogonal(&[&a, &b]), "{order}")
            }
            Err(why) => assert!(why == NoPair::CannotExist && [2, 6].contains(&order), "{order}"),
        }
    }
    assert_eq!(orthogonal::pair(usize::MAX), Err(NoPair::TooLarge(TooLarge(200))));
}

#[test]
fn prime_powers_have_full_sets() {
    let sets = (1..=64).filter_map(|order| orthogonal::full_set(order).unwrap());
    let orders = Vec::from_iter(sets.map(|set| {
        assert!(are_mutually_orthogonal(&Vec::from_iter(set.iter().map(|square| &**square))));
        assert_eq!(set.len(), set[0].order() - 1);
        set[0].order()
    }));
    let powers = [
        2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32, 37, 41, 43, 47, 49, 53,
        59, 61, 64,
    ];
    assert_eq!(orders, powers);
}

#[test]
fn the_overlay_counts_missing_and_repeated_pairs() {
    let board = link::read("123-231-312", "second=123-231-000").unwrap();
    let overlay = board.overlay();
    assert_eq!(
        (overlay.distinct(), overlay.missing().count(), overlay.repeated().count()),
        (3, 6, 6)
    );
    assert!(!overlay.is_orthogonal());
}

#[test]
fn a_mate_shades_its_square_fairly() {
    for order in [4, 8, 10, 14, 18, 32] {
        let mut board = Board::orthogonal(order).unwrap();
        board.swap(Axis::Symbol, Layer::Second, [0, 1]);
        board.dark = shading::by_mate(&board.second);
        let found = board.fairness().unwrap();
        assert_eq!((found.player_imbalance, found.round_imbalance), (0, 0));
    }
    assert_eq!([2, 6].map(|n| shading::fair(&Square::cyclic(n)).unwrap()), [None, None]);
    let mut lots = Lots::new(Seed(6), 0);
    for order in [1, 3, 5, 7, 8].repeat(20) {
        let square = random::square(order, &mut lots).unwrap();
        let dark = shading::fair(&square).unwrap().unwrap();
        let found = Board { dark, ..Board::new(square) }.fairness().unwrap();
        assert_eq!((found.player_imbalance, found.round_imbalance), (order % 2, order % 2));
    }
}

#[test]
fn counts_are_those_of_the_oeis() {
    // A002860.
    let totals = [
        "1",
        "2",
        "12",
        "576",
        "161280",
        "812851200",
        "61479419904000",
        "108776032459082956800",
        "5524751496156892842531225600",
        "9982437658213039871725064756920320000",
        "776966836171770144107444346734230682311065600000",
    ];
    for (order, total) in (1..).zip(totals) {
        let count = count::count(order, &mut |_, _| ()).unwrap();
        assert_eq!((count.total.as_str(), count.published.is_some()), (total, order > 7));
    }
    assert_eq!(count::count(12, &mut |_, _| ()), Err(TooLarge(11)));
}

#[test]
fn the_chessboard_is_magic() {
    let [a, b] = magic::diagonal_pair(8).unwrap();
    let number = |row, column| magic::number([&a, &b], (row, column)).unwrap();
    assert_eq!(BTreeSet::from_iter(a.spots().map(|(r, c)| number(r, c))), (1..=64).collect());
    for i in 0..8 {
        let lines: [&dyn Fn(usize) -> usize; 4] =
            [&|j| number(i, j), &|j| number(j, i), &|j| number(j, j), &|j| number(j, 7 - j)];
        assert_eq!(lines.map(|line| (0..8).map(line).sum::<usize>()), [260; 4]);
    }
    assert!(magic::Sums::of([&a, &b]).are_magic());
}

#[test]
fn one_square_detects_every_single_error_and_two_mend_it() {
    let letters = ('A'..='Z').chain('А'..='Я').chain("Ё .,!?".chars());
    for (letter, squares) in letters.flat_map(|letter| [(letter, 1), (letter, 2)]) {
        let code = Code::new(squares);
        let word = code.encode(&letter.to_lowercase().to_string()).unwrap().remove(0);
        assert_eq!(code.read(&word), Reading::Sound(letter));
        for (index, by) in (0..2 + squares).flat_map(|index| (1..BASE).map(move |by| (index, by))) {
            let mut spoilt = word.clone();
            spoilt[index] = (word[index] + by) % BASE;
            assert_eq!(
                code.read(&spoilt),
                [Reading::Spoilt, Reading::Mended { letter, index }][squares - 1]
            );
        }
    }
    assert_eq!(Code::new(1).encode("a1"), Err('1'));
}

#[test]
fn a_puzzle_has_exactly_one_solution() {
    let mut different = HashSet::new();
    for (order, level) in ORDERS.flat_map(|order| [(order, Level::Easy), (order, Level::Hard)]) {
        for number in 0..3 {
            let Puzzle { clues, solution } = Puzzle::new(order, level, Seed(7), number).unwrap();
            assert!(clues.blanks() * 5 >= order * order * 2);
            assert_eq!(completions(&clues), [solution.into()]);
            different.insert(format!("{clues:?}"));
        }
    }
    assert_eq!(different.len(), 42);
}

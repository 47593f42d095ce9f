//! Sets of mutually orthogonal squares, the arithmetic behind them and the planes that they make.

use quadrille::latin::arithmetic::{Arithmetic, are_coprime, is_prime};
use quadrille::latin::orthogonal::Set;
use quadrille::latin::plane::{self, Meetings};
use quadrille::latin::{Grid, MAX_ORDER, Square, TooLarge, transversals};
use serde_json::json;

use crate::command::{json_of, run};

fn cells(grid: &Grid) -> Vec<usize> {
    grid.entries().map(|[_, _, symbol]| symbol).collect()
}

/// Whether the arrays are Latin and orthogonal in pairs, straight from the definitions.
fn is_orthogonal_set(order: usize, mut arrays: Vec<Vec<usize>>) -> bool {
    let area = order * order;
    arrays.push((0..area).map(|cell| cell / order).collect());
    arrays.push((0..area).map(|cell| cell % order).collect());
    let show_every_pair = |a: &[usize], b: &[usize]| {
        let mut seen = vec![false; area];
        (0..area).for_each(|cell| seen[a[cell] * order + b[cell]] = true);
        !seen.contains(&false)
    };
    arrays.iter().all(|array| array.len() == area && array.iter().all(|&symbol| symbol < order))
        && (0..arrays.len()).all(|i| (0..i).all(|j| show_every_pair(&arrays[i], &arrays[j])))
}

/// MacNeish's bound is one less than the least divisor above 1 that is coprime to its cofactor.
fn expected_size(order: usize) -> usize {
    let shares = |a: usize, b: usize| (2..=a).any(|d| a.is_multiple_of(d) && b.is_multiple_of(d));
    let least = (2..=order).find(|&d| order.is_multiple_of(d) && !shares(d, order / d));
    if matches!(order, 2 | 6) { 1 } else { least.map_or(2, |least| (least - 1).max(2)) }
}

#[test]
fn every_order_has_a_set_of_the_expected_size() {
    for order in 1..=MAX_ORDER {
        let set = Set::largest(order).unwrap();
        assert_eq!(set.size(), expected_size(order), "{order}");
        // All the pairs of the largest sets would take minutes, so those sets are sampled.
        let stride = if order <= 64 || set.size() <= 12 { 1 } else { set.size() / 4 };
        let chosen = (0..set.size()).rev().step_by(stride).map(|index| cells(&set.square(index)));
        assert!(is_orthogonal_set(order, chosen.collect()), "{order}");
    }
    assert_eq!(Set::largest(usize::MAX).err(), Some(TooLarge(200)));
}

#[test]
fn the_command_prints_the_set() {
    for (order, size) in [(1, 2), (2, 1), (6, 1), (9, 8), (10, 2), (14, 2), (20, 3), (35, 4)] {
        let printed = json_of(&format!("latin set {order}"))["squares"].take();
        let squares: Vec<Vec<Vec<usize>>> = serde_json::from_value(printed).unwrap();
        assert_eq!(squares.len(), size, "{order}");
        let from_zero = |rows: &Vec<Vec<usize>>| rows.concat().iter().map(|s| s - 1).collect();
        assert!(is_orthogonal_set(order, squares.iter().map(from_zero).collect()), "{order}");
    }
    assert_eq!(json_of("latin set 2"), json!({ "squares": [[[1, 2], [2, 1]]] }));
    assert_eq!(run("latin set 3").stdout, b"1 2 3\n2 3 1\n3 1 2\n\n1 2 3\n3 1 2\n2 3 1\n");
}

#[test]
fn the_command_refuses_what_latin_pair_refuses() {
    for (order, status) in [("", 2), ("ten", 2), ("0", 3), ("201", 4), ("99999999999999999999", 4)]
    {
        let output = run(&format!("latin set {order}"));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{order}");
    }
}

#[test]
fn modular_tables_follow_the_theorems_of_the_lessons() {
    for order in 2..=12 {
        let modular = Arithmetic::modulo(order);
        assert_eq!(modular.products().is_latin(), [2, 3, 5, 7, 11].contains(&order));
        assert_eq!(modular.products().is_latin(), is_prime(order));
        assert_eq!(modular.gives_complete_set(), is_prime(order));
        for (a, b) in Grid::empty(order).spots() {
            let tables = [a, b].map(|slope| cells(&modular.table(slope)));
            let is_good = [a, b, a.abs_diff(b)].iter().all(|&number| are_coprime(number, order));
            assert_eq!(is_orthogonal_set(order, tables.into()), is_good, "{order}: {a}, {b}");
        }
    }
}

#[test]
fn the_field_of_four_is_the_one_that_the_lesson_builds() {
    assert_eq!(cells(&Arithmetic::field(4).unwrap().products()), [0, 1, 2, 1, 2, 0, 2, 0, 1]);
    assert!(Arithmetic::field(6).is_none());
}

#[test]
fn in_a_plane_everyone_meets_once() {
    for order in [2, 3, 4, 5, 7, 8, 9] {
        let once = order * order * (order * order - 1) / 2;
        let meetings = Meetings::of(order, &plane::directions(order).unwrap());
        assert_eq!(meetings, Meetings { never: 0, once, repeatedly: 0 });
    }
    let rows = plane::directions(4).unwrap().remove(0);
    let twice = Meetings::of(4, &[rows.clone(), rows]);
    assert_eq!(twice, Meetings { never: 96, once: 0, repeatedly: 24 });
}

#[test]
fn cells_clash_by_row_column_or_symbol() {
    let clashing = |cells: &[_]| transversals::clashing(&Square::cyclic(5), cells);
    assert_eq!(clashing(&[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)]), []);
    for rival in [(0, 3), (3, 0), (2, 3)] {
        assert_eq!(clashing(&[(0, 0), (1, 1), rival]), [(0, 0), rival]);
    }
}

//! Tasks for pupils: goals against their definitions, hints that lead to an answer, and links.

use std::collections::BTreeSet;

use quadrille::lab::task::{Goal, Hint, Obstacle, Task, marked};
use quadrille::lab::{Board, link};
use quadrille::latin::{Grid, Spot, Square, diagonals, random};
use quadrille::rng::{Lots, Seed};

const KLEIN: &str = "1234-2143-3412-4321";

fn board(cells: &str, query: &str) -> Board {
    link::read(cells, query).unwrap()
}

/// Every Latin square of order 4, by trying all rows.
fn squares_of_order_four() -> Vec<Grid> {
    let rows = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let rows = Vec::from_iter(rows.filter(|row| BTreeSet::from(*row).len() == 4));
    let all = (0..4).fold(vec![Vec::new()], |tops: Vec<Vec<[usize; 4]>>, _| {
        let longer = tops.iter().flat_map(|top| {
            let fits =
                |row: &&[usize; 4]| top.iter().all(|above| (0..4).all(|c| above[c] != row[c]));
            rows.iter().filter(fits).map(|row| [&top[..], &[*row]].concat())
        });
        longer.collect()
    });
    all.iter().map(|rows| Grid::from_fn(4, |(row, column)| Some(rows[row][column]))).collect()
}

/// The sets of `size` cells of a square of order 4.
fn cell_sets(size: u32) -> impl Iterator<Item = Grid> {
    let sets = (0..1_u32 << 16).filter(move |set| set.count_ones() == size);
    sets.map(|set| marked(4, (0..16).filter(|at| set >> at & 1 == 1).map(|at| (at / 4, at % 4))))
}

#[test]
fn every_correct_answer_counts_and_no_other() {
    let (klein, cyclic) = (board(KLEIN, "").square, Grid::from(Square::cyclic(4)));
    let count = |goal: Goal, square, tries: &mut dyn Iterator<Item = Grid>| {
        tries.filter(|marks| goal.is_met(square, marks)).count()
    };
    assert_eq!(count(Goal::Transversal, &klein, &mut (3..=5).flat_map(cell_sets)), 8);
    assert_eq!(count(Goal::Transversal, &cyclic, &mut cell_sets(4)), 0);
    assert_eq!(count(Goal::Mate, &klein, &mut squares_of_order_four().into_iter()), 48);
    assert_eq!(count(Goal::Mate, &cyclic, &mut squares_of_order_four().into_iter()), 0);
    for dark in cell_sets(8) {
        let shaded =
            Board { dark: dark.entries().map(|[r, c, _]| (r, c)).collect(), ..board(KLEIN, "") };
        let is_fair =
            quadrille::latin::Axis::ALL.iter().all(|&axis| shaded.shades(axis) == [[2, 2]; 4]);
        assert_eq!(Goal::Shade.is_met(&klein, &dark), is_fair);
    }
    // The row numbers show every pair with any Latin square, but are not a mate.
    assert!(!Goal::Mate.is_met(&klein, &Grid::from_fn(4, |(row, _)| Some(row))));
}

fn scribble(goal: Goal, order: usize, lots: &mut Lots) -> (Spot, usize) {
    let value = if matches!(goal, Goal::Complete | Goal::Mate) { lots.below(order) } else { 0 };
    ((lots.below(order), lots.below(order)), value)
}

#[test]
fn work_can_be_finished_exactly_when_some_answer_keeps_it() {
    let (square, mut lots) = (board(KLEIN, "").square, Lots::new(Seed(1), 0));
    for goal in Goal::ALL {
        let mut answers = match goal {
            Goal::Complete | Goal::Mate => squares_of_order_four(),
            Goal::Transversal => cell_sets(4).collect(),
            Goal::Shade => cell_sets(8).collect(),
        };
        answers.retain(|answer| goal.is_met(&square, answer));
        for round in 0..120 {
            let mut marks = Grid::empty(4);
            for _ in 0..round % 7 {
                let (spot, value) = scribble(goal, 4, &mut lots);
                marks.set(spot, Some(value));
            }
            let keeps =
                |answer: &&Grid| marks.entries().all(|[r, c, s]| answer.get((r, c)) == Some(s));
            let fitting = Vec::from_iter(answers.iter().filter(keeps));
            match goal.solve(&square, &marks) {
                Some(found) => {
                    assert!(fitting.contains(&&found), "{goal:?} {marks:?}");
                    assert_eq!(goal.has_other_answer(&square, &marks, &found), fitting.len() > 1);
                }
                None => assert!(fitting.is_empty(), "{goal:?} {marks:?}"),
            }
        }
    }
}

#[test]
fn hints_lead_from_any_muddle_to_an_answer_and_spare_the_clues() {
    let mut lots = Lots::new(Seed(2), 0);
    for (goal, order) in
        Goal::ALL.into_iter().flat_map(|goal| [3, 4, 5, 5].map(|order| (goal, order)))
    {
        let pair = Board::orthogonal(order).unwrap();
        let first_row =
            |grid: &Grid| Grid::from_fn(order, |spot| grid.get(spot).filter(|_| spot.0 == 0));
        let clues = match goal {
            Goal::Complete => first_row(&random::square(order, &mut lots).unwrap()),
            Goal::Mate => first_row(&pair.second),
            _ => Grid::empty(order),
        };
        let mut marks = clues.clone();
        for _ in 0..2 * order {
            let (spot, value) = scribble(goal, order, &mut lots);
            marks.set(spot, clues.get(spot).or(Some(value)));
        }
        for _ in 0..2 * order * order {
            match goal.hint(&pair.square, &clues, &marks) {
                Some(Hint::Add([row, column, value])) => marks.set((row, column), Some(value)),
                Some(Hint::Remove(spot)) => {
                    assert_eq!(clues.get(spot), None);
                    marks.set(spot, None);
                }
                None => break,
            }
        }
        assert!(goal.is_met(&pair.square, &marks), "{goal:?} at order {order}");
    }
}

#[test]
fn an_impossible_task_says_why() {
    let cyclic = |order| Board::new(Square::cyclic(order));
    let cases = [
        (Goal::Complete, board("100-000-000", ""), None),
        (Goal::Complete, board("10-02", ""), Some(Obstacle::NoAnswer)),
        (Goal::Complete, cyclic(3), Some(Obstacle::NothingToDo)),
        (Goal::Transversal, board("100-000-000", ""), Some(Obstacle::NotLatin)),
        (Goal::Transversal, cyclic(4), Some(Obstacle::NoAnswer)),
        (Goal::Transversal, cyclic(13), Some(Obstacle::TooLarge(12))),
        (Goal::Mate, cyclic(5), None),
        (Goal::Mate, cyclic(6), Some(Obstacle::NoAnswer)),
        (Goal::Mate, board(KLEIN, "second=1000-0100-0000-0000"), Some(Obstacle::CluesDoNotFit)),
        (Goal::Shade, cyclic(5), None),
        (Goal::Shade, cyclic(6), Some(Obstacle::NoAnswer)),
        (Goal::Shade, cyclic(9), Some(Obstacle::TooLarge(8))),
    ];
    for (goal, board, obstacle) in cases {
        assert_eq!(Task::new(goal, &board, true).obstacle(), obstacle, "{goal:?} {board:?}");
    }
}

#[test]
fn an_answer_must_keep_the_clues() {
    let task = Task::new(Goal::Complete, &board("100-000-000", ""), true);
    assert!(task.is_solved_by(&board("123-231-312", "")));
    assert!(task.is_solved_by(&board("132-213-321", "")));
    assert!(!task.is_solved_by(&board("231-123-312", "")));
    assert!(!task.is_solved_by(&board("12-21", "")));
}

#[test]
fn a_link_does_not_carry_the_teachers_answer() {
    let solved = Board { dark: [(0, 0)].into(), ..Board::orthogonal(5).unwrap() };
    for goal in [Goal::Transversal, Goal::Mate, Goal::Shade] {
        let opened = Task::open(&Task::new(goal, &solved, true).address()).unwrap();
        assert_eq!(opened.board().square, solved.square);
        assert!(!opened.board().has_second() && opened.board().dark.is_empty());
    }
}

#[test]
fn a_lesson_that_has_been_solved_is_set_from_its_clues() {
    let start = board("100-020-000", "").with_clues_locked();
    let solved = Board { square: board("132-321-213", "").square, ..start.clone() };
    assert_eq!(Goal::suggested(&solved), Goal::Complete);
    assert_eq!(Task::new(Goal::Complete, &solved, true).board().square, start.square);
}

/// The tasks of `tests/fixtures/links/tasks.txt`. Lines may be added to it, but never changed.
fn handed_out() -> Vec<(&'static str, Task)> {
    let tasks = [
        Task::new(Goal::Complete, &board("120-000-000", "look=colours"), true),
        Task::new(Goal::Transversal, &Board::new(Square::cyclic(5)), true),
        Task::new(Goal::Mate, &board("123-231-312", "second=123-000-000"), true),
        Task::new(Goal::Shade, &board(KLEIN, ""), false),
    ];
    let lines = Vec::from_iter(include_str!("../fixtures/links/tasks.txt").lines());
    assert_eq!(lines.len(), tasks.len());
    lines.into_iter().map(|line| line.trim_start_matches("#/lab/task/")).zip(tasks).collect()
}

#[test]
fn links_that_were_handed_out_still_open() {
    for (address, task) in handed_out() {
        assert_eq!(Task::open(address).as_ref(), Some(&task), "{address}");
        assert_eq!(Task::open(&task.address()).as_ref(), Some(&task));
        let joint = if address.contains('?') { '&' } else { '?' };
        assert_eq!(Task::open(&format!("{address}{joint}utm_source=chat")), Some(task));
    }
}

#[test]
fn a_damaged_link_never_opens_as_another_puzzle() {
    for (address, task) in handed_out() {
        let cut = (0..address.len()).map(|end| address[..end].to_owned());
        let changed = (0..address.len()).flat_map(|at| {
            ["0", "1", "x", "é", ""].map(|new| [&address[..at], new, &address[at + 1..]].concat())
        });
        for damaged in cut.chain(changed).chain([address.replace("alone", "hints")]) {
            let Some(opened) = Task::open(&damaged) else { continue };
            let puzzle = |task: &Task| {
                (task.goal, task.allows_hints, task.board().square, task.board().second)
            };
            assert_eq!(puzzle(&opened), puzzle(&task), "{damaged}");
        }
    }
}

/// The lesson's notes give these figures.
#[test]
fn the_court_cards_have_twelve_layouts_and_two_with_diagonals() {
    let mut squares = squares_of_order_four();
    squares.retain(|square| (0..4).all(|column| square.get((0, column)) == Some(column)));
    let pairs = squares.iter().flat_map(|ranks| squares.iter().map(move |suits| [ranks, suits]));
    let mut layouts =
        Vec::from_iter(pairs.filter(|[ranks, suits]| Goal::Mate.is_met(ranks, suits)));
    assert_eq!(layouts.len(), 12);
    layouts.retain(|layers| layers.iter().all(|layer| diagonals::repeat(layer).is_none()));
    assert_eq!(layouts.len(), 2);
    let printed = board("1234-3412-4321-2143", "second=1234-4321-2143-3412");
    assert!(layouts.contains(&[&printed.square, &printed.second]));
}

#[test]
fn a_classes_attempt_is_no_part_of_the_task() {
    let start = board("100-000-000", "").with_clues_locked();
    let mut tried = start.clone();
    tried.square.set((0, 1), Some(0));
    assert_eq!(Task::new(Goal::Complete, &tried, true), Task::new(Goal::Complete, &start, true));
}

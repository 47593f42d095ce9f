//! The puzzles about the chessboard, each against a slower and plainer way to the same answer.

use std::collections::BTreeSet;

use quadrille::lab::chessboard::cutting::{Cut, Cutting, Direction, Rule, most_pieces};
use quadrille::lab::chessboard::line::{EXTENT, Line, MOST_SQUARES, STEPS};
use quadrille::lab::chessboard::quarters::{self, Fault, KNIGHTS, Painting};
use quadrille::lab::chessboard::wheat::{self, Measure};
use quadrille::lab::chessboard::{SIDE, Square};
use quadrille::rng::{Lots, Seed};

fn square(name: &str) -> Square {
    Square::all().find(|square| square.to_string() == name).unwrap()
}

#[test]
fn the_board_is_drawn_with_a_dark_a1_at_the_bottom_left() {
    assert_eq!(square("a1"), Square { row: 7, column: 0 });
    assert!(square("a1").is_dark() && !square("h1").is_dark());
    assert_eq!(KNIGHTS, ["a1", "b2", "c3", "d4"].map(square));
}

#[test]
fn the_wheat_is_always_one_grain_short_of_the_next_square() {
    for squares in 0..64 {
        assert_eq!(wheat::total(squares) + 1, wheat::grains_on(squares + 1));
    }
    assert_eq!(wheat::total(64), 18_446_744_073_709_551_615);
}

#[test]
fn the_wheat_is_weighed_as_floating_point_weighs_it() {
    for measure in Measure::ALL {
        let grains = measure.grams() as f64 / 0.05;
        let reached = (grains + 1.0).log2().ceil() as usize;
        assert_eq!(measure.reached_at(), reached, "{measure:?}");
        assert_eq!(Measure::heaviest_in(reached), Some(measure));
        assert_ne!(Measure::heaviest_in(reached - 1), Some(measure));
    }
    assert_eq!(Measure::Harvest.times_in(64), (2_f64.powi(64) * 0.05 / 8e14) as u128);
}

#[test]
fn single_cuts_are_one_fewer_than_the_squares_and_never_lose_a_square() {
    let mut lots = Lots::new(Seed(1), 0);
    for Square { row, column } in Square::all() {
        let (width, height) = (column + 1, row + 1);
        let mut cutting = Cutting::new(width, height, Rule::OnePiece);
        while !cutting.is_finished() {
            cutting.cut_at_random(1, &mut lots);
            for square in Square::all() {
                let holders = cutting.pieces().iter().filter(|piece| piece.contains(square));
                let is_on_board = square.row < height && square.column < width;
                assert_eq!(holders.count(), usize::from(is_on_board));
            }
        }
        assert_eq!(cutting.strokes(), width * height - 1);
    }
}

#[test]
fn a_line_that_is_gone_cannot_be_cut() {
    for rule in [Rule::OnePiece, Rule::Stacked] {
        let mut cutting = Cutting::new(SIDE, SIDE, rule);
        let cuts = cutting.possible_cuts();
        cutting.cut(cuts[3]);
        let before = cutting.clone();
        cutting.cut(cuts[0]);
        assert_eq!(cutting, before);
    }
}

#[test]
fn a_stroke_misses_the_pieces_of_a_stack_that_do_not_reach_it() {
    let mut cutting = Cutting::new(SIDE, SIDE, Rule::Stacked);
    for (piece, after) in [(0, 2), (1, 3), (0, 1)] {
        cutting.cut(Cut { piece: cutting.pieces()[piece], direction: Direction::Down, after });
    }
    assert_eq!(cutting.counts(), [1, 2, 3, 6]);
}

#[test]
fn a_search_of_every_way_to_cut_a_stack_needs_six_strokes() {
    let mut reached = vec![Cutting::new(SIDE, SIDE, Rule::Stacked)];
    while !reached.iter().any(Cutting::is_finished) {
        let (mut seen, mut next) = (BTreeSet::new(), Vec::new());
        for cutting in &reached {
            let mut aims = cutting.possible_cuts();
            let mut lines = BTreeSet::new();
            aims.retain(|aim| lines.insert((aim.direction == Direction::Down, aim.after)));
            for aim in aims {
                let mut cutting = cutting.clone();
                cutting.cut(aim);
                let sizes = cutting.pieces().iter().map(|piece| (piece.width, piece.height));
                if seen.insert((cutting.pieces().len(), BTreeSet::from_iter(sizes))) {
                    next.push(cutting);
                }
            }
        }
        reached = next;
        let most = reached.iter().map(|cutting| cutting.pieces().len()).max();
        assert_eq!(most, Some(most_pieces(reached[0].strokes())));
    }
    assert_eq!(reached[0].strokes(), 6);
}

/// Reads rows of the letters A to D, from the top of the diagram.
fn painting(rows: &str) -> Painting {
    let mut painting = Painting::default();
    for (square, letter) in Square::all().zip(rows.chars().filter(|&sign| sign != ' ')) {
        painting.set(square, "ABCD".find(letter));
    }
    painting
}

fn painted(piece: fn(usize, usize) -> usize) -> Painting {
    let mut painting = Painting::default();
    Square::all().for_each(|at| painting.set(at, Some(piece(at.row, at.column))));
    painting
}

#[test]
fn the_knights_can_be_parted_by_either_spiral_and_the_hint_follows_the_pupil() {
    let first = quarters::nearest_answer(&Painting::default());
    assert_eq!(first.check(&KNIGHTS), Ok(()));
    let answers = [["d4", "d3", "e3", "f3"], ["d4", "c4", "c5", "c6"]].map(|names| {
        let mut begun = Painting::default();
        names.iter().for_each(|name| begun.set(square(name), Some(2)));
        let answer = quarters::nearest_answer(&begun);
        assert_eq!(answer.check(&KNIGHTS), Ok(()));
        assert_eq!(BTreeSet::from_iter(names.map(|name| answer.get(square(name)))).len(), 1);
        answer
    });
    assert_ne!(answers[0], answers[1]);
}

#[test]
fn painting_one_piece_all_round_finishes_the_board() {
    let mut painting = Painting::default();
    for name in "d4 d3 e3 f3 g3 g4 g5 g6 g7 g8 f8 e8 d8 c8 b8 a8".split(' ') {
        painting.set_all_round(square(name), Some(3));
    }
    assert_eq!(painting.check(&KNIGHTS), Ok(()));
}

#[test]
fn the_obvious_cuts_are_fair_but_do_not_part_these_knights() {
    let apart = ["a1", "c6", "f3", "h8"].map(square);
    for obvious in [
        painted(|row, column| row / 4 * 2 + column / 4),
        painted(|row, _| row / 2),
        painted(|_, column| column / 2),
    ] {
        assert_eq!(obvious.check(&apart), Ok(()));
        assert!(matches!(obvious.check(&KNIGHTS), Err(Fault::Knights { .. })));
    }
}

#[test]
fn pieces_may_be_mirror_images() {
    let rows = "AAAAACCC AAAAACCC AAACCCCC AAACCCCC BBBDDDDD BBBDDDDD BBBBBDDD BBBBBDDD";
    assert_eq!(painting(rows).check(&["a1", "a8", "h1", "h8"].map(square)), Ok(()));
}

#[test]
fn each_fault_of_a_painting_is_named() {
    let corners = ["a1", "a8", "h1", "h8"].map(square);
    let lower = "CCCCDDDD CCCCDDDD CCCCDDDD CCCCDDDD";
    for (upper, fault) in [
        ("AAAABBBA ........ ........ ........", Fault::Knights { piece: 0, knights: 2 }),
        ("AAAABBBB AAAABBBB AAAABBBB AAA..BBB", Fault::Unpainted { squares: 2 }),
        ("AAAABBBB AAAABBBB AAAABBBB AAABBBBB", Fault::Size { piece: 1, squares: 17 }),
        ("AAAABBBB AAAABBBB AAAABBBB AAABABBB", Fault::Disconnected { piece: 0 }),
        ("AAAAABBB AAAABBBB AAAABBBB AAABBBBB", Fault::Shapes { piece: 0, other: 2 }),
    ] {
        assert_eq!(painting(&format!("{upper} {lower}")).check(&corners), Err(fault));
    }
}

/// Every set of four squares in a corner of 3 by 3.
fn sets_of_four() -> Vec<Vec<Square>> {
    let set = |bits: u32| {
        let members = (0..9).filter(|at| bits >> at & 1 == 1);
        Vec::from_iter(members.map(|at| Square { row: at / 3, column: at % 3 }))
    };
    (0..512_u32).filter(|bits| bits.count_ones() == 4).map(set).collect()
}

fn distance(a: Square, b: Square) -> usize {
    a.row.abs_diff(b.row).pow(2) + a.column.abs_diff(b.column).pow(2)
}

#[test]
fn shapes_are_congruent_when_some_matching_keeps_every_distance() {
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let orders = Vec::from_iter(orders.filter(|order| BTreeSet::from(*order).len() == 4));
    let sets = sets_of_four();
    for (a, b) in sets.iter().flat_map(|a| sets.iter().map(move |b| (a, b))) {
        let keeps = |to: &[usize; 4]| {
            (0..4).all(|i| (0..i).all(|j| distance(a[i], a[j]) == distance(b[to[i]], b[to[j]])))
        };
        assert_eq!(quarters::are_congruent(a, b), orders.iter().any(keeps), "{a:?} {b:?}");
    }
}

#[test]
fn four_squares_are_connected_when_three_pairs_share_a_side() {
    for set in sets_of_four() {
        let pairs = (0..4).flat_map(|i| (0..i).map(move |j| (i, j)));
        let sides = pairs.filter(|&(i, j)| distance(set[i], set[j]) == 1).count();
        assert_eq!(quarters::is_connected(&set), sides >= 3, "{set:?}");
    }
}

/// Walks along the line, and looks where it is halfway between each two grid lines that it meets.
/// Times are multiplied by `scale`, which makes all of them whole.
fn walked(line: Line) -> Vec<Square> {
    let (start, direction) = (line.points()[0], line.direction());
    let scale = 2 * direction[0].abs().max(1) * direction[1].abs().max(1);
    let mut times = BTreeSet::new();
    for axis in (0..2).filter(|&axis| direction[axis] != 0) {
        times.extend((0..=8).map(|grid| (grid * STEPS - start[axis]) * scale / direction[axis]));
    }
    let square_at = |time: i32| {
        let [column, row] = [0, 1].map(|axis| {
            let at = start[axis] * scale + direction[axis] * time;
            let is_inside = (0..EXTENT * scale).contains(&at) && at % (STEPS * scale) != 0;
            is_inside.then_some((at / (STEPS * scale)) as usize)
        });
        Some(Square { row: row?, column: column? })
    };
    Vec::from_iter(times).windows(2).filter_map(|two| square_at((two[0] + two[1]) / 2)).collect()
}

#[test]
fn a_line_crosses_the_squares_met_on_a_walk_along_it_and_at_most_fifteen() {
    let (mut lots, mut counts) = (Lots::new(Seed(2), 0), BTreeSet::new());
    // Coarse points make many lines that meet corners or run along sides.
    for step in [1, 4, 8].repeat(2000) {
        let mut part = || lots.below((EXTENT / step + 1) as usize) as i32 * step;
        let Some(line) = Line::through([[part(), part()], [part(), part()]]) else { continue };
        let (squares, met) = (line.squares(), line.crossings());
        assert_eq!(squares, walked(line), "{line:?}");
        if !squares.is_empty() {
            let entered = met.vertical.len() + met.horizontal.len() - met.corners.len();
            assert_eq!(squares.len(), 1 + entered, "{line:?}");
        }
        counts.insert(squares.len());
    }
    assert_eq!(counts, BTreeSet::from_iter(0..=MOST_SQUARES));
}

#[test]
fn corners_and_sides_do_not_count() {
    let count = |points| Line::through(points).unwrap().squares().len();
    assert_eq!(count([[0, 0], [64, 64]]), 8);
    assert_eq!(count([[0, 1], [63, 64]]), 15);
    assert_eq!(count([[0, 8], [64, 8]]), 0);
}

#[test]
fn a_point_stays_on_the_board_and_off_the_other_point() {
    let line = Line::through([[0, 0], [9, 9]]).unwrap();
    assert_eq!(line.with_point(1, [-5, 900]).points(), [[0, 0], [0, EXTENT]]);
    assert_eq!(line.with_point(1, [-5, -5]), line);
}

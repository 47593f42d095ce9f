//! What a hand does to a board, the hints, and pasting whatever was shared.

use std::collections::BTreeSet;

use quadrille::lab::picture::{Face, Picture, Voice};
use quadrille::lab::query::{Finding, Query};
use quadrille::lab::typed::{self, Unreadable};
use quadrille::lab::{Board, Clue, Layer, Look, View, link};
use quadrille::latin::puzzle::{Level, Puzzle};
use quadrille::latin::{Axis, Grid, Spot, Square, magic, random, transversals};
use quadrille::rng::{Lots, Seed};
use quadrille::text::Lang;

use crate::latin::grid;

const VIEWS: [View; 5] = [View::Single, View::Apart, View::Together, View::Shaded, View::Magic];

fn ask(query: Query, board: &Board) -> Finding {
    query.ask(board.clone(), Lang::En, &mut |_, _| ())
}

fn any_spot(order: usize, lots: &mut Lots) -> Spot {
    (lots.below(order), lots.below(order))
}

/// About one cell in `rarity` has a symbol in each layer.
fn any_board(order: usize, rarity: usize, lots: &mut Lots) -> Board {
    let mut layer =
        || Grid::from_fn(order, |_| (lots.below(rarity) == 0).then(|| lots.below(order)));
    let board = Board::pair([layer(), layer()]);
    Board { dark: board.square.spots().filter(|_| lots.below(2) == 0).collect(), ..board }
}

/// All that a view shows of each cell, whatever the look.
fn on_show(board: &Board, view: View) -> Vec<[Option<usize>; 3]> {
    let cell = |spot| {
        let [first, second] = Layer::BOTH.map(|layer| board.layer(layer).get(spot));
        match view {
            View::Single => [first, None, None],
            View::Apart | View::Together => [first, second, None],
            View::Shaded => [first, second, Some(board.dark.contains(&spot).into())],
            View::Magic => [magic::number([&board.square, &board.second], spot), None, None],
        }
    };
    board.square.spots().map(cell).collect()
}

fn check_pastes_back(board: &Board) {
    let shared = format!("https://example.org/app/#/lab/{}\n", link::address(board));
    assert_eq!(typed::read(&shared).as_ref(), Ok(board));
    for text in [typed::write(board), typed::latex(board)] {
        let read = typed::read(&text).unwrap_or_else(|why| panic!("{why:?}\n{text}"));
        assert!(on_show(&read, board.view) == on_show(board, board.view), "{text}");
    }
}

#[test]
fn whatever_is_shared_in_any_view_and_look_pastes_back() {
    let mut lots = Lots::new(Seed(1), 0);
    for order in [1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 10, 13, 24, 25, 27] {
        let mut boards = Vec::from([1, 2, 9].map(|rarity| any_board(order, rarity, &mut lots)));
        boards.push(Board { second: Grid::empty(order), ..boards[1].clone() });
        boards.extend(Board::orthogonal(order));
        boards.push(Board::new(Grid::empty(order)));
        for board in boards {
            for view in VIEWS {
                for look in Look::ALL {
                    check_pastes_back(&Board { view, look, ..board.clone() });
                }
            }
        }
    }
    check_pastes_back(&any_board(200, 2, &mut lots).seen(View::Shaded));
}

#[test]
fn a_block_is_pasted_without_its_headings() {
    for text in [
        "\t1\t2\t3\n1\t1\t2\t3\n2\t2\t\t1\n3\t3\t1\t2\n",
        ",Eva,Finn,Gil\nAna,1,2,3\nBen,2,,1\nChen,3,1,2",
        "Round;Eva;Finn;Gil\nAna;1;2;3\nBen;2;;1\nChen;3;1;2",
        "  1 2 3\n1 1 2 3\n2 2 . 1\n3 3 1 2",
        "+ | 0 1 2\n--+------\n0 | 0 1 2\n1 | 1 . 0\n2 | 2 0 1",
        "|   | x | y | z |\n|---|---|---|---|\n| x | A | B | C |\n| y | B | . | A |\n| z | C | A | B |",
        "Eva Finn Gil\n1 2 3\n2 . 1\n3 1 2",
        "Ana 1 2 3\nBen 2 . 1\nChen 3 1 2",
    ] {
        assert_eq!(typed::read(text).map(|board| board.square), Ok(grid("123-201-312")), "{text}");
    }
    // A blank corner makes no headings, and one number too large makes no sums.
    assert_eq!(typed::read(",2,3\n2,3,1\n3,1,2").unwrap().square, grid("023-231-312"));
    assert!(matches!(typed::read("1 2 3\n2 3 1\n3 1 4"), Err(Unreadable::Stray { row: 2, .. })));
}

#[test]
fn no_hand_changes_a_clue_and_a_link_keeps_what_it_did() {
    let mut lots = Lots::new(Seed(2), 0);
    for order in 1..=6 {
        let start = any_board(order, 3, &mut lots).with_clues_locked();
        let mut board = start.clone();
        for _ in 0..300 {
            let (before, layer) = (board.clone(), Layer::BOTH[lots.below(2)]);
            let [spot, other, (a, b)] = [(); 3].map(|()| any_spot(order, &mut lots));
            let outcome = match lots.below(5) {
                0 => board.write(layer, spot, a.checked_sub(1)),
                1 => board.place(spot, [a, b]),
                2 => board.exchange([spot, other]),
                3 => board.take_back(spot),
                _ => {
                    board.toggle_pencil(layer, spot, a);
                    board.toggle_pick(other);
                    Ok(())
                }
            };
            assert!(board.extends(&start) && (outcome.is_ok() || board == before));
            assert_eq!(link::open(&link::address(&board), Lang::En).unwrap().board, board);
        }
        Layer::BOTH.into_iter().for_each(|layer| board.clear(layer));
        assert_eq!((board.square, board.second), (start.square, start.second));
    }
    for query in ["pencil=3.1.1.1", "pencil=1.3.1.1", "pencil=1.1.1.3", "pencil=1.1", "locked=1"] {
        assert_eq!(link::read("00-00", query), Err(Unreadable::Cut), "{query}");
    }
}

#[test]
fn pieces_are_placed_moved_and_taken_back_around_the_clues() {
    let mut board = link::read("12-00", "second=10-00").unwrap().with_clues_locked();
    assert_eq!(board.pieces_to_place(), [[1, 0], [0, 1], [1, 1]]);
    assert_eq!(board.place((0, 1), [0, 1]), Err(Clue { layer: Layer::First, symbol: 1 }));
    assert_eq!([board.place((0, 1), [1, 1]), board.place((1, 0), [0, 1])], [Ok(()); 2]);
    assert_eq!(board.exchange([(1, 0), (1, 1)]), Ok(()));
    assert_eq!((&board.square, &board.second), (&grid("12-01"), &grid("12-02")));
    assert_eq!(board.take_back((0, 1)), Ok(()));
    assert_eq!([[1, 1], [0, 1]].map(|piece| board.is_placed(piece)), [false, true]);
    assert_eq!(board.square, grid("12-01"));
}

#[test]
fn pencil_marks_move_with_their_cell_and_count_for_nothing() {
    let mut board = link::read("100-000-000", "pencil=1.1.2.1.3").unwrap();
    assert!(!board.has_clash() && board.square.blanks() == 8);
    board.swap(Axis::Row, Layer::First, [0, 2]);
    board.swap(Axis::Symbol, Layer::First, [0, 1]);
    assert_eq!(board.pencilled(Layer::First, (2, 1)), [1, 2]);
    board.write(Layer::First, (2, 1), Some(0)).unwrap();
    assert_eq!(link::address(&board), "square/000-000-210");
}

#[test]
fn picked_cells_are_a_transversal_exactly_when_the_search_lists_them() {
    let square = Square::new(grid("1234-2143-3412-4321")).unwrap();
    let listed = transversals::all(&square).unwrap();
    let listed = BTreeSet::from_iter(listed.iter().map(|t| BTreeSet::from_iter(t.spots())));
    let mut board = Board::new(square);
    let mut accepted = BTreeSet::new();
    for set in (0..=u16::MAX).filter(|set| (3..=5).contains(&set.count_ones())) {
        board.picked = board.square.spots().filter(|(r, c)| set >> (4 * r + c) & 1 == 1).collect();
        accepted.extend(board.is_transversal_picked().then(|| board.picked.clone()));
    }
    assert_eq!(accepted, listed);
}

#[test]
fn a_nudge_fills_nothing_and_points_to_the_cell_that_the_hint_fills_and_marks() {
    let puzzle = Puzzle::new(6, Level::Hard, Seed(1), 0).unwrap().clues;
    for mut board in [puzzle, Grid::empty(4)].map(Board::new) {
        while board.square.blanks() > 0 {
            let (nudge, hint) = (ask(Query::Nudge, &board), ask(Query::Hint, &board));
            let is_new = |&spot: &Spot| board.square.get(spot) != hint.board.square.get(spot);
            let filled = Vec::from_iter(board.square.spots().filter(is_new));
            assert_eq!((&nudge.board, &hint.lit), (&board, &filled));
            assert!(nudge.lit.contains(&filled[0]) && nudge.words != hint.words);
            board = hint.board;
        }
        assert!(board.square.is_latin());
    }
}

#[test]
fn an_overlay_marks_the_repeats_of_either_layer() {
    let marked = |board: &Board, second_names_lines| {
        let voice = Some(Voice { id: "", describe: &|_| String::new() });
        let picture = Picture { voice, second_names_lines, ..Picture::new(board, Face::Both) };
        picture.drawing().matches("aria-invalid=\"true\"").count()
    };
    let rows = link::read("123-231-312", "second=111-222-333").unwrap();
    let turned = Board::pair([rows.second.clone(), rows.square.clone()]);
    assert!(rows.overlay().is_orthogonal());
    assert_eq!([marked(&rows, false), marked(&turned, false), marked(&rows, true)], [9, 9, 0]);
}

#[test]
fn a_large_square_is_shaded_by_its_own_mate_and_never_replaced() {
    let mut own = Board::new(random::square(10, &mut Lots::new(Seed(3), 0)).unwrap());
    own.second.set((0, 0), Some(0));
    let shaded = ask(Query::Shade, &own).board;
    assert_eq!((&shaded.square, &shaded.second), (&own.square, &own.second));
    assert!(Axis::ALL.iter().all(|&axis| shaded.shades(axis) == [[5, 5]; 10]));
    for (order, why) in [(10, "has no mate"), (14, "up to order 12")] {
        let found = ask(Query::Shade, &Board::new(Square::cyclic(order)));
        assert!(found.words.contains(why) && found.board.dark.is_empty(), "{}", found.words);
    }
}

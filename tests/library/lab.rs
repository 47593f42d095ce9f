//! The lab's boards: links, text, pictures, queries, and the way to and from a tournament.

use proptest::prelude::*;
use quadrille::formats::saved;
use quadrille::lab::query::Query;
use quadrille::lab::typed::{self, Unreadable};
use quadrille::lab::{Board, Layer, Look, NoMatch, View, link, picture};
use quadrille::latin::puzzle::{Level, Puzzle};
use quadrille::latin::{Axis, Grid, Square, random};
use quadrille::model::Profile;
use quadrille::rng::{Lots, Seed};
use quadrille::text::Lang;
use quadrille::tournament::systems::{RoundRobin, Scheveningen, System};
use quadrille::tournament::{Refusal, Tournament};
use serde_json::json;

use crate::command::{json_of, run};
use crate::latin::grid;

fn any_board(order: usize, lots: &mut Lots) -> Board {
    let mut layer = || Grid::from_fn(order, |_| lots.below(order + 1).checked_sub(1));
    let board = Board::pair([layer(), layer()]);
    let views = [View::Single, View::Apart, View::Together, View::Shaded, View::Magic];
    let dark = board.square.spots().filter(|_| lots.below(2) == 0).collect();
    Board { dark, view: views[lots.below(5)], look: Look::ALL[lots.below(5)], ..board }
}

fn started(system: System, sizes: &[usize]) -> Result<Tournament, Refusal> {
    let list = |&size: &usize| (0..size).map(|i| Profile::named(format!("P{i}"))).collect();
    Tournament::with_entries(Seed(1), system, sizes.iter().map(list).collect())?.started()
}

#[test]
fn any_board_comes_back_from_its_link_and_its_text() {
    let mut lots = Lots::new(Seed(1), 0);
    for order in (1..=37).chain([200]) {
        let named = [Board::orthogonal(order).ok(), Some(Board::new(Square::cyclic(order)))];
        for board in named.into_iter().flatten().chain([any_board(order, &mut lots)]) {
            assert_eq!(link::open(&link::address(&board), Lang::En).unwrap().board, board);
            let read = |view| typed::read(&typed::write(&board.clone().seen(view))).unwrap();
            let [single, together, shaded] = [View::Single, View::Together, View::Shaded].map(read);
            assert_eq!([&single.square, &together.square, &shaded.square], [&board.square; 3]);
            assert_eq!(
                (together.second, shaded.meetings()),
                (board.second.clone(), board.meetings())
            );
        }
    }
}

/// Links and printed sheets outlive a release, so these values must never change.
#[test]
fn named_links_and_worksheets_keep_their_squares() {
    let mut all = String::new();
    for order in 1..=200 {
        all += &typed::write(&link::open(&format!("orthogonal/{order}"), Lang::En).unwrap().board);
    }
    let hash =
        all.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let sheet =
        |level| link::address(&Board::new(Puzzle::new(5, level, Seed(1), 0).unwrap().clues));
    assert_eq!(
        (hash, &*sheet(Level::Easy), &*sheet(Level::Hard)),
        (
            2833946997,
            "square/02400-03205-25310-00030-50020",
            "square/02000-03005-20310-00030-50020"
        )
    );
}

#[test]
fn pasted_squares_come_in_many_forms() {
    let forms = [
        "1 2 3\n2 . 1\n3 1 2",
        "123\r\n2.1\r\n312\r\n",
        "1\t2\t3\n2\t\t1\n3\t1\t2\n",
        "\u{feff}1,2,3\n2,,1\n3,1,2",
        "[0 1 2]\n[1 . 0]\n[2 0 1]",
        "[[1, 2, 3],\n [2, 0, 1],\n [3, 1, 2]]",
        "abc\nB-A\nCAB",
        "| 1 | 2 | 3 |\n| 2 |   | 1 |\n| 3 | 1 | 2 |",
        "red green blue\n\ngreen ? red\nblue red green",
        "♔♕♖\n♕.♔\n♖♔♕",
    ];
    for text in forms {
        assert_eq!(typed::read(text).map(|board| board.square), Ok(grid("123-201-312")), "{text}");
    }
}

#[test]
fn a_bad_paste_or_link_names_its_cause() {
    let stray = |row, symbol: &str| Unreadable::Stray { row, symbol: symbol.into(), order: 2 };
    for (text, why) in [
        (" \n", Unreadable::Empty),
        ("1 2 3\n2 3\n3 1 2", Unreadable::Ragged { row: 1, found: 2, first: 3 }),
        ("1 2 3\n2 3 1", Unreadable::NotSquare { rows: 2, columns: 3 }),
        ("1 2\n2 7", stray(1, "7")),
        ("x y\nz x", stray(1, "z")),
        (&"1\n".repeat(201), Unreadable::TooLarge),
        (&"1".repeat(2_000_000), Unreadable::TooLarge),
    ] {
        assert_eq!(typed::read(text), Err(why));
    }
    for (address, cause) in [
        ("square/123-231-31", "missing"),
        ("square/12-21?second=1", "missing"),
        ("square/12-23", "“3”"),
        ("orthogonal/201", "at most 200"),
        ("cyclic/99999999999999999999999", "at most 200"),
        ("cyclic/0", "missing"),
    ] {
        assert!(link::open(address, Lang::En).unwrap_err().contains(cause), "{address}");
    }
    assert!(link::open("orthogonal/6", Lang::En).unwrap().words.contains("cannot exist"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_can_be_drawn(text in "[0-3aя\\-.,\t \n]{0,12}") {
        let boards = [typed::read(&text).ok(), link::read(&text, &format!("dark={text}")).ok()];
        for board in boards.into_iter().flatten() {
            prop_assert!(picture::file(&board, &[]).0.ends_with("</svg>\n"));
        }
    }
}

#[test]
fn text_and_latex_show_the_view() {
    let board = link::read("12-21", "second=12-10&dark=wb-bw&look=letters").unwrap();
    assert_eq!(typed::write(&board.clone().seen(View::Together)), "Aα Bβ\nBα A.\n");
    assert_eq!(typed::write(&board.clone().seen(View::Shaded)), "Aαw Bβb\nBαb A.w\n");
    assert_eq!(typed::write(&board.clone().seen(View::Magic)), "1 4\n3 .\n");
    assert_eq!(
        typed::latex(&board.seen(View::Together)),
        "\\begin{tabular}{|*{2}{c|}}\n\\hline\n   A$\\alpha$ &     B$\\beta$ \\\\ \\hline\n   \
         B$\\alpha$ & A\\phantom{.} \\\\ \\hline\n\\end{tabular}\n"
    );
}

#[test]
fn swaps_keep_a_board_graeco_latin_and_fair() {
    let mut lots = Lots::new(Seed(2), 0);
    let mut board =
        Query::Shade.ask(Board::orthogonal(10).unwrap(), Lang::En, &mut |_, _| ()).board;
    for _ in 0..100 {
        let (axis, layer) =
            (Axis::ALL[lots.below(3)], [Layer::First, Layer::Second][lots.below(2)]);
        board.swap(axis, layer, [lots.below(10), lots.below(10)]);
        assert!(board.is_graeco_latin());
        assert!(Axis::ALL.iter().all(|&axis| board.shades(axis) == [[5, 5]; 10]));
    }
}

#[test]
fn queries_answer_in_words() {
    for (cells, query, words) in [
        ("120-000-000", Query::Hint, "Only 3 fits in row 1, column 3"),
        ("120-003-000", Query::Complete, "no symbol fits in row 1, column 3"),
        ("110-000-000", Query::Hint, "Row 1 contains 1 twice"),
        ("120-000-000", Query::Mate, "needs a complete Latin square"),
        ("1234-2341-3412-4123", Query::Mate, "no transversal"),
        ("1234-2143-3412-4321", Query::Transversal(9), "Transversal 2 of 8"),
        ("1234-2143-3412-4321", Query::Class, "class 1 of 2"),
        ("123-231-312", Query::Shade, "odd number"),
        ("12-21", Query::Shade, "none makes"),
    ] {
        let found = query.ask(Board::new(grid(cells)), Lang::En, &mut |_, _| ());
        assert!(found.words.contains(words), "{}", found.words);
    }
}

#[test]
fn any_shaded_square_is_played_saved_and_opened_again() {
    let mut lots = Lots::new(Seed(3), 0);
    for order in [1, 2, 5, 6, 32] {
        let square = random::square(order, &mut lots).unwrap();
        let board = Board { dark: any_board(order, &mut lots).dark, ..Board::new(square) }
            .seen(View::Shaded);
        let system = System::Scheveningen(Scheveningen {
            square: board.schedule().ok(),
            ..Scheveningen::default()
        });
        let file = saved::write(&started(system.clone(), &[order; 2]).unwrap(), None);
        let (event, _) = saved::read(&file).unwrap();
        assert_eq!((Board::of_event(&event), &event.system), (Some(board), &system));
        assert!(matches!(
            started(system, &[order, order % 32 + 1]),
            Err(Refusal::NotTheSquaresSize { .. })
        ));
    }
    assert_eq!(Board::new(grid("12-20")).schedule(), Err(NoMatch::NotLatin));
    assert_eq!(Board::new(Square::cyclic(33)).schedule(), Err(NoMatch::TooLarge));
}

#[test]
fn every_schedule_opens_in_the_lab() {
    for players in (2..=21).chain([100]) {
        let system =
            System::RoundRobin(RoundRobin { cycles: 1 + players % 3, ..RoundRobin::default() });
        let square = Board::of_event(&started(system, &[players]).unwrap()).unwrap().square;
        assert!(
            square.is_latin()
                && square.spots().all(|(r, c)| square.get((r, c)) == square.get((c, r)))
        );
    }
    let unequal = started(
        System::Scheveningen(Scheveningen { cycles: 2, ..Scheveningen::default() }),
        &[5, 6],
    );
    let square = Board::of_event(&unequal.unwrap()).unwrap().square;
    assert_eq!((square.order(), square.blanks(), square.clashes().len()), (6, 6, 0));
}

#[test]
fn the_command_builds_pairs_and_counts() {
    let squares = json!([[[1, 2, 3], [2, 3, 1], [3, 1, 2]], [[1, 2, 3], [3, 1, 2], [2, 3, 1]]]);
    assert_eq!(json_of("latin pair 3"), json!({ "squares": squares }));
    assert_eq!(json_of("latin count 6"), json!({ "reduced": "9408", "total": "812851200" }));
    assert_eq!(json_of("latin count 8")["published"], "Wells, 1967");
    for (arguments, status) in
        [("pair 6", 1), ("pair 2", 1), ("pair", 2), ("cube 3", 2), ("pair 201", 4), ("count 12", 4)]
    {
        assert_eq!(run(&format!("latin {arguments}")).status.code(), Some(status), "{arguments}");
    }
}

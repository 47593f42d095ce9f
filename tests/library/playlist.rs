//! The link that holds a lesson plan.

use quadrille::lab::playlist::{ExitPuzzle, MAX_STOPS, Screen, read, write};

const LINK: &str = "3,how-many.2.10m,hard-puzzle.5.12.5m,puzzle.4.1.15m";

#[test]
fn a_link_names_its_stops_by_slug_and_number() {
    let stops = vec![
        (Screen::Step("how-many".into(), 1), 10),
        (Screen::Puzzle(ExitPuzzle { order: 5, sheet: 12, is_hard: true }), 5),
        (Screen::Puzzle(ExitPuzzle { order: 4, sheet: 1, is_hard: false }), 15),
    ];
    assert_eq!(write(&stops), LINK);
    assert_eq!(read(LINK).as_ref(), Some(&stops));
    assert_eq!(read(&LINK.replace(',', "%2C")), Some(stops));
}

#[test]
fn a_plan_of_any_length_is_read_whole_or_not_at_all() {
    for count in 0..=MAX_STOPS {
        let stops = Vec::from_iter((0..count).map(|at| (Screen::Step("elm".into(), at), at + 9)));
        let link = write(&stops);
        assert_eq!(read(&link), Some(stops));
        for end in 0..link.len() {
            assert_eq!(read(&link[..end]), None, "{}", &link[..end]);
        }
    }
}

#[test]
fn numbers_out_of_range_are_refused() {
    let too_long = write(&vec![(Screen::Step("elo".into(), 0), 1); MAX_STOPS + 1]);
    let links = [
        "1,elo.0.5m",
        "1,elo.1.0m",
        "1,elo.1.91m",
        "1,elo.1.1.5m",
        "1,elo.1.5m,elo.2.5m",
        "1,puzzle.99.1.5m",
        "1,puzzle.4.0.5m",
        &too_long,
    ];
    for link in links {
        assert_eq!(read(link), None, "{link}");
    }
}
